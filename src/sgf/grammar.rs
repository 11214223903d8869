//! Look-ahead that tells structure from text in damaged files. On valid SGF it agrees with the grammar.

use super::value::{closing_bracket, next_bracket};
use super::{Kind, Prop, Type};

#[inline(always)]
pub(crate) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

#[inline(always)]
pub(crate) fn byte_at(bytes: &[u8], at: usize) -> u8 {
    if at < bytes.len() { bytes[at] } else { 0 }
}

pub(crate) fn skip(bytes: &[u8], mut at: usize, test: fn(u8) -> bool) -> usize {
    while at < bytes.len() && test(bytes[at]) {
        at += 1;
    }
    at
}

pub(crate) fn skip_spaces(bytes: &[u8], at: usize) -> usize {
    skip(bytes, at, is_space)
}

#[inline(always)]
pub(crate) fn is_structure(byte: u8) -> bool {
    matches!(byte, b';' | b'(' | b')') || is_space(byte)
}

/// The name at `at`, if a `[` follows it.
pub(crate) fn name_at(bytes: &[u8], at: usize) -> Option<&[u8]> {
    let end = skip(bytes, at, |byte| byte.is_ascii_alphabetic());
    (end > at && byte_at(bytes, skip_spaces(bytes, end)) == b'[').then(|| &bytes[at..end])
}

pub(crate) fn is_known(name: &[u8]) -> bool {
    name.iter().any(u8::is_ascii_uppercase) && Prop::spelled(name) != Prop::Unknown
}

/// Whether a standard property, or the end of the record, comes next.
pub(crate) fn resumes(bytes: &[u8], at: usize) -> bool {
    let next = skip(bytes, at, is_structure);
    if next == bytes.len() { bytes[at..].contains(&b')') } else { name_at(bytes, next).is_some_and(is_known) }
}

/// What lies between a `]` and the next bracket.
enum Gap<'a> {
    /// Only what the grammar allows, ending in this name: empty before another value or the end.
    Sound(&'a [u8]),
    /// Something else, up to this offset.
    Junk(usize),
}

fn gap(bytes: &[u8], start: usize) -> Gap<'_> {
    let next = skip(bytes, start, is_structure);
    if next == bytes.len() || byte_at(bytes, skip_spaces(bytes, start)) == b'[' {
        return Gap::Sound(&[]);
    }
    match name_at(bytes, next) {
        Some(name) if name.iter().any(u8::is_ascii_uppercase) => Gap::Sound(name),
        _ => Gap::Junk(next_bracket(bytes, next)),
    }
}

/// Whether the `]` at `at` ends a text value, in which `open` earlier `[` are still unmatched.
pub(crate) fn ends_text(bytes: &[u8], at: usize, open: usize, value_type: Type) -> bool {
    match gap(bytes, at + 1) {
        Gap::Sound(_) if open == 0 => true,
        Gap::Sound(name) => {
            let next = next_bracket(bytes, at + 1);
            let after_next_value = (closing_bracket(bytes, next) + 1).min(bytes.len());
            let could_be_property = match name {
                [] => value_type.is_list(),
                _ => name.iter().all(u8::is_ascii_uppercase) || is_known(name),
            };
            let starts_node = bytes[at..next].contains(&b';');
            let goes_on_soundly = || {
                matches!(gap(bytes, after_next_value), Gap::Sound(_))
                    || byte_at(bytes, skip_spaces(bytes, after_next_value)) == b')'
            };
            let is_text_itself = Prop::spelled(name).value_type().holds_text() && is_known(name);
            next == bytes.len() || (could_be_property && (starts_node || is_text_itself || goes_on_soundly()))
        }
        Gap::Junk(end) => {
            let junk = &bytes[at + 1..end];
            let closes_tree = byte_at(junk, skip_spaces(junk, 0)) == b')';
            match byte_at(bytes, end) {
                b']' => closes_tree && skip_spaces(bytes, end + 1) == bytes.len(),
                b'[' => {
                    let (before, name) = junk.split_at(trailing(junk, |byte| byte.is_ascii_alphabetic()));
                    let starts_node = before.trim_ascii_end().ends_with(b";");
                    let is_property = Prop::spelled(name) != Prop::Unknown && (starts_node || is_known(name));
                    if open == 0 { closes_tree || is_property } else { starts_node && is_property }
                }
                _ => true,
            }
        }
    }
}

/// The offset of the last run of bytes that pass `test`.
fn trailing(bytes: &[u8], test: fn(u8) -> bool) -> usize {
    bytes.iter().rposition(|byte| !test(*byte)).map_or(0, |at| at + 1)
}

/// Where a value that holds no text really ends, given the bytes up to a `[` found inside it.
pub(crate) fn end_before_lost_bracket(value: &[u8], prop: Prop) -> Option<usize> {
    let name_start = trailing(value, |byte| byte.is_ascii_uppercase());
    let is_property = match &value[name_start..] {
        [] => prop.value_type().is_list(),
        name => is_known(name),
    };
    is_property.then(|| trailing(&value[..name_start], is_structure))
}

/// Whether a game starts at `at`, which is outside every game.
pub(crate) fn starts_game(bytes: &[u8], at: usize, is_first_token: bool) -> bool {
    let has_parenthesis = bytes[at] == b'(';
    let inside = if has_parenthesis { skip_spaces(bytes, at + 1) } else { at };
    let has_semicolon = byte_at(bytes, inside) == b';';
    let first = if has_semicolon { skip_spaces(bytes, inside + 1) } else { inside };
    let name = name_at(bytes, first);
    match (has_parenthesis, has_semicolon) {
        // In prose, "(;" is more often a wink than a game, so there it needs a property or a node.
        (true, true) => {
            let next = skip(bytes, first, |byte| byte == b';' || byte == b'\\' || is_space(byte));
            is_first_token
                || name_at(bytes, next).is_some()
                || byte_at(bytes, next) == b'('
                || byte_at(bytes, first) == b'\\'
        }
        (true, false) => {
            name.is_some_and(|name| is_known(name) || matches!(name, [b'A'..=b'Z', b'A'..=b'Z']))
        }
        (false, _) => name.is_some_and(|name| {
            let prop = Prop::named(name);
            (has_semicolon && prop.kind() == Kind::Root)
                || (prop != Prop::Unknown && bytes[..at].trim_ascii_end().is_empty())
        }),
    }
}

/// Whether a line holds the start of an SGF record, so that what follows may be anything.
pub(crate) fn looks_like_record(line: &str) -> bool {
    let bytes = line.as_bytes();
    let starts_property = |at: usize| name_at(bytes, skip(bytes, at, is_structure)).is_some_and(is_known);
    matches!(line, "(;" | "(") || starts_property(0) || line.find("(;").is_some_and(starts_property)
}
