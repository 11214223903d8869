//! Dates that no calendar has. Any other text may be a date: old games have seasons, eras and guesses.

use crate::sgf::date;

fn exists(year: u32, month: u32, day: u32) -> bool {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    let days = match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    };
    (1..=days).contains(&day)
}

/// Whether the text names a day that does not exist, alone or in a list such as `2026-02-27,28,03-01`.
pub(super) fn is_impossible(text: &str) -> bool {
    // A day without a year is tried in a leap year.
    let whole = date(text).or_else(|| date(&format!("{text} 2000")));
    let mut last = None;
    for part in whole.as_deref().unwrap_or(text).split(',') {
        let numbers: Option<Vec<u32>> =
            part.split(['-', '/', '.']).map(|one| one.trim().parse().ok()).collect();
        let (year, month, day) = match (numbers.as_deref(), last) {
            (Some(&[year @ 1000..=9999, month, day]), _) => (year, month, day),
            (Some(&[month, day, year @ 1000..=9999]), _) if exists(year, month, day) => (year, month, day),
            (Some(&[day, month, year @ 1000..=9999]), _) => (year, month, day),
            (Some(&[month @ ..100, day]), Some((year, _))) => (year, month, day),
            (Some(&[day @ ..100]), Some((year, month))) => (year, month, day),
            _ => {
                last = None;
                continue;
            }
        };
        if !exists(year, month, day) {
            return true;
        }
        last = Some((year, month));
    }
    false
}
