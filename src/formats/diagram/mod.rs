//! `$$` diagrams. Each diagram of the text becomes one game.

#[cfg(feature = "search")]
pub(crate) mod drawing;
mod header;
mod ko_notes;
mod picture;
mod record;
pub(crate) mod symbols;
mod words;

use crate::diagnostic::{Code, Notes, Place};
use crate::formats::lines::lines;
use crate::limits::Limit;
use crate::sgf::charset;
use crate::text::{starts_with_any, strip_any};
use crate::{Error, ErrorKind, ParseOptions};

/// A line's offset, and what follows its `$$`.
type Line<'a> = (usize, &'a str);

/// Why a diagram cannot be read, and the offset of the line at fault.
type Fault = (usize, &'static str);

/// What may stand before `$$`: indentation, quoting and a forum's tag.
fn without_prefix(mut line: &str) -> &str {
    while let Some(rest) =
        strip_any(line, &[" ", "\t", ">", "\u{a0}", "\u{3000}", "[go]", "[GO]", "[diagram]"])
    {
        line = rest;
    }
    line
}

/// What follows the `$$` of a diagram's line.
pub(super) fn content(line: &str) -> Option<&str> {
    let content = without_prefix(line).strip_prefix("$$")?;
    let end = |tag| content.to_ascii_lowercase().find(tag);
    Some(&content[..end("[/go]").or(end("[/diagram]")).unwrap_or(content.len())])
}

/// Whether what follows a `$$` can only be a diagram's.
pub(super) fn is_drawing(content: &str) -> bool {
    header::starts_with_flags(content) || picture::is_row(content, content)
}

#[inline(never)]
pub(super) fn translate(text: &str, notes: &mut Notes) -> Result<String, Error> {
    let mut sgf = String::new();
    for_each_block(text, notes, &mut |block, notes| {
        sgf.push_str(&record::translate(block, notes).map_err(|fault| error(text, fault))?);
        Ok(Limit::TextBytes.check(sgf.len())?)
    })?;
    Ok(sgf)
}

/// Each diagram of a file as a text of its own, decoded as the file is when it is opened.
#[doc(hidden)]
pub fn texts(bytes: Vec<u8>, options: &ParseOptions) -> Result<Vec<String>, Error> {
    let mut texts = Vec::new();
    for_each_block(&charset::decode(bytes, options)?.text, &mut Notes::default(), &mut |block, _| {
        texts.push(block.iter().flat_map(|(_, line)| ["$$", line, "\n"]).collect());
        Ok(())
    })?;
    Ok(texts)
}

fn is_prose(line: &str) -> bool {
    let rest = without_prefix(line);
    content(line).is_none()
        && !rest.is_empty()
        && !starts_with_any(rest, &["[/go]", "[/GO]", "[/diagram]", "```"])
}

/// The words before each diagram, and last those after them all.
pub(crate) fn prose(text: &str) -> Result<Vec<String>, Error> {
    let mut texts = Vec::new();
    let mut start = 0;
    let mut take_until = |end: usize| {
        let words = lines(&text[start..end]).filter(|(_, line)| is_prose(line));
        texts.push(words.flat_map(|(_, line)| [line, "\n"]).collect());
        start = end;
    };
    for_each_block(text, &mut Notes::default(), &mut |block, _| {
        take_until(block.first().map_or(0, |(at, _)| *at));
        Ok(())
    })?;
    take_until(text.len());
    Ok(texts)
}

type UseBlock<'a> = dyn FnMut(&[Line], &mut Notes) -> Result<(), Error> + 'a;

/// A block is the lines of one diagram. There must be at least one.
fn for_each_block(text: &str, notes: &mut Notes, use_block: &mut UseBlock) -> Result<(), Error> {
    let mut block = Vec::<Line>::new();
    let mut count = 0;
    let mut lines = lines(text);
    loop {
        let line = lines.next();
        let row = line.and_then(|(at, line)| Some((at, content(line)?)));
        match (row, line) {
            (Some(row), _) if block.len() < 2 || !header::starts_with_flags(row.1) => {
                block.push(row);
                Limit::Values.check(block.len())?;
                continue;
            }
            (None, Some((at, line))) if is_prose(line) => {
                notes.add(Code::OutsideText, at, without_prefix(line))
            }
            _ => {}
        }
        if !block.is_empty() {
            use_block(&block, notes)?;
            block.clear();
            // A new header ended the diagram, and starts the next.
            if let Some(header) = row {
                block.push(header);
            }
            count += 1;
            Limit::Games.check(count)?;
        }
        if line.is_none() {
            let start = text.len() - text.trim_ascii_start().len();
            return if count > 0 {
                Ok(())
            } else {
                Err(error(text, (start, "each line must start with $$")))
            };
        }
    }
}

fn error(text: &str, (at, cause): Fault) -> Error {
    let mut place = Place::START;
    place.advance(text, at);
    let message = format!("Line {} of the diagram: {cause}.", place.line);
    Error { line: Some(place.line), ..Error::new(ErrorKind::BadDiagram, message) }
}
