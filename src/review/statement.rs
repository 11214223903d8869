//! What one node says, whichever tool wrote it. Each node is read once, when it is first asked for.

use super::formats::{self, Setting};
use super::{Candidate, Loss, Source, Value};
use crate::go::{Color, Move};
use crate::sgf::{NodeId, Tree};
use std::rc::Rc;
use std::sync::Arc;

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
    /// Row by row, from 1 for Black to -1 for White.
    pub ownership: Option<Arc<[f32]>>,
    /// With this, a move is judged beside the best candidate, and not by the next position.
    pub source: Option<Source>,
    /// The candidate that the deeper search has compared. No other is called a mistake.
    pub confirmed: Option<Move>,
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

    /// What a candidate loses beside the first.
    pub fn loss_of(&self, played: Move) -> Option<Loss> {
        let candidate = self.candidates.iter().find(|candidate| candidate.played == played)?;
        Loss::between(self.candidates.first()?.value, candidate.value, played.color)
            .filter(|loss| !loss.is_mistake() || self.confirmed == Some(played))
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
            ownership: self.ownership.or(other.ownership),
            source: self.source.or(other.source),
            confirmed: self.confirmed.or(other.confirmed),
        }
    }
}

/// No more text than a move has.
const BARE: usize = "B[aa]\n".len();

pub(super) struct Statements {
    pub setting: Setting,
    /// By node id, with the side to play that it was read for.
    known: Vec<Option<(Color, Rc<Statement>)>>,
    silence: Rc<Statement>,
    /// How much text has been read, and unpacked, so far.
    pub bytes_read: usize,
}

impl Statements {
    pub fn of(tree: &Tree) -> Self {
        Self { setting: Setting::of(tree), known: Vec::new(), silence: Rc::default(), bytes_read: 0 }
    }

    /// Follows a change to the text of these nodes.
    pub fn forget(&mut self, tree: &Tree, nodes: &[NodeId]) {
        // This also renews the budget, which edits must not use up.
        let earlier = std::mem::replace(&mut self.setting, Setting::of(tree));
        if !self.setting.is_like(&earlier) {
            self.known.clear();
        }
        for &node in nodes {
            self.known.get_mut(node as usize).map(Option::take);
        }
    }

    /// `to_play` counts only for a node without a move.
    pub fn at(&mut self, tree: &Tree, id: NodeId, to_play: Color) -> Rc<Statement> {
        let text = tree.node_text(id).trim_ascii();
        if text.len() <= BARE && !text.starts_with('V') {
            return self.silence.clone();
        }
        let played = tree.move_at(id);
        let next = played.map_or(to_play, |played| played.color.opponent());
        self.known.resize(tree.len(), None);
        let known = &mut self.known[id as usize];
        known.take_if(|(side, _)| *side != next);
        let (_, statement) = known.get_or_insert_with(|| {
            let before = self.setting.budget.spent();
            let statement = formats::read(tree, id, next, &self.setting);
            self.bytes_read =
                self.bytes_read.saturating_add(text.len() + self.setting.budget.spent() - before);
            (next, statement.into())
        });
        statement.clone()
    }
}
