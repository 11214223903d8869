//! The formats that are not SGF. Each is translated into SGF text, and so becomes the same tree.

pub(crate) mod diagram;
pub(crate) mod foreign;
mod gib;
mod lines;
mod ngf;
mod record;
mod ugf;

use crate::Error;
use crate::diagnostic::Notes;
use crate::limits::Limit;
use lines::lines;

/// A way of writing down a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "lowercase"))]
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
    /// Decides by the first line that only one format could have. Once SGF has started, none counts.
    pub(crate) fn detect(text: &str) -> Self {
        let head = head(text);
        let sgf_start = crate::sgf::first_game(head);
        let first = head.len() - head.trim_ascii_start().len();
        for (at, line) in lines(head).take_while(|(at, _)| *at < sgf_start) {
            match line {
                "\\HS" | "\\GS" => return Self::Gib,
                "[Header]" | "[Data]" => return Self::Ugf,
                // Further down, `$$` may be a price or a line of a script.
                _ if diagram::content(line).is_some_and(|row| at <= first || diagram::is_drawing(row)) => {
                    return Self::Diagram;
                }
                _ if ngf::is_move(line) => return Self::Ngf,
                _ if line.starts_with("\\[GAME") => return Self::Gib,
                _ if crate::sgf::looks_like_record(line) => break,
                _ => {}
            }
        }
        Self::Sgf
    }
}

/// A record as SGF text, with what was found on the way; `None` if it is SGF already.
pub(crate) fn translate(format: Format, text: &str) -> Result<Option<(String, Notes)>, Error> {
    (format != Format::Sgf).then(|| crate::parts::translate(format, text)).transpose()
}

pub(crate) fn translate_diagrams(text: &str) -> Result<(String, Notes), Error> {
    let mut notes = Notes::default();
    Ok((diagram::translate(text, &mut notes)?, notes))
}

pub(crate) fn translate_server_format(format: Format, text: &str) -> Result<(String, Notes), Error> {
    let mut notes = Notes::default();
    let sgf = match format {
        Format::Gib => gib::translate(text, &mut notes),
        Format::Ngf => ngf::translate(text, &mut notes),
        _ => ugf::translate(text, &mut notes)?,
    };
    Limit::TextBytes.check(sgf.len())?;
    Ok((sgf, notes))
}

/// As much of the text as is looked at to tell what it is.
fn head(text: &str) -> &str {
    let end = (0..text.len().min(1 << 16) + 1).rfind(|at| text.is_char_boundary(*at));
    &text[..end.unwrap_or(0)]
}
