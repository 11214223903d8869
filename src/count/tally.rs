//! Each side's points, and the result.

use super::groups::Groups;
use super::{Position, Terms, connections};
use crate::decimal::hundredths;
use crate::go::{Color, PointSet, Scoring, Tax};

pub(crate) struct Tally {
    /// With the points under dead stones.
    pub territory: PointSet,
    /// Those taken in play, and the enemy's dead stones.
    pub prisoners: u32,
    /// Those that live.
    pub stones: u32,
    /// Two points for each group, where the rules take them.
    pub tax: u32,
    /// In hundredths of a point, with the button. White's has the komi and the compensation.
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
        let in_seki = groups.short_of_eyes.iter().fold(PointSet::default(), |all, group| all.or(group));
        let rules = terms.rules;
        if rules.tax != Tax::None {
            territory.remove_all(&in_seki);
        }
        if rules.scoring == Scoring::Territory {
            territory.remove_all(&groups.to_fill.without(&in_seki));
            territory.remove_all(&connections::forced(&living, color, groups));
        }
        let prisoners = taken.saturating_add(position.stones(color.opponent()).and(dead).len() as u32);
        let stones = living.stones(color).len() as u32;
        let tax = if rules.tax == Tax::All { 2 * groups.independent as u32 } else { 0 };
        let counted_stones = if rules.scoring == Scoring::Area { stones } else { prisoners };
        let points = territory.len() as i64 + i64::from(counted_stones) - i64::from(tax);
        let button = if terms.button == Some(color) { 50 } else { 0 };
        let extra = match color {
            Color::Black => 0,
            Color::White => i64::from(terms.komi) + 100 * i64::from(terms.compensation),
        };
        Self { territory, prisoners, stones, tax, score: 100 * points + button + extra }
    }
}

/// As SGF writes it.
pub(super) fn result([black, white]: &[Tally; 2], terms: Terms) -> String {
    let margin = hundredths((black.score - white.score).abs().min(i32::MAX.into()) as i32);
    match (black.score - white.score).signum() {
        1 => format!("B+{margin}"),
        -1 => format!("W+{margin}"),
        _ => terms.tie_winner.map_or("0".into(), |winner| format!("{}+", winner.letter())),
    }
}
