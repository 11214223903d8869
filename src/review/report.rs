//! How each side played along a line.

use super::loss::Grade;
use super::{Evaluation, Loss};
use crate::go::Color;

const WORST_FEW: usize = 5;

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[doc(hidden)]
pub struct Report {
    /// How many of the side's moves have each grade.
    pub grades: Vec<u32>,
    /// The mean losses.
    #[cfg_attr(target_arch = "wasm32", serde(rename = "points", skip_serializing_if = "Option::is_none"))]
    pub mean_points: Option<f64>,
    #[cfg_attr(target_arch = "wasm32", serde(rename = "winRate", skip_serializing_if = "Option::is_none"))]
    pub mean_win_rate: Option<f64>,
    /// The depths of its worst moves, worst first. Each is an inaccuracy at least.
    pub worst: Vec<usize>,
    /// Those of all its mistakes, likewise.
    pub mistakes: Vec<usize>,
}

impl Report {
    pub fn of(steps: &[Evaluation], side: Color) -> Self {
        let own = steps.iter().filter(|step| step.played.is_some_and(|played| played.color == side));
        let mut losses: Vec<(usize, Loss)> = own.filter_map(|step| Some((step.depth, step.loss?))).collect();
        let mean = |measure: fn(&Loss) -> Option<f64>| {
            let known: Vec<f64> = losses.iter().filter_map(|(_, loss)| measure(loss)).collect();
            (!known.is_empty()).then(|| known.iter().sum::<f64>() / known.len() as f64)
        };
        let mean_points = mean(|loss| loss.points);
        let mean_win_rate = mean(|loss| loss.win_rate);
        let grades =
            Grade::ALL.map(|grade| losses.iter().filter(|(_, loss)| loss.grade == grade).count() as u32);
        losses.retain(|(_, loss)| loss.grade >= Grade::Inaccuracy);
        losses.sort_by(|(_, a), (_, b)| b.compare(*a));
        let worst = losses.iter().take(WORST_FEW).map(|(depth, _)| *depth).collect();
        let mistakes = losses.iter().filter(|(_, loss)| loss.is_mistake()).map(|(depth, _)| *depth).collect();
        Self { grades: grades.into(), mean_points, mean_win_rate, worst, mistakes }
    }
}
