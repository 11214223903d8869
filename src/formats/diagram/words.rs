//! Words among a diagram's lines: after a row, a link or an arrow, or on a line of their own. They are never points.

use super::Line;
use super::picture::symbols_of;
use super::symbols::{is_edge, is_known};
use crate::go::Size;

/// A row has no more tokens than this, with its edges.
const MOST_TOKENS: usize = Size::MAX as usize + 2;

/// Labels side by side in a row without spaces are also letters, but seldom come first and have no dots around them.
fn is_word(token: &str) -> bool {
    let mut letters = token.trim_start_matches(['(', '"', '“', '\'']).chars();
    let starts_as_word = letters.next().is_some_and(char::is_alphabetic)
        && letters.next().is_some_and(|second| second.is_alphabetic() && !second.is_ascii_uppercase());
    starts_as_word && !token.trim_end_matches(['.', ',']).contains(['.', '|']) && !token.ends_with("..")
}

/// Where each token before the first word ends, and whether there is a word.
fn ends_of_points(line: &str) -> (Vec<usize>, bool) {
    let mut ends = Vec::new();
    let mut at = 0;
    for piece in line.split_inclusive(char::is_whitespace) {
        let token = piece.trim_end();
        if is_word(token) {
            return (ends, true);
        } else if !token.is_empty() {
            ends.push(at + token.len());
        }
        at += piece.len();
    }
    (ends, false)
}

fn width(text: &str) -> usize {
    symbols_of(text).len()
}

fn is_edge_line(text: &str) -> bool {
    symbols_of(text).iter().all(is_edge)
}

fn has_only_symbols(text: &str) -> bool {
    symbols_of(text).iter().all(is_known)
}

/// That of the widest row of points alone; where every row has words, that of the fewest points before them.
fn usual_width(rows: &[Line]) -> Option<usize> {
    let mut widest_plain = None;
    let mut before_words = Vec::new();
    for (_, line) in rows {
        match ends_of_points(line) {
            (_, false) if has_only_symbols(line) && !is_edge_line(line) => {
                widest_plain = widest_plain.max(Some(width(line)));
            }
            (ends, true) => before_words.extend(ends.last().map(|end| &line[..*end])),
            _ => {}
        }
    }
    widest_plain.or(before_words.into_iter().filter(|points| points.contains('.')).map(width).min())
}

/// A row without spaces, such as `XaX`, can look like a word.
fn is_close_row(line: &str, usual_width: Option<usize>) -> bool {
    has_only_symbols(line)
        && !line.trim_matches([' ', '|']).contains(' ')
        && usual_width.map_or(line.contains(['X', 'O']), |usual| usual == width(line))
}

/// How much of a line is its row. "a" in "a good move" is told by the other rows' width.
fn row_length(line: &str, usual_width: Option<usize>) -> usize {
    let (ends, has_word) = ends_of_points(line);
    if (!has_word && has_only_symbols(line)) || is_close_row(line, usual_width) {
        return line.len();
    }
    let fits = |end: &usize| usual_width == Some(width(&line[..*end])) && !is_edge_line(&line[..*end]);
    let fitting = ends.iter().copied().take(MOST_TOKENS).find(fits);
    if !has_word {
        return fitting.filter(|end| has_only_symbols(&line[..*end])).unwrap_or(line.len());
    }
    let end = fitting.or(ends.last().copied()).unwrap_or(0);
    let has_row = line[..end].contains(['.', '|', '-', '+']) || (fitting.is_some() && end > 1);
    if has_row { end } else { 0 }
}

/// Takes the words out of `rows`, and returns them in order.
pub(super) fn take_words<'a>(rows: &mut Vec<Line<'a>>) -> Vec<&'a str> {
    let usual_width = usual_width(rows);
    let mut words = Vec::new();
    rows.retain_mut(|(_, line)| {
        let (row, rest) = line.split_at(row_length(line, usual_width));
        words.push(rest.trim());
        *line = row;
        !row.is_empty()
    });
    words
}

/// Parts a link or an arrow from the words after it. An address may have brackets in it.
pub(super) fn split_extra(line: &str) -> (&str, &str) {
    let (opener, closer) = if line.starts_with('[') { (b'[', b']') } else { (b'{', b'}') };
    let mut depth = 0;
    let last = line.bytes().position(|byte| {
        depth += i32::from(byte == opener) - i32::from(byte == closer);
        depth == 0
    });
    let (extra, words) = line.split_at(last.map_or(line.len(), |last| last + 1));
    (extra, words.trim_start_matches([',', ';', '.']).trim())
}
