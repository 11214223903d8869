//! A page that the offline viewer exported. `www/apps/exported-page/page-format.ts` writes it.

use crate::decimal::leading_integer;
use crate::{Error, ErrorKind};
use memchr::memmem;

const SLOT: &str = r#"<script type="application/json" id="record">"#;

/// Where the author of an exported page was.
#[derive(Clone, Default)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Bookmark {
    pub name: String,
    pub game: u32,
    pub path: String,
}

/// The SGF in an exported page; `None` if the bytes are anything else.
pub(crate) fn read(bytes: &[u8]) -> Result<Option<(String, Bookmark)>, Error> {
    let start = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let Some(at) = start.starts_with(b"<").then(|| memmem::find(start, SLOT.as_bytes())).flatten() else {
        return Ok(None);
    };
    let json = &start[at + SLOT.len()..];
    let json = &json[..memchr::memchr(b'<', json).unwrap_or(json.len())];
    match std::str::from_utf8(json).ok().and_then(fields) {
        Some(found) => Ok(Some(found)),
        None if json.trim_ascii().is_empty() => Err(Error::new(
            ErrorKind::NoGame,
            "No game found: this is the offline viewer, with no record in it.",
        )),
        None => {
            Err(Error::new(ErrorKind::NoGame, "No game found: this exported page is cut off or damaged."))
        }
    }
}

/// Reads a flat object of strings and numbers.
fn fields(mut json: &str) -> Option<(String, Bookmark)> {
    let mut sgf = None;
    let mut bookmark = Bookmark::default();
    while let Some(at) = json.find('"') {
        let (key, rest) = string(&json[at..])?;
        json = rest.trim_ascii_start().strip_prefix(':')?.trim_ascii_start();
        if let Some((text, rest)) = string(json) {
            json = rest;
            match &*key {
                "sgf" => sgf = Some(text),
                "name" => bookmark.name = text,
                "path" => bookmark.path = text,
                _ => {}
            }
        } else if key == "game" {
            bookmark.game = leading_integer(json)?.0 as u32;
        }
    }
    Some((sgf?, bookmark))
}

/// The JSON string that `json` starts with, and the rest.
fn string(json: &str) -> Option<(String, &str)> {
    let mut characters = json.strip_prefix('"')?.chars();
    let mut out = String::new();
    loop {
        out.push(match characters.next()? {
            '"' => return Some((out, characters.as_str())),
            '\\' => match characters.next()? {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'b' => '\x08',
                'f' => '\x0c',
                // Only `<` and control characters are written so, never a pair of surrogates.
                'u' => {
                    let code =
                        (0..4).try_fold(0, |code, _| Some(code * 16 + characters.next()?.to_digit(16)?))?;
                    char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
                }
                other => other,
            },
            other => other,
        });
    }
}
