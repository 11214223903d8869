//! What a move cost the side that played it.

use super::Value;
use super::value::{compare, rounded};
use crate::go::Color;
use std::cmp::Ordering;

/// How bad a move was. The worse of two is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// It lost under half a point, or 1%.
    Accurate,
    /// From half a point, or 1%.
    SmallLoss,
    /// From 1.5 points, or 3%.
    Inaccuracy,
    /// From 3 points, or 6%.
    Mistake,
    /// From 6 points, or 12%.
    BigMistake,
    /// From 12 points, or 24%.
    Blunder,
}

impl Grade {
    pub(crate) const ALL: [Self; 6] =
        [Self::Accurate, Self::SmallLoss, Self::Inaccuracy, Self::Mistake, Self::BigMistake, Self::Blunder];
}

/// Where each grade after the first begins: KaTrain's steps in points, and LizzieYzy's in win rate.
const POINTS: [f64; 5] = [0.5, 1.5, 3.0, 6.0, 12.0];
const WIN_RATES: [f64; 5] = [0.01, 0.03, 0.06, 0.12, 0.24];
/// A close game turns on a point, so beside a loss in points the win rate still counts, but this many grades lighter.
const LENIENCE: usize = 2;

/// What a move cost. It is never below zero: a move that seems to gain only shows that the engine looked again.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loss {
    /// Of the lead.
    pub points: Option<f64>,
    /// From 0 to 1.
    pub win_rate: Option<f64>,
    /// By both together.
    pub grade: Grade,
}

impl Loss {
    pub(crate) fn of(points: Option<f64>, win_rate: Option<f64>) -> Option<Self> {
        let [points, win_rate] = [points, win_rate].map(|loss| loss.map(|loss| rounded(loss.max(0.0))));
        let passed = |steps: [f64; 5], loss: f64| steps.iter().filter(|step| loss >= **step).count();
        let by_rate = win_rate.map(|loss| passed(WIN_RATES, loss));
        let grade = match points {
            Some(loss) => passed(POINTS, loss).max(by_rate.unwrap_or(0).saturating_sub(LENIENCE)),
            None => by_rate?,
        };
        Some(Self { points, win_rate, grade: Grade::ALL[grade] })
    }

    pub(crate) fn between(before: Value, after: Value, mover: Color) -> Option<Self> {
        let before = before.turned_to(mover);
        let after = after.turned_to(mover);
        let drop = |from: Option<f64>, to: Option<f64>| Some(from? - to?);
        Self::of(drop(before.lead, after.lead), drop(before.win_rate, after.win_rate))
            .filter(|_| before.engine == after.engine)
    }

    /// Whether it is a mistake or worse.
    pub fn is_mistake(self) -> bool {
        self.grade >= Grade::Mistake
    }

    /// Whether it is less than an inaccuracy, and so a right answer in practice.
    pub fn is_small(self) -> bool {
        self.grade < Grade::Inaccuracy
    }

    /// The worse loss is the greater.
    pub(crate) fn compare(self, other: Self) -> Ordering {
        self.grade
            .cmp(&other.grade)
            .then(compare(self.points, other.points))
            .then(compare(self.win_rate, other.win_rate))
    }
}
