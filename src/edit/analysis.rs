//! An engine's numbers are of a position. An edit takes away those whose position no longer arises.

use super::draft::Draft;
use super::{Editing, Outcome, visit_below};
use crate::Game;
use crate::game::Line;
use crate::go::Board;
use crate::review::{Stale, has_analysis, without_analysis};
use crate::sgf::{NodeId, ROOT, Tree, Walk};
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::ops::ControlFlow;

/// In the root of a copied branch, this private property tells the position that it was played from.
pub(super) const ORIGIN: &str = "COPIEDFROM";

fn fingerprint(position: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(position)
}

/// The fingerprints of the positions on either side of a node.
#[derive(Clone, Copy)]
struct Positions {
    before: u64,
    after: u64,
}

/// For the end of `line`, and the nodes below it, that `is_wanted`.
fn positions(tree: &Tree, line: Line, is_wanted: impl Fn(NodeId) -> bool) -> HashMap<NodeId, Positions> {
    let after = |line: &Line| {
        let mover = tree.move_at(line.node()).map(|played| played.color);
        fingerprint((line.board(), mover.map_or_else(|| line.to_play(tree), |mover| mover.opponent())))
    };
    let mut found = HashMap::new();
    if is_wanted(line.node()) {
        // What is above it does not change.
        found.insert(line.node(), Positions { before: 0, after: after(&line) });
    }
    visit_below(tree, line, |line, way| {
        let before = is_wanted(way.node).then(|| fingerprint(line.board()));
        line.push(tree, way);
        found.extend(before.map(|before| (way.node, Positions { before, after: after(line) })));
        ControlFlow::Continue(())
    });
    found
}

pub(super) fn analysed_from(tree: &Tree, top: NodeId) -> impl Iterator<Item = NodeId> {
    let mut walk = Walk::from(top);
    std::iter::from_fn(move || walk.next_node(tree)).filter(|node| has_analysis(tree, *node))
}

/// For the branch at the cursor, if an engine has looked at it.
pub(super) fn origin_of_branch(game: &Game) -> Option<u64> {
    analysed_from(game.tree(), game.line().node()).next()?;
    let mut line = game.line().clone();
    line.pop(game.tree());
    Some(fingerprint(line.board()))
}

impl Editing<'_> {
    /// For a node's text with an engine's numbers, as the review gives it.
    #[doc(hidden)]
    pub fn set_node_text(&mut self, node: NodeId, text: &str) -> Outcome {
        if node as usize >= self.tree().len() { Ok(()) } else { self.write_unchecked(node, &Draft::of(text)) }
    }

    fn drop_analysis(&mut self, node: NodeId, stale: Stale) -> Outcome {
        self.write_unchecked(node, &Draft::of(&without_analysis(self.tree(), node, stale)))
    }

    pub(super) fn drop_analysis_from(&mut self, top: NodeId) -> Outcome {
        let analysed: Vec<_> = analysed_from(self.tree(), top).collect();
        analysed.into_iter().try_for_each(|node| self.drop_analysis(node, Stale::Before))
    }

    /// A program's summary of the game goes with any of the game's moves that it has rated.
    pub(super) fn drop_summaries_of(&mut self, node: NodeId) -> Outcome {
        let tree = self.tree();
        if !has_analysis(tree, node) || !tree.main_line(ROOT).any(|played| played == node) {
            return Ok(());
        }
        let above = tree.main_line(ROOT).take_while(|above| *above != node);
        let analysed: Vec<_> = above.filter(|above| has_analysis(tree, *above)).collect();
        analysed.into_iter().try_for_each(|above| self.drop_analysis(above, Stale::Later))
    }

    /// Whether a record's moves were played from the position at the cursor.
    pub(super) fn is_at_origin_of(&self, source: &Tree) -> bool {
        match Draft::of(source.node_text(ROOT)).named(ORIGIN) {
            [origin] => origin.parse() == Ok(fingerprint(self.game.board())),
            _ => *self.game.board() == Board::new(source.size),
        }
    }

    /// Makes a change to the positions of the cursor's line from this depth on.
    pub(super) fn changing_positions(
        &mut self,
        depth: usize,
        change: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        // Whose turn it is at a node without a move depends on the move that follows.
        let above = &self.game.line().nodes()[..depth];
        let start = above.iter().rposition(|node| self.tree().move_at(*node).is_some()).unwrap_or(0);
        let analysed: HashSet<_> = analysed_from(self.tree(), self.game.line().nodes()[start]).collect();
        let survey = |editing: &Self| match analysed.is_empty() {
            true => HashMap::new(),
            false => positions(editing.tree(), editing.line_to(start), |node| analysed.contains(&node)),
        };
        let earlier = survey(self);
        change(self)?;
        self.game.catch_up();
        let stale_part = |(node, now): (NodeId, Positions)| match earlier.get(&node)? {
            was if was.before != now.before => Some((node, Stale::Before)),
            was if was.after != now.after => Some((node, Stale::After)),
            _ => None,
        };
        let stale: HashMap<_, _> = survey(self).into_iter().filter_map(stale_part).collect();
        if stale.is_empty() {
            return Ok(());
        }
        if let Some(last) = self.tree().main_line(ROOT).filter(|node| stale.contains_key(node)).last() {
            self.drop_summaries_of(last)?;
        }
        self.game.record_mut().outdated_positions += stale.len();
        for (node, part) in stale {
            self.drop_analysis(node, part)?;
        }
        self.game.catch_up();
        Ok(())
    }
}
