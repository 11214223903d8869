//! Merges what was played inside a pattern, at every place where it was found, into one tree with counts.

use super::pattern::Pattern;
use super::symmetry::Symmetry;
use super::tally::{Batch, Tally};
use crate::go::{Color, Move, Point, PointSet, Rect, Size};
use crate::limits::Limit;
use crate::sgf::value::{escape, list_text, move_text, rect_text, size_text};
use crate::{Error, ErrorKind};
use std::cmp::Reverse;

#[doc(hidden)]
pub struct TreeOptions {
    /// How many moves of each game to take.
    pub moves: usize,
    /// A move that fewer games played is left out.
    pub least_games: u32,
    /// Each node's comment. `$1` is the number of games, `$2` Black's wins and `$3` White's.
    pub comment: String,
}

#[derive(Default)]
struct Node {
    /// In the pattern's frame and colours. The root has none.
    played: Option<(Color, Point)>,
    /// Of games, each counted once.
    tally: Tally,
    seen: Batch,
    children: Vec<usize>,
}

impl Node {
    fn count(&mut self, game: Batch, winner: Option<Color>) {
        if self.seen.insert(game) {
            self.tally.add(winner);
        }
    }
}

#[doc(hidden)]
pub struct OpeningTree {
    pattern: Pattern,
    symmetries: Vec<Symmetry>,
    options: TreeOptions,
    /// The first board that the pattern was found on, turned as the pattern is.
    board: Option<Size>,
    nodes: Vec<Node>,
    /// Each is some text and then a node, or only text that closes a variation. The next is last.
    unwritten: Vec<(&'static str, Option<usize>)>,
    /// In bytes.
    written: usize,
}

impl OpeningTree {
    pub(super) fn new(pattern: Pattern, options: TreeOptions) -> Self {
        Self {
            symmetries: pattern.own_symmetries(),
            pattern,
            options,
            board: None,
            nodes: vec![Node::default()],
            unwritten: vec![(")\n", None), ("", Some(0))],
            written: 0,
        }
    }

    /// Merges one match. The moves, the board and the winner are as the pattern has them.
    #[inline(never)]
    pub(super) fn add(
        &mut self,
        moves: &mut dyn Iterator<Item = (Color, Point)>,
        board: Size,
        game: Batch,
        winner: Option<Color>,
    ) {
        let size = self.pattern.size;
        self.board.get_or_insert(board);
        let line: Vec<_> = moves.take(self.options.moves).collect();
        // Of the lines that the pattern's symmetry makes the same, the one that starts in the upper right.
        let rank = |symmetry: Symmetry| {
            let turned = line.iter().map(move |(_, point)| symmetry.apply(*point, size));
            turned.map(|point| (Reverse(point.x), point.y))
        };
        let symmetry =
            self.symmetries.iter().min_by(|a, b| rank(**a).cmp(rank(**b))).map_or(Symmetry(0), |s| *s);
        let mut node = 0;
        self.nodes[node].count(game, winner);
        for (color, point) in line {
            node = self.child(node, Some((color, symmetry.apply(point, size))));
            self.nodes[node].count(game, winner);
        }
    }

    pub(super) fn check_size(&self) -> Result<(), Error> {
        Ok(Limit::Nodes.check(self.nodes.len())?)
    }

    fn child(&mut self, parent: usize, played: Option<(Color, Point)>) -> usize {
        let known =
            self.nodes[parent].children.iter().copied().find(|child| self.nodes[*child].played == played);
        known.unwrap_or_else(|| {
            let child = self.nodes.len();
            self.nodes.push(Node { played, ..Node::default() });
            self.nodes[parent].children.push(child);
            child
        })
    }

    /// Once the search is done, the next `count` nodes or so of one game's SGF; at its end, nothing.
    /// The root sets up the pattern's stones, and the commonest move at each fork is first.
    pub fn next_text(&mut self, count: usize) -> Result<String, Error> {
        let placed = self.board.and_then(|board| Some((board, self.pattern.middle_area(board)?)));
        let (board, area) =
            placed.ok_or_else(|| Error::new(ErrorKind::NoGame, "No game holds the pattern."))?;
        let Point { x, y } = area.top_left();
        let mut out = String::new();
        if self.written == 0 {
            let setup = self.setup(board, area);
            out.extend(["(;FF[4]CA[UTF-8]GM[1]SZ[", &size_text(board), "]", &setup]);
        }
        for _ in 0..count {
            let Some((before, node)) = self.unwritten.pop() else { break };
            out.push_str(before);
            let Some(Node { played, tally, children, .. }) = node.map(|node| &self.nodes[node]) else {
                continue;
            };
            if let Some((color, point)) = *played {
                out += &move_text(Move { color, point: Some(Point::new(x + point.x, y + point.y)) });
            }
            out.extend(["C[", &self.comment(*tally), "]"]);
            Limit::TextBytes.check(self.written + out.len())?;
            let count = |child: &usize| self.nodes[*child].tally.count;
            let mut kept: Vec<_> =
                children.iter().filter(|child| count(child) >= self.options.least_games).collect();
            kept.sort_by_key(|child| Reverse(count(child)));
            match kept[..] {
                [only] => self.unwritten.push((";", Some(*only))),
                _ => self
                    .unwritten
                    .extend(kept.iter().rev().flat_map(|child| [(")", None), ("\n(;", Some(**child))])),
            }
        }
        self.written += out.len();
        Ok(out)
    }

    fn setup(&self, board: Size, area: Rect) -> String {
        let mut text = String::new();
        for (name, color) in [("AB", Color::Black), ("AW", Color::White)] {
            let mut stones = PointSet::default();
            for (point, _) in self.pattern.points().filter(|(_, allowed)| allowed.stone() == Some(color)) {
                stones.insert(Point::new(area.left + point.x, area.top + point.y));
            }
            if stones.bounds().is_some() {
                text.extend([name, &list_text(stones)]);
            }
        }
        if area != board.rect() {
            text.extend(["VW[", &rect_text(area), "]"]);
        }
        text
    }

    fn comment(&self, Tally { count, wins }: Tally) -> String {
        let numbers = [("$1", count), ("$2", wins[0]), ("$3", wins[1])];
        let fill = |text: String, (mark, number): (&str, u32)| text.replace(mark, &number.to_string());
        escape(&numbers.into_iter().fold(self.options.comment.clone(), fill))
    }
}
