//! Changes to a record, as values that can be inverted. Every change is made of these four.

use super::{Record, Touched};
use crate::go::Size;
use crate::limits::Limit;
use crate::sgf::{NodeId, ROOT};
use std::ops::Range;

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// Replaces a part of a node's text. An undo so holds only what changed, however long the node is.
    /// Properties that a user gave must first have passed `edit::check`, which can say what is wrong with them.
    Text { node: NodeId, range: Range<usize>, text: String },
    /// Each is the parent's own already, or detached. Those left out are detached, and keep their ids.
    Children { parent: NodeId, children: Vec<NodeId> },
    /// Whether a node is only a reader's try. A later version of the record may play it, or take it back.
    Tried { node: NodeId, is_tried: bool },
    /// The board's.
    #[cfg_attr(not(feature = "review"), allow(dead_code))]
    Size(Size),
}

impl Edit {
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
    /// Makes an edit and returns its inverse. One that does not fit the tree, or would leave no tree, changes nothing.
    pub fn apply(&mut self, edit: Edit) -> Option<Edit> {
        let (touched, inverse) = match edit {
            Edit::Text { node, range, text } => {
                let inserted = range.start..range.start + text.len();
                let text = self.tree.splice(node, range, &text)?;
                (Touched::Properties(node), Edit::Text { node, range: inserted, text })
            }
            Edit::Children { parent, children } => {
                let children = self.tree.set_children(parent, &children)?;
                (Touched::Children(parent), Edit::Children { parent, children })
            }
            Edit::Tried { node, is_tried } => (
                Touched::Properties(node),
                Edit::Tried { node, is_tried: self.tree.set_tried(node, is_tried)? },
            ),
            Edit::Size(size) => {
                (Touched::Properties(ROOT), Edit::Size(std::mem::replace(&mut self.tree.size, size)))
            }
        };
        self.changes.push(touched);
        Some(inverse)
    }

    /// Gives a node other properties, and returns the inverse.
    pub fn set_text(&mut self, node: NodeId, properties: &str) -> Option<Edit> {
        self.apply(Edit::between(node, self.tree.node_text(node), properties))
    }

    /// A new node. It is no part of the game until an edit makes it a child.
    pub fn add_node(&mut self, properties: &str, is_tried: bool) -> Result<NodeId, Limit> {
        Limit::Nodes.check(self.tree.len() + 1)?;
        Limit::TextBytes.check(self.tree.added_bytes() + properties.len())?;
        let node = self.tree.add_detached(properties, is_tried);
        self.changes.push(Touched::Added(node));
        Ok(node)
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn a_change_of_text_holds_only_what_differs() {
        for (old, new, part) in
            [("C[abc]", "C[abxc]", "x"), ("C[é]", "C[è]", "è"), ("C[é]", "C[ũ]", "ũ"), ("aa", "a", "")]
        {
            let Edit::Text { range, text, .. } = Edit::between(ROOT, old, new) else { panic!() };
            assert_eq!([&old[..range.start], &text, &old[range.end..]].concat(), new);
            assert_eq!(text, part);
        }
    }

    #[test]
    fn an_edit_that_does_not_fit_changes_nothing() {
        let game = crate::Collection::parse("(;C[é](;B[aa];W[bb])(;B[cc]))").unwrap().game(0).unwrap();
        let mut record = game.record().clone();
        let text = |node, range| Edit::Text { node, range, text: "x".into() };
        let children = |parent, children: &[NodeId]| Edit::Children { parent, children: children.into() };
        for edit in [
            text(4, 0..0),
            text(1, 4..9),
            text(ROOT, 2..3),
            children(4, &[]),
            children(ROOT, &[3, 4]),
            children(ROOT, &[3, 1, 3]),
            children(3, &[2]),
            children(2, &[1]),
            children(2, &[ROOT]),
        ] {
            assert!(record.apply(edit.clone()).is_none(), "{edit:?}");
            assert_eq!((record.revision(), record.to_sgf(&[])), (0, game.to_sgf(&[])), "{edit:?}");
        }
    }
}
