//! Bytes to text. The decoding is the platform's; choosing the charset is done here.

mod labels;
mod languages;
mod likelihood;
mod mend;
mod platform;

use super::grammar::{byte_at, skip_spaces};
use crate::diagnostic::{Code, Notes};
use crate::limits::Limit;
use crate::sgf::scan::scan;
use crate::{Error, ErrorKind};
use labels::{Charset, Family};
use likelihood::Judge;
use memchr::memmem;

#[derive(Default)]
pub(crate) struct Decoded {
    pub text: String,
    /// The first charset used that is not UTF-8; empty if there is none.
    pub encoding: String,
    pub notes: Notes,
    /// Whether the bytes were valid UTF-8, and were taken as that without a look at `CA`.
    pub is_unexamined: bool,
}

impl Decoded {
    fn append(&mut self, bytes: &[u8], charset: &Charset) -> Result<(), Limit> {
        let text = platform::decode(&charset.name, &mend::mend(bytes, charset.family));
        let replacement = "\u{fffd}";
        if let Some(at) =
            text.find(replacement).filter(|_| memmem::find(bytes, replacement.as_bytes()).is_none())
        {
            self.notes.add(Code::BrokenCharacter, self.text.len() + at, "");
        }
        if self.encoding.is_empty() && charset.name != "utf-8" {
            self.encoding = charset.name.clone();
        }
        Limit::TextBytes.check(self.text.len() + text.len())?;
        if self.text.is_empty() {
            self.text = text
        } else {
            self.text.push_str(&text)
        }
        Ok(())
    }
}

/// Decodes a whole file. `label` beats what the file says, and `hint` only its silence. Valid UTF-8 is not even copied.
pub(crate) fn decode(mut bytes: Vec<u8>, label: Option<&str>, hint: Option<&str>) -> Result<Decoded, Error> {
    let mut charset = None;
    if let Some(label) = label.or_else(|| utf16_label(&bytes)) {
        let unknown =
            || Error::new(ErrorKind::UnknownEncoding, format!("“{label}” is not a known encoding."));
        charset = Some(Charset::labelled(label).ok_or_else(unknown)?);
    }
    if bytes.starts_with("\u{feff}".as_bytes()) {
        bytes.drain(..3);
    }
    if charset.as_ref().map_or_else(|| !has_jis_escape(&bytes), |charset| charset.name == "utf-8") {
        match String::from_utf8(bytes) {
            Ok(text) => return Ok(Decoded { text, is_unexamined: true, ..Decoded::default() }),
            Err(error) => bytes = error.into_bytes(),
        }
    }
    let Some(charset) = charset else { return Ok(decode_each_game(&bytes, hint)?) };
    let mut decoded = Decoded::default();
    decoded.append(&bytes, &charset)?;
    Ok(decoded)
}

/// Weighs each game's `CA` against its bytes. A game without one leans on the file as a whole.
pub(crate) fn decode_each_game(bytes: &[u8], hint: Option<&str>) -> Result<Decoded, Limit> {
    let judge = Judge::new();
    let hinted = hint.and_then(Charset::labelled).filter(Charset::reads_ascii);
    // Servers say these two of any file, so they are no news.
    let telling = hinted.as_ref().filter(|hint| !matches!(hint.family, Family::Utf8 | Family::Western));
    let mut decoded = Decoded::default();
    let mut rest = bytes;
    let mut file_charset: Option<Charset> = None;
    let mut last_guess = String::new();
    while !rest.is_empty() {
        let game;
        (game, rest) = rest.split_at(next_game_start(rest));
        let label = declared_label(game);
        let declared = Charset::labelled(label).filter(Charset::reads_ascii);
        let charset = if has_jis_escape(game) {
            Charset::named("iso-2022-jp")
        } else if game.is_ascii() {
            Charset::named("utf-8")
        } else if declared.is_some() {
            judge.choose(game, declared.as_ref())
        } else if game.len() == bytes.len() {
            judge.choose(game, telling)
        } else {
            judge.choose(game, Some(file_charset.get_or_insert_with(|| judge.choose(bytes, telling))))
        };
        let at = decoded.text.len();
        match declared {
            _ if game.is_ascii() && charset.name == "utf-8" => {}
            Some(declared) if declared.name == charset.name => {}
            Some(_) => {
                let is_guess = std::str::from_utf8(game).is_err() || charset.name != "utf-8";
                decoded.notes.add(Code::WrongCharset.warning_if(is_guess), at, &charset.name);
            }
            None if hinted.as_ref().is_some_and(|hint| hint.name == charset.name) => {}
            // Latin-1 is the format's default, and UTF-8 leaves no doubt.
            None if charset.name == "utf-8" || (charset.name == "windows-1252" && label.is_empty()) => {}
            None if charset.name == last_guess => {}
            None => {
                decoded.notes.add(Code::GuessedCharset, at, &charset.name);
                last_guess = charset.name.clone();
            }
        }
        decoded.append(game, &charset)?;
    }
    Ok(decoded)
}

