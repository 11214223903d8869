//! Byte-level damage that would make a decoder swallow the record's punctuation.

use super::labels::Family;
use crate::sgf::grammar::resumes;
use crate::sgf::value::line_break_length;

/// No charset here has a character that starts with this byte.
const MALFORMED: u8 = 0xff;

/// The length of the UTF-8 character that `bytes` start with, if a program has put `?` for some of it.
pub(super) fn length_with_lost_bytes(bytes: &[u8]) -> Option<usize> {
    let length = match bytes.first()? {
        0xc2..0xe0 => 2,
        0xe0..0xf0 => 3,
        0xf0..0xf5 => 4,
        _ => return None,
    };
    let rest = bytes.get(1..length)?;
    (rest.contains(&b'?') && rest.iter().all(|byte| matches!(byte, b'?' | 0x80..0xc0))).then_some(length)
}

pub(super) fn mend(bytes: &[u8], family: Family) -> Vec<u8> {
    let mut out = Vec::with_capacity(bytes.len());
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let rest = &bytes[at + 1..];
        let (kept, skipped): (&[u8], usize) = match rest {
            // A writer that wraps lines by counting bytes broke one inside a character.
            _ if byte == b'\\' && family == Family::Utf8 => match line_break_length(rest) {
                length @ 1.. if matches!(rest.get(length), Some(0x80..0xc0)) => (&[], length + 1),
                _ => (&[byte], 1),
            },
            _ if family == Family::Utf8 && byte >= 0xc2 => match length_with_lost_bytes(&bytes[at..]) {
                Some(length) => (&[MALFORMED], length),
                None => (&[byte], 1),
            },
            _ if !family.is_lead(byte) => (&[byte], 1),
            // A name cut off in the middle of a character.
            [b']', ..] if resumes(rest, 1) => (&[MALFORMED], 1),
            // Writers that escape bytes, not characters, put a backslash before a trail byte.
            [b'\\', b'\\', b']', ..] if resumes(rest, 3) => (&[byte, b'\\'], 3),
            [b'\\', b']', b']' | 0x80.., ..] => (&[byte, b']'], 3),
            [trail, ..] => (&[byte, *trail], 2),
            [] => (&[byte], 1),
        };
        out.extend_from_slice(kept);
        at += skipped;
    }
    out
}
