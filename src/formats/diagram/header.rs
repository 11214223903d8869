//! A diagram's first line: `$$Wc9m21 Title (24 at 21)`.

use crate::decimal::leading_integer;
use crate::go::Color;
use crate::text::split_while;

pub(super) struct Header<'a> {
    pub first_color: Color,
    pub has_coordinates: bool,
    pub size: Option<i32>,
    pub first_number: i32,
    pub title: &'a str,
}

/// Whether a line starts with flags that no row would: hard against the `$$`, and a word to themselves.
pub(super) fn starts_with_flags(line: &str) -> bool {
    let (flags, rest) = split_while(line, |c| "BWcm".contains(*c) || c.is_ascii_digit());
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
        let mut header = plain("");
        let mut rest = line;
        loop {
            rest = if let Some(next) = rest.strip_prefix('B') {
                next
            } else if let Some(next) = rest.strip_prefix('W') {
                header.first_color = Color::White;
                next
            } else if let Some(next) = rest.strip_prefix('c') {
                header.has_coordinates = true;
                next
            } else if let Some((size, next)) = leading_integer(rest) {
                header.size = Some(size);
                next
            } else if let Some((number, next)) = rest.strip_prefix('m').and_then(leading_integer) {
                header.first_number = number.min(1_000_000);
                next
            } else {
                break;
            };
        }
        // In "$$White to play" or "$$3-3 point" the flags were the start of a title.
        if rest.bytes().next().is_some_and(|byte| byte.is_ascii_alphabetic() || byte == b'-') {
            let first_color = if line.starts_with("White") { Color::White } else { Color::Black };
            return Self { first_color, ..plain(line.trim_ascii()) };
        }
        Self { title: rest.strip_prefix('\u{a0}').unwrap_or(rest).trim_ascii(), ..header }
    }

    /// Of a move, counted from 0.
    pub fn color_of(&self, index: usize) -> Color {
        if index.is_multiple_of(2) { self.first_color } else { self.first_color.opponent() }
    }
}
