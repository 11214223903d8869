//! Files that are not records, and what they seem to be instead.

use crate::diagnostic::excerpt;
use crate::text::contains_any;
use crate::{Error, ErrorKind};

/// An offset, the bytes there, and what they show.
const SIGNATURES: &[(usize, &[u8], &str)] = &[
    (0, b"\x89PNG", "a PNG picture"),
    (0, b"\xff\xd8\xff", "a JPEG picture"),
    (0, b"GIF87a", "a GIF picture"),
    (0, b"GIF89a", "a GIF picture"),
    (8, b"WEBPVP8", "a WebP picture"),
    (0, b"%PDF-", "a PDF document"),
    (0, b"PK\x03\x04", "a zip archive. Unpack it first"),
    (0, b"\x1f\x8b", "a gzip archive. Unpack it first"),
    (0, b"Rar!\x1a", "a RAR archive. Unpack it first"),
    (0, b"7z\xbc\xaf", "a 7z archive. Unpack it first"),
    (257, b"ustar", "a tar archive. Unpack it first"),
];

fn seems_to_be(what: &str) -> Error {
    Error::new(ErrorKind::NoGame, format!("No game found: this seems to be {what}."))
}

/// Refuses pictures and archives, even if a record shows through: it could only be a part of what they hold.
pub(crate) fn refuse_known_binary(bytes: &[u8]) -> Result<(), Error> {
    let found =
        SIGNATURES.iter().find(|(at, mark, _)| bytes.get(*at..).is_some_and(|rest| rest.starts_with(mark)));
    found.map_or(Ok(()), |(_, _, what)| Err(seems_to_be(what)))
}

/// Why text in which no game was found holds none.
pub(crate) fn no_game(text: &str) -> Error {
    let head = super::head(text).trim_ascii();
    let lower = head.to_ascii_lowercase();
    if head.is_empty() {
        Error::new(ErrorKind::NoGame, "No game found: the file is empty.")
    } else if head.bytes().filter(|byte| *byte < 9).count() * 200 > head.len() {
        seems_to_be("binary data")
    } else if head.starts_with('<')
        && contains_any(&lower, &["<!doctype html", "<html", "<head", "<body", "<script", "<h1"])
    {
        let title = lower
            .find("<title>")
            .and_then(|at| head.get(at + "<title>".len()..).unwrap_or("").split_once('<'));
        let title =
            title.map(|(title, _)| format!(", titled “{}”", excerpt(title.trim_ascii()))).unwrap_or_default();
        seems_to_be(&format!("a web page{title}"))
    } else if lower.starts_with("<?xml") || lower.starts_with("<svg") {
        seems_to_be("XML or an SVG picture")
    } else if head.starts_with('{') {
        seems_to_be("JSON")
    } else if head.starts_with("#!") || contains_any(head, &["function(", "function (", "for(", ")=>"]) {
        seems_to_be("a script")
    } else {
        Error::new(ErrorKind::NoGame, "No game found: this is not SGF, GIB, NGF, UGF or a $$ diagram.")
    }
}
