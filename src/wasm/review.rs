//! A game's review. In the editor's module it looks at the game itself, and in the review's own at a replica.

use super::arguments::{Lookup, names, read_lookup, read_move};
#[cfg(feature = "viewer")]
pub(super) use super::game::GameHandle;
use super::results::{Failure, to_js};
use crate::review::{self, Audience, Folded, Plot, Preview, Report, Review, Speaker, Unwanted};
use crate::{Color, Game, Move};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Candidate {
    #[serde(rename = "move")]
    played: Move,
    #[serde(skip_serializing_if = "Option::is_none")]
    black_win_rate: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    black_lead: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visits: Option<u32>,
    line: Vec<Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prior: Option<f64>,
}

impl From<review::Candidate> for Candidate {
    fn from(review::Candidate { played, value, visits, line, prior }: review::Candidate) -> Self {
        Self { played, black_win_rate: value.win_rate, black_lead: value.lead, visits, line, prior }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Loss {
    /// From 0, for an accurate move, to 5.
    grade: u8,
    is_mistake: bool,
    is_small: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_rate: Option<f64>,
}

impl From<review::Loss> for Loss {
    fn from(loss: review::Loss) -> Self {
        let review::Loss { points, win_rate, grade } = loss;
        Self {
            grade: grade as u8,
            is_mistake: loss.is_mistake(),
            is_small: loss.is_small(),
            points,
            win_rate,
        }
    }
}

/// What `game.analysis()` gives.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Evaluation {
    move_number: u32,
    path: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    black_win_rate: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    black_lead: Option<f64>,
    candidates: Vec<Candidate>,
    #[serde(skip_serializing_if = "JsValue::is_undefined", with = "serde_wasm_bindgen::preserve")]
    #[tsify(optional, type = "Float32Array")]
    ownership: JsValue,
    #[serde(skip_serializing_if = "Option::is_none")]
    loss: Option<NamedLoss>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NamedLoss {
    #[tsify(type = r#""small-loss" | "inaccuracy" | "mistake" | "big-mistake" | "blunder" | null"#)]
    #[serde(with = "serde_wasm_bindgen::preserve")]
    grade: JsValue,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_rate: Option<f64>,
}

impl From<review::Evaluation> for Evaluation {
    fn from(step: review::Evaluation) -> Self {
        let names = [
            None,
            Some("small-loss"),
            Some("inaccuracy"),
            Some("mistake"),
            Some("big-mistake"),
            Some("blunder"),
        ];
        let named = |review::Loss { points, win_rate, grade }| NamedLoss {
            grade: names[grade as usize].map_or(JsValue::NULL, JsValue::from),
            points,
            win_rate,
        };
        Self {
            move_number: step.move_number,
            path: step.path,
            black_win_rate: step.value.win_rate,
            black_lead: step.value.lead,
            candidates: step.candidates.into_iter().map(Candidate::from).collect(),
            ownership: step.ownership.map(|shares| js_sys::Float32Array::from(&*shares)).into(),
            loss: step.loss.map(named),
        }
    }
}

/// What the panels show of one node. Its candidates cross the boundary only when they are wanted.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    depth: usize,
    move_number: u32,
    path: String,
    #[serde(rename = "move")]
    #[tsify(type = "Move | null")]
    played: Option<Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    black_win_rate: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    black_lead: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loss: Option<Loss>,
    /// In place of this move.
    #[serde(skip_serializing_if = "Option::is_none")]
    better: Option<Candidate>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Line {
    /// Counts every node, where `steps` has only those with an evaluation.
    length: usize,
    steps: Vec<Step>,
    has_candidates: bool,
    has_ownership: bool,
    /// Each network that made a part of it, with the fewest visits that it gave a position and the most.
    sources: Vec<(String, u32, u32)>,
    plot: Plot,
    #[serde(rename = "B")]
    black: Report,
    #[serde(rename = "W")]
    white: Report,
}

#[derive(Serialize, Tsify)]
pub struct RatedCandidate {
    candidate: Candidate,
    /// Beside the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    loss: Option<Loss>,
}

fn sources(steps: &[review::Evaluation]) -> Vec<(String, u32, u32)> {
    let mut found: Vec<(String, u32, u32)> = Vec::new();
    for review::Source { network, visits } in steps.iter().filter_map(|step| step.source.as_ref()) {
        match found.iter_mut().find(|(name, ..)| name == network) {
            Some((_, fewest, most)) => (*fewest, *most) = (*visits.min(fewest), *visits.max(most)),
            None => found.push((network.clone(), *visits, *visits)),
        }
    }
    found
}

#[cfg(not(feature = "viewer"))]
#[wasm_bindgen]
pub struct GameHandle(pub(super) Game);

#[wasm_bindgen(js_name = newReplica)]
pub fn new_replica() -> GameHandle {
    GameHandle(Game::replica())
}

/// Returns the revision for the next `patchSince`.
#[wasm_bindgen(js_name = applyPatch)]
pub fn apply_patch(replica: &mut GameHandle, patch: &[u8]) -> Option<u32> {
    replica.0.apply_patch(patch)
}

#[wasm_bindgen]
pub struct ReviewHandle {
    pub(super) review: Review,
    /// Those of the line last asked for.
    steps: Vec<review::Evaluation>,
}

#[wasm_bindgen]
impl ReviewHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &GameHandle) -> Self {
        Self { review: Review::new(&game.0), steps: Vec::new() }
    }

