//! Changing a game. Each edit is made whole or not at all, leaves a record that reads back as it is, and can be undone.
//!
//! ```
//! use sgf_viewer::edit::{Editor, Transform};
//! use sgf_viewer::{Collection, Point};
//!
//! let mut editor = Editor::new(Collection::parse("(;SZ[9];B[ee];W[cc])")?.game(0)?);
//! editor.go_to("2");
//! editor.edit(|game| {
//!     game.play(Some(Point::new(6, 2)))?;
//!     game.set_comment("Solid.")
//! })?;
//! editor.edit(|game| game.transform(Transform::FlipVertical))?;
//! assert!(editor.game().to_sgf(&[]).contains(";W[cg];B[gg]C[Solid.]"));
//!
//! editor.undo();
//! assert!(editor.game().to_sgf(&[]).contains(";W[cc];B[gc]C[Solid.]"));
//! # Ok::<(), sgf_viewer::Error>(())
//! ```

mod analysis;
mod branches;
mod check;
mod corrections;
mod dates;
mod details;
mod draft;
mod editor;
#[cfg(all(any(test, feature = "fuzzing"), not(target_arch = "wasm32")))]
pub(crate) mod exercise;
mod handicap;
mod markup;
mod merge;
mod new_game;
mod other_details;
mod properties;
mod recording;
mod setup;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod transform;
mod verdicts;

pub use crate::record::Transform;
pub use corrections::IllegalMove;
pub use editor::Editor;
pub use markup::Stroke;
pub use properties::Value;
// What the npm package needs besides. None of it is stable.
#[doc(hidden)]
pub use {
    branches::branch_text,
    corrections::{illegal_moves, is_counted_ahead, path_of_stone},
    markup::{Series, next_label},
    new_game::{Setup, position_text, problem_text},
    recording::overtakes_main_line,
    verdicts::{has_verdicts, marked_verdict, with_verdict_of, without_verdict},
};

use crate::game::{Line, Way};
use crate::go::Point;
use crate::limits::Limit;
use crate::record::Edit;
use crate::sgf::{Kind, NodeId, ROOT, Tree};
use crate::{Error, ErrorKind, Game};
use draft::Draft;
use std::ops::ControlFlow;

pub(crate) type Outcome<T = ()> = Result<T, Error>;

pub(crate) fn bad_edit(cause: &str) -> Error {
    Error::new(ErrorKind::BadEdit, cause)
}

/// An edit that has been made, or one that has been undone.
pub(crate) struct UndoStep {
    /// In the order in which they were recorded.
    inverses: Vec<Edit>,
    /// The cursor's path on the other side of the step, and on this one.
    there: String,
    here: String,
}

impl UndoStep {
    /// Undoes it, or redoes it, and takes the cursor to where that was. The game must be as the step left it.
    pub fn revert(&mut self, game: &mut Game) {
        let record = game.record_mut();
        self.inverses = self.inverses.drain(..).rev().filter_map(|inverse| record.apply(inverse)).collect();
        game.catch_up();
        game.go_to(&self.there);
        std::mem::swap(&mut self.there, &mut self.here);
    }
}

/// A game in the middle of one undoable step. Its edits act at the cursor.
///
/// An edit that would leave the record in need of repair fails with [`ErrorKind::BadEdit`]. Pass the error on, so that
/// the whole step is taken back.
pub struct Editing<'a> {
    game: &'a mut Game,
    inverses: Vec<Edit>,
}

impl Game {
    /// Makes one step out of all that `edits` does; none, if that is nothing. If it fails, all is as it was.
    pub(crate) fn edit<T>(
        &mut self,
        edits: impl FnOnce(&mut Editing) -> Outcome<T>,
    ) -> Outcome<(T, Option<UndoStep>)> {
        let before = self.path();
        let had_stones = self.tree().has_setup(ROOT);
        let outdated = self.record().outdated_positions;
        let mut editing = Editing { game: self, inverses: Vec::new() };
        let outcome =
            edits(&mut editing).and_then(|value| editing.settle_handicap(had_stones).map(|()| value));
        let inverses = editing.inverses;
        self.catch_up();
        let mut step = UndoStep { inverses, there: before, here: self.path() };
        if outcome.is_err() {
            step.revert(self);
            self.record_mut().outdated_positions = outdated;
        }
        Ok((outcome?, Some(step).filter(|step| !step.inverses.is_empty())))
    }
}

