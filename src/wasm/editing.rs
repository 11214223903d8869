//! The calls behind `EditableGame`. An edit leaves its undo step with the game's `EditsHandle`, for the history to take.

use super::arguments::{choice, from_js, read_place, read_point};
use super::game::GameHandle;
use super::results::{Failure, list_to_js, to_js};
use crate::edit::{
    self, Editing, IllegalMove, Outcome, Series, Setup, Stroke, Transform, UndoStep, Value, bad_edit,
    off_board,
};
use crate::{Color, MarkKind, Point};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type Answer<T = ()> = Result<T, Failure>;

#[wasm_bindgen]
pub struct UndoStepHandle(UndoStep);

#[wasm_bindgen]
impl UndoStepHandle {
    /// Undoes it, or redoes it.
    pub fn revert(&mut self, game: &mut GameHandle) {
        self.0.revert(&mut game.0);
    }
}

fn point(point: &Ts<Point>) -> Outcome<Point> {
    read_point(point).ok_or_else(off_board)
}

fn point_or_pass(point: Option<Ts<Point>>) -> Outcome<Option<Point>> {
    read_place(point).ok_or_else(off_board)
}

fn named<T: Tsify + DeserializeOwned>(what: &str, name: &Ts<T>) -> Outcome<T> {
    choice(what, name).map_err(|error| bad_edit(&error.message))
}

fn named_or_none<T: Tsify + DeserializeOwned>(what: &str, name: Option<Ts<T>>) -> Outcome<Option<T>> {
    name.map(|name| named(what, &name)).transpose()
}

/// What the author of a problem says of a line.
#[derive(Deserialize, Tsify, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum MarkedVerdict {
    Correct,
    Wrong,
}

/// One text, or two for a composed value.
#[derive(Deserialize, Tsify)]
pub struct ValueParts(Vec<String>);

#[wasm_bindgen]
#[derive(Default)]
pub struct EditsHandle(Option<UndoStep>);

