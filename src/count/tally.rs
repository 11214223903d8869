//! Each side's points, and the result.

use super::groups::Groups;
use super::{Position, Rules, Terms};
use crate::go::{Color, PointSet};
use crate::text::{concat, hundredths, owned};

pub(crate) struct Tally {
    /// With the points under dead stones.
    pub territory: PointSet,
    /// Those taken in play, and the enemy's dead stones.
    pub prisoners: u32,
    /// Those that live.
    pub stones: u32,
    /// In hundredths of a point. White's has the komi and the compensation.
    pub score: i64,
}

impl Tally {
    pub(super) fn of(
        color: Color,
        position: &Position,
        dead: &PointSet,
        groups: &Groups,
        taken: u32,
        terms: Terms,
    ) -> Self {
        let living = position.without(dead);
        let mut territory = living.surrounded_by(color);
        if !terms.rules.counts_area() {
            territory.remove_all(&groups.to_fill);
            for group in &groups.short_of_eyes {
                territory.remove_all(group);
            }
        }
        let prisoners = taken.saturating_add(position.stones(color.opponent()).and(dead).len() as u32);
        let stones = living.stones(color).len() as u32;
        let points =
            territory.len() as i64 + i64::from(if terms.rules.counts_area() { stones } else { prisoners });
        let extra = match color {
            Color::Black => 0,
            Color::White => i64::from(terms.komi) + 100 * i64::from(terms.compensation),
        };
        Self { territory, prisoners, stones, score: 100 * points + extra }
    }
}

/// As SGF writes it.
pub(super) fn result([black, white]: &[Tally; 2], rules: Rules) -> String {
    let margin = hundredths((black.score - white.score).abs().min(i32::MAX.into()) as i32);
    match (black.score - white.score).signum() {
        1 => concat(&["B+", &margin]),
        -1 => concat(&["W+", &margin]),
        _ => owned(if rules == Rules::Ing { "B+" } else { "0" }),
    }
}
