//! The review's module. `www/extensions/review/types.ts` has the types of what it gives.

use super::arguments::JsMove;
use super::values::{Plain, names, plain};
use crate::review::{Audience, Candidate, Evaluation, Loss, NoGraph, Plot, Report, Review, Unwanted, Value};
use crate::{Color, Move};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as Review from "../../www/extensions/review/types.js";"#;

fn list<T>(items: impl IntoIterator<Item = T>, each: impl FnMut(T) -> JsValue) -> Array {
    items.into_iter().map(each).collect()
}

/// A field that is left out when it has no value.
fn optional(object: Plain, name: &'static str, value: Option<impl Into<JsValue>>) -> Plain {
    match value {
        Some(value) => object.with(name, value),
        None => object,
    }
}

fn with_value(object: Plain, value: Value) -> Plain {
    optional(optional(object, "blackWinRate", value.win_rate), "blackLead", value.lead)
}

fn candidate(candidate: &Candidate) -> JsValue {
    let object = with_value(Plain::new().with("move", plain(&candidate.played)), candidate.value);
    optional(object, "visits", candidate.visits).with("line", plain(&candidate.line)).done()
}

fn loss(loss: Loss) -> JsValue {
    let object = Plain::new().with("grade", loss.grade as u8).with("isMistake", loss.is_mistake());
    optional(optional(object, "points", loss.points), "winRate", loss.win_rate).done()
}

fn place(step: &Evaluation) -> Plain {
    with_value(Plain::new().with("moveNumber", step.move_number).with("path", &*step.path), step.value)
}

fn report(steps: &[Evaluation], side: Color) -> JsValue {
    let report = Report::of(steps, side);
    let object = Plain::new().with("grades", list(report.grades, JsValue::from));
    optional(optional(object, "points", report.mean_points), "winRate", report.mean_win_rate)
        .with("worst", list(report.worst, |depth| (depth as u32).into()))
        .done()
}

fn plot(plot: &Plot) -> JsValue {
    let tick = |(x, number): &(i32, u32)| Plain::new().with("x", *x).with("moveNumber", *number).done();
    Plain::new()
        .with("width", Plot::WIDTH)
        .with("height", Plot::HEIGHT)
        .with("black", &*plot.black)
        .with("white", &*plot.white)
        .with("winRate", &*plot.win_rate)
        .with("lead", &*plot.lead)
        .with("leadScale", plot.lead_scale)
        .with("mistakes", &*plot.mistakes)
        .with("bigMistakes", &*plot.big_mistakes)
        .with("ticks", list(&plot.ticks, tick))
        .done()
}

#[wasm_bindgen]
pub struct ReviewHandle {
    review: Review,
    /// Those of the line last asked for, whose candidates cross the boundary only when they are wanted.
    steps: Vec<Evaluation>,
}