impl EditsHandle {
    fn edit<T>(
        &mut self,
        game: &mut GameHandle,
        edits: impl FnOnce(&mut Editing) -> Outcome<T>,
    ) -> Answer<T> {
        let (value, step) = game.0.edit(edits)?;
        self.0 = step;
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
    #[wasm_bindgen(js_name = takeUndoStep)]
    pub fn take_undo_step(&mut self) -> Option<UndoStepHandle> {
        self.0.take().map(UndoStepHandle)
    }

    pub fn play(&mut self, game: &mut GameHandle, at: Option<Ts<Point>>) -> Answer<bool> {
        read_place(at).map_or(Ok(false), |at| self.edit(game, |editing| editing.play(at)))
    }

    #[wasm_bindgen(js_name = setProperty)]
    pub fn set_property(
        &mut self,
        game: &mut GameHandle,
        name: &str,
        values: Vec<Ts<ValueParts>>,
        is_raw: bool,
    ) -> Answer {
        let value = |parts| {
            Ok(match &from_js::<ValueParts>(parts)?.0[..] {
                [first, second] if !is_raw => Value::Pair(first.clone(), second.clone()),
                parts if is_raw => Value::Raw(parts.join(":")),
                parts => Value::Text(parts.concat()),
            })
        };
        let values = values.iter().map(value).collect::<Outcome<_>>()?;
        self.edit(game, |editing| editing.set_property(name, values))
    }

    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(&mut self, game: &mut GameHandle, text: &str) -> Answer {
        self.edit(game, |editing| editing.set_comment(text))
    }

    #[wasm_bindgen(js_name = setNodeTexts)]
    pub fn set_node_texts(&mut self, game: &mut GameHandle, nodes: Vec<u32>, texts: Vec<String>) -> Answer {
        self.edit(game, |editing| {
            nodes.iter().zip(&texts).try_for_each(|(node, text)| editing.set_node_text(*node, text))
        })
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
    pub fn set_verdict(&mut self, game: &mut GameHandle, verdict: Option<Ts<MarkedVerdict>>) -> Answer {
        let is_right = named_or_none("A verdict", verdict)?.map(|verdict| verdict == MarkedVerdict::Correct);
        self.edit(game, |editing| editing.set_verdict(is_right))
    }

    #[wasm_bindgen(js_name = setStone)]
    pub fn set_stone(&mut self, game: &mut GameHandle, at: &Ts<Point>, color: Option<Ts<Color>>) -> Answer {
        self.edit(game, |editing| editing.set_stone(point(at)?, named_or_none("A colour", color)?))
    }

    #[wasm_bindgen(js_name = setTurn)]
    pub fn set_turn(&mut self, game: &mut GameHandle, color: &Ts<Color>) -> Answer {
        self.edit(game, |editing| editing.set_turn(named("A colour", color)?))
    }

    #[wasm_bindgen(js_name = setMark)]
    pub fn set_mark(&mut self, game: &mut GameHandle, at: &Ts<Point>, kind: Option<Ts<MarkKind>>) -> Answer {
        let kind = named_or_none("A mark", kind)?;
        self.edit(game, |editing| editing.set_mark(point(at)?, kind))
    }

    #[wasm_bindgen(js_name = setTerritory)]
    pub fn set_territory(
        &mut self,
        game: &mut GameHandle,
        black: Vec<Ts<Point>>,
        white: Vec<Ts<Point>>,
    ) -> Answer {
        let points = |list: Vec<Ts<Point>>| list.iter().map(point).collect::<Outcome<Vec<_>>>();
        self.edit(game, |editing| editing.set_territory(&points(black)?, &points(white)?))
    }

    #[wasm_bindgen(js_name = setLabel)]
    pub fn set_label(&mut self, game: &mut GameHandle, at: &Ts<Point>, text: &str) -> Answer {
        self.edit(game, |editing| editing.set_label(point(at)?, text))
    }

    #[wasm_bindgen(js_name = setLine)]
    pub fn set_line(
        &mut self,
        game: &mut GameHandle,
        from: &Ts<Point>,
        to: &Ts<Point>,
        stroke: Option<Ts<Stroke>>,
    ) -> Answer {
        let stroke = named_or_none("A line", stroke)?;
        self.edit(game, |editing| editing.set_line(point(from)?, point(to)?, stroke))
    }

    #[wasm_bindgen(js_name = clearPoint)]
    pub fn clear_point(&mut self, game: &mut GameHandle, at: &Ts<Point>) -> Answer {
        self.edit(game, |editing| editing.clear_point(point(at)?))
    }

    #[wasm_bindgen(js_name = setDimmed)]
    pub fn set_dimmed(&mut self, game: &mut GameHandle, at: &Ts<Point>, is_dimmed: bool) -> Answer {
        self.edit(game, |editing| editing.set_dimmed(point(at)?, is_dimmed))
    }

    #[wasm_bindgen(js_name = setView)]
    pub fn set_view(
        &mut self,
        game: &mut GameHandle,
        one: Option<Ts<Point>>,
        other: Option<Ts<Point>>,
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

    pub fn paste(&mut self, game: &mut GameHandle, source: &GameHandle) -> Answer<Vec<Ts<IllegalMove>>> {
        self.edit(game, |editing| editing.paste(&source.0)).map(|moves| list_to_js(&moves))
    }

    /// Whether the other record had to be turned.
    pub fn merge(&mut self, game: &mut GameHandle, other: &GameHandle) -> Answer<bool> {
        self.edit(game, |editing| editing.merge(other.0.clone()))
    }

    #[wasm_bindgen(js_name = insertMove)]
    pub fn insert_move(
        &mut self,
        game: &mut GameHandle,
        at: Option<Ts<Point>>,
        color: Option<Ts<Color>>,
    ) -> Answer<Vec<Ts<IllegalMove>>> {
        let color = named_or_none("A colour", color)?;
        self.edit(game, |editing| editing.insert_move(point_or_pass(at)?, color))
            .map(|moves| list_to_js(&moves))
    }

    #[wasm_bindgen(js_name = replaceMove)]
    pub fn replace_move(
        &mut self,
        game: &mut GameHandle,
        at: Option<Ts<Point>>,
    ) -> Answer<Vec<Ts<IllegalMove>>> {
        self.edit(game, |editing| editing.replace_move(point_or_pass(at)?)).map(|moves| list_to_js(&moves))
    }

    #[wasm_bindgen(js_name = removeMove)]
    pub fn remove_move(&mut self, game: &mut GameHandle) -> Answer<Vec<Ts<IllegalMove>>> {
        self.edit(game, |editing| editing.remove_move()).map(|moves| list_to_js(&moves))
    }

    pub fn transform(&mut self, game: &mut GameHandle, how: &Ts<Transform>) -> Answer {
        self.edit(game, |editing| editing.transform(named("A transform", how)?))
    }
}

#[wasm_bindgen(js_name = newGameText)]
pub fn new_game_text(setup: &Ts<Setup>) -> Answer<String> {
    Ok(from_js(setup)?.text()?)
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
#[wasm_bindgen(js_name = transformedPoint)]
pub fn transformed_point(game: &GameHandle, at: &Ts<Point>, how: &Ts<Transform>) -> Answer<Ts<Point>> {
    let size = game.0.tree().size;
    let point = read_point(at).filter(|point| size.contains(*point)).ok_or_else(off_board)?;
    Ok(to_js(&named("A transform", how)?.point(point, size)))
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
pub fn next_label(game: &GameHandle, series: &Ts<Series>) -> Answer<String> {
    let series = named("A series", series)?;
    Ok(edit::next_label(&game.0, series))
}

#[wasm_bindgen(js_name = pathOfStone)]
pub fn path_of_stone(game: &GameHandle, at: &Ts<Point>) -> Option<String> {
    edit::path_of_stone(&game.0, read_point(at)?)
}

#[wasm_bindgen(js_name = isCountedAhead)]
pub fn is_counted_ahead(game: &GameHandle) -> bool {
    edit::is_counted_ahead(&game.0)
}

#[wasm_bindgen(js_name = isMarkedRight)]
pub fn is_marked_right(game: &GameHandle) -> Option<bool> {
    edit::marked_verdict(&game.0)
}

#[wasm_bindgen(js_name = hasVerdicts)]
pub fn has_verdicts(game: &GameHandle) -> bool {
    edit::has_verdicts(&game.0)
}

#[wasm_bindgen(js_name = withoutVerdict)]
pub fn without_verdict(comment: &str) -> String {
    edit::without_verdict(comment)
}

#[wasm_bindgen(js_name = withVerdictOf)]
pub fn with_verdict_of(comment: &str, words: &str) -> String {
    edit::with_verdict_of(comment, words)
}

#[wasm_bindgen(js_name = problemText)]
pub fn problem_text(game: &GameHandle, task: &str) -> String {
    edit::problem_text(&game.0, task)
}

#[wasm_bindgen(js_name = illegalMoves)]
pub fn illegal_moves(game: &GameHandle) -> Vec<Ts<IllegalMove>> {
    list_to_js(&edit::illegal_moves(&game.0))
}

/// With those that were removed. It is also the id of the next new node.
#[wasm_bindgen(js_name = nodeCount)]
pub fn node_count(game: &GameHandle) -> usize {
    game.0.tree().len()
}

#[wasm_bindgen(js_name = overtakesMainLine)]
pub fn overtakes_main_line(game: &GameHandle, first_recorded: u32) -> bool {
    edit::overtakes_main_line(&game.0, first_recorded)
}
