//! The formats that are not SGF. Each is translated into SGF text, and so becomes the same tree.

pub(crate) mod diagram;
mod gib;
mod ngf;
mod record;
mod ugf;

use crate::Error;
use crate::diagnostic::Notes;
use crate::limits::Limit;
use crate::text::{after, lines, slice};

/// A way of writing down a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The Smart Game Format, FF\[1\] to FF\[4\].
    Sgf,
    /// `$$` diagrams, as on Sensei's Library.
    Diagram,
    /// Tygem.
    Gib,
    /// WBaduk and Cyberoro.
    Ngf,
    /// Pandanet, also named UGI.
    Ugf,
}

impl Format {
    /// Decides by the first line that only one format could have.
    pub(crate) fn detect(text: &str) -> Self {
        for (_, line) in lines(slice(text, 0, floor_boundary(text, 1 << 16))) {
            match line {
                "\\HS" | "\\GS" => return Self::Gib,
                "[Header]" | "[Data]" => return Self::Ugf,
                _ if diagram::content(line).is_some() => return Self::Diagram,
                _ if ngf::is_move(line) => return Self::Ngf,
                _ if after(line, "\\[GAME").is_some() => return Self::Gib,
                _ if crate::sgf::looks_like_record(line) => break,
                _ => {}
            }
        }
        Self::Sgf
    }

    /// The record as SGF text; `None` if it is SGF already.
    /// The readers are never inlined, so that a browser compiles only the one that it needs.
    pub(crate) fn translate(self, text: &str, notes: &mut Notes) -> Result<Option<String>, Error> {
        let sgf = match self {
            Self::Sgf => return Ok(None),
            Self::Diagram => diagram::translate(text, notes)?,
            Self::Gib => gib::translate(text, notes),
            Self::Ngf => ngf::translate(text, notes),
            Self::Ugf => ugf::translate(text, notes)?,
        };
        Limit::TextBytes.check(sgf.len())?;
        Ok(Some(sgf))
    }
}

fn floor_boundary(text: &str, most: usize) -> usize {
    (0..text.len().min(most) + 1).rfind(|at| text.is_char_boundary(*at)).unwrap_or(0)
}
