//! A problem that is being solved in a game.

use super::arguments::{JsPoint, place};
use super::game::GameHandle;
use super::values::{Plain, plain};
use crate::game::problem::{Attempt, Problem, Variety, Verdict};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct ProblemHandle(Problem);

#[wasm_bindgen]
impl ProblemHandle {
    /// Takes the game to where the solver is to play.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &mut GameHandle, page: usize, variety: u8) -> Self {
        Self(Problem::start(&mut game.0, page, Variety(variety)))
    }

    #[wasm_bindgen(js_name = revertTemporaryEdits)]
    pub fn revert_temporary_edits(&self, game: &mut GameHandle) {
        game.0.revert_temporary_edits();
    }

    #[wasm_bindgen(unchecked_return_type = "Plain.Task")]
    pub fn task(&self) -> JsValue {
        Plain::new()
            .with("solver", self.0.solver.letter())
            .with("startDepth", self.0.start_depth as u32)
            .with("hasMoves", self.0.has_moves)
            .with("pages", self.0.pages as u32)
            .done()
    }

    #[wasm_bindgen(unchecked_return_type = "Plain.Attempt")]
    pub fn attempt(&self, game: &mut GameHandle, point: Option<JsPoint>) -> JsValue {
        JsValue::from(match place(point).map(|point| self.0.attempt(&mut game.0, point)) {
            None | Some(Attempt::Refused) => "refused",
            Some(Attempt::Followed) => "followed",
            Some(Attempt::Unlisted) => "unlisted",
        })
    }

    pub fn reply(&self, game: &mut GameHandle, random: usize) -> bool {
        self.0.reply(&mut game.0, random)
    }

    #[wasm_bindgen(unchecked_return_type = "Plain.Verdict | undefined")]
    pub fn verdict(&self, game: &GameHandle, is_after_unlisted_move: bool) -> JsValue {
        match self.0.verdict(&game.0, is_after_unlisted_move) {
            Verdict::Undecided => JsValue::UNDEFINED,
            Verdict::Correct => "correct".into(),
            Verdict::Wrong => "wrong".into(),
            Verdict::Unmarked => "unmarked".into(),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "Api.Move | null")]
    pub fn hint(&self, game: &GameHandle) -> JsValue {
        plain(&self.0.hint(&game.0))
    }

    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn comment(&self, game: &GameHandle) -> JsValue {
        self.0.comment(&game.0).as_str().into()
    }

    pub fn restart(&self, game: &mut GameHandle) {
        game.0.go_to_depth(self.0.start_depth);
    }

    #[wasm_bindgen(js_name = showSolution)]
    pub fn show_solution(&self, game: &mut GameHandle) {
        self.0.show_solution(&mut game.0);
    }
}
