//! Keeps a replica of a record, with the same node ids, in another wasm module.
//!
//! A patch is a run of 32-bit numbers: the revision, the board's width and height, and then for each node its id,
//! its count of children, their ids, and the length of its text, which follows.

use super::{Record, Revision};
use crate::sgf::{NodeId, ROOT};

impl Record {
    /// The nodes that changed since a revision; without one, all of them. Nothing if none did.
    pub fn patch_since(&self, revision: Option<Revision>) -> Option<Vec<u8>> {
        let nodes: Vec<NodeId> = match revision {
            None => (ROOT..self.tree.len() as NodeId).collect(),
            Some(revision) => {
                // New nodes must come in the order of their ids.
                let mut nodes: Vec<_> =
                    self.changes_since(revision).iter().map(|change| change.node()).collect();
                nodes.sort_by_cached_key(|node| *node as usize);
                nodes.dedup();
                nodes
            }
        };
        nodes.first()?;
        let size = self.tree.size;
        let mut patch =
            [self.revision(), size.width.into(), size.height.into()].map(u32::to_le_bytes).concat();
        for node in nodes {
            let children = self.tree.children(node);
            let text = self.tree.node_text(node);
            for number in
                [node, children.clone().count() as u32].into_iter().chain(children).chain([text.len() as u32])
            {
                patch.extend_from_slice(&number.to_le_bytes());
            }
            patch.extend_from_slice(text.as_bytes());
        }
        Some(patch)
    }

    /// A replica before its first patch.
    #[cfg(feature = "review")]
    pub fn replica() -> Self {
        let mut tree = crate::sgf::Tree::new(Default::default(), 1);
        tree.append(ROOT, "");
        Self::new(tree, false, None)
    }

    /// Returns the original's revision, for the next patch.
    #[cfg(feature = "review")]
    pub fn apply_patch(&mut self, mut patch: &[u8]) -> Option<Revision> {
        use super::Edit;
        let number = |patch: &mut &[u8]| Some(u32::from_le_bytes(patch.split_off(..4)?.try_into().ok()?));
        let revision = number(&mut patch)?;
        let size = crate::go::Size { width: number(&mut patch)? as u8, height: number(&mut patch)? as u8 };
        if size != self.tree.size {
            self.apply(Edit::Size(size))?;
        }
        let mut links = Vec::new();
        while let Some(node) = number(&mut patch) {
            let children: Vec<_> = (0..number(&mut patch)?).map_while(|_| number(&mut patch)).collect();
            let length = number(&mut patch)? as usize;
            let text = str::from_utf8(patch.split_off(..length)?).ok()?;
            if node as usize == self.tree.len() {
                self.add_node(text, false).ok()?;
            } else if text != self.tree.node_text(node) {
                self.set_text(node, text)?;
            }
            if !self.tree.children(node).eq(children.iter().copied()) {
                // A child may have moved, so every parent lets go before any takes hold.
                self.apply(Edit::Children { parent: node, children: Vec::new() })?;
                links.push(Edit::Children { parent: node, children });
            }
        }
        links.into_iter().try_for_each(|edit| self.apply(edit).map(drop))?;
        Some(revision)
    }
}
