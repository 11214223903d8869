//! A game as the viewer shows it, and its tree.

use super::arguments::{JsFigureOptions, JsMove, JsPoint, JsWords, place};
use super::game::{GameHandle, captures};
use super::values::{self, Failure, Plain, plain};
use crate::figure::{Figure, Style};
use crate::game::Forward;
use crate::game::choices::Choices;
use crate::game::layout::{Layout, Room};
use crate::game::reading::{Offer, Reading};
use crate::sgf::{Prop, ROOT};
use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Plain.ReadingSettings")]
    pub type JsReadingSettings;
    #[wasm_bindgen(method, indexing_getter)]
    fn flag(this: &JsReadingSettings, name: &str) -> bool;
}

#[wasm_bindgen]
pub struct ReadingHandle {
    reading: Reading,
    style: Style,
}

impl ReadingHandle {
    fn figure(&self, GameHandle(game): &GameHandle, choices: &Choices, attempt: Option<JsMove>) -> Figure {
        game.live_figure(&self.style, choices, attempt.and_then(|attempt| attempt.read()))
    }
}

#[wasm_bindgen]
impl ReadingHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &GameHandle,
        options: &JsFigureOptions,
        settings: &JsReadingSettings,
    ) -> Result<Self, Failure> {
        let mut style = Style::read(&options.read(), &game.0)?;
        let is_problem = settings.flag("isProblem");
        style.hold_steady(&game.0, is_problem);
        let offer = match (settings.flag("isTesting"), settings.flag("prefersSiblings")) {
            (true, _) => Offer::Nothing,
            (_, true) => Offer::Siblings,
            _ => Offer::Children,
        };
        // A problem's solution is shown by laying it down as the way last taken.
        let forward = if is_problem { Forward::AsLastTaken } else { Forward::AsRecorded };
        Ok(Self { reading: Reading::of(&game.0, forward, offer), style })
    }

    /// `attempt` is a move to show that is not in the record.
    #[wasm_bindgen(unchecked_return_type = "Plain.Scene")]
    pub fn scene(&self, handle: &GameHandle, attempt: Option<JsMove>) -> JsValue {
        let game = &handle.0;
        let choices = self.reading.choices(&handle.0);
        let tree = game.tree();
        let line = game.line();
        let record = game.record();
        Plain::new()
            .with("figure", values::figure(&self.figure(handle, &choices, attempt)).done())
            .with("choices", plain(&choices))
            .with("depth", line.depth() as u32)
            .with("captures", captures(game))
            .with("toPlay", game.to_play().letter())
            .with("isOffMainLine", line.departure(tree).is_some())
            .with("hasTriedMoves", record.has_tried_moves())
            .with("revision", record.revision())
            .with("lineKey", &*self.reading.line_identity(game).map(|part| part.to_string()).join(" "))
            .with("infoKey", line.info_nodes().last().copied())
            .done()
    }

    /// Whether the record says which variations to offer.
    #[wasm_bindgen(js_name = hasOwnStyle)]
    pub fn has_own_style(&self, game: &GameHandle) -> bool {
        game.0.tree().has(ROOT, Prop::ST)
    }

    pub fn summaries(&self, game: &GameHandle) -> Uint32Array {
        self.reading.summaries(&game.0)[..].into()
    }

    #[wasm_bindgen(js_name = describePoint, unchecked_return_type = "string")]
    pub fn describe_point(
        &self,
        game: &GameHandle,
        attempt: Option<JsMove>,
        point: &JsPoint,
        words: &JsWords,
    ) -> JsValue {
        let figure = self.figure(game, &self.reading.choices(&game.0), attempt);
        let text = point.read().map(|point| figure.describe_point(point, &|word| words.say(word)));
        text.unwrap_or_default().as_str().into()
    }

    /// As near as the current line reaches.
    #[wasm_bindgen(js_name = goToDepth)]
    pub fn go_to_depth(&self, game: &mut GameHandle, depth: f64) {
        self.reading.go_to_depth(&mut game.0, depth as usize);
    }

    #[wasm_bindgen(js_name = skipMoves)]
    pub fn skip_moves(&self, game: &mut GameHandle, count: i32) {
        self.reading.skip_moves(&mut game.0, count);
    }

    #[wasm_bindgen(js_name = goToLandmark)]
    pub fn go_to_landmark(&self, game: &mut GameHandle, is_onward: bool) {
        self.reading.go_to_landmark(&mut game.0, is_onward);
    }

    pub fn choose(&self, game: &mut GameHandle, index: usize) -> bool {
        self.reading.choose(&mut game.0, index)
    }

    #[wasm_bindgen(js_name = switchVariation)]
    pub fn switch_variation(&self, game: &mut GameHandle, step: isize) -> bool {
        self.reading.switch_variation(&mut game.0, step)
    }

    #[wasm_bindgen(js_name = followPoint)]
    pub fn follow_point(&self, game: &mut GameHandle, point: Option<JsPoint>) -> bool {
        place(point).is_some_and(|point| self.reading.follow_point(&mut game.0, point))
    }

    #[wasm_bindgen(js_name = backToGame)]
    pub fn back_to_game(&self, game: &mut GameHandle) {
        self.reading.back_to_game(&mut game.0);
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

    #[wasm_bindgen(unchecked_return_type = "Plain.TreeExtent")]
    pub fn update(&mut self, game: &GameHandle, reading: &ReadingHandle, rows: u8, squeezed: u8) -> JsValue {
        self.0.update(&game.0, reading.reading, Room { rows, squeezed });
        Plain::new()
            .with("columns", self.0.columns() as u32)
            .with("rows", self.0.rows)
            .with("isCrowded", self.0.is_crowded)
            .done()
    }

    #[wasm_bindgen(unchecked_return_type = "Plain.TreeNode[]")]
    pub fn window(&self, game: &GameHandle, left: u32, right: u32) -> JsValue {
        plain(&self.0.window(&game.0, left..=right))
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&self, game: &mut GameHandle, column: u32, row: u8) -> bool {
        self.0.go_to(&mut game.0, column, row)
    }
}
