//! The calls behind the public `Game`: one record, and one cursor in it.

use super::arguments::{index, names, read_place, read_point};
use super::results::to_js;
use crate::game::view::Position;
use crate::game::{ListedNode, Properties, Survey};
use crate::go::column_name;
use crate::{Chain, Game, GameInfo, Legality, Node, Point, Severity};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct GameHandle(pub(super) Game);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RecordSummary {
    width: u8,
    height: u8,
    has_warnings: bool,
    has_tried_moves: bool,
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

    pub fn play(&mut self, point: Option<Ts<Point>>) -> bool {
        read_place(point).is_some_and(|point| self.0.play(point))
    }

    #[wasm_bindgen(js_name = discardTriedMoves)]
    pub fn discard_tried_moves(&mut self) -> bool {
        self.0.discard_tried_moves()
    }

    /// Whether a later version changed anything; nothing if it does not fit this game.
    pub fn update(&mut self, later: &Self, follows: bool) -> Option<bool> {
        self.0.update(&later.0, follows)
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

    pub fn summary(&self) -> Ts<RecordSummary> {
        to_js(&RecordSummary {
            width: self.0.board().width(),
            height: self.0.board().height(),
            has_warnings: self.0.record().worst_repair == Some(Severity::Warning),
            has_tried_moves: self.0.record().has_tried_moves(),
        })
    }

    pub fn path(&self) -> String {
        self.0.path()
    }

    pub fn node(&self) -> Ts<Node> {
        to_js(&self.0.node())
    }

    pub fn info(&self) -> Ts<GameInfo> {
        to_js(&self.0.info())
    }

    pub fn position(&self) -> Ts<Position> {
        to_js(&self.0.position())
    }

    pub fn property(&self, id: &str) -> Vec<String> {
        self.0.property(id)
    }

    pub fn properties(&self, is_raw: bool) -> Ts<Properties> {
        to_js(&self.0.properties(is_raw))
    }

    pub fn legality(&self, point: &Ts<Point>) -> Ts<Legality> {
        to_js(&read_point(point).map_or(Legality::OffBoard, |point| self.0.legality(point)))
    }

    pub fn chain(&self, point: &Ts<Point>) -> Option<Ts<Chain>> {
        Some(to_js(&self.0.board().chain(read_point(point)?)?))
    }

    /// The point that players call so, as in `Q16`.
    #[wasm_bindgen(js_name = pointNamed)]
    pub fn point_named(&self, name: &str) -> Option<Ts<Point>> {
        Some(to_js(&self.0.tree().size.point_named(name)?))
    }

    pub fn sgf(&self, omit: &str) -> String {
        self.0.to_sgf(&names(omit))
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    #[wasm_bindgen(js_name = setNodeText)]
    pub fn set_node_text(&mut self, node: u32, text: &str) {
        self.0.set_node_text(node, text);
    }

    #[wasm_bindgen(js_name = mayHaveReview)]
    pub fn may_have_review(&self) -> bool {
        self.0.may_have_review()
    }

    /// For a replica in the review's module.
    #[wasm_bindgen(js_name = patchSince)]
    pub fn patch_since(&self, revision: Option<u32>) -> Option<Vec<u8>> {
        self.0.patch_since(revision)
    }

    #[wasm_bindgen(js_name = markedSgf)]
    pub fn marked_sgf(&self, remark: &str) -> String {
        self.0.to_marked_sgf(remark)
    }
}

#[wasm_bindgen]
pub struct SurveyHandle(Survey);

#[wasm_bindgen]
impl SurveyHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &GameHandle) -> Self {
        Self(game.0.survey())
    }

    pub fn visit(&mut self) -> Option<Ts<ListedNode>> {
        Some(to_js(&self.0.next()?))
    }
}

#[wasm_bindgen(js_name = columnName)]
pub fn name_of_column(x: u8) -> String {
    column_name(x)
}
