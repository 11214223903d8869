//! A game as the viewer shows it, and its tree.

use super::arguments::{Words, read_figure_options, read_move, read_place, read_point, read_words};
use super::game::GameHandle;
use super::results::{Failure, list_to_js, to_js};
use crate::game::layout::{Layout, Room, TreeExtent, TreeNode};
use crate::game::view::{ReadingSettings, Scene, View};
use crate::{FigureOptions, Move, Point};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct ReadingHandle(View);

#[wasm_bindgen]
impl ReadingHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &GameHandle,
        options: &Ts<FigureOptions>,
        is_problem: bool,
        is_testing: bool,
        prefers_siblings: bool,
    ) -> Result<Self, Failure> {
        let settings = ReadingSettings { is_problem, is_testing, prefers_siblings };
        Ok(Self(View::new(&game.0, &read_figure_options(options), settings)?))
    }

    /// `attempt` is a move to show that is not in the record.
    pub fn scene(&self, game: &GameHandle, attempt: Option<Ts<Move>>) -> Ts<Scene> {
        to_js(&self.0.scene(&game.0, attempt.as_ref().and_then(read_move)))
    }

    /// Whether the record says which variations to offer.
    #[wasm_bindgen(js_name = hasOwnStyle)]
    pub fn has_own_style(&self, game: &GameHandle) -> bool {
        game.0.has_variation_style()
    }

    pub fn summaries(&self, game: &GameHandle) -> Vec<u32> {
        self.0.reading.summaries(&game.0)
    }

    #[wasm_bindgen(js_name = describePoint)]
    pub fn describe_point(
        &self,
        game: &GameHandle,
        attempt: Option<Ts<Move>>,
        point: &Ts<Point>,
        words: &Ts<Words>,
    ) -> String {
        let attempt = attempt.as_ref().and_then(read_move);
        read_point(point)
            .map(|point| self.0.describe_point(&game.0, attempt, point, &read_words(words)))
            .unwrap_or_default()
    }

    /// As near as the current line reaches.
    #[wasm_bindgen(js_name = goToDepth)]
    pub fn go_to_depth(&self, game: &mut GameHandle, depth: f64) {
        self.0.reading.go_to_depth(&mut game.0, depth as usize);
    }

    #[wasm_bindgen(js_name = skipMoves)]
    pub fn skip_moves(&self, game: &mut GameHandle, count: i32) {
        self.0.reading.skip_moves(&mut game.0, count);
    }

    pub fn choose(&self, game: &mut GameHandle, index: usize) -> bool {
        self.0.reading.choose(&mut game.0, index)
    }

    #[wasm_bindgen(js_name = switchVariation)]
    pub fn switch_variation(&self, game: &mut GameHandle, step: isize) -> bool {
        self.0.reading.switch_variation(&mut game.0, step)
    }

    #[wasm_bindgen(js_name = followPoint)]
    pub fn follow_point(&self, game: &mut GameHandle, point: Option<Ts<Point>>) -> bool {
        read_place(point).is_some_and(|point| self.0.reading.follow_point(&mut game.0, point))
    }

    #[wasm_bindgen(js_name = backToGame)]
    pub fn back_to_game(&self, game: &mut GameHandle, left: Option<u32>) {
        self.0.reading.back_to_game(&mut game.0, left);
    }
}

#[wasm_bindgen]
pub struct LayoutHandle(Layout);

#[wasm_bindgen]
impl LayoutHandle {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default)]
    pub fn new() -> Self {
        Self(Layout::default())
    }

    pub fn update(
        &mut self,
        game: &GameHandle,
        reading: &ReadingHandle,
        rows: u8,
        squeezed: u8,
    ) -> Ts<TreeExtent> {
        self.0.update(&game.0, reading.0.reading, Room { rows, squeezed });
        to_js(&self.0.extent())
    }

    pub fn window(&self, game: &GameHandle, left: u32, right: u32) -> Vec<Ts<TreeNode>> {
        list_to_js(&self.0.window(&game.0, left..=right))
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&self, game: &mut GameHandle, column: u32, row: u8) -> bool {
        self.0.go_to(&mut game.0, column, row)
    }
}