impl Editing<'_> {
    /// The game as the step has left it so far.
    pub fn game(&self) -> &Game {
        self.game
    }

    /// Moves the cursor, as [`Game::go_to`] does.
    pub fn go_to(&mut self, path: &str) -> bool {
        self.game.go_to(path)
    }

    fn tree(&self) -> &Tree {
        self.game.tree()
    }

    /// The node at the cursor.
    fn node(&self) -> NodeId {
        self.game.line().node()
    }

    fn parent(&self) -> Option<NodeId> {
        let line = self.game.line();
        Some(line.nodes()[line.depth().checked_sub(1)?])
    }

    fn children(&self, node: NodeId) -> Vec<NodeId> {
        self.tree().children(node).collect()
    }

    fn draft(&self, node: NodeId) -> Draft {
        Draft::of(self.tree().node_text(node))
    }

    fn on_board(&self, point: Point) -> Outcome<Point> {
        Some(point).filter(|point| self.tree().size.contains(*point)).ok_or_else(off_board)
    }

    fn apply(&mut self, edit: Edit) -> Outcome {
        let inverse = self.game.record_mut().apply(edit);
        self.inverses.push(inverse.ok_or_else(|| bad_edit("That edit does not fit the game."))?);
        Ok(())
    }

    fn make_room(&self, text: &str) -> Outcome {
        let held = self.tree().added_bytes() + self.game.record().edited_bytes;
        Ok(Limit::TextBytes.check(held + text.len())?)
    }

    /// For a draft that is sound by the way it was made.
    fn write_unchecked(&mut self, node: NodeId, draft: &Draft) -> Outcome {
        if *draft != self.draft(node) {
            let edit = Edit::between(node, self.tree().node_text(node), &draft.text());
            if let Edit::Text { text, .. } = &edit {
                self.make_room(text)?;
                self.game.record_mut().edited_bytes += text.len();
            }
            self.apply(edit)?;
        }
        Ok(())
    }

    fn write(&mut self, node: NodeId, draft: &Draft) -> Outcome {
        check::replacement(self.tree(), node, draft)?;
        self.write_unchecked(node, draft)
    }

    /// Changes the node at the cursor.
    fn amend(&mut self, change: impl FnOnce(&mut Draft)) -> Outcome {
        let mut draft = self.draft(self.node());
        change(&mut draft);
        let node = self.node();
        let on_board = |mut draft: Draft| {
            draft.remove_all(|prop| !matches!(prop.kind(), Kind::Move | Kind::Setup));
            draft
        };
        if on_board(draft.clone()) == on_board(self.draft(node)) {
            self.write(node, &draft)?;
        } else {
            self.changing_positions(self.game.line().depth(), |editing| editing.write(node, &draft))?;
        }
        self.game.catch_up();
        Ok(())
    }

    /// The cursor's line, as far as this depth.
    fn line_to(&self, depth: usize) -> Line {
        let mut line = self.game.line().clone();
        line.rewind(self.tree(), depth);
        line
    }

    fn new_node(&mut self, properties: &str) -> Outcome<NodeId> {
        self.make_room(properties)?;
        Ok(self.game.record_mut().add_node(properties, false)?)
    }

    fn set_children(&mut self, parent: NodeId, children: Vec<NodeId>) -> Outcome {
        if children == self.children(parent) {
            Ok(())
        } else {
            self.apply(Edit::Children { parent, children })
        }
    }

    /// Makes a node the cursor's last child, and goes there.
    fn step_into(&mut self, child: NodeId) -> Outcome {
        let mut children = self.children(self.node());
        let index = children.len();
        children.push(child);
        self.set_children(self.node(), children)?;
        self.game.catch_up();
        self.game.enter_variation(index);
        Ok(())
    }
}

/// Visits each node below the end of `line`, with the line as far as its parent. The visitor steps into the node.
fn visit_below(tree: &Tree, mut line: Line, mut step_into: impl FnMut(&mut Line, Way) -> ControlFlow<()>) {
    let mut open = vec![tree.children(line.node()).zip(0..)];
    while let Some(siblings) = open.last_mut() {
        let Some((node, index)) = siblings.next() else {
            open.pop();
            line.pop(tree);
            continue;
        };
        if step_into(&mut line, Way { node, index }).is_break() {
            return;
        }
        open.push(tree.children(node).zip(0..));
    }
}

pub(crate) fn off_board() -> Error {
    bad_edit("That point is not on the board.")
}
