//! Plays a game's main line through, on the viewer's own board, and lists what changed.

use super::pattern::{area, index_of};
use crate::go::{Board, Journal, Move, Point, Size};
use crate::sgf::{Kind, NodeId, ROOT, Tree, apply_node, value};
use crate::{Color, Error, ErrorKind};

/// A short file can set up a whole board over and over.
const MOST_CHANGES: usize = 10_000_000;

/// A point, and what is on it from a node on.
#[derive(Clone, Copy)]
pub(super) struct PointChange {
    pub depth: u32,
    pub point: u16,
    /// As `Color::number` gives it.
    pub stone: u8,
}

/// Kept from game to game, for its buffers.
#[derive(Default)]
pub(super) struct ChangeLog {
    /// For each node of the main line.
    pub moves: Vec<Option<Move>>,
    /// In order. A move's own point is always listed, even if it ends as it was.
    pub changes: Vec<PointChange>,
    /// For each point, how often it is listed.
    pub counts: Vec<u32>,
    pub has_setup: bool,
    /// The nodes that give details of the game.
    pub detail_nodes: Vec<NodeId>,
    journal: Journal,
}

/// The move of a node that has nothing else, as nearly all have. It spares looking through the properties.
#[inline(always)]
fn bare_move(text: &str, size: Size) -> Option<Move> {
    let [letter @ (b'B' | b'W'), b'[', x, y, b']'] = *text.as_bytes() else { return None };
    let point = value::point_of(x, y).filter(|point| size.contains(*point))?;
    Some(Move { color: if letter == b'B' { Color::Black } else { Color::White }, point: Some(point) })
}

impl ChangeLog {
    #[inline(never)]
    pub fn record(&mut self, tree: &Tree) -> Result<(), Error> {
        let size = tree.size;
        self.moves.clear();
        self.changes.clear();
        self.detail_nodes.clear();
        self.has_setup = false;
        self.counts.clear();
        self.counts.resize(area(size), 0);
        let mut board = Board::new(size);
        let mut rows = [[0_u64; 2]; Size::MAX as usize];
        for (depth, node) in (0..).zip(tree.main_line(ROOT)) {
            let bare = bare_move(tree.node_text(node), size);
            if let Some(Move { color, point: Some(point) }) = bare
                && board.play_quietly(color, point)
            {
                rows[usize::from(point.y)][color as usize] |= 1 << point.x;
                self.list(depth, index_of(point, size), Color::number(Some(color)));
                self.moves.push(bare);
                continue;
            }
            let played = match bare {
                Some(played) => Some(played).inspect(|played| board.play(*played, &mut self.journal)),
                None => self.play_node(&mut board, tree, node),
            };
            self.moves.push(played);
            self.list_journal(depth, played, &board, &mut rows);
            if self.changes.len() > MOST_CHANGES {
                let cause =
                    "Too large to search: the limit is 10,000,000 stones placed and removed in a game.";
                return Err(Error::new(ErrorKind::TooLarge, cause));
            }
        }
        Ok(())
    }

    /// Returns its move.
    #[inline(never)]
    fn play_node(&mut self, board: &mut Board, tree: &Tree, node: NodeId) -> Option<Move> {
        let mut played = None;
        let mut has_setup = false;
        let mut has_details = false;
        for property in tree.properties(node) {
            played = played.or(property.as_move(tree.size));
            has_setup |= property.prop.changes_stones();
            has_details |= property.prop.kind() == Kind::Info;
        }
        if has_setup || played.is_some() {
            apply_node(board, tree, node, &mut self.journal);
        }
        self.has_setup |= has_setup;
        self.detail_nodes.extend(has_details.then_some(node));
        played
    }

    #[inline(always)]
    fn list(&mut self, depth: u32, point: usize, stone: u8) {
        self.changes.push(PointChange { depth, point: point as u16, stone });
        self.counts[point] += 1;
    }

    /// Lists how the board differs from `rows`, and brings those up to date.
    #[inline(never)]
    fn list_journal(&mut self, depth: u32, played: Option<Move>, board: &Board, rows: &mut [[u64; 2]]) {
        let mut journal = std::mem::take(&mut self.journal);
        let mut unlisted = played.and_then(|played| played.point);
        for (y, [black, white]) in journal.drain_rows(board) {
            let before = std::mem::replace(&mut rows[usize::from(y)], [black, white]);
            let mut changed = (before[0] ^ black) | (before[1] ^ white);
            if let Some(point) = unlisted.take_if(|point| point.y == y) {
                changed |= 1 << point.x;
            }
            while changed != 0 {
                let x = changed.trailing_zeros();
                changed &= changed - 1;
                let stone = (black >> x & 1 | (white >> x & 1) << 1) as u8;
                self.list(depth, index_of(Point::new(x as u8, y), board.size()), stone);
            }
        }
        self.journal = journal;
    }
}
