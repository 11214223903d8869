//! A diagram as bare symbols, on no particular board: what a search pattern is written as.

use super::header::starts_with_flags;
use super::picture::{Picture, is_row, symbols_of};
use super::symbols::is_edge;
use super::{Fault, Line, content, error, without_prefix};
use crate::Error;
use crate::diagnostic::{Code, Notes};
use crate::formats::lines::lines;
use crate::go::Size;
use crate::text::starts_with_any;

pub(crate) struct Drawing {
    pub size: Size,
    /// Whether an edge is drawn on the left, the right, the top and the bottom.
    pub edges: [bool; 4],
    /// Row by row.
    pub symbols: Vec<u8>,
}

impl Drawing {
    /// Refuses what a diagram would repair, since a guess would search for something else.
    pub fn read(text: &str) -> Result<Self, Error> {
        read(text).map_err(|fault| error(text, fault))
    }
}

fn read(text: &str) -> Result<Drawing, Fault> {
    let block = only_block(text)?;
    let &(header_at, first_line) = block.first().ok_or((0, "each line must start with $$"))?;
    let has_header = is_header(first_line, block.get(1).map_or("", |(_, line)| line));
    let rows: Vec<Line> = block[usize::from(has_header)..]
        .iter()
        .map(|(at, line)| (*at, without_prefix(line).trim_ascii()))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with(['[', '{']))
        .collect();
    if let Some((at, _)) = rows.iter().find(|(_, row)| row.bytes().any(|byte| byte.is_ascii_digit())) {
        return Err((*at, "a pattern has no numbered moves, so draw them as X and O"));
    }
    let mut notes = Notes::default();
    let picture = Picture::read(&rows, header_at, None, &mut notes)?;
    match notes.list.first() {
        Some(note) if note.finding.code == Code::UnevenRow => Err((note.at, "this row is too short")),
        Some(note) => Err((note.at, "use X, O, . and the wildcards ?, A, V and *")),
        None => Ok(Drawing {
            size: Size { width: picture.region.width(), height: picture.region.height() },
            edges: picture.edges,
            symbols: picture.region.points().map(|point| picture.symbol(point)).collect(),
        }),
    }
}

/// The lines of the one diagram that the text may hold.
fn only_block(text: &str) -> Result<Vec<Line<'_>>, Fault> {
    let mut block = Vec::new();
    let mut has_ended = false;
    for (at, line) in lines(text) {
        match (content(line), without_prefix(line).trim_ascii()) {
            (Some(_), _) if has_ended => return Err((at, "a pattern is one diagram")),
            (Some(row), _) => block.push((at, row)),
            (None, other)
                if other.is_empty() || starts_with_any(other, &["[/go]", "[/GO]", "[/diagram]", "```"]) =>
            {
                has_ended = !block.is_empty();
            }
            (None, _) => return Err((at, "each line must start with $$")),
        }
    }
    Ok(block)
}

/// Patterns are small and seldom have a title, so more passes for a row than in a diagram.
fn is_header(line: &str, next_line: &str) -> bool {
    let symbols = symbols_of(line);
    let is_all_points = symbols.iter().all(|symbol| b"XO.,?AV*".contains(symbol) || is_edge(symbol));
    let is_spaced = line.split_whitespace().count() == symbols.len();
    let is_like_next = is_spaced && symbols.len() == symbols_of(next_line).len();
    let is_flag = line.starts_with(|first: char| first.is_ascii_digit()) || starts_with_flags(line);
    is_flag || !(is_all_points || is_like_next || is_row(line, next_line))
}