#[wasm_bindgen]
impl ReviewHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(sgf: String) -> Self {
        Self { review: Review::of(sgf), steps: Vec::new() }
    }

    pub fn renew(&mut self, sgf: String) {
        self.review.renew(sgf);
    }

    pub fn prepare(&mut self, path: &str) -> bool {
        self.review.prepare(path)
    }

    #[wasm_bindgen(unchecked_return_type = "Api.Evaluation[]")]
    pub fn evaluations(&mut self, path: &str) -> Array {
        let evaluation =
            |step: Evaluation| place(&step).with("candidates", list(&step.candidates, candidate)).done();
        list(self.review.steps(path, usize::MAX), evaluation)
    }

    #[wasm_bindgen(unchecked_return_type = "Review.Line")]
    pub fn line(&mut self, path: &str, length: f64) -> JsValue {
        self.steps = self.review.steps(path, length as usize);
        let steps = &self.steps;
        let numbers = self.review.move_numbers(path, length as usize);
        let step = |step: &Evaluation| {
            let object = place(step).with("depth", step.depth as u32).with("move", plain(&step.played));
            let object = optional(object, "loss", step.loss.map(loss));
            optional(object, "better", step.better.as_ref().map(candidate)).done()
        };
        Plain::new()
            .with("length", numbers.len() as u32)
            .with("steps", list(steps, step))
            .with("hasCandidates", steps.iter().any(|step| !step.candidates.is_empty()))
            .with("plot", plot(&Plot::of(steps, &numbers)))
            .with("B", report(steps, Color::Black))
            .with("W", report(steps, Color::White))
            .done()
    }

    /// At a depth of the line last asked for. Each has what it loses beside the first.
    #[wasm_bindgen(unchecked_return_type = "Review.RatedCandidate[]")]
    pub fn candidates(&self, depth: usize) -> Array {
        let found = self.steps.binary_search_by_key(&depth, |step| step.depth);
        let all = found.map_or(&[][..], |at| &self.steps[at].candidates);
        list(all, |one| {
            let lost = Loss::between(all[0].value, one.value, one.played.color);
            optional(Plain::new().with("candidate", candidate(one)), "loss", lost.map(loss)).done()
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Review.Loss | undefined")]
    pub fn rate(&mut self, path: &str, guess: &JsMove) -> JsValue {
        guess.read().and_then(|guess| self.review.rate(path, guess)).map_or(JsValue::UNDEFINED, loss)
    }

    #[wasm_bindgen(unchecked_return_type = "Review.Preview | undefined")]
    pub fn preview(
        &mut self,
        path: &str,
        #[wasm_bindgen(unchecked_param_type = "Api.Move[]")] line: Array,
    ) -> JsValue {
        let line: Vec<Move> =
            line.iter().map_while(|played| played.unchecked_ref::<JsMove>().read()).collect();
        let Some(preview) = self.review.preview(path, &line) else { return JsValue::UNDEFINED };
        let points = preview.board.size().rect().points();
        let stones: Vec<u8> = points.map(|point| Color::number(preview.board.stone(point))).collect();
        let numbered =
            |(point, number)| Plain::new().with("point", plain(&point)).with("number", number).done();
        Plain::new()
            .with("stones", Uint8Array::from(&stones[..]))
            .with("numbers", list(preview.numbers, numbered))
            .done()
    }

    /// With `speakers`, only their chat is kept.
    #[wasm_bindgen(unchecked_return_type = "Review.Folded")]
    pub fn fold(&self, comment: &str, speakers: Option<Vec<String>>) -> JsValue {
        let folded =
            self.review.fold(comment, true, speakers.as_deref().map_or(Audience::Everyone, Audience::Only));
        Plain::new()
            .with("kept", folded.kept)
            .with("machine", folded.machine)
            .with("isJudged", folded.is_judged)
            .done()
    }

    #[wasm_bindgen(unchecked_return_type = "Review.Speaker[]")]
    pub fn speakers(&self) -> Array {
        list(self.review.speakers(), |one| {
            Plain::new()
                .with("name", one.name)
                .with("lines", one.lines)
                .with("isPlayer", one.is_player)
                .done()
        })
    }

    /// The name that players use, such as `Q16`. Nothing for a pass.
    #[wasm_bindgen(js_name = placeOf)]
    pub fn place_of(&self, played: &JsMove) -> Option<String> {
        Some(self.review.size().name_of(played.read()?.point?))
    }

    pub fn stripped(&self, analysis: bool, chat: bool, omit: &str) -> String {
        self.review.stripped(Unwanted { analysis, chat }, &names(omit))
    }

    pub fn svg(&mut self, path: &str, theme: &str) -> Result<String, JsValue> {
        self.review.graph_svg(path, theme).map_err(|cause| {
            let message = match cause {
                NoGraph::UnknownTheme => "The theme must be wood, dark or print.",
                NoGraph::NoValues => "There is no graph to draw: this line has no win rates or leads.",
            };
            Plain::new().with("code", "bad-option").with("message", message).done()
        })
    }
}
