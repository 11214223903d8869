//! One game's tree, which changes only by edits. Knows nothing of cursors.

mod edit;
mod patch;
pub(crate) mod signs;
mod temporary;
#[cfg(feature = "review")]
mod transform;
mod tried;
mod version;

pub(crate) use edit::Edit;
#[cfg(feature = "review")]
pub use transform::Transform;
#[cfg(feature = "review")]
pub(crate) use transform::{negated, swapped_result};

use crate::Severity;
use crate::sgf::{NodeId, Tree, write_tree};

/// Goes up with every change, so a view that was made for a revision is good while it lasts.
pub(crate) type Revision = u32;

/// What one edit touched, for the cursors and views that must catch up with it.
#[derive(Clone, Copy)]
pub(crate) enum Touched {
    Children(NodeId),
    Properties(NodeId),
    /// A new node, which is still detached.
    Added(NodeId),
}

impl Touched {
    pub fn node(self) -> NodeId {
        let (Self::Children(node) | Self::Properties(node) | Self::Added(node)) = self;
        node
    }
}

#[derive(Clone)]
pub(crate) struct Record {
    tree: Tree,
    changes: Vec<Touched>,
    /// The first move of each tried line, with the recorded node that it leaves.
    tried_lines: Vec<(NodeId, NodeId)>,
    /// The inverses of the edits that show a problem turned or recoloured.
    temporary_edits: Vec<Edit>,
    /// How much text the editor has put into nodes. Its history may hold all of that.
    #[cfg(feature = "edit")]
    pub edited_bytes: usize,
    /// How many positions have lost an engine's numbers to edits. An undo does not lower it.
    #[cfg(feature = "edit")]
    pub outdated_positions: usize,
    /// Whether it was read from `$$` text.
    pub is_diagram: bool,
    pub worst_repair: Option<Severity>,
}

impl Record {
    pub fn new(tree: Tree, is_diagram: bool, worst_repair: Option<Severity>) -> Self {
        Self {
            tree,
            changes: Vec::new(),
            tried_lines: Vec::new(),
            temporary_edits: Vec::new(),
            #[cfg(feature = "edit")]
            edited_bytes: 0,
            #[cfg(feature = "edit")]
            outdated_positions: 0,
            is_diagram,
            worst_repair,
        }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn revision(&self) -> Revision {
        self.changes.len() as Revision
    }

    pub fn changes_since(&self, revision: Revision) -> &[Touched] {
        self.changes.get(revision as usize..).unwrap_or_default()
    }

    pub fn to_sgf(&self, omit: &[&str]) -> String {
        let mut out = String::new();
        write_tree(&self.tree, omit, &mut out);
        out
    }
}
