//! Cuts SGF text into tokens. It never fails: what it cannot place is `Junk`.

use super::grammar::{byte_at, end_before_lost_bracket, ends_text, is_space, is_structure, name_at, skip};
use super::value::{closing_bracket, next_bracket, point_of};
use super::{Prop, Type};
use crate::go::Size;

/// Each value carries its property's name through repair, so a longer word is junk.
pub(super) const LONGEST_NAME: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Open,
    Close,
    Node,
    /// A property's name; `Lexer::prop` says which.
    Name,
    Value(Flaw),
    Junk,
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    None,
    /// The value holds a `]` that should have been escaped.
    StrayBracket,
    /// Its own `]` is missing.
    LostBracket,
    /// The input ends inside it.
    Cut,
}

pub(super) struct Lexer<'a> {
    bytes: &'a [u8],
    pub at: usize,
    /// The last token's text; for a value, what is inside the brackets.
    pub start: usize,
    pub end: usize,
    pub prop: Prop,
    /// Whether the last name is all capitals.
    pub is_name_plain: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(bytes: &'a [u8], at: usize) -> Self {
        Self { bytes, at, start: at, end: at, prop: Prop::Unknown, is_name_plain: true }
    }

    /// Takes the start of the next node, if that is a move on the board or a pass. Returns where the move starts.
    #[inline(always)]
    pub fn plain_move(&mut self, size: Size) -> Option<usize> {
        let at = self.at + usize::from(is_space(byte_at(self.bytes, self.at)));
        self.at = match *self.bytes.get(at..)? {
            [b';', b'B' | b'W', b'[', b']', ..] => at + ";B[]".len(),
            [b';', b'B' | b'W', b'[', x, y, b']', ..] => match point_of(x, y) {
                Some(point) if size.contains(point) => at + ";B[xy]".len(),
                _ => return None,
            },
            _ => return None,
        };
        if !self.is_at_node_end() {
            // For a second value, which reads the same after `W`.
            self.prop = Prop::B;
        }
        Some(at + 1)
    }

    /// Whether the node plainly ends here.
    #[inline(always)]
    pub fn is_at_node_end(&self) -> bool {
        let next = self.at + usize::from(is_space(byte_at(self.bytes, self.at)));
        matches!(byte_at(self.bytes, next), b';' | b'(' | b')')
    }

    #[inline(always)]
    pub fn token_bytes(&self) -> &'a [u8] {
        self.bytes.get(self.start..self.end).unwrap_or_default()
    }

    #[inline(always)]
    pub fn next(&mut self) -> Token {
        while is_space(byte_at(self.bytes, self.at)) {
            self.at += 1;
        }
        self.start = self.at;
        if self.at >= self.bytes.len() {
            return Token::End;
        }
        self.at += 1;
        match self.bytes[self.start] {
            b';' => Token::Node,
            b'(' => Token::Open,
            b')' => Token::Close,
            b'[' => Token::Value(self.value()),
            _ => self.name_or_junk(),
        }
    }

    fn name_or_junk(&mut self) -> Token {
        let bytes = self.bytes;
        let start = self.start;
        let mut end = start;
        while byte_at(bytes, end).is_ascii_uppercase() {
            end += 1;
        }
        if (1..=LONGEST_NAME).contains(&(end - start)) && byte_at(bytes, end) == b'[' {
            (self.prop, self.end, self.at) = (Prop::named(&bytes[start..end]), end, end);
            self.is_name_plain = true;
            return Token::Name;
        }
        self.odd_name_or_junk()
    }

    #[cold]
    fn odd_name_or_junk(&mut self) -> Token {
        let bytes = self.bytes;
        let start = self.start;
        let word_end = skip(bytes, start, |byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let is_name = bytes[start].is_ascii_alphabetic()
            && word_end - start <= LONGEST_NAME
            && (byte_at(bytes, word_end) == b'[' || name_at(bytes, start).is_some());
        self.end = match bytes[start] {
            // Some servers save line breaks as the characters \r\n.
            b'\\' if matches!(byte_at(bytes, start + 1), b'r' | b'n' | b't') => start + 2,
            _ if word_end > start => word_end,
            _ => skip(bytes, start + 1, |byte| !byte.is_ascii()),
        };
        self.at = self.end;
        self.is_name_plain = bytes[start..self.end].iter().all(u8::is_ascii_uppercase);
        self.prop = if is_name { Prop::spelled(&bytes[start..self.end]) } else { Prop::Unknown };
        if is_name { Token::Name } else { Token::Junk }
    }

    fn value(&mut self) -> Flaw {
        let bytes = self.bytes;
        let value_type = self.prop.value_type();
        self.start = self.at;
        // Most values are points, too short to be worth scanning.
        if !value_type.holds_text()
            && let Some([b'a'..=b'z', b'a'..=b'z', b']', ..]) = bytes.get(self.at..)
        {
            (self.end, self.at) = (self.at + 2, self.at + 3);
            return Flaw::None;
        }
        let mut open = 0;
        let mut flaw = Flaw::None;
        loop {
            self.end = next_bracket(bytes, self.at);
            self.at = (self.end + 1).min(bytes.len());
            match byte_at(bytes, self.end) {
                b']' if !value_type.holds_text() || self.plainly_ends(open) => return flaw,
                b']' if ends_text(bytes, self.end, open, value_type) => return flaw,
                b']' => (open, flaw) = (open.saturating_sub(1), Flaw::StrayBracket),
                b'[' if value_type.holds_text() => open += 1,
                b'[' => return self.value_with_bracket(),
                _ => return Flaw::Cut,
            }
        }
    }

    /// The common cases of `ends_text`.
    #[inline(always)]
    fn plainly_ends(&self, open: usize) -> bool {
        let mut next = self.at;
        while is_structure(byte_at(self.bytes, next)) {
            next += 1;
        }
        open == 0
            && match self.bytes.get(next..).and_then(<[u8]>::first_chunk) {
                Some([b'A'..=b'Z', b'[', _] | [b'A'..=b'Z', b'A'..=b'Z', b'[']) => true,
                Some([b'[', _, _]) => next == self.at,
                _ => false,
            }
    }

    #[cold]
    fn value_with_bracket(&mut self) -> Flaw {
        let inside = &self.bytes[self.start..self.end];
        let lost = end_before_lost_bracket(inside, self.prop)
            .filter(|length| *length > 0 || self.prop.value_type() == Type::Move);
        if let Some(length) = lost {
            self.end = self.start + length;
            self.at = self.end;
            return Flaw::LostBracket;
        }
        self.end = closing_bracket(self.bytes, self.at);
        self.at = (self.end + 1).min(self.bytes.len());
        if self.end == self.bytes.len() { Flaw::Cut } else { Flaw::None }
    }
}
