//! The flat tree. A node is a span of well-formed property text, parsed when someone asks.
//!
//! Sound nodes point into the file's own text; repaired and added ones into `added`. An edited node
//! owns its text.

use super::node_text::{Properties, Property};
use super::{Prop, value};
use crate::decimal::integer;
use crate::go::{Move, PointSet, Size};
use std::sync::{Arc, OnceLock};

pub(crate) type NodeId = u32;
pub(crate) const ROOT: NodeId = 0;

/// A fork with more children than this has them listed, so that reaching one does not pass all the others.
const WIDE: usize = 64;
/// The top bit of a node's `end`, which no offset reaches.
const TRIED: u32 = 1 << 31;
/// The top bit of a node's `start`. The other bits are then an index into `edited`.
const EDITED: u32 = 1 << 31;

#[derive(Clone, Copy)]
struct Node {
    start: u32,
    end: u32,
    /// `ROOT` for a leaf. Siblings form a ring, so this one link reaches the first child too.
    last_child: NodeId,
    /// `ROOT` for a node that has been detached.
    next_sibling: NodeId,
}

#[derive(Clone)]
pub(crate) struct Tree {
    source: Arc<String>,
    added: String,
    edited: Vec<String>,
    nodes: Vec<Node>,
    /// Each wide fork with its children, in order. Made when first needed.
    wide_forks: OnceLock<Vec<(NodeId, Vec<NodeId>)>>,
    pub size: Size,
}

