//! Checks each value against its type: keeps it, corrects it or drops it.

use super::{Context, Draft, details, dialect};
use crate::decimal::{hundredths, integer, leading_integer, real};
use crate::diagnostic::{Code, Finding, Notes};
use crate::go::{Color, Point, Rect, Size};
use crate::sgf::scan::scan;
use crate::sgf::value::{self, point_text, rect_text, size_text};
use crate::sgf::{Kind, Prop, Tree, Type};

enum Verdict {
    Keep,
    Correct(String),
    Replace(String, Finding),
    Drop(Code),
}

const BAD: Verdict = Verdict::Drop(Code::BadValue);

/// A correction that may have cut something off.
fn cut_down(value: String, is_cut: bool) -> Verdict {
    Verdict::Replace(value, Code::CorrectedValue.warning_if(is_cut))
}

/// Learns from the root what the other values depend on.
pub(super) fn read_header(draft: &Draft, tree: &mut Tree, context: &mut Context) {
    let number = |prop| real(draft.value(prop).trim_ascii()).map(|number| number as i32);
    context.is_old_format = number(Prop::FF).unwrap_or(1) < 4;
    context.is_fox = dialect::is_fox(draft);
    let mut sizes = draft.entries.iter().filter(|entry| entry.prop == Prop::SZ && !entry.is_dropped);
    tree.size = sizes.find_map(|entry| loose_size(&entry.value)).unwrap_or(Size::STANDARD);
}

pub(super) fn check(draft: &mut Draft, size: Size, notes: &mut Notes) {
    for index in 0..draft.entries.len() {
        let entry = &draft.entries[index];
        if entry.is_dropped {
            continue;
        }
        let prop = entry.prop;
        let raw = &*entry.value;
        let at = entry.at;
        let verdict = match prop.value_type() {
            Type::Opaque => continue,
            Type::Text | Type::SimpleText => text(prop, raw),
            Type::Labels => label(raw, size),
            Type::Move => played(raw, size),
            Type::PointsOrNone if raw.is_empty() => Verdict::Keep,
            Type::Points | Type::PointsOrNone => match loose_points(raw) {
                Some(parts) => {
                    let is_cut = parts.split(',').any(|part| {
                        !part.is_empty() && loose_point(part, size).is_none_or(|point| !size.contains(point))
                    });
                    entry.note(notes, Code::CorrectedValue.warning_if(is_cut));
                    for part in parts.split(',').filter_map(|part| loose_rect(part, size)?.within(size)) {
                        draft.add(prop, rect_text(part), at);
                    }
                    (draft.entries[index].is_dropped, draft.is_changed) = (true, true);
                    continue;
                }
                None => block(raw, size),
            },
            Type::PointPairs => pair(raw, size),
            _ => scalar(prop, raw),
        };
        let (corrected, code) = match verdict {
            Verdict::Keep => continue,
            Verdict::Correct(corrected) | Verdict::Replace(corrected, _) if corrected == raw => continue,
            Verdict::Correct(corrected) => (corrected, Code::CorrectedValue.into()),
            Verdict::Replace(corrected, code) => (corrected, code),
            Verdict::Drop(_) if prop.kind() == Kind::Info && !raw.trim_ascii().is_empty() => {
                draft.move_to_comment(index, notes, Code::DetailMoved.into());
                continue;
            }
            Verdict::Drop(code) => {
                let is_lost = !prop.is_unseen() && !raw.trim_ascii().is_empty();
                draft.drop(index, notes, code.warning_if(is_lost));
                continue;
            }
        };
        entry.note(notes, code);
        draft.set(index, corrected);
    }
}

fn correct(value: Option<String>) -> Verdict {
    value.map_or(BAD, Verdict::Correct)
}

pub(super) fn has_odd_space(raw: &[u8]) -> bool {
    let mut at = 0;
    loop {
        at = scan(raw, at, 0xf8, 0x08);
        match raw.get(at) {
            Some(b'\t' | 0x0b | 0x0c) => return true,
            Some(_) => at += 1,
            None => return false,
        }
    }
}

pub(super) fn with_plain_spaces(raw: &str) -> String {
    raw.replace(['\t', '\x0b', '\x0c'], " ")
}

fn text(prop: Prop, raw: &str) -> Verdict {
    let may_be_odd_date = prop == Prop::DT && !details::is_standard_date(raw);
    match may_be_odd_date.then(|| details::date(raw)).flatten() {
        Some(date) => Verdict::Correct(date),
        None if has_odd_space(raw.as_bytes()) => {
            Verdict::Replace(with_plain_spaces(raw), Code::TextWhitespace.into())
        }
        None => Verdict::Keep,
    }
}

fn without_spaces(raw: &str) -> String {
    raw.chars().filter(|character| *character > ' ').collect()
}

/// A point as careless programs write it: with spaces, in capitals on a small board, or as `Q16`.
fn loose_point(raw: &str, size: Size) -> Option<Point> {
    let raw = without_spaces(raw);
    let is_small = size.width.max(size.height) <= 26;
    value::point(&if is_small { raw.to_ascii_lowercase() } else { raw.clone() })
        .or_else(|| size.point_named(&raw))
}

fn loose_pair(raw: &str, size: Size) -> Option<(Point, Point)> {
    let (from, to) = raw.split_once(':').unwrap_or((raw, raw));
    Some((loose_point(from, size)?, loose_point(to, size)?))
}

