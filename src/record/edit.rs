//! Changes to a record, as values that can be inverted.

use super::{Record, Touched};
use crate::limits::Limit;
use crate::sgf::value::size_text;
use crate::sgf::{Extent, NodeId, ROOT, Walk, index_games, read_game};
use std::sync::Arc;

/// Properties and values are raw SGF, such as `B[aa]C[Good]` and `[aa][bb]`.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// Adds a last child.
    Append { parent: NodeId, properties: String, is_tried: bool },
    /// Takes a branch out. Its nodes keep their ids.
    Detach { parent: NodeId, node: NodeId },
    /// Puts a detached branch in as the child at `index`, or as the last.
    Attach { parent: NodeId, node: NodeId, index: usize },
    /// No values remove the property.
    SetProperty { node: NodeId, name: String, values: String },
    /// Replaces all of a node's properties.
    SetNode { node: NodeId, properties: String },
    /// Only as an inverse, or a temporary edit. It is not checked, because a file's node may hold an oddity that the reader keeps.
    Restore { node: NodeId, properties: String },
}

impl Record {
    /// Makes an edit and returns its inverse. One that would leave the record unsound changes nothing.
    pub fn apply(&mut self, edit: Edit) -> Option<Edit> {
        let exists = |id: NodeId| (id as usize) < self.tree.len();
        match edit {
            Edit::Append { parent, properties, is_tried } if exists(parent) => {
                Limit::Nodes.check(self.tree.len() + 1).ok()?;
                self.check_node(&properties, false)?;
                let node = self.tree.add_detached(&properties, is_tried);
                self.apply(Edit::Attach { parent, node, index: usize::MAX })
            }
            Edit::Detach { parent, node } if exists(parent) => {
                let index = self.tree.detach(parent, node)?;
                self.changes.push(Touched::Children(parent));
                Some(Edit::Attach { parent, node, index })
            }
            Edit::Attach { parent, node, index } if exists(parent) && self.can_attach(parent, node) => {
                self.tree.attach(parent, index, node);
                self.changes.push(Touched::Children(parent));
                Some(Edit::Detach { parent, node })
            }
            Edit::SetProperty { node, name, values } if exists(node) => {
                self.apply(Edit::SetNode { node, properties: self.tree.text_with(node, &name, &values) })
            }
            Edit::SetNode { node, properties } if exists(node) => {
                self.check_node(&properties, node == ROOT)?;
                self.apply(Edit::Restore { node, properties })
            }
            Edit::Restore { node, properties } if exists(node) => {
                let before = self.tree.node_text(node).to_owned();
                self.tree.replace(node, &properties);
                self.changes.push(Touched::Properties(node));
                Some(Edit::Restore { node, properties: before })
            }
            _ => None,
        }
    }

    /// A branch cannot hang from itself.
    fn can_attach(&self, parent: NodeId, node: NodeId) -> bool {
        let mut walk = Walk::from(node);
        self.tree.is_detached(node)
            && std::iter::from_fn(|| walk.next_node(&self.tree)).all(|id| id != parent)
    }

    /// Asks the reader, which has the rules: alone on this board, the node must need no repair.
    fn check_node(&self, properties: &str, is_root: bool) -> Option<()> {
        Limit::TextBytes.check(self.tree.added_bytes() + properties.len()).ok()?;
        let root = if is_root { String::new() } else { format!("FF[4]SZ[{}];", size_text(self.tree.size)) };
        let text = Arc::new(format!("(;{root}{properties})"));
        let (tree, notes) = read_game(&text, *index_games(&text).ok()?.games.first()?, Extent::Nodes).ok()?;
        let last = NodeId::from(!is_root);
        let is_whole = tree.len() == last as usize + 1 && tree.node_text(last) == properties.trim_ascii_end();
        (notes.list.is_empty() && is_whole && tree.size == self.tree.size).then_some(())
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
#[test]
fn an_undo_brings_back_a_node_that_no_edit_could_make() {
    let mut record = crate::Collection::parse("(;;B[aa])").unwrap().game(0).unwrap().record().clone();
    record.tree.replace(1, "B[aa]AB[bb]");
    let undo = record.apply(Edit::SetNode { node: 1, properties: "W[cc]".into() }).unwrap();
    assert!(record.apply(Edit::SetNode { node: 1, properties: "B[aa]AB[bb]".into() }).is_none());
    assert!(record.apply(undo).is_some());
    assert_eq!(record.tree.node_text(1), "B[aa]AB[bb]");
}
