//! The review's side of the engine: what to ask it, and what to make of its answers.

use super::arguments::{from_js, read_move};
use super::results::{Failure, to_js};
use super::review::{Evaluation, GameHandle, Loss, ReviewHandle};
use crate::Move;
use crate::engine::{Answer, Query, Study};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct StudiedNode {
    id: u32,
    text: String,
}

#[wasm_bindgen]
pub struct StudyHandle(Study);

#[wasm_bindgen]
impl StudyHandle {
    /// Without a move, it compares the record's.
    pub fn compare(&mut self, guess: Option<Ts<Move>>) {
        match guess.as_ref().and_then(read_move) {
            Some(guess) => self.0.compare(guess.point),
            None => self.0.compare_played_move(),
        }
    }

    pub fn query(&self) -> Option<Ts<Query>> {
        Some(to_js(&self.0.query()?))
    }

    pub fn take(&mut self, answer: &Ts<Answer>) -> Result<(), Failure> {
        self.0.take(from_js(answer)?);
        Ok(())
    }

    pub fn evaluation(&self) -> Ts<Evaluation> {
        to_js(&self.0.evaluation().into())
    }

    pub fn loss(&self) -> Option<Ts<Loss>> {
        Some(to_js(&self.0.loss()?.into()))
    }
}

#[wasm_bindgen]
impl ReviewHandle {
    pub fn unreviewed(
        &mut self,
        game: &GameHandle,
        network: &str,
        visits: u32,
        replaces: bool,
    ) -> Result<Vec<String>, Failure> {
        Ok(self.review.unreviewed(&game.0, network, visits, replaces)?)
    }

    pub fn study(
        &mut self,
        game: &GameHandle,
        path: &str,
        visits: u32,
        network: &str,
    ) -> Result<Option<StudyHandle>, Failure> {
        if self.review.cursor_at(&game.0, path).is_none() {
            return Ok(None);
        }
        Ok(Some(StudyHandle(self.review.study(&game.0, path, visits, network)?)))
    }

    #[wasm_bindgen(js_name = insertStudy)]
    pub fn insert_study(&mut self, study: &StudyHandle) {
        self.review.insert_study(&study.0);
    }

    #[wasm_bindgen(js_name = showStudy)]
    pub fn show_study(&mut self, study: &StudyHandle) {
        self.review.show_study(&study.0);
    }

    #[wasm_bindgen(js_name = clearShown)]
    pub fn clear_shown(&mut self) {
        self.review.clear_shown();
    }

    #[wasm_bindgen(js_name = clearInserted)]
    pub fn clear_inserted(&mut self) {
        self.review.clear_inserted();
    }

    #[wasm_bindgen(js_name = studiedNodes)]
    pub fn studied_nodes(&mut self, game: &GameHandle, replaces: bool) -> Vec<Ts<StudiedNode>> {
        let nodes = self.review.studied_nodes(&game.0, replaces);
        nodes.into_iter().map(|(id, text)| to_js(&StudiedNode { id, text })).collect()
    }
}
