//! The board along one line of a tree, with undo in bounded memory.

use super::{NodeId, Tree, value};
use crate::go::{Board, Journal};

/// A segment ends once its journal is this long. Ordinary games never fill one.
const JOURNAL_LENGTH: usize = 8192;

/// A run of steps. Only the last two keep their journals; older ones are replayed when needed.
#[derive(Clone)]
struct Segment {
    first_step: usize,
    board_before: Board,
    journal: Journal,
}

#[derive(Clone)]
pub(crate) struct Replay {
    pub board: Board,
    /// From the root to here.
    pub nodes: Vec<NodeId>,
    segments: Vec<Segment>,
}

impl Replay {
    pub fn before_root(tree: &Tree) -> Self {
        Self { board: Board::new(tree.size), nodes: Vec::new(), segments: Vec::new() }
    }

    pub fn push(&mut self, tree: &Tree, node: NodeId) {
        if self.segments.last().is_none_or(|segment| segment.journal.len() >= JOURNAL_LENGTH) {
            if let [.., older, _] = &mut self.segments[..] {
                older.journal = Journal::default();
            }
            let first_step = self.nodes.len();
            let board_before = self.board.clone();
            self.segments.push(Segment { first_step, board_before, journal: Journal::default() });
        }
        self.nodes.push(node);
        if let Some(segment) = self.segments.last_mut() {
            apply(&mut self.board, tree, node, &mut segment.journal);
        }
    }

    pub fn pop(&mut self, tree: &Tree) {
        let Some(segment) = self.segments.last_mut() else { return };
        if segment.journal.len() == 0 {
            self.board = segment.board_before.clone();
            for node in &self.nodes[segment.first_step..] {
                apply(&mut self.board, tree, *node, &mut segment.journal);
            }
        }
        self.board.undo_step(&mut segment.journal);
        self.nodes.pop();
        if segment.first_step == self.nodes.len() {
            self.segments.pop();
        }
    }
}

pub(crate) fn apply(board: &mut Board, tree: &Tree, node: NodeId, journal: &mut Journal) {
    board.begin_step(journal);
    for property in tree.properties(node) {
        if let Some(played) = property.as_move(tree.size) {
            board.play(played, journal);
        } else if property.prop.changes_stones() {
            for rect in property.values().filter_map(value::rect) {
                board.set(rect, property.prop.color(), journal);
            }
        }
    }
}
