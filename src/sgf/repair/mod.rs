//! Turns what a file says into valid FF[4], and notes each change. A valid node passes untouched.

mod details;
mod dialect;
mod draft;
mod handicap;
mod placement;
mod points;
mod repeats;
mod sound;
mod values;
mod whole_game;

pub(crate) use details::{date, plain};
pub(super) use draft::{Draft, Entry};
pub(super) use sound::end_of_sound_annotations;
pub(super) use whole_game::whole_game;

use super::{NodeId, Tree};
use crate::diagnostic::Notes;

/// What the repair of a node needs to know of the nodes before it.
#[derive(Default)]
pub(super) struct Context {
    pub notes: Notes,
    /// Whether any node so far has named a point, after which the board cannot change size.
    pub has_points: bool,
    is_old_format: bool,
    is_fox: bool,
    details: Vec<placement::Details>,
    /// Nodes whose repair depends on the board, and where they are in the text.
    needing_board: Vec<(NodeId, usize)>,
    node_needs_board: bool,
    /// Nodes without a move that give a move's number or a clock, and where they are in the text.
    loose_counts: Vec<(NodeId, usize)>,
}

impl Context {
    /// Forgets the details of a variation that has ended.
    pub fn return_to(&mut self, fork: NodeId) {
        while self.details.last().is_some_and(|details| details.node > fork) {
            self.details.pop();
        }
    }

    /// The node that was last repaired became the nodes from `first` to `last`.
    pub fn node_added(&mut self, first: NodeId, last: NodeId, at: usize) {
        if std::mem::take(&mut self.node_needs_board) {
            for id in first..last + 1 {
                self.needing_board.push((id, at));
            }
        }
    }
}

/// Repairs the node that is about to join `tree`. Returns the text of a node to put before it, if it had to split.
pub(super) fn node(draft: &mut Draft, tree: &mut Tree, context: &mut Context) -> Option<String> {
    let is_root = tree.len() == 0;
    if is_root {
        values::read_header(draft, tree, context);
    } else {
        placement::remove_root_properties(draft, tree, context);
    }
    if is_root {
        dialect::convert_cyberoro_header(draft, &mut context.notes);
    }
    dialect::convert_old_properties(draft, context);
    values::check(draft, tree.size, &mut context.notes);
    repeats::merge(draft, &mut context.notes);
    if is_root {
        dialect::convert_komi(draft, context.is_fox, &mut context.notes);
    }
    points::remove_overlaps(draft, context);
    placement::check(draft, tree, context)
}
