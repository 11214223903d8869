//! What one node says, whichever tool wrote it. Each node is read once, when it is first asked for.

use super::formats::{self, Setting};
use super::notation::fingerprint;
use super::{Candidate, Value};
use crate::go::Color;
use crate::sgf::{NodeId, Tree};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Default)]
pub(super) struct Statement {
    /// The position once the node's move is played.
    pub after: Value,
    /// For the next move, best first.
    pub candidates: Vec<Candidate>,
    /// The position before the node's move.
    pub before: Value,
    /// What the engine would have played in this move's place.
    pub instead: Option<Candidate>,
    /// What the file says that the move cost.
    pub points_lost: Option<f64>,
    pub standing: Standing,
    pub visits: Option<u32>,
}

/// Whether the node's own move is one of the engine's.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Standing {
    #[default]
    Unknown,
    /// It starts a variation that the engine proposed. Those come in the engine's order.
    Proposed,
    /// It was played, and was the engine's first choice too.
    TopChoice,
}

impl Statement {
    pub fn of_position(after: Value) -> Self {
        Self { after, ..Self::default() }
    }

    /// Takes from `other` what this leaves unsaid.
    pub fn or(self, other: Self) -> Self {
        Self {
            after: self.after.or(other.after),
            candidates: if self.candidates.is_empty() { other.candidates } else { self.candidates },
            before: self.before.or(other.before),
            instead: self.instead.or(other.instead),
            points_lost: self.points_lost.or(other.points_lost),
            standing: if self.standing == Standing::Unknown { other.standing } else { self.standing },
            visits: self.visits.or(other.visits),
        }
    }
}

/// No more text than a move has.
const BARE: usize = "B[aa]\n".len();

pub(super) struct Statements {
    setting: Setting,
    /// By the node's text and the side to play, which outlast a node's id when the record is written again.
    known: BTreeMap<(u64, u8), Rc<Statement>>,
    silence: Rc<Statement>,
    /// How much text has been read, and unpacked, so far.
    pub bytes_read: usize,
}

impl Statements {
    pub fn of(tree: &Tree) -> Self {
        Self { setting: Setting::of(tree), known: BTreeMap::new(), silence: Rc::default(), bytes_read: 0 }
    }

    pub fn inherit(&mut self, earlier: Self, tree: &Tree) {
        // Each edit leaves an entry behind, so now and then all are dropped.
        if self.setting.is_like(&earlier.setting) && earlier.known.len() <= 2 * tree.len() + 100 {
            self.known = earlier.known;
        }
    }

    /// `to_play` counts only for a node without a move.
    pub fn at(&mut self, tree: &Tree, id: NodeId, to_play: Color) -> Rc<Statement> {
        let text = tree.node_text(id).trim_ascii_end();
        if text.len() <= BARE && !text.starts_with('V') {
            return self.silence.clone();
        }
        let played = tree.move_at(id);
        let next = played.map_or(to_play, |played| played.color.opponent());
        let read = || {
            let before = self.setting.budget.spent();
            let statement = Rc::new(formats::read(tree, id, next, &self.setting));
            self.bytes_read =
                self.bytes_read.saturating_add(text.len() + self.setting.budget.spent() - before);
            statement
        };
        self.known.entry((fingerprint(text), next as u8)).or_insert_with(read).clone()
    }
}
