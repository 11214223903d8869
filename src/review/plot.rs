//! The graph's shapes, as SVG paths, for the panel and the picture alike. Black's advantage is upwards.

use super::loss::Grade;
use super::{Evaluation, Value};

/// The leads that the top of the graph may stand for.
const LEAD_SCALES: [u32; 12] = [5, 10, 15, 20, 30, 50, 75, 100, 200, 400, 1000, 6000];

#[derive(Default)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
#[doc(hidden)]
pub struct Plot {
    pub width: i32,
    pub height: i32,
    /// From the middle to the win rate, where that side is ahead. Without any win rate, to the lead.
    pub black: String,
    pub white: String,
    pub win_rate: String,
    pub lead: String,
    pub lead_scale: u32,
    /// Strokes of no length, which a round cap makes dots of at any proportions.
    pub mistakes: String,
    pub big_mistakes: String,
    pub ticks: Vec<Tick>,
}

/// A round move number.
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
#[doc(hidden)]
pub struct Tick {
    pub x: i32,
    pub move_number: u32,
}

type Run = Vec<[i32; 2]>;

/// Where the nodes of a line are, from left to right.
#[derive(Clone, Copy)]
struct Axis {
    last: f64,
}

impl Axis {
    fn place(self, depth: f64) -> i32 {
        ((depth / self.last).clamp(0.0, 1.0) * f64::from(Plot::WIDTH)).round() as i32
    }

    /// The stretches without a gap. Each reaches a little beyond its ends, so that a lone value shows.
    fn runs(self, steps: &[Evaluation], height: &dyn Fn(Value) -> Option<i32>) -> Vec<Run> {
        let known: Vec<_> = steps.iter().filter_map(|step| Some((step.depth, height(step.value)?))).collect();
        let run = |points: &[(usize, i32)]| {
            let at = |(depth, y): (usize, i32), shift| [self.place(depth as f64 + shift), y];
            let mut run = vec![at(points[0], -0.4)];
            run.extend(points.iter().map(|point| at(*point, 0.0)));
            run.push(at(points[points.len() - 1], 0.4));
            run.dedup();
            run
        };
        known.chunk_by(|a, b| a.0 + 1 == b.0).map(run).collect()
    }
}

fn stroke(runs: &[Run]) -> String {
    let mut path = String::new();
    for run in runs {
        for (at, point) in run.iter().enumerate() {
            path += &format!("{}{} {}", if at == 0 { "M" } else { " " }, point[0], point[1]);
        }
    }
    path
}

/// Between the middle and the curve. `clip` keeps a height on one side of the middle.
fn area(runs: &[Run], clip: fn(i32, i32) -> i32) -> String {
    let mut path = String::new();
    for run in runs.iter().filter(|run| run.iter().any(|[_, y]| clip(*y, Plot::MIDDLE) != Plot::MIDDLE)) {
        let [mut last_x, mut last_y] = [run[0][0], Plot::MIDDLE];
        path.push_str(&format!("M{last_x} {last_y}"));
        for &[x, y] in run {
            if (last_y - Plot::MIDDLE) * (y - Plot::MIDDLE) < 0 {
                let crossing = last_x + (x - last_x) * (Plot::MIDDLE - last_y) / (y - last_y);
                path.push_str(&format!(" {crossing} {}", Plot::MIDDLE));
            }
            path.push_str(&format!(" {x} {}", clip(y, Plot::MIDDLE)));
            [last_x, last_y] = [x, y];
        }
        path.push_str(&format!("V{}z", Plot::MIDDLE));
    }
    path
}

impl Plot {
    pub const WIDTH: i32 = 6000;
    pub const HEIGHT: i32 = 2000;
    const MIDDLE: i32 = Self::HEIGHT / 2;

    /// `numbers` has the move number of each node of the line.
    pub fn of(steps: &[Evaluation], numbers: &[u32]) -> Self {
        let axis = Axis { last: numbers.len().saturating_sub(1).max(1) as f64 };
        let lead_scale = lead_scale(steps);
        let height = |share: f64| ((1.0 - share.clamp(0.0, 1.0)) * f64::from(Self::HEIGHT)).round() as i32;
        let by_rate = |value: Value| value.win_rate.map(height);
        let by_lead = |value: Value| value.lead.map(|lead| height(0.5 + lead / f64::from(2 * lead_scale)));
        let rates = axis.runs(steps, &by_rate);
        let leads = axis.runs(steps, &by_lead);
        let filled = if rates.is_empty() { &leads } else { &rates };
        let mut plot = Self {
            width: Self::WIDTH,
            height: Self::HEIGHT,
            black: area(filled, i32::min),
            white: area(filled, i32::max),
            win_rate: stroke(&rates),
            lead: stroke(&leads),
            lead_scale,
            ticks: ticks(axis, numbers),
            ..Self::default()
        };
        for step in steps {
            let Some(loss) = step.loss.filter(|loss| loss.is_mistake()) else { continue };
            let dots = if loss.grade == Grade::Mistake { &mut plot.mistakes } else { &mut plot.big_mistakes };
            let y = by_rate(step.value).or(by_lead(step.value)).unwrap_or(Self::MIDDLE);
            dots.push_str(&format!("M{} {y}h0", axis.place(step.depth as f64)));
        }
        plot
    }
}

/// One lead in twenty may go off the top, so that a few wild ones do not flatten the rest.
fn lead_scale(steps: &[Evaluation]) -> u32 {
    let leads = || steps.iter().filter_map(|step| step.value.lead);
    let fits =
        |scale: &u32| 20 * leads().filter(|lead| lead.abs() > f64::from(*scale)).count() <= leads().count();
    LEAD_SCALES.into_iter().find(fits).unwrap_or(1)
}

fn ticks(axis: Axis, numbers: &[u32]) -> Vec<Tick> {
    let last = numbers.last().copied().unwrap_or(0);
    let mut intervals = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    let interval = intervals.find(|interval| last / interval <= 6).unwrap_or(u32::MAX);
    let place = |number| axis.place(numbers.partition_point(|earlier| *earlier < number) as f64);
    (1..=last / interval)
        .map(|count| Tick { x: place(count * interval), move_number: count * interval })
        .collect()
}