fn loose_rect(raw: &str, size: Size) -> Option<Rect> {
    loose_pair(raw, size).map(|(from, to)| Rect::between(from, to))
}

/// Several points in one value, as in `AB[aa,bb]` or `AB[aa bb]`, with commas between them.
fn loose_points(raw: &str) -> Option<String> {
    const LONGEST: usize = 3 * 52 * 52;
    if !(5..=LONGEST).contains(&raw.len()) || raw.contains(':') {
        return None;
    }
    let parts = raw.trim_ascii().replace(' ', ",");
    (parts.split(',').filter_map(value::point).count() > 1).then_some(parts)
}

fn played(raw: &str, size: Size) -> Verdict {
    let is_pass = raw.is_empty() || (raw == "tt" && size.width <= 19 && size.height <= 19);
    if is_pass || value::point(raw).is_some_and(|point| size.contains(point)) {
        return Verdict::Keep;
    }
    match loose_point(raw, size) {
        Some(point) if size.contains(point) => Verdict::Correct(point_text(point)),
        Some(_) => Verdict::Replace(String::new(), Code::OffBoardMove.into()),
        None if matches!(&*raw.trim_ascii().to_ascii_lowercase(), "" | "pass") => {
            Verdict::Correct(String::new())
        }
        None => BAD,
    }
}

fn block(raw: &str, size: Size) -> Verdict {
    if value::point(raw).is_some_and(|point| size.contains(point)) {
        return Verdict::Keep;
    }
    let Some(rect) = loose_rect(raw, size) else { return BAD };
    rect.within(size).map_or(Verdict::Drop(Code::OffBoard), |part| cut_down(rect_text(part), part != rect))
}

fn pair(raw: &str, size: Size) -> Verdict {
    match loose_pair(raw, size).filter(|(from, to)| from != to) {
        Some((from, to)) if size.contains(from) && size.contains(to) => {
            Verdict::Correct(format!("{}:{}", point_text(from), point_text(to)))
        }
        Some(_) => Verdict::Drop(Code::OffBoard),
        None => BAD,
    }
}

fn label(raw: &str, size: Size) -> Verdict {
    if value::label(raw).is_some_and(|(point, _)| size.contains(point)) {
        return text(Prop::LB, raw);
    }
    match raw.split_once(':').and_then(|(point, text)| Some((loose_point(point, size)?, text))) {
        Some((point, text)) if size.contains(point) => {
            Verdict::Correct(format!("{}:{}", point_text(point), with_plain_spaces(text)))
        }
        Some(_) => Verdict::Drop(Code::OffBoard),
        None => BAD,
    }
}

/// `19`, `19x19` or `13:9`. Boards past the largest are cut down to it.
pub(super) fn loose_size(raw: &str) -> Option<Size> {
    let raw = without_spaces(raw);
    let (width, rest) = leading_integer(raw.strip_prefix('+').unwrap_or(&raw))?;
    let height = rest
        .strip_prefix([':', 'x', 'X', '*', '×'])
        .and_then(leading_integer)
        .map_or(width, |(height, _)| height);
    let lines = |count: i32| (count > 0).then_some(count.min(Size::MAX.into()) as u8);
    Some(Size { width: lines(width)?, height: lines(height)? })
}

fn scalar(prop: Prop, raw: &str) -> Verdict {
    match prop.value_type() {
        Type::None => Verdict::Correct(String::new()),
        Type::Double if raw.trim_ascii().is_empty() => Verdict::Correct("1".to_owned()),
        Type::Double => correct(
            integer(raw.trim_ascii()).filter(|level| *level > 0).map(|level| level.min(2).to_string()),
        ),
        Type::Color => correct(match &*raw.trim_ascii().to_ascii_lowercase() {
            "b" | "black" | "1" => Some(Color::Black.letter().to_owned()),
            "w" | "white" | "2" => Some(Color::White.letter().to_owned()),
            _ => None,
        }),
        Type::BoardSize => loose_size(raw).map_or(BAD, |size| {
            cut_down(size_text(size), size.width.max(size.height) == Size::MAX && !raw.contains("52"))
        }),
        Type::Figure => match raw.split_once(':') {
            Some((flags, _)) if integer(flags).is_some() => text(prop, raw),
            _ if raw.trim_ascii().is_empty() => Verdict::Correct(String::new()),
            _ if integer(raw).is_some() => Verdict::Correct(format!("{raw}:")),
            _ => Verdict::Correct(format!("32768:{}", with_plain_spaces(raw))),
        },
        Type::Real if real(raw).is_some() => Verdict::Keep,
        Type::Real => correct(details::quantity(prop, raw).map(hundredths)),
        _ if prop == Prop::GM => Verdict::Correct("1".to_owned()),
        _ => number(prop, raw),
    }
}

fn number(prop: Prop, raw: &str) -> Verdict {
    let allowed = match prop {
        Prop::FF => 1.0..=4.0,
        Prop::ST => 0.0..=3.0,
        Prop::PM => 0.0..=2.0,
        _ => f64::MIN..=f64::MAX,
    };
    let is_sound = integer(raw.strip_prefix(['+', '-']).unwrap_or(raw)).is_some();
    let text = match is_sound {
        true => Some(raw.to_owned()),
        false => details::quantity(prop, raw).filter(|value| value % 100 == 0).map(hundredths),
    };
    correct(text.filter(|text| real(text).is_some_and(|value| allowed.contains(&value))))
}
