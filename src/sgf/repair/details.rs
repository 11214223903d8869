//! Numbers and dates as people write them.

use crate::decimal::{in_hundredths, leading_integer, leading_real};
use crate::sgf::Prop;
use crate::text::{split_while, strip_any};

/// Lower case, with full-width characters and single Chinese numerals as ASCII.
pub(crate) fn plain(raw: &str) -> String {
    let mut out = String::new();
    for character in raw.trim_ascii().chars().take(64) {
        let numeral = "〇一二三四五六七八九".chars().position(|numeral| numeral == character);
        let ascii = match character {
            '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
            _ => numeral.map_or(character, |value| char::from(b'0' + value as u8)),
        };
        out.push(ascii.to_ascii_lowercase());
    }
    out
}

/// Words that change nothing about a number.
const FILLER: &[&str] = &[
    " ", "komi", "points", "point", "pts", "moku", "stones", "stone", "each", "込", "コミ", "黑", "黒", "흑",
    "贴", "貼", "덤", "目", "집", "점", "让", "讓", "各", "각",
];

fn skip_filler(mut text: &str) -> &str {
    while let Some(rest) = strip_any(text, FILLER) {
        text = rest;
    }
    text
}

/// A malformed number, in hundredths: `6,5`, `6目半`, `1h30m`. Anything unclear gives `None`.
pub(super) fn quantity(prop: Prop, raw: &str) -> Option<i32> {
    let mut text = plain(raw);
    // A comma before three digits may separate thousands.
    if text.split_once(',').is_some_and(|(_, rest)| split_while(rest, char::is_ascii_digit).0.len() < 3) {
        text = text.replace(',', ".");
    }
    if text.starts_with('.') {
        text.insert(0, '0');
    }
    let is_time = matches!(prop, Prop::TM | Prop::BL | Prop::WL);
    let mut rest = skip_filler(&text);
    let mut total = 0.0;
    loop {
        let (mut number, unit) = leading_real(rest)?;
        rest = skip_filler(unit.strip_prefix('.').unwrap_or(unit));
        let units: &[(&[&str], f64)] = match prop {
            // Chinese komi is counted in stones, each worth two points.
            Prop::KM => &[(&["子"], 2.0)],
            _ if is_time => &[
                (&["hours", "hour", "hrs", "hr", "h", "시간", "時間", "小时", "小時"], 3600.0),
                (&["minutes", "minute", "mins", "min", "m", "분", "分钟", "分鐘", "分"], 60.0),
                (&["seconds", "secs", "sec", "s", "초", "秒"], 1.0),
            ],
            _ => &[(&["子"], 1.0)],
        };
        let unit = units.iter().find_map(|(words, factor)| Some((strip_any(rest, words)?, *factor)));
        rest = unit.map_or(rest, |(rest, _)| rest);
        if let Some(after_half) = strip_any(rest, &["半", "반"]) {
            number += if number < 0.0 { -0.5 } else { 0.5 };
            rest = after_half;
        }
        // In "1h30" or "1 30", the bare number's unit is anyone's guess.
        if unit.is_none() && total != 0.0 {
            return None;
        }
        total += number * unit.map_or(1.0, |(_, factor)| factor);
        rest = skip_filler(rest);
        if rest.is_empty() {
            return (f64::abs(total) < 2e7).then(|| in_hundredths(total));
        }
        if !is_time || unit.is_none() {
            return None;
        }
    }
}

const MONTHS: &[&str] = &["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Whether it is shaped like `YYYY-MM-DD` or `YYYY-MM`, which `date` either gives back or gives up on.
pub(super) fn is_standard_date(raw: &str) -> bool {
    let fits =
        |(at, byte): (usize, u8)| if at == 4 || at == 7 { byte == b'-' } else { byte.is_ascii_digit() };
    matches!(raw.len(), 7 | 10) && raw.bytes().enumerate().all(fits)
}

/// One whole date as `YYYY-MM-DD`, if `raw` can mean no other.
pub(crate) fn date(raw: &str) -> Option<String> {
    let text = plain(raw);
    let mut rest = text.as_str();
    let mut parts = Vec::new();
    let mut named_month = None;
    while !rest.is_empty() {
        if let Some((number, after_number)) = leading_integer(rest) {
            parts.push(number);
            rest = after_number;
        } else if let Some(month) = MONTHS.iter().position(|name| rest.starts_with(name)) {
            if named_month.replace(month as i32 + 1).is_some() {
                return None;
            }
            rest = split_while(rest, char::is_ascii_alphabetic).1;
        } else {
            // Without a month's name, a comma joins several dates.
            let comma = named_month.and_then(|_| rest.strip_prefix(','));
            rest = comma.or(strip_any(rest, &[" ", "-", "/", ".", "年", "月", "日", "년", "월", "일"]))?;
        }
    }
    let (year, month, day) = match (named_month, &parts[..]) {
        (None, &[all]) => (all / 10_000, all / 100 % 100, all % 100),
        (
            None,
            &[year @ (100..), month, day] | &[day @ (13..), month, year] | &[month, day @ (13..), year],
        ) => (year, month, day),
        (Some(month), &[year @ (100..), day] | &[day, year]) => (year, month, day),
        _ => return None,
    };
    let is_date = (1000..=2999).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day);
    is_date.then(|| format!("{year}-{month:02}-{day:02}"))
}
