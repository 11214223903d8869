//! The calls behind `EditableGame`. An edit leaves its change with the game's `EditsHandle`, for the history to take.

use super::arguments::{JsPoint, place};
use super::game::GameHandle;
use super::values::{Failure, Plain, legality_name, plain};
use crate::edit::{
    self, Editing, IllegalMove, Outcome, Series, Setup, Stroke, Transform, UndoStep, Value, bad_edit,
    off_board,
};
use crate::{Color, MarkKind, Point};
use js_sys::Array;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use wasm_bindgen::prelude::*;

type Answer<T = ()> = Result<T, Failure>;

#[wasm_bindgen]
pub struct ChangeHandle(UndoStep);

#[wasm_bindgen]
impl ChangeHandle {
    /// Undoes it, or redoes it.
    pub fn flip(&mut self, game: &mut GameHandle) {
        self.0.flip(&mut game.0);
    }
}

fn point(point: &JsPoint) -> Outcome<Point> {
    point.read().ok_or_else(off_board)
}

fn point_or_pass(point: Option<JsPoint>) -> Outcome<Option<Point>> {
    place(point).ok_or_else(off_board)
}

/// The choice with this name.
fn named<T: Copy>(name: &str, choices: &[(&str, T)]) -> Outcome<T> {
    let found = choices.iter().find(|choice| choice.0 == name).map(|choice| choice.1);
    found.ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
        bad_edit(&format!("“{}” is not one of: {}.", crate::diagnostic::excerpt(name), names.join(", ")))
    })
}

fn named_or_none<T: Copy>(name: Option<String>, choices: &[(&str, T)]) -> Outcome<Option<T>> {
    name.map(|name| named(&name, choices)).transpose()
}

const COLORS: [(&str, Color); 2] = [("B", Color::Black), ("W", Color::White)];

const TRANSFORMS: [(&str, Transform); 4] = [
    ("rotate", Transform::Rotate),
    ("flip-horizontal", Transform::FlipHorizontal),
    ("flip-vertical", Transform::FlipVertical),
    ("swap-colors", Transform::SwapColors),
];

fn illegal_moves(list: Vec<IllegalMove>) -> JsValue {
    let describe = |found: IllegalMove| {
        Plain::new()
            .with("path", found.path)
            .with("moveNumber", found.move_number)
            .with("move", plain(&found.played))
            .with("reason", legality_name(found.reason))
            .done()
    };
    list.into_iter().map(describe).collect::<Array>().into()
}

#[wasm_bindgen]
#[derive(Default)]
pub struct EditsHandle(Option<UndoStep>);

impl EditsHandle {
    fn edit<T>(
        &mut self,
        game: &mut GameHandle,
        edits: impl FnOnce(&mut Editing) -> Outcome<T>,
    ) -> Answer<T> {
        let (value, change) = game.0.edit(edits)?;
        self.0 = change;
        Ok(value)
    }
}

