//! What a node draws on the board, and which part of the board it shows.

use super::draft::raw_text;
use super::{Editing, Outcome, bad_edit};
use crate::game::{Lasting, Markup};
use crate::go::{Point, Rect, letters};
use crate::sgf::value::{self, point_text, rect_text, unescape};
use crate::sgf::{Prop, Type};
use crate::{Game, MarkKind};

pub(super) const MARKS: [Prop; 7] = [Prop::CR, Prop::SQ, Prop::TR, Prop::MA, Prop::SL, Prop::TB, Prop::TW];

/// What is drawn between two points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "lowercase"))]
pub enum Stroke {
    /// A plain line.
    Line,
    /// An arrow from the first to the second.
    Arrow,
}

#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "lowercase"))]
#[doc(hidden)]
pub enum Series {
    Letter,
    Number,
}

/// The first label of a series that the node at the cursor does not have.
pub fn next_label(game: &Game, series: Series) -> String {
    let labels = Markup::of(game.tree(), game.line().node()).labels;
    let nth = |index: usize| match series {
        Series::Letter if index < 27 * 26 => letters("ABCDEFGHIJKLMNOPQRSTUVWXYZ", index),
        _ => (index + 1).to_string(),
    };
    let is_free = |text: &String| labels.iter().all(|label| !label.text.eq_ignore_ascii_case(text));
    (0..).map(nth).find(is_free).unwrap_or_default()
}

impl Editing<'_> {
    /// Marks a point, in place of any other mark on it. `None` removes the mark.
    pub fn set_mark(&mut self, point: Point, kind: Option<MarkKind>) -> Outcome {
        let point = self.on_board(point)?;
        let chosen = MARKS.into_iter().find(|prop| MarkKind::of(*prop) == kind);
        self.amend(|draft| draft.place(point, chosen, &MARKS))
    }

    /// Replaces the node's marks of territory.
    pub fn set_territory(&mut self, black: &[Point], white: &[Point]) -> Outcome {
        let listed = |points: &[Point]| -> Outcome<Vec<String>> {
            points.iter().map(|point| self.on_board(*point).map(point_text)).collect()
        };
        let black = listed(black)?;
        let white = listed(white)?;
        self.amend(|draft| {
            draft.set(Prop::TB, black);
            draft.set(Prop::TW, white);
        })
    }

    /// Labels a point. No text removes the label.
    pub fn set_label(&mut self, point: Point, text: &str) -> Outcome {
        let place = point_text(self.on_board(point)?);
        self.amend(|draft| {
            let mut labels = draft.values(Prop::LB).to_vec();
            let label = format!("{place}:{}", raw_text(text, Type::Labels).replace(':', "\\:"));
            match labels.iter().position(|raw| raw.starts_with(&place)) {
                Some(at) if text.is_empty() => drop(labels.remove(at)),
                Some(at) if unescape(&labels[at], Type::Labels) == unescape(&label, Type::Labels) => {}
                Some(at) => labels[at] = label,
                None if text.is_empty() => {}
                None => labels.push(label),
            }
            draft.set(Prop::LB, labels);
        })
    }

    /// Two points have one line between them, or an arrow each way.
    pub fn set_line(&mut self, from: Point, to: Point, stroke: Option<Stroke>) -> Outcome {
        let [from, to] = [point_text(self.on_board(from)?), point_text(self.on_board(to)?)];
        if from == to {
            return Err(bad_edit("A line needs two different points."));
        }
        let onward = format!("{from}:{to}");
        let back = format!("{to}:{from}");
        self.amend(|draft| {
            for (prop, own) in [(Prop::LN, Stroke::Line), (Prop::AR, Stroke::Arrow)] {
                let is_same = |raw: &String| *raw == onward || (own == Stroke::Line && *raw == back);
                let mut values = draft.values(prop).to_vec();
                if stroke != Some(own) {
                    values.retain(|raw| !is_same(raw));
                } else if !values.iter().any(is_same) {
                    values.push(onward.clone());
                }
                draft.set(prop, values);
            }
        })
    }

    /// Takes away the point's mark and label, and the lines that end there.
    pub fn clear_point(&mut self, point: Point) -> Outcome {
        self.set_mark(point, None)?;
        self.set_label(point, "")?;
        self.amend(|draft| {
            for prop in [Prop::LN, Prop::AR] {
                let mut values = draft.values(prop).to_vec();
                values.retain(|raw| {
                    value::point_pair(raw).is_none_or(|(from, to)| from != point && to != point)
                });
                draft.set(prop, values);
            }
        })
    }

    /// Sets a list that holds for the later nodes too. An empty one is written only if it has another to cancel.
    fn set_lasting(&mut self, prop: Prop, mut values: Vec<String>) -> Outcome {
        let line = self.game.line();
        let tree = self.tree();
        let inherited = line.nodes()[..line.depth()].iter().rev().find_map(|node| tree.get(*node, prop));
        if values.is_empty() && inherited.is_some_and(|list| !list.first().is_empty()) {
            values.push(String::new());
        }
        self.amend(|draft| draft.set(prop, values))
    }

    /// Shows only the area between two corners, from this node on. `None` shows the whole board.
    pub fn set_view(&mut self, corners: Option<(Point, Point)>) -> Outcome {
        let mut values = Vec::new();
        if let Some((one, other)) = corners {
            let rect = Rect::between(self.on_board(one)?, self.on_board(other)?);
            values.extend((rect != self.tree().size.rect()).then(|| rect_text(rect)));
        }
        self.set_lasting(Prop::VW, values)
    }

    /// Dims a point or restores it, from this node on.
    pub fn set_dimmed(&mut self, point: Point, is_dimmed: bool) -> Outcome {
        let mut current = self.draft(self.game.line().setter(Lasting::Dimmed));
        if current.has_point(Prop::DD, self.on_board(point)?) == is_dimmed {
            return Ok(());
        }
        current.place(point, is_dimmed.then_some(Prop::DD), &[Prop::DD]);
        self.set_lasting(Prop::DD, current.values(Prop::DD).to_vec())
    }
}