impl Tree {
    pub fn new(source: Arc<String>, expected_nodes: usize) -> Self {
        Self {
            source,
            added: String::new(),
            edited: Vec::new(),
            nodes: Vec::with_capacity(expected_nodes),
            wide_forks: OnceLock::new(),
            size: Size::STANDARD,
        }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn added_bytes(&self) -> usize {
        self.added.len()
    }

    /// Appends a last child whose properties are a span of the source. The first node is the root.
    /// For building a tree; once it is in use, `add_detached` and `set_children` do this.
    #[inline(always)]
    pub fn append_span(&mut self, parent: NodeId, start: usize, end: usize) -> NodeId {
        let id = self.nodes.len() as NodeId;
        let next_sibling = self.link_last(parent, id);
        self.nodes.push(Node { start: start as u32, end: end as u32, last_child: ROOT, next_sibling });
        id
    }

    /// Makes `id` the last child, and returns what must be its `next_sibling`.
    #[inline(always)]
    fn link_last(&mut self, parent: NodeId, id: NodeId) -> NodeId {
        match self.nodes.get_mut(parent as usize).map(|parent| std::mem::replace(&mut parent.last_child, id))
        {
            None | Some(ROOT) => id,
            Some(previous) => std::mem::replace(&mut self.nodes[previous as usize].next_sibling, id),
        }
    }

    pub fn append(&mut self, parent: NodeId, properties: &str) -> NodeId {
        let id = self.append_span(parent, 0, 0);
        self.replace(id, properties);
        id
    }

    /// Gives a node new text.
    pub fn replace(&mut self, id: NodeId, properties: &str) {
        let node = &mut self.nodes[id as usize];
        node.start = (self.source.len() + self.added.len()) as u32;
        node.end = (node.start + properties.len() as u32) | (node.end & TRIED);
        self.added.push_str(properties);
    }

    /// A node's text, with the raw `values`, such as `[aa][bb]`, for one property; none removes it.
    pub fn text_with(&self, id: NodeId, name: &str, values: &str) -> String {
        let mut text = String::new();
        for property in self.properties(id).filter(|property| property.name != name) {
            text.extend([property.name, property.raw]);
        }
        if !values.is_empty() {
            text.extend([name, values]);
        }
        text
    }

    pub fn set(&mut self, id: NodeId, prop: Prop, values: &str) {
        self.replace(id, &self.text_with(id, prop.name(), values));
    }

    /// A new node that is nobody's child yet.
    pub fn add_detached(&mut self, properties: &str, is_tried: bool) -> NodeId {
        let id = self.len() as NodeId;
        let end = if is_tried { TRIED } else { 0 };
        self.nodes.push(Node { start: 0, end, last_child: ROOT, next_sibling: ROOT });
        self.replace(id, properties);
        id
    }

    /// Replaces a part of a node's text, and returns what was there. Nothing if there is no such part.
    pub fn splice(&mut self, id: NodeId, range: std::ops::Range<usize>, text: &str) -> Option<String> {
        let is_edited = self.nodes.get(id as usize)?.start & EDITED != 0;
        let removed = self.node_text(id).get(range.clone())?.into();
        if !is_edited {
            self.edited.push(self.node_text(id).into());
            self.nodes[id as usize].start = (self.edited.len() - 1) as u32 | EDITED;
        }
        self.edited[(self.nodes[id as usize].start & !EDITED) as usize].replace_range(range, text);
        Some(removed)
    }

    /// Gives a node other children, and returns those that it had. Refuses to give the root a parent, or any node
    /// a second one, so what the root reaches is always a tree.
    pub fn set_children(&mut self, parent: NodeId, children: &[NodeId]) -> Option<Vec<NodeId>> {
        self.nodes.get(parent as usize)?;
        let before: Vec<_> = self.children(parent).collect();
        for &child in &before {
            self.nodes[child as usize].next_sibling = ROOT;
        }
        self.nodes[parent as usize].last_child = ROOT;
        if before.len().max(children.len()) >= WIDE {
            self.wide_forks.take();
        }
        for &child in children {
            if child == ROOT || self.nodes.get(child as usize).is_none_or(|node| node.next_sibling != ROOT) {
                self.set_children(parent, &before);
                return None;
            }
            self.nodes[child as usize].next_sibling = self.link_last(parent, child);
        }
        Some(before)
    }

    /// Whether a reader tried this move; the others are the record's.
    pub fn is_tried(&self, id: NodeId) -> bool {
        self.nodes[id as usize].end & TRIED != 0
    }

    /// Returns whether it was.
    pub fn set_tried(&mut self, id: NodeId, is_tried: bool) -> Option<bool> {
        let end = &mut self.nodes.get_mut(id as usize)?.end;
        let was_tried = *end & TRIED != 0;
        *end = (*end & !TRIED) | if is_tried { TRIED } else { 0 };
        Some(was_tried)
    }

    pub fn children(&self, id: NodeId) -> Children<'_> {
        let last = self.nodes[id as usize].last_child;
        Children { nodes: &self.nodes, previous: last, last }
    }

    pub fn child(&self, id: NodeId, index: usize) -> Option<NodeId> {
        if index < WIDE { self.children(id).nth(index) } else { self.wide_fork(id)?.get(index).copied() }
    }

    #[cold]
    fn wide_fork(&self, id: NodeId) -> Option<&[NodeId]> {
        let forks = self.wide_forks.get_or_init(|| {
            let is_wide = |id: &NodeId| self.children(*id).nth(WIDE).is_some();
            (ROOT..self.len() as NodeId).filter(is_wide).map(|id| (id, self.children(id).collect())).collect()
        });
        forks.binary_search_by_key(&id, |(fork, _)| *fork).ok().map(|at| &forks[at].1[..])
    }