#[wasm_bindgen]
impl EditsHandle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// That of the last edit, unless it changed nothing.
    #[wasm_bindgen(js_name = takeChange)]
    pub fn take_change(&mut self) -> Option<ChangeHandle> {
        self.0.take().map(ChangeHandle)
    }

    pub fn play(&mut self, game: &mut GameHandle, at: Option<JsPoint>) -> Answer<bool> {
        place(at).map_or(Ok(false), |at| self.edit(game, |editing| editing.play(at)))
    }

    /// Each value is one text, or two for a composed value.
    #[wasm_bindgen(js_name = setProperty)]
    pub fn set_property(
        &mut self,
        game: &mut GameHandle,
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "string[][]")] values: Array,
        is_raw: bool,
    ) -> Answer {
        let value = |parts: JsValue| {
            let parts: Array = parts.unchecked_into();
            match (parts.get(0).as_string().unwrap_or_default(), parts.get(1).as_string()) {
                (text, None) if is_raw => Value::Raw(text),
                (first, Some(second)) if is_raw => Value::Raw(format!("{first}:{second}")),
                (text, None) => Value::Text(text),
                (first, Some(second)) => Value::Pair(first, second),
            }
        };
        self.edit(game, |editing| editing.set_property(name, values.iter().map(value).collect()))
    }

    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(&mut self, game: &mut GameHandle, text: &str) -> Answer {
        self.edit(game, |editing| editing.set_comment(text))
    }

    #[wasm_bindgen(js_name = setDetails)]
    pub fn set_details(&mut self, game: &mut GameHandle, names: Vec<String>, texts: Vec<String>) -> Answer {
        self.edit(game, |editing| {
            names.iter().zip(&texts).try_for_each(|(name, text)| editing.set_detail(name, text))
        })
    }

    #[wasm_bindgen(js_name = setAnnotation)]
    pub fn set_annotation(&mut self, game: &mut GameHandle, name: &str, is_on: bool) -> Answer {
        self.edit(game, |editing| editing.set_annotation(name, is_on))
    }

    #[wasm_bindgen(js_name = setVerdict)]
    pub fn set_verdict(&mut self, game: &mut GameHandle, verdict: Option<String>) -> Answer {
        let is_right = named_or_none(verdict, &[("correct", true), ("wrong", false)])?;
        self.edit(game, |editing| editing.set_verdict(is_right))
    }

    #[wasm_bindgen(js_name = setStone)]
    pub fn set_stone(&mut self, game: &mut GameHandle, at: &JsPoint, color: Option<String>) -> Answer {
        self.edit(game, |editing| editing.set_stone(point(at)?, named_or_none(color, &COLORS)?))
    }

    #[wasm_bindgen(js_name = setTurn)]
    pub fn set_turn(&mut self, game: &mut GameHandle, color: &str) -> Answer {
        self.edit(game, |editing| editing.set_turn(named(color, &COLORS)?))
    }

    #[wasm_bindgen(js_name = setMark)]
    pub fn set_mark(&mut self, game: &mut GameHandle, at: &JsPoint, kind: Option<String>) -> Answer {
        use MarkKind::*;
        let kinds = [Circle, Square, Triangle, Cross, Selected, BlackTerritory, WhiteTerritory];
        let kind = named_or_none(kind, &kinds.map(|kind| (kind.name(), kind)))?;
        self.edit(game, |editing| editing.set_mark(point(at)?, kind))
    }

    #[wasm_bindgen(js_name = setTerritory)]
    pub fn set_territory(
        &mut self,
        game: &mut GameHandle,
        black: Vec<JsPoint>,
        white: Vec<JsPoint>,
    ) -> Answer {
        let points = |list: Vec<JsPoint>| list.iter().map(point).collect::<Outcome<Vec<_>>>();
        self.edit(game, |editing| editing.set_territory(&points(black)?, &points(white)?))
    }

    #[wasm_bindgen(js_name = setLabel)]
    pub fn set_label(&mut self, game: &mut GameHandle, at: &JsPoint, text: &str) -> Answer {
        self.edit(game, |editing| editing.set_label(point(at)?, text))
    }

    #[wasm_bindgen(js_name = setLine)]
    pub fn set_line(
        &mut self,
        game: &mut GameHandle,
        from: &JsPoint,
        to: &JsPoint,
        stroke: Option<String>,
    ) -> Answer {
        let stroke = named_or_none(stroke, &[("line", Stroke::Line), ("arrow", Stroke::Arrow)])?;
        self.edit(game, |editing| editing.set_line(point(from)?, point(to)?, stroke))
    }

    #[wasm_bindgen(js_name = clearPoint)]
    pub fn clear_point(&mut self, game: &mut GameHandle, at: &JsPoint) -> Answer {
        self.edit(game, |editing| editing.clear_point(point(at)?))
    }

    #[wasm_bindgen(js_name = setDimmed)]
    pub fn set_dimmed(&mut self, game: &mut GameHandle, at: &JsPoint, is_dimmed: bool) -> Answer {
        self.edit(game, |editing| editing.set_dimmed(point(at)?, is_dimmed))
    }

    #[wasm_bindgen(js_name = setView)]
    pub fn set_view(
        &mut self,
        game: &mut GameHandle,
        one: Option<JsPoint>,
        other: Option<JsPoint>,
    ) -> Answer {
        self.edit(game, |editing| editing.set_view(point_or_pass(one)?.zip(point_or_pass(other)?)))
    }

    #[wasm_bindgen(js_name = removeNode)]
    pub fn remove_node(&mut self, game: &mut GameHandle) -> Answer {
        self.edit(game, |editing| editing.remove_node())
    }

    pub fn promote(&mut self, game: &mut GameHandle) -> Answer {
        self.edit(game, |editing| editing.promote())
    }

    #[wasm_bindgen(js_name = shiftVariation)]
    pub fn shift_variation(&mut self, game: &mut GameHandle, places: f64) -> Answer {
        self.edit(game, |editing| editing.shift_variation(places as isize))
    }

    #[wasm_bindgen(unchecked_return_type = "Editor.IllegalMove[]")]
    pub fn paste(&mut self, game: &mut GameHandle, source: &GameHandle) -> Answer<JsValue> {
        self.edit(game, |editing| editing.paste(&source.0)).map(illegal_moves)
    }

    /// Whether the other record had to be turned.
    pub fn merge(&mut self, game: &mut GameHandle, other: &GameHandle) -> Answer<bool> {
        self.edit(game, |editing| editing.merge(other.0.clone()))
    }

    #[wasm_bindgen(js_name = insertMove, unchecked_return_type = "Editor.IllegalMove[]")]
    pub fn insert_move(
        &mut self,
        game: &mut GameHandle,
        at: Option<JsPoint>,
        color: Option<String>,
    ) -> Answer<JsValue> {
        let color = named_or_none(color, &COLORS)?;
        self.edit(game, |editing| editing.insert_move(point_or_pass(at)?, color)).map(illegal_moves)
    }

    #[wasm_bindgen(js_name = replaceMove, unchecked_return_type = "Editor.IllegalMove[]")]
    pub fn replace_move(&mut self, game: &mut GameHandle, at: Option<JsPoint>) -> Answer<JsValue> {
        self.edit(game, |editing| editing.replace_move(point_or_pass(at)?)).map(illegal_moves)
    }

    #[wasm_bindgen(js_name = removeMove, unchecked_return_type = "Editor.IllegalMove[]")]
    pub fn remove_move(&mut self, game: &mut GameHandle) -> Answer<JsValue> {
        self.edit(game, |editing| editing.remove_move()).map(illegal_moves)
    }

    pub fn transform(&mut self, game: &mut GameHandle, how: &str) -> Answer {
        self.edit(game, |editing| editing.transform(named(how, &TRANSFORMS)?))
    }
}

