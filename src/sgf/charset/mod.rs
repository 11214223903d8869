//! Bytes to text. The decoding is the platform's; choosing the charset is done here.

mod fit;
pub(crate) mod guess;
mod labels;
mod mend;
mod platform;

use super::grammar::{byte_at, skip_spaces};
use crate::diagnostic::{Code, Notes};
use crate::limits::Limit;
use crate::sgf::scan::scan;
use crate::{Error, ErrorKind, ParseOptions, parts};
use fit::{fits, is_utf8_by_chance, sample};
use labels::{Charset, Family};
use memchr::memchr_iter;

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
        if let Some(at) = text.find(replacement).filter(|_| find(bytes, replacement.as_bytes()).is_none()) {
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

/// Decodes a whole file. Valid UTF-8 is not even copied.
pub(crate) fn decode(mut bytes: Vec<u8>, options: &ParseOptions) -> Result<Decoded, Error> {
    let mut charset = None;
    if let Some(label) = options.encoding.as_deref().or_else(|| utf16_label(&bytes)) {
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
    let Some(charset) = charset else { return decode_each_game(&bytes, options) };
    let mut decoded = Decoded::default();
    decoded.append(&bytes, &charset)?;
    Ok(decoded)
}

/// Chooses a charset for each game of a file.
struct Chooser<'a> {
    file: &'a [u8],
    /// What the file came labelled as. It counts for games that name no charset.
    hinted: Option<Charset>,
    country: Option<&'a str>,
    file_guess: Option<Charset>,
}

impl Chooser<'_> {
    fn choose(&mut self, game: &[u8], declared: Option<&Charset>) -> Result<Charset, Error> {
        let utf8 = Charset::named("utf-8");
        if has_jis_escape(game) {
            return Ok(Charset::named("iso-2022-jp"));
        }
        // Servers say UTF-8 and Latin-1 of any file, so those are no news.
        let telling =
            self.hinted.as_ref().filter(|hint| !matches!(hint.family, Family::Utf8 | Family::Latin));
        let named = declared.or(telling);
        if let Ok(text) = std::str::from_utf8(game) {
            let believed = declared.filter(|declared| !text.is_ascii() && is_utf8_by_chance(text, declared));
            return Ok(believed.cloned().unwrap_or(utf8));
        }
        let game_sample = sample(game);
        // Damaged UTF-8 would fit a charset of single bytes too.
        let candidates = match named {
            Some(named) if matches!(named.family, Family::Latin | Family::Other) => {
                [Some(&utf8), Some(named)]
            }
            _ => [named, Some(&utf8)],
        };
        let fitting = candidates.into_iter().flatten().find(|charset| fits(&game_sample, charset)).cloned();
        fitting.map_or_else(|| self.guess(&game_sample, game.len() < self.file.len()), Ok)
    }

    /// One game of several may have little text, so it leans on the file as a whole.
    fn guess(&mut self, game_sample: &[u8], is_one_of_several: bool) -> Result<Charset, Error> {
        if is_one_of_several && self.file_guess.is_none() {
            self.file_guess = Some(Charset::named(&parts::guess_charset(&sample(self.file), self.country)?));
        }
        let country = self.file_guess.as_ref().and_then(Charset::country).or(self.country);
        Ok(Charset::named(&parts::guess_charset(game_sample, country)?))
    }
}

/// Weighs each game's `CA` against its bytes.
pub(crate) fn decode_each_game(bytes: &[u8], options: &ParseOptions) -> Result<Decoded, Error> {
    let hinted = options.charset_hint.as_deref().and_then(Charset::labelled).filter(Charset::reads_ascii);
    let mut chooser = Chooser { file: bytes, hinted, country: options.country.as_deref(), file_guess: None };
    let mut decoded = Decoded::default();
    let mut rest = bytes;
    let mut last_guess = String::new();
    while !rest.is_empty() {
        let game;
        (game, rest) = rest.split_at(next_game_start(rest));
        let label = declared_label(game);
        let declared = Charset::labelled(label).filter(Charset::reads_ascii);
        let charset = chooser.choose(game, declared.as_ref())?;
        let at = decoded.text.len();
        match declared {
            _ if game.is_ascii() && charset.name == "utf-8" => {}
            Some(declared) if declared.name == charset.name => {}
            Some(_) => {
                let is_guess = std::str::from_utf8(game).is_err() || charset.name != "utf-8";
                decoded.notes.add(Code::WrongCharset.warning_if(is_guess), at, &charset.name);
            }
            None if chooser.hinted.as_ref().is_some_and(|hint| hint.name == charset.name) => {}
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
                .any(|name| find(&bytes[start..end], name.as_bytes()).is_some())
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
        let Some(found) = find(&game[from..], b"CA") else {
            break find(game, b"[Header]").and(find(game, b"\nLang=")).map(|at| at + "\nLang=".len());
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

/// For words as short as these, `memchr::memmem` gains nothing, and adds 2 kB to every page.
fn find(bytes: &[u8], word: &[u8]) -> Option<usize> {
    memchr_iter(word[0], bytes).find(|at| bytes[*at..].starts_with(word))
}