    /// `id`, its first child, that one's first child and so on.
    pub fn main_line(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |node| self.child(*node, 0))
    }

    pub fn is_fork(&self, id: NodeId) -> bool {
        self.child(id, 1).is_some()
    }

    /// All of a node's properties, as written.
    pub fn node_text(&self, id: NodeId) -> &str {
        let node = self.nodes[id as usize];
        let start = node.start as usize;
        let end = (node.end & !TRIED) as usize;
        match start.checked_sub(self.source.len()) {
            None => self.source.get(start..end).unwrap_or(""),
            Some(_) if node.start & EDITED != 0 => &self.edited[(node.start & !EDITED) as usize],
            Some(offset) => self.added.get(offset..offset + end - start).unwrap_or(""),
        }
    }

    /// The same, quickly, for a node that is as the file has it. For any other, nothing.
    #[cfg(feature = "search")]
    #[inline(always)]
    pub fn source_bytes(&self, id: NodeId) -> &[u8] {
        let node = self.nodes[id as usize];
        self.source.as_bytes().get(node.start as usize..node.end as usize).unwrap_or_default()
    }

    pub fn properties(&self, id: NodeId) -> Properties<'_> {
        Properties::of(self.node_text(id))
    }

    pub fn get(&self, id: NodeId, prop: Prop) -> Option<Property<'_>> {
        self.properties(id).find(|property| property.prop == prop)
    }

    pub fn has(&self, id: NodeId, prop: Prop) -> bool {
        self.get(id, prop).is_some()
    }

    /// The first raw value of a property, or nothing.
    pub fn raw(&self, id: NodeId, prop: Prop) -> &str {
        self.get(id, prop).map_or("", |property| property.first())
    }

    pub fn text(&self, id: NodeId, prop: Prop) -> String {
        value::unescape(self.raw(id, prop), prop.value_type())
    }

    pub fn integer(&self, id: NodeId, prop: Prop) -> Option<i32> {
        integer(self.raw(id, prop))
    }

    pub fn points(&self, id: NodeId, prop: Prop) -> PointSet {
        let mut points = PointSet::default();
        if let Some(property) = self.get(id, prop) {
            property.add_points_to(&mut points);
        }
        points
    }

    pub fn move_at(&self, id: NodeId) -> Option<Move> {
        self.properties(id).find_map(|property| property.as_move(self.size))
    }

    pub fn is_commented(&self, id: NodeId) -> bool {
        !self.raw(id, Prop::C).trim_ascii().is_empty()
    }

    pub fn has_setup(&self, id: NodeId) -> bool {
        self.properties(id).any(|property| property.prop.changes_stones())
    }
}

#[derive(Clone)]
pub(crate) struct Children<'a> {
    nodes: &'a [Node],
    previous: NodeId,
    last: NodeId,
}

impl Iterator for Children<'_> {
    type Item = NodeId;

    fn next(&mut self) -> Option<NodeId> {
        if self.previous == ROOT {
            return None;
        }
        let child = self.nodes[self.previous as usize].next_sibling;
        self.previous = if child == self.last { ROOT } else { child };
        Some(child)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Visit {
    Enter(NodeId),
    Leave(NodeId),
}

/// Visits a subtree depth first, without recursion. It borrows nothing, so properties can change meanwhile.
pub(crate) struct Walk {
    ancestors: Vec<NodeId>,
    next: Option<Visit>,
}

impl Walk {
    pub fn from(top: NodeId) -> Self {
        Self { ancestors: Vec::new(), next: Some(Visit::Enter(top)) }
    }

    /// The next node to be entered.
    pub fn next_node(&mut self, tree: &Tree) -> Option<NodeId> {
        loop {
            if let Visit::Enter(id) = self.step(tree)? {
                return Some(id);
            }
        }
    }

    pub fn step(&mut self, tree: &Tree) -> Option<Visit> {
        let visit = self.next?;
        self.next = match visit {
            Visit::Enter(id) => Some(tree.child(id, 0).map_or(Visit::Leave(id), |child| {
                self.ancestors.push(id);
                Visit::Enter(child)
            })),
            Visit::Leave(id) => match self.ancestors.last() {
                Some(&parent) if tree.nodes[parent as usize].last_child != id => {
                    Some(Visit::Enter(tree.nodes[id as usize].next_sibling))
                }
                _ => self.ancestors.pop().map(Visit::Leave),
            },
        };
        Some(visit)
    }
}