#[wasm_bindgen(js_name = newGameText)]
pub fn new_game_text(
    width: Option<f64>,
    height: Option<f64>,
    handicap: Option<f64>,
    komi: Option<f64>,
    rules: String,
) -> Answer<String> {
    Ok(Setup { width, height, handicap, komi, rules }.text()?)
}

/// Once the memory is large, V8 collects all garbage each time that it grows. Growing it by a quarter at a time keeps
/// a long run of small edits linear.
#[wasm_bindgen(js_name = reserveMemory)]
pub fn reserve_memory() {
    const PAGE: usize = 1 << 16;
    static KNOWN_PAGES: AtomicUsize = AtomicUsize::new((16 << 20) / PAGE);
    let pages = || std::arch::wasm32::memory_size(0);
    if pages() > KNOWN_PAGES.load(Relaxed) {
        let mut room = Vec::<u8>::new();
        // Without the room, edits are only slower.
        let _ = room.try_reserve_exact(pages() / 4 * PAGE);
        drop(std::hint::black_box(room));
        KNOWN_PAGES.store(pages(), Relaxed);
    }
}

#[wasm_bindgen(js_name = revisionOf)]
pub fn revision_of(game: &GameHandle) -> u32 {
    game.0.record().revision()
}

#[wasm_bindgen(js_name = outdatedPositions)]
pub fn outdated_positions(game: &GameHandle) -> usize {
    game.0.record().outdated_positions
}

/// Where a transform of the game would take a point.
#[wasm_bindgen(js_name = transformedPoint, unchecked_return_type = "Api.Point")]
pub fn transformed_point(game: &GameHandle, at: &JsPoint, how: &str) -> Answer<JsValue> {
    let size = game.0.tree().size;
    let point = at.read().filter(|point| size.contains(*point)).ok_or_else(off_board)?;
    Ok(plain(&named(how, &TRANSFORMS)?.point(point, size)))
}

#[wasm_bindgen(js_name = positionText)]
pub fn position_text(game: &GameHandle) -> String {
    edit::position_text(&game.0)
}

#[wasm_bindgen(js_name = branchText)]
pub fn branch_text(game: &GameHandle) -> String {
    edit::branch_text(&game.0)
}

#[wasm_bindgen(js_name = nextLabel)]
pub fn next_label(game: &GameHandle, series: &str) -> Answer<String> {
    let series = named(series, &[("letter", Series::Letters), ("number", Series::Numbers)])?;
    Ok(edit::next_label(&game.0, series))
}

#[wasm_bindgen(js_name = pathOfStone)]
pub fn path_of_stone(game: &GameHandle, at: &JsPoint) -> Option<String> {
    edit::path_of_stone(&game.0, at.read()?)
}

#[wasm_bindgen(js_name = isCountedAhead)]
pub fn is_counted_ahead(game: &GameHandle) -> bool {
    edit::is_counted_ahead(&game.0)
}

#[wasm_bindgen(js_name = isMarkedRight)]
pub fn is_marked_right(game: &GameHandle) -> Option<bool> {
    edit::marked_verdict(&game.0)
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as Editor from "../../www/core/editing/types.js";"#;
