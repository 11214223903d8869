//! The few changes that all of the editor's are made of. They trust their caller: `src/editor` does the checking,
//! once for a whole change, and can then name what is wrong.

use super::{Change, Record};
use crate::go::Size;
use crate::sgf::{NodeId, ROOT, Span};

#[derive(Clone, Debug)]
pub(crate) enum Rework {
    Text {
        node: NodeId,
        properties: String,
    },
    /// Text that the node had before, so that undoing and redoing take no memory.
    OldText {
        node: NodeId,
        span: Span,
    },
    Children {
        parent: NodeId,
        children: Vec<NodeId>,
    },
    Size(Size),
}

impl Record {
    /// Makes the change and returns its inverse.
    pub fn rework(&mut self, rework: Rework) -> Rework {
        match rework {
            Rework::Text { node, properties } => {
                let inverse = self.rework(Rework::OldText { node, span: self.tree.span(node) });
                self.tree.replace(node, &properties);
                inverse
            }
            Rework::OldText { node, span } => {
                let before = self.tree.span(node);
                self.tree.set_span(node, span);
                self.changes.push(Change::Properties(node));
                Rework::OldText { node, span: before }
            }
            Rework::Children { parent, children } => {
                self.changes.push(Change::Children(parent));
                Rework::Children { parent, children: self.tree.set_children(parent, children) }
            }
            Rework::Size(size) => {
                self.changes.push(Change::Properties(ROOT));
                Rework::Size(std::mem::replace(&mut self.tree.size, size))
            }
        }
    }

    /// A node that is nobody's child yet, and so no change.
    pub fn new_node(&mut self, properties: &str) -> NodeId {
        self.tree.add_detached(properties, false)
    }
}
