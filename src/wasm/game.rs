//! The calls behind the public `Game`: one record, and one cursor in it.

use super::arguments::{JsPoint, index, place};
use super::values::{self, Plain, plain};
use crate::game::{Survey, properties_of};
use crate::go::column_name;
use crate::sgf::{NodeId, Tree};
use crate::{Color, Game, Legality, Severity};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct GameHandle(pub(super) Game);

fn properties(tree: &Tree, node: NodeId, is_raw: bool) -> JsValue {
    properties_of(tree, node, is_raw)
        .fold(Plain::new(), |all, (name, values)| all.with_key(name.into(), plain(&values)))
        .done()
}

pub(super) fn captures(game: &Game) -> JsValue {
    let taken = |color| game.board().captures(color);
    Plain::new().with("black", taken(Color::Black)).with("white", taken(Color::White)).done()
}

#[wasm_bindgen]
impl GameHandle {
    #[allow(clippy::should_implement_trait)]
    pub fn next(&mut self) -> bool {
        self.0.next()
    }

    pub fn prev(&mut self) -> bool {
        self.0.prev()
    }

    pub fn first(&mut self) -> bool {
        self.0.first()
    }

    pub fn last(&mut self) -> bool {
        self.0.last()
    }

    pub fn enter(&mut self, child: f64) -> bool {
        index(child).is_some_and(|child| self.0.enter_variation(child as usize))
    }

    pub fn leave(&mut self) -> bool {
        self.0.leave_variation()
    }

    #[wasm_bindgen(js_name = toMainLine)]
    pub fn return_to_main_line(&mut self) -> bool {
        self.0.to_main_line()
    }

    #[wasm_bindgen(js_name = goToMove)]
    pub fn go_to_move(&mut self, number: f64) -> bool {
        index(number).is_some_and(|number| self.0.go_to_move(number))
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, path: &str) -> bool {
        self.0.go_to(path)
    }

    pub fn play(&mut self, point: Option<JsPoint>) -> bool {
        place(point).is_some_and(|point| self.0.play(point))
    }

    #[wasm_bindgen(js_name = discardTriedMoves)]
    pub fn discard_tried_moves(&mut self) -> bool {
        self.0.discard_tried_moves()
    }

    /// Identifies the node at the cursor.
    #[wasm_bindgen(js_name = nodeId)]
    pub fn node_id(&self) -> u32 {
        self.0.line().node()
    }

    #[wasm_bindgen(js_name = moveNumber)]
    pub fn move_number(&self) -> u32 {
        self.0.line().frame().move_number
    }

    #[wasm_bindgen(unchecked_return_type = "Plain.RecordSummary")]
    pub fn summary(&self) -> JsValue {
        let board = self.0.board();
        let record = self.0.record();
        Plain::new()
            .with("width", board.width())
            .with("height", board.height())
            .with("hasWarnings", record.worst_repair == Some(Severity::Warning))
            .with("hasTriedMoves", record.has_tried_moves())
            .done()
    }

    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn path(&self) -> JsValue {
        self.0.path().as_str().into()
    }

    #[wasm_bindgen(unchecked_return_type = "Api.GameNode")]
    pub fn node(&self) -> JsValue {
        plain(&self.0.node())
    }

    #[wasm_bindgen(unchecked_return_type = "Plain.Details")]
    pub fn info(&self) -> JsValue {
        values::info(&self.0.info())
    }

    #[wasm_bindgen(unchecked_return_type = "Api.Position")]
    pub fn position(&self) -> JsValue {
        let board = self.0.board();
        let stones: Vec<u8> =
            board.size().rect().points().map(|point| Color::number(board.stone(point))).collect();
        Plain::new()
            .with("stones", Uint8Array::from(&stones[..]))
            .with("captures", captures(&self.0))
            .with("toPlay", self.0.to_play().letter())
            .done()
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn property(&self, id: &str) -> JsValue {
        plain(&self.0.property(id))
    }

    #[wasm_bindgen(unchecked_return_type = "Api.Properties")]
    pub fn properties(&self, is_raw: bool) -> JsValue {
        properties(self.0.tree(), self.0.line().node(), is_raw)
    }

    #[wasm_bindgen(unchecked_return_type = "Api.Legality")]
    pub fn legality(&self, point: &JsPoint) -> JsValue {
        values::legality_name(point.read().map_or(Legality::OffBoard, |point| self.0.legality(point))).into()
    }

    #[wasm_bindgen(unchecked_return_type = "Api.Chain | null")]
    pub fn chain(&self, point: &JsPoint) -> JsValue {
        plain(&point.read().and_then(|point| self.0.board().chain(point)))
    }

    /// The point that players call so, as in `Q16`.
    #[wasm_bindgen(js_name = pointNamed, unchecked_return_type = "Api.Point | null")]
    pub fn point_named(&self, name: &str) -> JsValue {
        plain(&self.0.tree().size.point_named(name))
    }

    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn sgf(&self, omit: &str) -> JsValue {
        self.0.to_sgf(&values::names(omit)).as_str().into()
    }

    /// The properties of the first nodes, enough to tell what sort of record it is.
    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn opening(&self) -> JsValue {
        let tree = self.0.tree();
        let mut text = String::new();
        let mut node = 0;
        while node < tree.len() && text.len() < 200_000 {
            text.push_str(tree.node_text(node as NodeId));
            node += 1;
        }
        text.as_str().into()
    }

    #[wasm_bindgen(js_name = markedSgf, unchecked_return_type = "string")]
    pub fn marked_sgf(&self, remark: &str) -> JsValue {
        self.0.record().to_marked_sgf(remark).as_str().into()
    }
}

#[wasm_bindgen]
pub struct SurveyHandle(Survey);

#[wasm_bindgen]
impl SurveyHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &GameHandle) -> Self {
        Self(Survey::of(game.0.tree()))
    }

    #[wasm_bindgen(unchecked_return_type = "Api.ListedNode | undefined")]
    pub fn visit(&mut self) -> JsValue {
        let Some(found) = self.0.next() else { return JsValue::UNDEFINED };
        Plain::new()
            .with("path", &*found.path)
            .with("moveNumber", found.move_number)
            .with("move", plain(&found.played))
            .with("properties", properties(&self.0.tree, found.node, false))
            .done()
    }
}

#[wasm_bindgen(js_name = columnName, unchecked_return_type = "string")]
pub fn name_of_column(x: u8) -> JsValue {
    column_name(x).as_str().into()
}
