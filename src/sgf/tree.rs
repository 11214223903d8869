//! The flat tree. A node is a span of well-formed property text, parsed when someone asks.
//!
//! Sound nodes point into the file's own text; repaired and added ones into `added`.

use super::node_text::{Properties, Property};
use super::{Prop, value};
use crate::go::{Move, PointSet, Size};
use crate::text::{integer, push, push_all, slice};
use std::sync::Arc;

pub(crate) type NodeId = u32;
pub(crate) const ROOT: NodeId = 0;

#[derive(Clone, Copy)]
struct Node {
    start: u32,
    end: u32,
    /// `ROOT` for a leaf. Siblings form a ring, so this one link reaches the first child too.
    last_child: NodeId,
    next_sibling: NodeId,
}

#[derive(Clone)]
pub(crate) struct Tree {
    source: Arc<String>,
    added: String,
    nodes: Vec<Node>,
    pub size: Size,
}

impl Tree {
    pub fn new(source: Arc<String>, expected_nodes: usize) -> Self {
        Self { source, added: String::new(), nodes: Vec::with_capacity(expected_nodes), size: Size::STANDARD }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn added_bytes(&self) -> usize {
        self.added.len()
    }

    /// Appends a last child whose properties are a span of the source. The first node is the root.
    #[inline(always)]
    pub fn append_span(&mut self, parent: NodeId, start: usize, end: usize) -> NodeId {
        let id = self.nodes.len() as NodeId;
        let mut next_sibling = id;
        if let Some(parent) = self.nodes.get_mut(parent as usize) {
            let previous = std::mem::replace(&mut parent.last_child, id);
            if previous != ROOT {
                next_sibling = std::mem::replace(&mut self.nodes[previous as usize].next_sibling, id);
            }
        }
        self.nodes.push(Node { start: start as u32, end: end as u32, last_child: ROOT, next_sibling });
        id
    }

    pub fn append(&mut self, parent: NodeId, properties: &str) -> NodeId {
        let id = self.append_span(parent, 0, 0);
        self.replace(id, properties);
        id
    }

    fn replace(&mut self, id: NodeId, properties: &str) {
        let node = &mut self.nodes[id as usize];
        node.start = (self.source.len() + self.added.len()) as u32;
        node.end = node.start + properties.len() as u32;
        push(&mut self.added, properties);
    }

    /// Gives a property the raw `values`, such as `[aa][bb]`; none removes it.
    pub fn set(&mut self, id: NodeId, prop: Prop, values: &str) {
        let mut text = String::new();
        for property in self.properties(id).filter(|property| property.prop != prop) {
            push_all(&mut text, &[property.name, property.raw]);
        }
        if !values.is_empty() {
            push_all(&mut text, &[prop.name(), values]);
        }
        self.replace(id, &text);
    }

    /// Removes the nodes that were appended since the tree had `count`.
    pub fn truncate(&mut self, count: usize) {
        for id in 0..count as NodeId {
            let Some(first) = self.children(id).next() else { continue };
            let last = self.children(id).take_while(|child| (*child as usize) < count).last();
            self.nodes[id as usize].last_child = last.unwrap_or(ROOT);
            self.nodes[last.unwrap_or(first) as usize].next_sibling = first;
        }
        self.nodes.truncate(count);
    }

    pub fn children(&self, id: NodeId) -> Children<'_> {
        let last = self.nodes[id as usize].last_child;
        Children { nodes: &self.nodes, previous: last, last }
    }

    pub fn child(&self, id: NodeId, index: usize) -> Option<NodeId> {
        self.children(id).nth(index)
    }

    /// `id`, its first child, that one's first child and so on.
    pub fn main_line(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |node| self.child(*node, 0))
    }

    pub fn is_fork(&self, id: NodeId) -> bool {
        self.child(id, 1).is_some()
    }

    pub fn properties(&self, id: NodeId) -> Properties<'_> {
        let node = self.nodes[id as usize];
        let (start, end) = (node.start as usize, node.end as usize);
        let text = match start.checked_sub(self.source.len()) {
            None => slice(&self.source, start, end),
            Some(offset) => slice(&self.added, offset, offset + end - start),
        };
        Properties::of(text)
    }

    #[inline(never)]
    pub fn get(&self, id: NodeId, prop: Prop) -> Option<Property<'_>> {
        self.properties(id).find(|property| property.prop == prop)
    }

    pub fn has(&self, id: NodeId, prop: Prop) -> bool {
        self.get(id, prop).is_some()
    }

    /// The first raw value of a property, or nothing.
    #[inline(never)]
    pub fn raw(&self, id: NodeId, prop: Prop) -> &str {
        self.get(id, prop).map_or("", |property| property.first())
    }

    #[inline(never)]
    pub fn text(&self, id: NodeId, prop: Prop) -> String {
        value::unescape(self.raw(id, prop), prop.value_type())
    }

    #[inline(never)]
    pub fn integer(&self, id: NodeId, prop: Prop) -> Option<i32> {
        integer(self.raw(id, prop))
    }

    #[inline(never)]
    pub fn points(&self, id: NodeId, prop: Prop) -> PointSet {
        let mut points = PointSet::default();
        if let Some(property) = self.get(id, prop) {
            property.add_points_to(&mut points);
        }
        points
    }

    #[inline(never)]
    pub fn move_at(&self, id: NodeId) -> Option<Move> {
        self.properties(id).find_map(|property| property.as_move(self.size))
    }

    pub fn has_setup(&self, id: NodeId) -> bool {
        self.properties(id).any(|property| property.prop.changes_stones())
    }
}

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
