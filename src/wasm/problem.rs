//! A problem that is being solved in a game.

use super::arguments::{Lookup, read_lookup, read_place};
use super::game::GameHandle;
use super::results::to_js;
use crate::game::problem::{Attempt, Problem, Variety, Verdict};
use crate::{Move, Point};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct ProblemHandle(Problem);

#[wasm_bindgen]
impl ProblemHandle {
    /// Takes the game to where the solver is to play.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &mut GameHandle, page: usize, variety: u8, phrases: &Ts<Lookup>) -> Self {
        Self(Problem::start(&mut game.0, page, Variety(variety), &read_lookup(phrases)))
    }

    #[wasm_bindgen(js_name = revertTemporaryEdits)]
    pub fn revert_temporary_edits(&self, game: &mut GameHandle) {
        game.0.revert_temporary_edits();
    }

    pub fn task(&self) -> Ts<Problem> {
        to_js(&self.0)
    }

    pub fn attempt(&self, game: &mut GameHandle, point: Option<Ts<Point>>) -> Ts<Attempt> {
        to_js(&read_place(point).map_or(Attempt::Refused, |point| self.0.attempt(&mut game.0, point)))
    }

    pub fn reply(&self, game: &mut GameHandle, random: usize) -> bool {
        self.0.reply(&mut game.0, random)
    }

    pub fn verdict(&self, game: &GameHandle, is_after_unlisted_move: bool) -> Option<Ts<Verdict>> {
        let verdict = self.0.verdict(&game.0, is_after_unlisted_move);
        (verdict != Verdict::Undecided).then(|| to_js(&verdict))
    }

    pub fn hint(&self, game: &GameHandle) -> Option<Ts<Move>> {
        Some(to_js(&self.0.hint(&game.0)?))
    }

    pub fn comment(&self, game: &GameHandle) -> String {
        self.0.comment(&game.0)
    }

    pub fn restart(&self, game: &mut GameHandle) {
        game.0.go_to_depth(self.0.start_depth);
    }

    #[wasm_bindgen(js_name = showSolution)]
    pub fn show_solution(&self, game: &mut GameHandle) {
        self.0.show_solution(&mut game.0);
    }
}
