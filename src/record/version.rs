//! A later version of a record, as from a relay, enters as edits. What did not change keeps its node and its id.

use super::{Edit, Record};
use crate::sgf::{NodeId, ROOT, Tree};

/// How many of a fork's children are searched for a move. Without a bound, a reordered wide fork would take square time.
const SEARCH_WIDTH: usize = 64;

/// For each node, whether it was tried or leads to a move that was.
fn leads_to_tried_moves(tree: &Tree) -> Vec<bool> {
    let mut leads = vec![false; tree.len()];
    // Reading, trying and updating all make a child after its parent.
    for node in (ROOT..tree.len() as NodeId).rev() {
        leads[node as usize] = tree.is_tried(node) || tree.children(node).any(|child| leads[child as usize]);
    }
    leads
}

impl Record {
    /// Makes the record equal to `later`, but for the tried moves, which stay on the position that they were tried on.
    /// Where `later` no longer reaches that position, the moves that led to it become tried moves too.
    ///
    /// Gives nothing, and may have done a part, if the board's size differs or the record has no room for more nodes.
    pub fn update(&mut self, later: &Self) -> Option<()> {
        let source = &later.tree;
        if source.size != self.tree.size {
            return None;
        }
        self.revert_temporary_edits();
        self.worst_repair = later.worst_repair;
        self.tried_lines.clear();
        let is_kept = leads_to_tried_moves(&self.tree);
        // Each of our nodes, with the one of `later` that it is to equal. With none, it is only tried.
        let mut pending = vec![(ROOT, Some(ROOT))];
        let mut unmatched = Vec::new();
        let mut children = Vec::new();
        while let Some((node, model)) = pending.pop() {
            if self.tree.is_tried(node) != model.is_none() {
                self.apply(Edit::Tried { node, is_tried: model.is_none() })?;
            }
            // Last first, so that the usual match is taken from the end.
            unmatched.extend(self.tree.children(node));
            unmatched.reverse();
            children.clear();
            if let Some(model) = model {
                if self.tree.node_text(node) != source.node_text(model) {
                    self.set_text(node, source.node_text(model))?;
                }
                for wanted in source.children(model) {
                    let is_same = |own, theirs| self.tree.move_at(own) == source.move_at(theirs);
                    // A corrected move keeps its node, and with it all the moves that follow.
                    let is_corrected = |own: &NodeId| {
                        children.is_empty()
                            && !is_kept[*own as usize]
                            && !source.children(model).any(|theirs| is_same(*own, theirs))
                    };
                    let found =
                        unmatched.iter().rev().take(SEARCH_WIDTH).position(|own| is_same(*own, wanted));
                    let child = match found.or(unmatched.last().is_some_and(is_corrected).then_some(0)) {
                        Some(from_end) => unmatched.remove(unmatched.len() - 1 - from_end),
                        None => self.add_node(source.node_text(wanted), false).ok()?,
                    };
                    children.push(child);
                    pending.push((child, Some(wanted)));
                }
            }
            while let Some(child) = unmatched.pop() {
                if is_kept[child as usize] {
                    children.push(child);
                    pending.push((child, None));
                    if model.is_some() {
                        self.tried_lines.push((node, child));
                    }
                }
            }
            if !self.tree.children(node).eq(children.iter().copied()) {
                self.apply(Edit::Children { parent: node, children: children.clone() })?;
            }
        }
        Some(())
    }
}