    pub fn prepare(&mut self, game: &GameHandle, path: &str) -> bool {
        self.review.prepare(&game.0, path)
    }

    pub fn evaluations(&mut self, game: &GameHandle, path: &str) -> Vec<Ts<Evaluation>> {
        self.review.steps(&game.0, path, usize::MAX).into_iter().map(|step| to_js(&step.into())).collect()
    }

    pub fn line(&mut self, game: &GameHandle, path: &str, length: f64) -> Ts<Line> {
        self.steps = self.review.steps(&game.0, path, length as usize);
        let numbers = self.review.move_numbers(&game.0, path, length as usize);
        let step = |step: &review::Evaluation| Step {
            depth: step.depth,
            move_number: step.move_number,
            path: step.path.clone(),
            played: step.played,
            black_win_rate: step.value.win_rate,
            black_lead: step.value.lead,
            loss: step.loss.map(Loss::from),
            better: step.better.clone().map(Candidate::from),
        };
        to_js(&Line {
            length: numbers.len(),
            steps: self.steps.iter().map(step).collect(),
            has_candidates: self.steps.iter().any(|step| !step.candidates.is_empty()),
            has_ownership: self.steps.iter().any(|step| step.ownership.is_some()),
            sources: sources(&self.steps),
            plot: Plot::of(&self.steps, &numbers),
            black: Report::of(&self.steps, Color::Black),
            white: Report::of(&self.steps, Color::White),
        })
    }

    /// At a depth of the line last asked for.
    pub fn candidates(&self, depth: usize) -> Vec<Ts<RatedCandidate>> {
        let found = self.steps.binary_search_by_key(&depth, |step| step.depth);
        let all = found.map_or(&[][..], |at| &self.steps[at].candidates);
        let rated = |one: &review::Candidate| {
            let loss = review::Loss::between(all[0].value, one.value, one.played.color).map(Loss::from);
            to_js(&RatedCandidate { candidate: one.clone().into(), loss })
        };
        all.iter().map(rated).collect()
    }

    /// Likewise.
    pub fn ownership(&self, depth: usize) -> Option<Vec<f32>> {
        Some(self.steps.iter().find(|step| step.depth == depth)?.ownership.as_ref()?.to_vec())
    }

    pub fn rate(&mut self, game: &GameHandle, path: &str, guess: &Ts<Move>) -> Option<Ts<Loss>> {
        Some(to_js(&self.review.rate(&game.0, path, read_move(guess)?)?.into()))
    }

    pub fn preview(&mut self, game: &GameHandle, path: &str, line: Vec<Ts<Move>>) -> Option<Ts<Preview>> {
        let line: Vec<_> = line.iter().map_while(read_move).collect();
        Some(to_js(&self.review.preview(&game.0, path, &line)?))
    }

    /// With `speakers`, only their chat is kept.
    pub fn fold(&mut self, game: &GameHandle, comment: &str, speakers: Option<Vec<String>>) -> Ts<Folded> {
        let audience = speakers.as_deref().map_or(Audience::Everyone, Audience::Only);
        to_js(&self.review.fold(&game.0, comment, true, audience))
    }

    pub fn landmarks(&mut self, game: &GameHandle, path: &str, speakers: Option<Vec<String>>) -> Vec<u32> {
        self.review.landmarks(&game.0, path, speakers.as_deref())
    }

    pub fn speakers(&mut self, game: &GameHandle) -> Vec<Ts<Speaker>> {
        self.review.speakers(&game.0).map(|speaker| to_js(&speaker)).collect()
    }

    pub fn stripped(&mut self, game: &GameHandle, analysis: bool, chat: bool, omit: &str) -> String {
        self.review.stripped(&game.0, Unwanted { analysis, chat }, &names(omit))
    }

    pub fn svg(
        &mut self,
        game: &GameHandle,
        path: &str,
        theme: &str,
        texts: &Ts<Lookup>,
    ) -> Result<String, Failure> {
        let text = read_lookup(texts);
        Ok(self.review.graph_svg(&game.0, path, theme, &|name| text(name).unwrap_or_default())?)
    }
}
