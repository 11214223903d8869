//! Numbers and moves, as engines write them.

use crate::decimal::{integer, leading_integer, leading_real};
use crate::go::{Color, Move, Size, column_name};
use crate::text::split_while;

/// Of a candidate's line.
pub(super) const MOST_MOVES: usize = 100;

/// A decimal, with a point or a comma, and perhaps an exponent.
pub(super) fn number(text: &str) -> Option<f64> {
    let with_point = text.contains(',').then(|| text.replace(',', "."));
    let (value, rest) = leading_real(with_point.as_deref().unwrap_or(text).trim_ascii())?;
    let Some(exponent) = rest.strip_prefix(['e', 'E']) else { return rest.is_empty().then_some(value) };
    let (places, rest) = leading_integer(exponent.strip_prefix(['+', '-']).unwrap_or(exponent))?;
    let factor = if exponent.starts_with('-') { 0.1 } else { 10.0 };
    let value = (0..places.min(400)).fold(value, |value, _| value * factor);
    (rest.is_empty() && value.is_finite()).then_some(value)
}

/// `55.0%` as 0.55.
pub(super) fn percentage(text: &str) -> Option<f64> {
    Some(number(text.trim_ascii().strip_suffix('%')?)? / 100.0)
}

/// Such as `900`, `1.2k` or `3m`.
pub(super) fn count(text: &str) -> Option<u32> {
    let scaled = |suffixes: [char; 2], scale: f64| Some(number(text.strip_suffix(suffixes)?)? * scale);
    let count = number(text).or_else(|| scaled(['k', 'K'], 1e3)).or_else(|| scaled(['m', 'M'], 1e6))?;
    (count >= 0.0).then(|| count.round() as u32)
}

/// FNV-1a.
pub(super) fn fingerprint(text: &str) -> u64 {
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |sum, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Reads GTP's names for moves. It keeps the columns' letters, since a review names moves by the thousand.
pub(super) struct Gtp {
    size: Size,
    columns: Vec<String>,
}

impl Gtp {
    pub fn of(size: Size) -> Self {
        Self { size, columns: (0..size.width).map(column_name).collect() }
    }

    pub fn played(&self, color: Color, name: &str) -> Option<Move> {
        if name.eq_ignore_ascii_case("pass") {
            return Some(Move { color, point: None });
        }
        let (letters, row) = split_while(name, char::is_ascii_alphabetic);
        let x = self.columns.iter().position(|column| column.eq_ignore_ascii_case(letters))?;
        let point = self.size.point(x as i32, i32::from(self.size.height) - integer(row)?)?;
        Some(Move { color, point: Some(point) })
    }

    /// Moves by turns, up to the first word that is not one.
    pub fn line<'a>(&self, first: Color, names: impl Iterator<Item = &'a str>) -> Vec<Move> {
        let turns = [first, first.opponent()].into_iter().cycle();
        turns.zip(names).map_while(|(color, name)| self.played(color, name)).take(MOST_MOVES).collect()
    }
}
