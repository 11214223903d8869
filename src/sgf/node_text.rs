//! Reads the properties out of one node's text, which the reader has already made well-formed.

use super::value::{self, closing_bracket};
use super::{Prop, Type};
use crate::go::{Move, PointSet, Size};

#[derive(Clone, Copy)]
pub(crate) struct Property<'a> {
    pub prop: Prop,
    pub name: &'a str,
    /// All the values, with their brackets.
    pub raw: &'a str,
}

impl<'a> Property<'a> {
    pub fn values(self) -> Values<'a> {
        Values(self.raw)
    }

    pub fn first(self) -> &'a str {
        self.values().next().unwrap_or("")
    }

    pub fn as_move(self, size: Size) -> Option<Move> {
        let color = self.prop.color().filter(|_| self.prop.value_type() == Type::Move)?;
        Some(Move { color, point: value::point(self.first()).filter(|point| size.contains(*point)) })
    }

    /// Adds every point that the values name.
    pub fn add_points_to(self, points: &mut PointSet) {
        for raw in self.values() {
            let raw = if self.prop.value_type() == Type::Labels { raw.get(..2).unwrap_or("") } else { raw };
            if let Some(rect) = value::rect(raw) {
                points.add(rect);
            }
        }
    }
}

pub(crate) struct Values<'a>(&'a str);

impl<'a> Iterator for Values<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let start = self.0.bytes().position(|byte| byte == b'[')? + 1;
        let end = closing_bracket(self.0.as_bytes(), start);
        let raw = &self.0[start..end];
        self.0 = self.0.get(end + 1..).unwrap_or("");
        Some(raw)
    }
}

pub(crate) struct Properties<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Properties<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { text, at: 0 }
    }
}

impl<'a> Iterator for Properties<'a> {
    type Item = Property<'a>;

    fn next(&mut self) -> Option<Property<'a>> {
        let bytes = self.text.as_bytes();
        while !bytes.get(self.at)?.is_ascii_uppercase() {
            self.at += 1;
        }
        let name_start = self.at;
        while bytes.get(self.at)?.is_ascii_uppercase() {
            self.at += 1;
        }
        let name = &self.text[name_start..self.at];
        let start = self.at;
        let mut end = self.at;
        while let Some(byte) = bytes.get(self.at).filter(|byte| !byte.is_ascii_uppercase()) {
            self.at += 1;
            if *byte == b'[' {
                self.at = closing_bracket(bytes, self.at) + 1;
                end = self.at;
            }
        }
        Some(Property {
            prop: Prop::named(name.as_bytes()),
            name,
            raw: self.text.get(start..end).unwrap_or(""),
        })
    }
}
