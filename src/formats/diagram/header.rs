//! A diagram's first line: `$$Wc9m21 Title (24 at 21)`.

use crate::go::Color;
use crate::text::{after, after_any, leading_integer, take_while, trim};

pub(super) struct Header<'a> {
    pub first_color: Color,
    pub has_coordinates: bool,
    pub size: Option<i32>,
    pub first_number: i32,
    pub title: &'a str,
}

/// Whether a line starts with flags that no row would: hard against the `$$`, and a word to themselves.
pub(super) fn starts_with_flags(line: &str) -> bool {
    let (flags, rest) = take_while(line, |byte| b"BWcm".contains(byte) || byte.is_ascii_digit());
    flags.bytes().next().is_some_and(|first| first.is_ascii_alphabetic())
        && rest.bytes().next().is_none_or(|byte| byte == b' ')
}

impl<'a> Header<'a> {
    pub fn read(line: &'a str) -> Self {
        let plain = |title| Self {
            first_color: Color::Black,
            has_coordinates: false,
            size: None,
            first_number: 1,
            title,
        };
        let (mut header, mut rest) = (plain(""), line);
        loop {
            rest = if let Some(next) = after(rest, "B") {
                next
            } else if let Some(next) = after(rest, "W") {
                header.first_color = Color::White;
                next
            } else if let Some(next) = after(rest, "c") {
                header.has_coordinates = true;
                next
            } else if let Some((size, next)) = leading_integer(rest) {
                header.size = Some(size);
                next
            } else if let Some((number, next)) = after(rest, "m").and_then(leading_integer) {
                header.first_number = number.min(1_000_000);
                next
            } else {
                break;
            };
        }
        // In "$$White to play" or "$$3-3 point" the flags were the start of a title.
        if rest.bytes().next().is_some_and(|byte| byte.is_ascii_alphabetic() || byte == b'-') {
            let first_color = if after(line, "White").is_some() { Color::White } else { Color::Black };
            return Self { first_color, ..plain(trim(line)) };
        }
        Self { title: trim(after(rest, "\u{a0}").unwrap_or(rest)), ..header }
    }

    /// The next "5 at 1" of a title: the two numbers, and the text after them.
    pub fn next_note(mut title: &str) -> Option<(i32, i32, &str)> {
        while !title.is_empty() {
            let start = take_while(title, |byte| !byte.is_ascii_digit()).1;
            title = take_while(start, u8::is_ascii_digit).1;
            let target =
                after_any(title, " at | on ").map(|target| after_any(target, "B|W").unwrap_or(target));
            if let (Some((number, _)), Some((target, rest))) =
                (leading_integer(start), target.and_then(leading_integer))
            {
                return Some((number, target, rest));
            }
        }
        None
    }
}
