//! Moves, and the stones and the turn that are set up between them.

use super::draft::Draft;
use super::{Editing, Outcome};
use crate::go::{Board, Color, Move, Point};
use crate::sgf::value::move_text;
use crate::sgf::{Kind, Prop};

impl Editing<'_> {
    /// Plays for the side to move, and goes there; `None` passes. False if the move is illegal.
    pub fn play(&mut self, point: Option<Point>) -> Outcome<bool> {
        let wanted = Move { color: self.game.to_play(), point };
        if let Some(index) = self.game.child_playing(wanted) {
            return Ok(self.game.enter_variation(index));
        }
        if self.game.after_legal(wanted).is_err() {
            return Ok(false);
        }
        let node = self.new_node(&move_text(wanted))?;
        self.step_into(node)?;
        Ok(true)
    }

    /// The position before the node at the cursor.
    pub(super) fn board_before(&self) -> Board {
        let mut line = self.game.line().clone();
        if line.pop(self.tree()) { line.board().clone() } else { Board::new(self.tree().size) }
    }

    /// Setup cannot share a node with a move, so there it gets a child of its own, which goes when it is taken back.
    fn set_up(&mut self, change: impl FnOnce(&mut Draft, Board)) -> Outcome {
        if self.draft(self.node()).has_any(|prop| matches!(prop.kind(), Kind::Move | Kind::Count)) {
            let node = self.new_node("")?;
            self.step_into(node)?;
        }
        let before = self.board_before();
        self.amend(|draft| change(draft, before))?;
        if self.is_idle_setup() { self.remove_node() } else { Ok(()) }
    }

    /// Whether the cursor is on a last node after a move that sets up nothing any more.
    fn is_idle_setup(&self) -> bool {
        let tree = self.tree();
        self.parent().is_some_and(|parent| tree.move_at(parent).is_some())
            && tree.child(self.node(), 0).is_none()
            && !self.draft(self.node()).has_any(|prop| prop != Prop::PL)
            && self.line_to(self.game.line().depth() - 1).to_play(tree) == self.game.to_play()
    }

    /// Puts a stone down or takes it off. On a node with a move, that is done in a new child.
    pub fn set_stone(&mut self, point: Point, stone: Option<Color>) -> Outcome {
        if self.game.board().stone(self.on_board(point)?) == stone {
            return Ok(());
        }
        self.set_up(|draft, before| {
            let needed = (before.stone(point) != stone).then(|| stone.map_or(Prop::AE, Prop::adding));
            draft.place(point, needed, &[Prop::AB, Prop::AW, Prop::AE]);
        })
    }

    /// Says whose turn it is. On a node with a move, that is done in a new child.
    pub fn set_turn(&mut self, color: Color) -> Outcome {
        if self.game.to_play() == color {
            return Ok(());
        }
        self.set_up(|draft, _| draft.set(Prop::PL, vec![color.letter().into()]))
    }
}
