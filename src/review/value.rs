//! How good a position is, always from Black's side.

use crate::go::{Color, Move};
use std::cmp::Ordering;

/// More than the largest board holds, twice over.
const GREATEST_LEAD: f64 = 6000.0;

/// How good a position is for Black.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Value {
    /// From 0 to 1.
    pub win_rate: Option<f64>,
    /// In points.
    pub lead: Option<f64>,
    /// Tells engines apart where a file has several. A drop from one's opinion to another's is no mistake.
    pub(crate) engine: u64,
}

/// Without the noise that subtracting decimals leaves.
pub(super) fn rounded(number: f64) -> f64 {
    (number * 1e9).round() / 1e9 + 0.0
}

impl Value {
    /// From Black's win rate and lead. A number that is out of range is dropped.
    pub fn new(win_rate: Option<f64>, lead: Option<f64>) -> Self {
        Self::seen_by(Color::Black, win_rate, lead)
    }

    /// From numbers that are given for `side`. One that is out of range is dropped.
    pub(crate) fn seen_by(side: Color, win_rate: Option<f64>, lead: Option<f64>) -> Self {
        let win_rate = win_rate.filter(|rate| (0.0..=1.0).contains(rate));
        Self { win_rate, lead: lead.filter(|lead| lead.abs() <= GREATEST_LEAD), engine: 0 }.turned_to(side)
    }

    /// As `side` sees it. Turning twice gives the value back.
    pub(crate) fn turned_to(self, side: Color) -> Self {
        let (base, sign) = if side == Color::Black { (0.0, 1.0) } else { (1.0, -1.0) };
        Self {
            win_rate: self.win_rate.map(|rate| rounded(base + sign * rate)),
            lead: self.lead.map(|lead| rounded(sign * lead)),
            ..self
        }
    }

    pub(crate) fn is_known(self) -> bool {
        self.win_rate.is_some() || self.lead.is_some()
    }

    /// This value, or `other` if this says nothing.
    pub(crate) fn or(self, other: Self) -> Self {
        if self.is_known() { self } else { other }
    }
}

/// A move that the engine considered.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    pub played: Move,
    /// How the game would stand after it.
    pub value: Value,
    /// How much the engine searched it.
    pub visits: Option<u32>,
    /// How it expected the game to go, starting with the move itself.
    pub line: Vec<Move>,
    /// How likely the network thought it before any search, from 0 to 1.
    pub prior: Option<f64>,
}

/// What gave an evaluation, if that was this crate's engine or a KataGo that it drove.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Source {
    /// Its name.
    pub network: String,
    /// Of the position.
    pub visits: u32,
}

impl Candidate {
    /// A line that does not start with the move is some other move's, and is dropped.
    pub fn new(played: Move, value: Value, visits: Option<u32>, line: Vec<Move>) -> Self {
        let line = if line.first() == Some(&played) { line } else { vec![played] };
        Self { played, value, visits, line, prior: None }
    }
}

/// The total order that sorting needs. An unknown number is the least, and -0 is 0.
pub(super) fn compare(a: Option<f64>, b: Option<f64>) -> Ordering {
    let [a, b] = [a, b].map(|number| number.map_or(f64::NEG_INFINITY, |number| number + 0.0));
    a.total_cmp(&b)
}
