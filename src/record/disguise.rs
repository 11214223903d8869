//! Edits that show a problem turned, or in other colours. They are for the reader's eyes, and are never saved.

use super::{Edit, Record};
use crate::sgf::NodeId;

impl Record {
    /// The properties must be as sound as the node's own.
    pub fn disguise(&mut self, node: NodeId, properties: String) {
        if let Some(inverse) = self.apply(Edit::Restore { node, properties }) {
            self.disguised.push(inverse);
        }
    }

    pub fn undisguise(&mut self) {
        while let Some(inverse) = self.disguised.pop() {
            // They were tried on the other board.
            self.discard_tried_moves();
            self.apply(inverse);
        }
    }
}
