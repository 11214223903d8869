//! A diagram's rows of symbols, and where they lie on the board.

use super::symbols::{is_edge, is_known};
use super::{Fault, Line};
use crate::diagnostic::{Code, Notes};
use crate::go::{Point, Rect, Size};

pub(super) struct Picture {
    pub size: Size,
    pub region: Rect,
    /// Whether each axis has an edge, without which coordinates mean nothing.
    pub is_anchored: bool,
    /// Whether an edge is drawn on the left, the right, the top and the bottom.
    #[cfg(feature = "search")]
    pub edges: [bool; 4],
    rows: Vec<Vec<u8>>,
}

/// One byte for each point or edge. Word processors' dashes and dots count as the plain ones.
pub(super) fn symbols_of(row: &str) -> Vec<u8> {
    let mut symbols = Vec::new();
    for character in row.chars() {
        symbols.push(match character {
            ' ' | '\t' | '$' | '\u{a0}' | '\u{3000}' => continue,
            '–' | '—' | '─' => b'-',
            '·' => b'.',
            _ => u8::try_from(character).unwrap_or(0),
        });
    }
    symbols
}

/// Whether a first line is a row of the picture, its author having left out the header.
pub(super) fn is_row(line: &str, next_line: &str) -> bool {
    let symbols = symbols_of(line);
    let is_spaced = !line.as_bytes().windows(2).any(|pair| pair[0] > b' ' && pair[1] > b' ');
    let has_words =
        symbols.windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_lowercase());
    let is_as_wide = symbols.len() == symbols_of(next_line).len();
    let has_grid = symbols.iter().filter(|symbol| **symbol == b'.' || is_edge(symbol)).count() >= 2;
    symbols.len() >= 2
        && symbols.iter().all(is_known)
        && (symbols.iter().all(is_edge)
            || (is_as_wide && (is_spaced || (has_grid && !has_words)))
            || (is_spaced && has_grid))
}

/// Reads `X2` and `O1` as the numbered stones that their authors meant. `X 2` is two points.
fn merge_numbered_stones(row: &mut Vec<u8>, line: &str, width: usize) {
    let mut before_digits = line.as_bytes().split(u8::is_ascii_digit);
    let mut at = 0;
    while at < row.len() && row.len() > width {
        if row[at].is_ascii_digit() && matches!(before_digits.next(), Some([.., b'X' | b'O'])) {
            row.remove(at - 1);
        } else {
            at += 1;
        }
    }
}

impl Picture {
    pub fn read(
        lines: &[Line],
        header_at: usize,
        board_size: Option<i32>,
        notes: &mut Notes,
    ) -> Result<Self, Fault> {
        const TOO_LARGE: &str = "a board has at most 52 lines";
        let mut rows = Vec::new();
        let mut sources = Vec::new();
        let [mut left, mut right, mut top, mut bottom] = [false; 4];
        for (index, &(at, line)) in lines.iter().enumerate() {
            let mut row = symbols_of(line);
            if row.iter().all(is_edge) && (index == 0 || index + 1 == lines.len()) {
                *if index == 0 { &mut top } else { &mut bottom } = true;
                continue;
            }
            if rows.len() == usize::from(Size::MAX) || row.len() > 2 * usize::from(Size::MAX) {
                return Err((at, TOO_LARGE));
            }
            if rows.is_empty() {
                left = row.first().is_some_and(is_edge);
            }
            if left && row.first().is_some_and(is_edge) {
                row.remove(0);
            }
            right = row.last().is_some_and(is_edge);
            if !row.iter().all(is_known) {
                notes.add(Code::BadValue, at, line.trim_ascii());
            }
            rows.push(row);
            sources.push((at, line));
        }
        for row in &mut rows {
            row.truncate(row.len() - usize::from(right && row.last().is_some_and(is_edge)));
        }
        let shortest = rows.iter().map(Vec::len).min().unwrap_or(0);
        for (row, (_, line)) in rows.iter_mut().zip(&sources) {
            merge_numbered_stones(row, line, shortest);
        }
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        for (row, &(at, line)) in rows.iter().zip(&sources) {
            if row.len() > Size::MAX.into() {
                return Err((at, TOO_LARGE));
            } else if row.len() < width {
                notes.add(Code::UnevenRow, at, line.trim_ascii());
            }
        }
        if width == 0 {
            return Err((header_at, "no rows of points follow this line"));
        }
        let width = width as u8;
        let height = rows.len() as u8;
        let stated = u8::try_from(board_size.unwrap_or(19))
            .ok()
            .filter(|lines| *lines <= Size::MAX)
            .ok_or((header_at, TOO_LARGE))?;
        // With only one axis closed, authors mean a square board.
        let open_length = match (left && right, top && bottom) {
            (true, false) if height <= width => width,
            (false, true) if width <= height => height,
            _ => stated,
        };
        let (board_width, x) = place(width, open_length, left, right);
        let (board_height, y) = place(height, open_length, top, bottom);
        Ok(Self {
            size: Size { width: board_width, height: board_height },
            region: Rect { left: x, top: y, right: x + width - 1, bottom: y + height - 1 },
            is_anchored: (left || right) && (top || bottom),
            #[cfg(feature = "search")]
            edges: [left, right, top, bottom],
            rows,
        })
    }

    pub fn symbol(&self, point: Point) -> u8 {
        let row = &self.rows[usize::from(point.y - self.region.top)];
        row.get(usize::from(point.x - self.region.left)).copied().unwrap_or(b'.')
    }
}

/// The board's length along one axis, and the offset of the picture on it.
fn place(drawn: u8, open_length: u8, has_near_edge: bool, has_far_edge: bool) -> (u8, u8) {
    let length = open_length.max(drawn);
    match (has_near_edge, has_far_edge) {
        (true, true) => (drawn, 0),
        (true, false) => (length, 0),
        (false, true) => (length, length - drawn),
        (false, false) => (length, (length - drawn) / 2),
    }
}
