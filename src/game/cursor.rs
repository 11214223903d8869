//! A place in a record. Any number of cursors may look at one, and each survives the others' edits.

use super::Line;
use crate::record::{Record, Revision, Touched};
use crate::sgf::{NodeId, ROOT, Tree};

/// A child, and its index among its siblings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Way {
    pub node: NodeId,
    pub index: u32,
}

impl Way {
    pub fn of(tree: &Tree, parent: NodeId, index: usize) -> Option<Self> {
        Some(Self { node: tree.child(parent, index)?, index: index as u32 })
    }

    fn to(tree: &Tree, parent: NodeId, node: NodeId) -> Option<Self> {
        Some(Self { node, index: tree.children(parent).position(|child| child == node)? as u32 })
    }
}

/// Which way the current line goes on, beyond the cursor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Forward {
    /// By the child last entered at each node; at first, child 0.
    AsLastTaken,
    /// By child 0, and never from the record into moves that were only tried.
    AsRecorded,
}

#[derive(Clone)]
pub(crate) struct Cursor {
    line: Line,
    /// For each node, the way last taken. Absent or the default, it is child 0.
    taken: Vec<Way>,
    /// Goes up whenever `taken` changes.
    pub taken_version: u32,
    revision: Revision,
}

impl Cursor {
    pub fn at_root(record: &Record) -> Self {
        Self {
            line: Line::at_root(record.tree()),
            taken: Vec::new(),
            taken_version: 0,
            revision: record.revision(),
        }
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    /// Must follow any edit. The cursor stays on its node, or goes to the nearest one above that is still there.
    pub fn catch_up(&mut self, record: &Record) {
        let tree = record.tree();
        // For each node that was touched, whether its own properties were.
        let changes =
            record.changes_since(self.revision).iter().filter(|change| !matches!(change, Touched::Added(_)));
        let mut touched: Vec<_> =
            changes.map(|change| (change.node(), matches!(change, Touched::Properties(_)))).collect();
        touched.sort_by_cached_key(|(node, _)| *node as usize);
        touched.dedup_by(|later, kept| {
            kept.1 |= later.0 == kept.0 && later.1;
            later.0 == kept.0
        });
        for &(node, _) in &touched {
            if let Some(way) = self.taken.get(node as usize).filter(|way| way.index > 0) {
                self.remember(node, Way::to(tree, node, way.node).unwrap_or_default());
            }
        }
        let mut sound = self.line.nodes().len();
        let mut unseen = touched.len();
        for (depth, node) in self.line.nodes().iter().enumerate().rev() {
            if unseen == 0 {
                break;
            } else if let Ok(index) = touched.binary_search_by_key(node, |(node, _)| *node) {
                let (_, is_rewritten) = touched[index];
                sound = depth + usize::from(!is_rewritten);
                unseen -= 1;
            }
        }
        self.revision = record.revision();
        let stale = self.line.nodes()[sound.max(1)..].to_vec();
        if sound == 0 {
            self.line = Line::at_root(tree);
        }
        self.line.rewind(tree, sound.saturating_sub(1));
        for node in stale {
            let Some(way) = Way::to(tree, self.line.node(), node) else { return };
            self.take(tree, way);
        }
    }

    fn remember(&mut self, node: NodeId, way: Way) {
        let way = if way.index == 0 { Way::default() } else { way };
        if self.taken.get(node as usize).copied().unwrap_or_default() != way {
            self.taken.resize(self.taken.len().max(node as usize + 1), Way::default());
            self.taken[node as usize] = way;
            self.taken_version = self.taken_version.wrapping_add(1);
        }
    }

    /// The way that the current line takes from `node`, which is the cursor's or one beyond it.
    pub fn way_on(&self, tree: &Tree, node: NodeId, forward: Forward) -> Option<Way> {
        let first = || Way::of(tree, node, 0);
        match forward {
            Forward::AsLastTaken => {
                self.taken.get(node as usize).copied().filter(|way| way.index > 0).or_else(first)
            }
            Forward::AsRecorded => first().filter(|way| tree.is_tried(node) || !tree.is_tried(way.node)),
        }
    }

    pub fn take(&mut self, tree: &Tree, way: Way) {
        self.remember(self.line.node(), way);
        self.line.push(tree, way);
    }

    pub fn enter(&mut self, tree: &Tree, index: usize) -> bool {
        Way::of(tree, self.line.node(), index).map(|way| self.take(tree, way)).is_some()
    }

    pub fn next(&mut self, tree: &Tree, forward: Forward) -> bool {
        self.way_on(tree, self.line.node(), forward).map(|way| self.take(tree, way)).is_some()
    }

    pub fn prev(&mut self, tree: &Tree) -> bool {
        self.line.pop(tree)
    }

    /// Goes along the current line, as near to `depth` as it reaches. True if that moved it.
    pub fn go_to_depth(&mut self, tree: &Tree, depth: usize, forward: Forward) -> bool {
        let before = self.line.depth();
        if depth == 0 {
            self.line = Line::at_root(tree);
        }
        self.line.rewind(tree, depth);
        while self.line.depth() < depth && self.next(tree, forward) {}
        self.line.depth() != before
    }

    pub fn back_to_depth(&mut self, tree: &Tree, depth: usize) -> bool {
        self.go_to_depth(tree, depth.min(self.line.depth()), Forward::AsLastTaken)
    }

    pub fn depth_of_move(&self, tree: &Tree, move_number: u32, forward: Forward) -> Option<usize> {
        let frames = self.line.frames();
        let reached = frames.partition_point(|frame| frame.move_number < move_number);
        if reached < frames.len() {
            return Some(reached);
        }
        let mut node = self.line.node();
        let mut depth = self.line.depth();
        let mut number = self.line.frame().move_number;
        while number < move_number {
            node = self.way_on(tree, node, forward)?.node;
            depth += 1;
            number += u32::from(tree.move_at(node).is_some());
        }
        Some(depth)
    }

    pub fn leave_variation(&mut self, tree: &Tree) -> bool {
        let Some(turn) = self.line.turns.last() else { return false };
        self.back_to_depth(tree, turn.depth as usize - 1);
        self.remember(self.line.node(), Way::default());
        true
    }

    /// Goes back to where this line left the game as played, and forgets every way taken.
    pub fn return_to_main_line(&mut self, tree: &Tree) -> bool {
        self.taken.clear();
        self.taken_version = self.taken_version.wrapping_add(1);
        self.line.departure(tree).is_some_and(|depth| self.back_to_depth(tree, depth - 1))
    }

    /// Takes these ways in turn from the root, undoing only the steps that differ.
    pub fn follow(&mut self, tree: &Tree, ways: &[Way]) {
        let below_root = self.line.nodes().iter().filter(|node| **node != ROOT);
        let shared = below_root.zip(ways).take_while(|(node, way)| **node == way.node).count();
        self.back_to_depth(tree, shared);
        for way in &ways[shared..] {
            self.take(tree, *way);
        }
    }
}
