//! Ways of being in a record: the cursor, the public `Game`, and what a reader or a solver is offered.

pub(crate) mod choices;
mod cursor;
mod info;
#[doc(hidden)]
pub mod layout;
mod line;
mod node;
mod path;
#[doc(hidden)]
pub mod problem;
pub(crate) mod reading;
mod relay;
mod survey;
#[doc(hidden)]
pub mod view;

pub(crate) use cursor::{Cursor, Forward, Way};
pub use info::GameInfo;
#[cfg(feature = "search")]
pub(crate) use line::Turn;
pub(crate) use line::{Lasting, Line};
#[cfg(feature = "edit")]
pub(crate) use line::{first_turn, next_mover};
pub use node::{Annotation, Child, Clock, Label, LineMark, Mark, MarkKind, Node};
pub(crate) use node::{Markup, labels_of};
#[cfg(any(feature = "edit", feature = "search"))]
pub(crate) use path::path_text;
pub use survey::{ListedNode, Properties, Survey};

use crate::go::{Board, Color, Legality, Move, Point};
use crate::record::Record;
use crate::sgf::{NodeId, Tree};

/// One game, with a cursor that starts at its root.
///
/// The methods that move the cursor return `false`, and change nothing, when there is nowhere to go.
#[derive(Clone)]
pub struct Game {
    record: Record,
    cursor: Cursor,
}

