//! The calls behind the public `Game`.

use super::values;
use super::viewer::ViewerState;
use crate::{Color, FigureOptions, Game};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct GameHandle {
    pub(super) game: Game,
    /// For the next figure.
    pub(super) options: FigureOptions,
    pub(super) viewer: ViewerState,
}

/// The ways to move the cursor that take at most a number.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Motion {
    Next,
    Prev,
    EnterVariation,
    LeaveVariation,
    First,
    Last,
    ToMove,
    DiscardTried,
    ToDepth,
    ToMainLine,
    SwitchVariation,
    ToTreeNode,
}

impl GameHandle {
    pub(super) fn new(game: Game) -> Self {
        Self { game, options: FigureOptions::default(), viewer: ViewerState::default() }
    }
}

#[wasm_bindgen]
impl GameHandle {
    pub fn go(&mut self, motion: Motion, number: i32) -> bool {
        let game = &mut self.game;
        match motion {
            Motion::Next => game.next(),
            Motion::Prev => game.prev(),
            Motion::EnterVariation => game.enter_variation(number as usize),
            Motion::LeaveVariation => game.leave_variation(),
            Motion::First => game.first(),
            Motion::Last => game.last(),
            Motion::ToMove => game.go_to_move(number as u32),
            Motion::DiscardTried => {
                self.viewer.forget_layout();
                game.discard_tried_moves()
            }
            Motion::ToDepth => game.go_to_depth(number.max(0) as usize),
            Motion::ToMainLine => game.return_to_main_line(),
            Motion::SwitchVariation => game.switch_variation(number),
            Motion::ToTreeNode => self.viewer.go_to_node(game, number as u32),
        }
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, path: &str) -> bool {
        self.game.go_to(path)
    }

    pub fn play(&mut self, x: i32, y: i32) -> bool {
        self.game.play(values::point(x, y))
    }

    /// Identifies the node at the cursor.
    #[wasm_bindgen(js_name = nodeId)]
    pub fn node_id(&self) -> u32 {
        self.game.line.node()
    }

    #[wasm_bindgen(js_name = moveNumber)]
    pub fn move_number(&self) -> u32 {
        self.game.line.frame().move_number
    }

    #[wasm_bindgen(js_name = isRepaired)]
    pub fn is_repaired(&self) -> bool {
        self.game.is_repaired()
    }

    /// The width, and above it the height, a byte each.
    pub fn size(&self) -> u32 {
        u32::from(self.game.board().width()) | u32::from(self.game.board().height()) << 8
    }

    pub fn path(&self) -> JsValue {
        self.game.path().as_str().into()
    }

    pub fn node(&self) -> JsValue {
        values::plain(&self.game.node())
    }

    pub fn info(&self) -> JsValue {
        values::info(&self.game.info())
    }

    /// `[stones, taken by Black, taken by White, to play]`
    pub fn position(&self) -> JsValue {
        let board = self.game.board();
        let mut stones = Vec::new();
        for point in board.size().rect().points() {
            stones.push(Color::number(board.stone(point)));
        }
        let [black, white] = [Color::Black, Color::White].map(|color| board.captures(color).into());
        values::list(&[
            Uint8Array::from(&stones[..]).into(),
            black,
            white,
            self.game.to_play().letter().into(),
        ])
    }

    pub fn property(&self, id: &str) -> JsValue {
        let array = Array::new();
        for value in self.game.property(id) {
            array.push(&value.as_str().into());
        }
        array.into()
    }

    pub fn sgf(&self, omit: &str) -> JsValue {
        self.game.to_sgf(&values::names(omit)).as_str().into()
    }

    #[wasm_bindgen(js_name = setOptions)]
    pub fn set_options(
        &mut self,
        crop: Option<String>,
        moves: Option<String>,
        numbers: Option<String>,
        coordinates: Option<bool>,
        theme: Option<String>,
        wiki: Option<String>,
    ) {
        self.options = FigureOptions { crop, moves, numbers, coordinates, theme, wiki };
    }

    /// SVG, or else `$$` text.
    pub fn picture(&self, is_svg: bool) -> Result<JsValue, JsValue> {
        let text = if is_svg { self.game.to_svg(&self.options) } else { self.game.to_diagram(&self.options) };
        Ok(text?.as_str().into())
    }
}
