//! Plays one line of a game through, on the viewer's own board, and lists what changed.

use super::block::bits;
use super::liberties::Liberties;
use super::pattern::{area, index_of};
use super::word::{color_of, move_word};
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
pub(super) struct ChangeLog {
    pub size: Size,
    /// For each node of the line, its `move_word`.
    pub moves: Vec<u16>,
    /// In order. A move's own point is always listed, even if it ends as it was.
    pub changes: Vec<PointChange>,
    /// For each point, how often it is listed.
    pub counts: Vec<u32>,
    /// Whether the first node has no move and every other node has one.
    pub is_depth_move_number: bool,
    pub has_setup: bool,
    /// Whether the root has a move. The empty board before it is then depth 0, and each node is one deeper.
    pub has_root_move: bool,
    /// Whether nothing is set up after the first node, and every move is on an empty point and stays there.
    pub is_regular: bool,
    /// The nodes that give details of the game.
    pub detail_nodes: Vec<NodeId>,
    /// The board as far as it has been listed.
    rows: [[u64; 2]; Size::MAX as usize],
    /// Of that board, for as long as the line is regular.
    liberties: Box<Liberties>,
    journal: Journal,
}

/// The move of a node that has nothing else, as nearly all have. It spares looking through the properties.
#[inline(always)]
fn bare_move(text: &[u8], size: Size) -> Option<(Color, Point)> {
    let [letter, b'[', x, y, b']'] = *text else { return None };
    let point = value::point_of(x, y).filter(|point| size.contains(*point))?;
    ((letter == b'B') | (letter == b'W'))
        .then_some((if letter == b'B' { Color::Black } else { Color::White }, point))
}

impl Default for ChangeLog {
    fn default() -> Self {
        Self {
            size: Size::STANDARD,
            moves: Vec::new(),
            changes: Vec::new(),
            counts: Vec::new(),
            is_depth_move_number: true,
            has_setup: false,
            has_root_move: false,
            is_regular: true,
            detail_nodes: Vec::new(),
            rows: [[0; 2]; Size::MAX as usize],
            liberties: Box::new(Liberties::new()),
            journal: Journal::default(),
        }
    }
}

impl ChangeLog {
    fn clear(&mut self, size: Size) {
        self.size = size;
        self.moves.clear();
        self.changes.clear();
        self.counts.clear();
        self.counts.resize(area(size), 0);
        self.is_depth_move_number = true;
        self.has_setup = false;
        self.is_regular = true;
        self.detail_nodes.clear();
        self.rows = [[0; 2]; Size::MAX as usize];
        self.liberties.clear(size);
    }

    /// Records the main line; or a variation, given the board at its fork and its first node. The fork is then depth 0.
    #[inline(never)]
    pub fn record(&mut self, tree: &Tree, variation: Option<(&Board, NodeId)>) -> Result<(), Error> {
        let size = tree.size;
        self.clear(size);
        let mut board = variation.map_or_else(|| Board::new(size), |(board, _)| board.clone());
        if variation.is_some() {
            for y in 0..size.height {
                self.list_row(y, &board, None);
            }
            self.moves.push(move_word(None));
            self.has_setup = true;
        }
        self.has_root_move = variation.is_none() && tree.move_at(ROOT).is_some() && !tree.has_setup(ROOT);
        if self.has_root_move {
            self.moves.push(move_word(None));
        }
        for node in tree.main_line(variation.map_or(ROOT, |(_, node)| node)) {
            let is_open = self.is_regular && !self.moves.is_empty();
            let bare = bare_move(tree.source_bytes(node), size);
            let Some((color, point)) = bare.filter(|(_, point)| is_open && self.liberties.is_empty(*point))
            else {
                self.play_node(&mut board, tree, node)?;
                continue;
            };
            let played = Move { color, point: Some(point) };
            if self.liberties.add(color, point) {
                board.add_stone(color, point);
                self.rows[usize::from(point.y)][color as usize] |= 1 << point.x;
                self.list(point, Color::number(Some(color)));
                self.moves.push(move_word(Some(played)));
            } else {
                board.play(played, &mut self.journal);
                self.list_node(Some(played), &board)?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn play_node(&mut self, board: &mut Board, tree: &Tree, node: NodeId) -> Result<(), Error> {
        let mut played = None;
        let mut has_setup = false;
        let mut has_details = false;
        for property in tree.properties(node) {
            played = played.or(property.as_move(tree.size));
            has_setup |= property.prop.changes_stones();
            has_details |= property.prop.kind() == Kind::Info;
        }
        let is_first = self.moves.is_empty();
        self.is_depth_move_number &= played.is_some() != is_first;
        self.has_setup |= has_setup;
        self.is_regular &= !has_setup || is_first;
        self.detail_nodes.extend(has_details.then_some(node));
        if let Some(Move { color, point: Some(point) }) = played.filter(|_| !is_first) {
            self.is_regular &= self.liberties.is_empty(point);
            if self.is_regular {
                self.liberties.add(color, point);
            }
        }
        if has_setup || played.is_some() {
            apply_node(board, tree, node, &mut self.journal);
        }
        self.list_node(played, board)
    }

    #[inline(always)]
    fn list(&mut self, point: Point, stone: u8) {
        let point = index_of(point, self.size);
        self.changes.push(PointChange { depth: self.moves.len() as u32, point: point as u16, stone });
        self.counts[point] += 1;
    }

    /// Lists what the journal says has changed.
    #[inline(never)]
    fn list_node(&mut self, played: Option<Move>, board: &Board) -> Result<(), Error> {
        let mut journal = std::mem::take(&mut self.journal);
        let mut unlisted = played.and_then(|played| played.point);
        self.is_regular &= unlisted.is_none_or(|point| board.stone(point).is_some());
        for y in journal.drain_rows() {
            self.list_row(y, board, unlisted.take_if(|point| point.y == y));
        }
        self.journal = journal;
        self.moves.push(move_word(played));
        let cause = "Too large to search: the limit is 10,000,000 stones placed and removed in a game.";
        if self.changes.len() > MOST_CHANGES { Err(Error::new(ErrorKind::TooLarge, cause)) } else { Ok(()) }
    }

    /// `played` is listed even if it has not changed.
    fn list_row(&mut self, y: u8, board: &Board, played: Option<Point>) {
        let [black, white] = board.row(y);
        let before = std::mem::replace(&mut self.rows[usize::from(y)], [black, white]);
        for x in bits((before[0] ^ black) | (before[1] ^ white) | played.map_or(0, |point| 1 << point.x)) {
            let point = Point::new(x as u8, y);
            let stone = (black >> x & 1 | (white >> x & 1) << 1) as u8;
            self.list(point, stone);
            match color_of(stone.into()) {
                // A later move has been added already.
                Some(color) if self.moves.is_empty() => _ = self.liberties.add(color, point),
                None if self.is_regular => self.liberties.remove(point),
                _ => {}
            }
        }
    }
}
