//! Between values as written in a file ("raw") and what they mean.

use super::Type;
use super::scan::scan;
use crate::decimal::integer;
use crate::go::{Move, Point, PointSet, Rect, Size};

#[inline(always)]
fn coordinate(letter: u8) -> Option<u8> {
    match letter {
        b'a'..=b'z' => Some(letter - b'a'),
        b'A'..=b'Z' => Some(letter - b'A' + 26),
        _ => None,
    }
}

#[inline(always)]
pub(crate) fn point_of(x: u8, y: u8) -> Option<Point> {
    Some(Point::new(coordinate(x)?, coordinate(y)?))
}

pub(crate) fn point(raw: &str) -> Option<Point> {
    let [x, y] = *raw.as_bytes() else { return None };
    point_of(x, y)
}

pub(crate) fn point_pair(raw: &str) -> Option<(Point, Point)> {
    let [x, y, b':', to_x, to_y] = *raw.as_bytes() else { return None };
    Some((point_of(x, y)?, point_of(to_x, to_y)?))
}

/// A point or a rectangle.
pub(crate) fn rect(raw: &str) -> Option<Rect> {
    point(raw).map(Rect::at).or_else(|| point_pair(raw).map(|(from, to)| Rect::between(from, to)))
}

/// The point and the raw text of `point:text`.
pub(crate) fn label(raw: &str) -> Option<(Point, &str)> {
    let [x, y, b':', ..] = *raw.as_bytes() else { return None };
    Some((point_of(x, y)?, &raw[3..]))
}

pub(crate) fn board_size(raw: &str) -> Option<Size> {
    let (width, height) = raw.split_once(':').unwrap_or((raw, raw));
    let lines = |text| integer(text).filter(|lines| (1..=Size::MAX.into()).contains(lines));
    Some(Size { width: lines(width)? as u8, height: lines(height)? as u8 })
}

pub(crate) fn size_text(size: Size) -> String {
    let Size { width, height } = size;
    if width == height { width.to_string() } else { format!("{width}:{height}") }
}

pub(crate) fn point_text(point: Point) -> String {
    let mut out = String::new();
    for line in [point.x, point.y] {
        out.push(char::from(if line < 26 { b'a' + line } else { b'A' + line - 26 }));
    }
    out
}

/// `B[aa]`, or `B[]` for a pass.
pub(crate) fn move_text(Move { color, point }: Move) -> String {
    [color.letter(), "[", &point.map(point_text).unwrap_or_default(), "]"].concat()
}

pub(crate) fn rect_text(rect: Rect) -> String {
    let mut out = point_text(rect.top_left());
    if rect.top_left() != rect.bottom_right() {
        out.extend([":", &point_text(rect.bottom_right())]);
    }
    out
}

/// A value with each of its points taken elsewhere. `None` if it names none on the board.
pub(crate) fn moved(raw: &str, value_type: Type, size: Size, to: &dyn Fn(Point) -> Point) -> Option<String> {
    let moved = |point| size.contains(point).then(|| to(point));
    match value_type {
        Type::Move | Type::Points | Type::PointsOrNone => {
            let rect = rect(raw)?;
            Some(rect_text(Rect::between(moved(rect.top_left())?, moved(rect.bottom_right())?)))
        }
        Type::PointPairs | Type::Labels => {
            let (start, rest) = label(raw)?;
            let end =
                if value_type == Type::Labels { rest.to_owned() } else { point_text(moved(point(rest)?)?) };
            Some(format!("{}:{end}", point_text(moved(start)?)))
        }
        _ => None,
    }
}

/// `[aa][cc:dd]`, or nothing for an empty set.
pub(crate) fn list_text(mut points: PointSet) -> String {
    let mut out = String::new();
    while let Some(rect) = points.take_rect() {
        out.extend(["[", &rect_text(rect), "]"]);
    }
    out
}

/// The offset of the next `[`, `\` or `]`, or the length.
#[inline(always)]
pub(crate) fn next_special(bytes: &[u8], mut from: usize) -> usize {
    loop {
        from = scan(bytes, from, 0xf8, 0x58);
        if from >= bytes.len() || matches!(bytes[from], b'['..=b']') {
            return from;
        }
        from += 1;
    }
}

/// The offset of the next `[` or `]` that is not escaped, or the length.
#[inline(always)]
pub(crate) fn next_bracket(bytes: &[u8], mut from: usize) -> usize {
    loop {
        from = next_special(bytes, from);
        if from >= bytes.len() || bytes[from] != b'\\' {
            return from;
        }
        from += 2;
    }
}

/// The offset of the next `]` that is not escaped, or the length.
pub(crate) fn closing_bracket(bytes: &[u8], mut from: usize) -> usize {
    loop {
        from = next_bracket(bytes, from);
        if from >= bytes.len() || bytes[from] == b']' {
            return from;
        }
        from += 1;
    }
}

/// How many bytes the line break at the start of `bytes` has: LF, CR, CRLF and LFCR each count once.
pub(crate) fn line_break_length(bytes: &[u8]) -> usize {
    match bytes {
        [b'\r', b'\n', ..] | [b'\n', b'\r', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => 0,
    }
}

/// What a raw value says. Only `Text` and unknown properties keep their line breaks.
pub(crate) fn unescape(raw: &str, value_type: Type) -> String {
    let line_break = if matches!(value_type, Type::Text | Type::Opaque) { "\n" } else { " " };
    let bytes = raw.as_bytes();
    let mut out = String::with_capacity(raw.len());
    let mut copied = 0;
    let mut at = 0;
    while at < bytes.len() {
        if !matches!(bytes[at], b'\\' | b'\r' | b'\n') {
            at += 1;
            continue;
        }
        out.push_str(&raw[copied..at]);
        if bytes[at] == b'\\' {
            let soft_break = line_break_length(&bytes[at + 1..]);
            copied = at + 1 + soft_break;
            at = copied + usize::from(soft_break == 0);
        } else {
            out.push_str(line_break);
            at += line_break_length(&bytes[at..]);
            copied = at;
        }
    }
    out.push_str(&raw[copied..]);
    out
}

/// Text as a raw value.
pub(crate) fn escape(text: &str) -> String {
    let mut out = String::new();
    for character in text.chars() {
        if matches!(character, '\\' | ']') {
            out.push('\\');
        }
        out.push(if matches!(character, '\t' | '\x0b' | '\x0c') { ' ' } else { character });
    }
    out
}
