//! Tygem's GIB: `\[KEY=value\]` lines, then one line for each move.

use super::lines::{field, lines};
use super::record::{Record, push_move, push_points};
use crate::decimal::{hundredths, in_hundredths, integer, leading_real, real};
use crate::diagnostic::{Code, Notes};
use crate::go::Color;
use crate::sgf::Prop;

#[inline(never)]
pub(super) fn translate(text: &str, notes: &mut Notes) -> String {
    let mut record = Record::new();
    read_header(text, &mut record);
    let mut setup = String::new();
    let mut turn = Color::Black;
    let mut is_open = false;
    let mut end = 0;
    for (at, line) in lines(text) {
        let number = |index| line.split(' ').filter(|word| !word.is_empty()).nth(index).and_then(integer);
        end = at + line.len();
        match field(line, ' ', 0) {
            "\\HS" | "\\GS" => is_open = true,
            "\\GE" => is_open = false,
            "INI" if setup.is_empty() && record.nodes.is_empty() => {
                push_points(&mut setup, Prop::AB, record.handicap(number(3).unwrap_or(0)));
                turn = if setup.is_empty() { Color::Black } else { Color::White };
            }
            "STO" => match (number(3), number(4).zip(number(5)).and_then(|(x, y)| record.size.point(x, y))) {
                (Some(color @ (1 | 2)), Some(point)) => {
                    let color = if color == 1 { Color::Black } else { Color::White };
                    push_move(&mut record.nodes, color, Some(point));
                    turn = color.opponent();
                }
                _ => notes.add(Code::BadLine, at, line),
            },
            "SKI" => {
                push_move(&mut record.nodes, turn, None);
                turn = turn.opponent();
            }
            _ => {}
        }
    }
    if is_open {
        notes.add(Code::Truncated, end, "");
    }
    record.finish(&setup)
}

fn header_value<'a>(text: &'a str, key: &str) -> &'a str {
    let prefix = format!("\\[GAME{key}=");
    let value = lines(text).find_map(|(_, line)| line.strip_prefix(&prefix)).unwrap_or("");
    &value[..value.find("\\]").unwrap_or(value.len())]
}

/// The item of a comma-separated list that starts with `prefix` and goes on with a number.
fn item<'a>(list: &'a str, prefix: &str) -> Option<&'a str> {
    list.split(',')
        .filter_map(|item| item.trim_ascii().strip_prefix(prefix))
        .find(|rest| leading_real(rest.trim_ascii()).is_some())
}

fn read_header(text: &str, record: &mut Record) {
    let header = &text[..text.find("\\GS").unwrap_or(text.len())];
    for (color, key) in [(Color::Black, "BLACKNAME"), (Color::White, "WHITENAME")] {
        let player = header_value(header, key).trim_ascii();
        match player.strip_suffix(')').and_then(|player| player.rsplit_once('(')) {
            Some((name, rank)) => record.player(color, name, rank),
            None => record.player(color, player, ""),
        }
    }
    for (prop, key) in [(Prop::GN, "NAME"), (Prop::PC, "PLACE"), (Prop::GC, "COMMENT")] {
        record.detail(prop, header_value(header, key));
    }
    let main = header_value(header, "INFOMAIN");
    let tag = header_value(header, "TAG");
    let coded =
        |key, tag_key| Some(in_hundredths(real(item(main, key).or(item(tag, tag_key))?.trim_ascii())?) / 100);
    if let Some(tenths) = coded("GONGJE:", "G") {
        record.komi(tenths * 10);
    }
    if let Some(result @ (0 | 1 | 3 | 4 | 7 | 8)) = coded("GRLT:", "W") {
        let points = coded("ZIPSU:", "Z").filter(|tenths| *tenths > 0).map(|tenths| hundredths(tenths * 10));
        let margin = match result {
            0 | 1 => points.as_deref().unwrap_or(""),
            3 | 4 => "R",
            _ => "T",
        };
        record.result(if matches!(result, 0 | 3 | 7) { Color::Black } else { Color::White }, margin);
    }
    record.detail(Prop::RE, header_value(header, "RESULT"));
    record.date(item(tag, "C").unwrap_or(""));
    record.date(header_value(header, "DATE"));
    let time =
        |index| integer(field(item(main, "GTIME:").unwrap_or(""), '-', index)).filter(|value| *value > 0);
    record.detail(Prop::TM, &time(0).map(|seconds| seconds.to_string()).unwrap_or_default());
    if let (Some(seconds), Some(periods)) = (time(1), time(2)) {
        record.detail(Prop::OT, &format!("{periods}x{seconds} byo-yomi"));
    }
}
