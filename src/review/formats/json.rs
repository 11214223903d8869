//! As much JSON as KaTrain needs, at a small part of a library's size. A value is a span, read when asked for.

use crate::review::notation::number;
use crate::text::{after, slice, tail};

#[derive(Clone, Copy)]
pub(super) struct Json<'a>(&'a str);

/// Where the first `separator` is that no string or bracket holds; else the length.
fn end_of_part(text: &str, separator: u8) -> usize {
    let (mut depth, mut is_quoted, mut is_escaped) = (0_usize, false, false);
    let ends = |byte| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'"' => is_quoted = !is_quoted,
            _ if is_quoted => is_escaped = byte == b'\\',
            b'{' | b'[' => depth += 1,
            b'}' | b']' => depth = depth.saturating_sub(1),
            _ => return depth == 0 && byte == separator,
        }
        false
    };
    text.bytes().position(ends).unwrap_or(text.len())
}

impl<'a> Json<'a> {
    pub fn of(text: &'a str) -> Self {
        Self(text.trim_ascii())
    }

    fn between(self, open: &str, close: char) -> Option<&'a str> {
        after(self.0, open)?.strip_suffix(close)
    }

    fn parts(self, open: &str, close: char) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut rest = self.between(open, close).unwrap_or("");
        std::iter::from_fn(move || {
            let end = Some(end_of_part(rest, b',')).filter(|_| !rest.is_empty())?;
            let part = slice(rest, 0, end);
            rest = tail(rest, end + 1);
            Some(part)
        })
    }

    /// None, if it is not an array.
    pub fn items(self) -> impl Iterator<Item = Self> {
        self.parts("[", ']').map(Self::of)
    }

    /// None, if it is not an object.
    pub fn members(self) -> impl Iterator<Item = (&'a str, Self)> {
        self.parts("{", '}').filter_map(|member| {
            let colon = end_of_part(member, b':');
            Some((Self::of(slice(member, 0, colon)).text()?, Self::of(tail(member, colon + 1))))
        })
    }

    /// With its escapes as they were written.
    pub fn text(self) -> Option<&'a str> {
        self.between("\"", '"')
    }

    pub fn number(self) -> Option<f64> {
        number(self.0)
    }
}
