//! The few changes that all of the editor's are made of. They trust their caller: `src/edit` does the checking,
//! once for a whole change, and can then name what is wrong.

use super::{Record, Touched};
use crate::go::Size;
use crate::sgf::{NodeId, ROOT};
use std::ops::Range;

#[derive(Clone, Debug)]
pub(crate) enum Rework {
    /// Replaces a part of a node's text. An undo so holds only what changed, however long the node is.
    Text {
        node: NodeId,
        range: Range<usize>,
        text: String,
    },
    Children {
        parent: NodeId,
        children: Vec<NodeId>,
    },
    Size(Size),
}

impl Rework {
    /// Turns the node's text from `old` into `new`.
    pub fn between(node: NodeId, old: &str, new: &str) -> Self {
        let mut start = old.bytes().zip(new.bytes()).take_while(|(one, other)| one == other).count();
        while !old.is_char_boundary(start) {
            start -= 1;
        }
        let from_the_end = old[start..].bytes().rev().zip(new[start..].bytes().rev());
        let mut tail = from_the_end.take_while(|(one, other)| one == other).count();
        while !old.is_char_boundary(old.len() - tail) {
            tail -= 1;
        }
        Self::Text { node, range: start..old.len() - tail, text: new[start..new.len() - tail].into() }
    }
}

impl Record {
    /// Makes the change and returns its inverse.
    pub fn rework(&mut self, rework: Rework) -> Rework {
        match rework {
            Rework::Text { node, range, text } => {
                self.changes.push(Touched::Properties(node));
                let inserted = range.start..range.start + text.len();
                Rework::Text { node, range: inserted, text: self.tree.splice(node, range, &text) }
            }
            Rework::Children { parent, children } => {
                self.changes.push(Touched::Children(parent));
                Rework::Children { parent, children: self.tree.set_children(parent, children) }
            }
            Rework::Size(size) => {
                self.changes.push(Touched::Properties(ROOT));
                Rework::Size(std::mem::replace(&mut self.tree.size, size))
            }
        }
    }

    /// A node that is nobody's child yet, and so no change.
    pub fn new_node(&mut self, properties: &str) -> NodeId {
        self.tree.add_detached(properties, false)
    }
}

#[test]
fn a_change_of_text_holds_only_what_differs() {
    for (old, new, part) in
        [("C[abc]", "C[abxc]", "x"), ("C[é]", "C[è]", "è"), ("C[é]", "C[ũ]", "ũ"), ("aa", "a", "")]
    {
        let Rework::Text { range, text, .. } = Rework::between(ROOT, old, new) else { panic!() };
        assert_eq!([&old[..range.start], &text, &old[range.end..]].concat(), new);
        assert_eq!(text, part);
    }
}
