//! A game and a cursor in it.

mod info;
mod line;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod markers;
mod node;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod outline;
mod path;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod problem;

pub use info::GameInfo;
pub(crate) use line::{Lasting, Line};
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use node::children_of;
pub use node::{Annotation, Child, Clock, Label, LineMark, Mark, MarkKind, Node};
pub(crate) use node::{Markup, labels_of};

use crate::go::{Board, Color, Move, Point};
use crate::sgf::value::{point_text, unescape};
use crate::sgf::{NodeId, ROOT, Tree, write_tree};
use crate::text::concat;

/// One game, with a cursor that starts at its root.
///
/// The methods that move the cursor return `false`, and change nothing, when there is nowhere to go.
#[derive(Clone)]
pub struct Game {
    pub(crate) tree: Tree,
    pub(crate) line: Line,
    /// For each node, the index of the child last entered; absent is 0.
    entered: Vec<u32>,
    /// Nodes from here on were added by `play`.
    pub(crate) recorded_nodes: usize,
    pub(crate) is_diagram: bool,
    pub(crate) worst_repair: Option<crate::Severity>,
    /// Goes up whenever the current line becomes another.
    pub(crate) line_version: u32,
}

impl Game {
    pub(crate) fn new(tree: Tree, is_diagram: bool, worst_repair: Option<crate::Severity>) -> Self {
        let (line, recorded_nodes) = (Line::at_root(&tree), tree.len());
        Self { tree, line, entered: Vec::new(), recorded_nodes, is_diagram, worst_repair, line_version: 0 }
    }

    /// Whether reading it gave any diagnostic.
    pub fn is_repaired(&self) -> bool {
        self.worst_repair.is_some()
    }

    /// The position at the cursor.
    pub fn board(&self) -> &Board {
        self.line.board()
    }

    /// Whose turn it is: as `PL` says, else as the record goes on, else by alternation.
    pub fn to_play(&self) -> Color {
        self.line.to_play(&self.tree)
    }

    /// The game's details, as given between the root and the cursor.
    pub fn info(&self) -> GameInfo {
        GameInfo::along(&self.tree, self.line.info_nodes())
    }

    /// A snapshot of the node at the cursor.
    pub fn node(&self) -> Node {
        Node::at_cursor(self)
    }

    /// The values of one of this node's properties, unescaped.
    pub fn property(&self, id: &str) -> Vec<String> {
        let mut values = Vec::new();
        if let Some(property) = self.tree.properties(self.line.node()).find(|property| property.name == id) {
            for raw in property.values() {
                values.push(unescape(raw, property.prop.value_type()));
            }
        }
        values
    }

    /// The whole game as FF\[4\], without the properties named in `omit`.
    pub fn to_sgf(&self, omit: &[&str]) -> String {
        let mut out = String::new();
        write_tree(&self.tree, omit, &mut out);
        out
    }

    fn entered_at(&self, node: NodeId) -> usize {
        self.entered.get(node as usize).map_or(0, |index| *index as usize)
    }

    fn set_entered(&mut self, node: NodeId, index: usize) {
        if self.entered_at(node) != index {
            self.entered.resize(self.entered.len().max(node as usize + 1), 0);
            self.entered[node as usize] = index as u32;
            self.line_version = self.line_version.wrapping_add(1);
        }
    }

    /// The node after `node` on the current line, and its index among its siblings.
    pub(crate) fn successor(&self, node: NodeId) -> Option<(NodeId, usize)> {
        let index = self.entered_at(node);
        Some((self.tree.child(node, index)?, index))
    }

    /// Steps to the child last entered here; at first, that is child 0.
    #[allow(clippy::should_implement_trait)]
    pub fn next(&mut self) -> bool {
        self.enter_variation(self.entered_at(self.line.node()))
    }

    /// Steps back to the parent.
    pub fn prev(&mut self) -> bool {
        self.line.pop(&self.tree)
    }

    /// Steps to a child; 0 is the main line.
    pub fn enter_variation(&mut self, index: usize) -> bool {
        let node = self.line.node();
        let Some(child) = self.tree.child(node, index) else { return false };
        self.set_entered(node, index);
        self.line.push(&self.tree, child, index);
        true
    }

    /// Goes back to the fork that this side line left. `next` then takes child 0.
    pub fn leave_variation(&mut self) -> bool {
        let Some(turn) = self.line.turns.last() else { return false };
        self.go_to_depth(turn.depth as usize - 1);
        self.set_entered(self.line.node(), 0);
        true
    }

    /// Goes back to the root.
    pub fn first(&mut self) -> bool {
        self.line.depth() > 0 && self.go_to_depth(0)
    }

    /// Goes to the end of the current line.
    pub fn last(&mut self) -> bool {
        let before = self.line.depth();
        self.go_to_depth(usize::MAX);
        self.line.depth() > before
    }

    /// Goes along the current line, as near to `depth` as it reaches.
    pub(crate) fn go_to_depth(&mut self, depth: usize) -> bool {
        if depth == 0 {
            self.line = Line::at_root(&self.tree);
        }
        while self.line.depth() > depth && self.prev() {}
        while self.line.depth() < depth && self.next() {}
        self.line.depth() == depth
    }

    /// Goes to the node of the current line that plays this move; 0 is the root. True if there is one.
    pub fn go_to_move(&mut self, move_number: u32) -> bool {
        self.depth_of_move(move_number).is_some_and(|depth| self.go_to_depth(depth))
    }

    pub(crate) fn depth_of_move(&self, move_number: u32) -> Option<usize> {
        let frames = self.line.frames();
        let reached = frames.partition_point(|frame| frame.move_number < move_number);
        if reached < frames.len() {
            return Some(reached);
        }
        let (mut node, mut depth, mut number) =
            (self.line.node(), self.line.depth(), self.line.frame().move_number);
        while number < move_number {
            node = self.successor(node)?.0;
            depth += 1;
            number += u32::from(self.tree.move_at(node).is_some());
        }
        Some(depth)
    }

    pub(crate) fn child_playing(&self, wanted: Move) -> Option<usize> {
        self.tree.children(self.line.node()).position(|child| self.tree.move_at(child) == Some(wanted))
    }

    /// Plays for the side to move; `None` passes. Follows the child that has this move,
    /// or else, if the move is legal, adds it as the last child.
    pub fn play(&mut self, point: Option<Point>) -> bool {
        let wanted = Move { color: self.to_play(), point };
        if self.child_playing(wanted).is_none() && self.board().after_legal(wanted).is_some() {
            let text = concat(&[wanted.color.letter(), "[", &point.map(point_text).unwrap_or_default(), "]"]);
            self.tree.append(self.line.node(), &text);
            self.line_version = self.line_version.wrapping_add(1);
        }
        self.child_playing(wanted).is_some_and(|index| self.enter_variation(index))
    }

    pub(crate) fn is_tried(&self, node: NodeId) -> bool {
        node as usize >= self.recorded_nodes
    }

    /// Removes every move that `play` added, backing out of them first. False if there are none.
    pub fn discard_tried_moves(&mut self) -> bool {
        if self.tree.len() == self.recorded_nodes {
            return false;
        }
        while self.is_tried(self.line.node()) && self.prev() {}
        self.tree.truncate(self.recorded_nodes);
        self.entered.truncate(self.recorded_nodes);
        for node in ROOT..self.entered.len() as NodeId {
            if self.successor(node).is_none() {
                self.entered[node as usize] = 0;
            }
        }
        self.line_version = self.line_version.wrapping_add(1);
        true
    }
}
