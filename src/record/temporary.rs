//! Edits that show a problem turned, or in other colours. They are for the reader's eyes, and are never saved.

use super::Record;
use crate::sgf::NodeId;

impl Record {
    /// The properties must be as sound as the node's own.
    pub fn replace_temporarily(&mut self, node: NodeId, properties: String) {
        let inverse = self.set_text(node, &properties);
        self.temporary_edits.extend(inverse);
    }

    pub fn revert_temporary_edits(&mut self) {
        while let Some(inverse) = self.temporary_edits.pop() {
            // They were tried on the other board.
            self.discard_tried_moves();
            self.apply(inverse);
        }
    }
}
