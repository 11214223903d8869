//! WBaduk's NGF: a header whose lines are known by their number, then a `PM` line for each move.

use super::lines::lines;
use super::record::{Record, push_move, push_points};
use crate::decimal::{hundredths, in_hundredths, integer, leading_real, real};
use crate::diagnostic::{Code, Notes};
use crate::go::{Color, Size};
use crate::sgf::{Prop, plain, value};
use crate::text::{contains_any, split_while, starts_with_any, strip_any};

pub(super) fn is_move(line: &str) -> bool {
    matches!(line.as_bytes(), [b'P', b'M', _, _, b'B' | b'W', x, y, row, column] if x == column && y == row)
}

#[inline(never)]
pub(super) fn translate(text: &str, notes: &mut Notes) -> String {
    let is_old = text.trim_ascii().starts_with("GI")
        && lines(text).nth(1).is_some_and(|(_, line)| line.starts_with("GI"));
    // Where each detail is, in the current and the old layout.
    let header = |current: usize, old: usize| {
        let line = lines(text).take_while(|(_, line)| !is_move(line)).nth(if is_old { old } else { current });
        line.map_or("", |(_, line)| if is_old { line.get(2..).unwrap_or("").trim_ascii() } else { line })
    };
    const ABSENT: usize = 3;
    let mut record = Record::new();
    record.size = value::board_size(header(1, 6)).unwrap_or(Size::STANDARD);
    record.detail(if is_old { Prop::EV } else { Prop::GN }, header(0, 0));
    for (color, player) in [(Color::White, header(2, 1)), (Color::Black, header(3, 2))] {
        let (name, rank) = player.split_at(player.rfind(' ').unwrap_or(player.len()));
        record.player(color, name, &rank.replace("DP", "P"));
    }
    record.detail(Prop::PC, header(4, ABSENT));
    let mut setup = String::new();
    let handicap = integer(header(5, 7)).unwrap_or(0);
    push_points(&mut setup, Prop::AB, record.handicap(handicap));
    if let Some(komi) = real(header(7, 9)).map(in_hundredths) {
        // An even game's komi is written without its half point.
        record.komi(komi + if handicap == 0 && komi % 100 == 0 { 50 } else { 0 });
    }
    record.date(header(8, 5));
    let closing_words = lines(text).find_map(|(_, line)| line.strip_prefix("IDB[")?.split_once(']'));
    read_result(
        &closing_words.map_or(header(10, ABSENT).to_owned(), |(_, words)| words.replace("[EndTxt]", "")),
        &mut record,
    );

    let mut has_moves = false;
    for (at, line) in lines(text).filter(|(_, line)| line.starts_with("PM")) {
        let &[_, _, _, _, _, x @ b'A'..=b'z', y @ b'A'..=b'z', ..] = line.as_bytes() else {
            notes.add(Code::BadLine, at, line);
            continue;
        };
        match Color::from_letter(line.get(4..5).unwrap_or("")).filter(|_| has_moves || is_move(line)) {
            Some(color) => {
                let point = record.size.point(i32::from(x) - i32::from(b'B'), i32::from(y) - i32::from(b'B'));
                push_move(&mut record.nodes, color, point);
                has_moves = true;
            }
            None if has_moves => notes.add(Code::BadLine, at, line),
            None => {}
        }
    }
    if has_moves || integer(header(1, 6)).is_some() { record.finish(&setup) } else { String::new() }
}

/// The result is prose, in one of several languages. What cannot be understood is kept as written.
fn read_result(words: &str, record: &mut Record) {
    let text = words.to_ascii_lowercase();
    let position =
        |names: &[&str]| names.iter().filter_map(|name| text.find(name)).min().unwrap_or(usize::MAX);
    let black = position(&["black", "흑", "黑", "黒"]);
    let white = position(&["white", "백", "白"]);
    let loses = contains_any(&text, &["lose", "lost", "패", "负", "負"]);
    if black == white || !(loses || contains_any(&text, &["win", "won", "승", "胜", "勝"])) {
        return record.detail(Prop::RE, words);
    }
    let verdict = &text[black.min(white)..];
    let margin = match margin_in(verdict) {
        _ if contains_any(verdict, &["resign", "불계", "中盘", "中盤", "中押"]) => "R".to_owned(),
        _ if contains_any(verdict, &["time", "시간", "时", "時"]) => "T".to_owned(),
        _ if verdict.contains('十') => return record.detail(Prop::RE, words),
        Some(points) => hundredths(points),
        None if contains_any(verdict, &["半目", "半子", "반집"]) => "0.5".to_owned(),
        None => String::new(),
    };
    record.result(if (black < white) != loses { Color::Black } else { Color::White }, &margin);
}

/// In hundredths, of points or of stones as written: `2.5`, `3目半`, `3/4子`, `1又1/4子`, `二又四分之三子`.
fn margin_in(verdict: &str) -> Option<i32> {
    let text = plain(verdict);
    let mut rest = text.as_str();
    let mut total = None;
    loop {
        let (gap, digits) = split_while(rest, |c| !c.is_ascii_digit());
        let Some((number, unit)) = leading_real(digits) else { return total };
        let second = |joint: &str| leading_real(unit.trim_ascii().strip_prefix(joint)?.trim_ascii_start());
        let fraction = match (second("/"), second("分之")) {
            (Some((below, _)), _) if below > 0.0 => Some(number / below),
            (_, Some((above, _))) if number > 0.0 => Some(above / number),
            _ => None,
        };
        match (total, fraction) {
            (None, Some(fraction)) => return Some(in_hundredths(fraction)),
            (Some(whole), Some(fraction)) if matches!(gap.trim_ascii(), "" | "又" | "子" | "子又") => {
                return Some(whole.saturating_add(in_hundredths(fraction)));
            }
            (Some(_), _) => return total,
            (None, None) if starts_with_any(unit.trim_ascii(), &["手", "수", "move"]) => {}
            (None, None) => {
                let half = strip_any(unit.trim_ascii(), &["目半", "子半", "집반", "집 반"]).map_or(0, |_| 50);
                total = Some(in_hundredths(number) + half);
            }
        }
        rest = unit;
    }
}
