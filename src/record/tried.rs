//! Moves that a reader tries. They are edits, flagged so that they can be told from the record and taken back.

use super::{Edit, Record};
use crate::go::Move;
use crate::sgf::NodeId;
use crate::sgf::value::{escape, move_text};

impl Record {
    /// Adds a move as the last child.
    pub fn try_move(&mut self, parent: NodeId, played: Move) {
        let Ok(node) = self.add_node(&move_text(played), true) else { return };
        self.apply(Edit::Children { parent, children: self.tree.children(parent).chain([node]).collect() });
        if !self.tree.is_tried(parent) {
            self.tried_lines.push((parent, node));
        }
    }

    pub fn has_tried_moves(&self) -> bool {
        !self.tried_lines.is_empty()
    }

    pub fn discard_tried_moves(&mut self) {
        while let Some((parent, node)) = self.tried_lines.pop() {
            let children = self.tree.children(parent).filter(|child| *child != node).collect();
            self.apply(Edit::Children { parent, children });
        }
    }

    /// As SGF, with `remark` on each tried move that would otherwise pass for more of the record.
    pub fn to_marked_sgf(&self, remark: &str) -> String {
        let mut copy = self.clone();
        for &(parent, node) in &self.tried_lines {
            if self.tree.child(parent, 0) == Some(node) {
                copy.set_text(node, &self.tree.text_with(node, "C", &format!("[{}]", escape(remark))));
            }
        }
        copy.revert_temporary_edits();
        copy.to_sgf(&[])
    }
}