impl Game {
    pub(crate) fn new(record: Record) -> Self {
        Self { cursor: Cursor::at_root(&record), record }
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    /// The cursor is out of date until `catch_up`.
    #[cfg(feature = "edit")]
    pub(crate) fn record_mut(&mut self) -> &mut Record {
        &mut self.record
    }

    #[cfg(feature = "edit")]
    pub(crate) fn catch_up(&mut self) {
        self.cursor.catch_up(&self.record);
    }

    pub(crate) fn tree(&self) -> &Tree {
        self.record.tree()
    }

    pub(crate) fn line(&self) -> &Line {
        self.cursor.line()
    }

    /// The way that the cursor last took from a node; at first, child 0.
    pub(crate) fn way_on(&self, node: NodeId) -> Option<Way> {
        self.cursor.way_on(self.tree(), node, Forward::AsLastTaken)
    }

    /// Whether reading it gave any diagnostic.
    pub fn is_repaired(&self) -> bool {
        self.record.worst_repair.is_some()
    }

    /// The position at the cursor.
    pub fn board(&self) -> &Board {
        self.line().board()
    }

    /// Whose turn it is: as `PL` says, else as the record goes on, else by alternation.
    pub fn to_play(&self) -> Color {
        self.line().to_play(self.tree())
    }

    /// The game's details, as given between the root and the cursor.
    pub fn info(&self) -> GameInfo {
        GameInfo::along(self.tree(), self.line().info_nodes())
    }

    /// A snapshot of the node at the cursor.
    pub fn node(&self) -> Node {
        Node::at_cursor(self)
    }

    /// The values of one of this node's properties, unescaped.
    pub fn property(&self, id: &str) -> Vec<String> {
        let found = self.tree().properties(self.line().node()).find(|property| property.name == id);
        found.map(|property| survey::values_of(property, false)).unwrap_or_default()
    }

    /// Whether the side to play may play on a point.
    pub fn legality(&self, point: Point) -> Legality {
        self.after_legal(Move { color: self.to_play(), point: Some(point) }).err().unwrap_or(Legality::Legal)
    }

    /// The board after a move that the game's rules allow at the cursor, or why they do not.
    pub(crate) fn after_legal(&self, played: Move) -> Result<Board, Legality> {
        self.line().after_legal(self.tree(), played)
    }

    /// The whole game as FF\[4\], without the properties named in `omit`.
    pub fn to_sgf(&self, omit: &[&str]) -> String {
        self.record.to_sgf(omit)
    }

    /// As `to_sgf`, with `remark` on each tried move that would otherwise pass for more of the record.
    #[doc(hidden)]
    pub fn to_marked_sgf(&self, remark: &str) -> String {
        self.record.to_marked_sgf(remark)
    }

    /// Whether a review would show, fold or strip anything.
    #[doc(hidden)]
    pub fn may_have_review(&self) -> bool {
        self.record.may_have_review()
    }

    /// For a node's text with an engine's numbers, as the review gives it.
    #[doc(hidden)]
    pub fn set_node_text(&mut self, node: u32, text: &str) {
        if (node as usize) < self.tree().len() {
            self.record.set_text(node, text);
            self.cursor.catch_up(&self.record);
        }
    }

    /// What brings a replica in another wasm module up to date.
    #[doc(hidden)]
    pub fn patch_since(&self, revision: Option<u32>) -> Option<Vec<u8>> {
        self.record.patch_since(revision)
    }

    #[cfg(feature = "review")]
    #[doc(hidden)]
    pub fn replica() -> Self {
        Self::new(Record::replica())
    }

    /// Returns the original's revision.
    #[cfg(feature = "review")]
    #[doc(hidden)]
    pub fn apply_patch(&mut self, patch: &[u8]) -> Option<u32> {
        let revision = self.record.apply_patch(patch);
        self.cursor.catch_up(&self.record);
        revision
    }

    /// Steps to the child last entered here; at first, that is child 0.
    #[allow(clippy::should_implement_trait)]
    pub fn next(&mut self) -> bool {
        self.cursor.next(self.record.tree(), Forward::AsLastTaken)
    }

    /// Steps back to the parent.
    pub fn prev(&mut self) -> bool {
        self.cursor.prev(self.record.tree())
    }

    /// Steps to a child; 0 is the main line.
    pub fn enter_variation(&mut self, index: usize) -> bool {
        self.cursor.enter(self.record.tree(), index)
    }

    /// Goes back to the fork that this side line left. `next` then takes child 0.
    pub fn leave_variation(&mut self) -> bool {
        self.cursor.leave_variation(self.record.tree())
    }

    /// Goes back to where this line left the game as played. Moved or not, `next` then takes child 0 everywhere.
    pub fn to_main_line(&mut self) -> bool {
        self.cursor.return_to_main_line(self.record.tree())
    }

    /// Goes back to the root.
    pub fn first(&mut self) -> bool {
        self.go_to_depth(0)
    }

    /// Goes to the end of the current line.
    pub fn last(&mut self) -> bool {
        self.go_to_depth(usize::MAX)
    }

    pub(crate) fn go_to_depth(&mut self, depth: usize) -> bool {
        self.cursor.go_to_depth(self.record.tree(), depth, Forward::AsLastTaken)
    }

    /// Goes to the node of the current line that plays this move; 0 is the root. True if there is one.
    pub fn go_to_move(&mut self, move_number: u32) -> bool {
        let depth = self.cursor.depth_of_move(self.tree(), move_number, Forward::AsLastTaken);
        depth.map(|depth| self.go_to_depth(depth)).is_some()
    }

    pub(crate) fn child_playing(&self, wanted: Move) -> Option<usize> {
        let tree = self.tree();
        tree.children(self.line().node()).position(|child| tree.move_at(child) == Some(wanted))
    }

    /// Plays for the side to move; `None` passes. Follows the child that has this move,
    /// or else, if the move is legal, adds it as the last child.
    pub fn play(&mut self, point: Option<Point>) -> bool {
        let wanted = Move { color: self.to_play(), point };
        if self.child_playing(wanted).is_none() && self.after_legal(wanted).is_ok() {
            self.record.try_move(self.cursor.line().node(), wanted);
            self.cursor.catch_up(&self.record);
        }
        self.child_playing(wanted).is_some_and(|index| self.enter_variation(index))
    }

    /// Removes every move that `play` added, backing out of them first. False if there are none.
    pub fn discard_tried_moves(&mut self) -> bool {
        let had_any = self.record.has_tried_moves();
        self.record.discard_tried_moves();
        self.cursor.catch_up(&self.record);
        had_any
    }
}