/// UTF-16 shows by its byte order mark, or by the zero half of each ASCII character.
fn utf16_label(bytes: &[u8]) -> Option<&'static str> {
    let head = &bytes[..bytes.len().min(400)];
    let mut zeros = [0, 0];
    for (at, byte) in head.iter().enumerate() {
        zeros[at % 2] += usize::from(*byte == 0);
    }
    let dominates = |half: usize| zeros[half] * 10 > head.len() && zeros[half] > 4 * zeros[1 - half];
    match bytes {
        [0xff, 0xfe, ..] => Some("utf-16le"),
        [0xfe, 0xff, ..] => Some("utf-16be"),
        [_, 0, ..] if dominates(1) => Some("utf-16le"),
        [0, ..] if dominates(0) => Some("utf-16be"),
        _ => None,
    }
}

/// Whether the bytes are ISO-2022-JP, which is all ASCII and so looks like UTF-8.
fn has_jis_escape(bytes: &[u8]) -> bool {
    let mut at = scan(bytes, 0, 0xff, 0x1b);
    while at < bytes.len() && !matches!(bytes[at + 1..], [b'$', b'B' | b'@', ..]) {
        at = scan(bytes, at + 1, 0xff, 0x1b);
    }
    at < bytes.len()
}

/// The next `(` that opens a node; the length if there is none.
fn next_tree(bytes: &[u8], mut from: usize) -> usize {
    loop {
        from = scan(bytes, from, 0xff, b'(');
        if from == bytes.len() || byte_at(bytes, skip_spaces(bytes, from + 1)) == b';' {
            return from;
        }
        from += 1;
    }
}

/// Where the second game of `bytes` starts. No charset here uses `(`, `)` or `;` as a trail byte,
/// so this can be found before the charset is.
fn next_game_start(bytes: &[u8]) -> usize {
    let mut start = next_tree(bytes, next_tree(bytes, 0) + 1);
    while start < bytes.len() {
        let end = next_tree(bytes, start + 1);
        let has_header = || {
            ["GM[", "FF[", "CA[", "SZ["]
                .iter()
                .any(|name| memmem::find(&bytes[start..end], name.as_bytes()).is_some())
        };
        if bytes[..start].trim_ascii_end().ends_with(b")") && has_header() {
            break;
        }
        start = end;
    }
    start
}

/// The value of SGF's `CA` or of UGF's `Lang`.
fn declared_label(game: &[u8]) -> &str {
    let mut from = 0;
    let start = loop {
        let Some(found) = memmem::find(&game[from..], b"CA") else {
            break memmem::find(game, b"[Header]")
                .and(memmem::find(game, b"\nLang="))
                .map(|at| at + "\nLang=".len());
        };
        let name_start = from + found;
        let name_end = from + found + 2;
        let is_whole_name = name_start == 0 || !game[name_start - 1].is_ascii_uppercase();
        from = skip_spaces(game, name_end);
        if is_whole_name && byte_at(game, from) == b'[' {
            break Some(from + 1);
        }
    };
    let value = &game[start.unwrap_or(game.len())..];
    let length = value.iter().take(40).take_while(|byte| matches!(byte, b' '..=b'Z' | b'_'..=b'z')).count();
    std::str::from_utf8(&value[..length]).unwrap_or("")
}
