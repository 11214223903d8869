//! Recognises the annotated moves that no repair would touch, which spares them a draft.
//!
//! It may always say no. It must never say yes to a node that the rest of this folder would change or note.

use super::values::has_odd_space;
use crate::go::Size;
use crate::sgf::lexer::{Flaw, Lexer, Token};
use crate::sgf::value::point_of;
use crate::sgf::{Kind, Prop, Type};

/// Things already named in the node. Two may share a bit, and then count as a repeat.
#[derive(Default)]
struct Seen(u64);

impl Seen {
    #[inline(always)]
    fn is_new(&mut self, key: u8) -> bool {
        let before = self.0;
        self.0 |= 1 << (key % 64);
        self.0 != before
    }
}

/// Reads on from a node's move to the node's end; returns where its last value ends.
#[inline(never)]
pub(in crate::sgf) fn end_of_sound_annotations(lexer: &mut Lexer, size: Size) -> Option<usize> {
    let mut properties = Seen::default();
    let mut points = Seen::default();
    let mut end = lexer.at;
    let mut is_new_point = |x, y| {
        point_of(x, y)
            .is_some_and(|point| size.contains(point) && points.is_new(point.x.wrapping_add(point.y << 3)))
    };
    let mut prop = Prop::Unknown;
    let mut is_first = false;
    loop {
        let is_sound = match lexer.next() {
            Token::Name => {
                (prop, is_first) = (lexer.prop, true);
                lexer.is_name_plain && properties.is_new(prop as u8)
            }
            Token::Value(Flaw::None) => {
                end = lexer.at;
                let is_only = std::mem::take(&mut is_first);
                match (prop.kind(), prop.value_type(), lexer.token_bytes()) {
                    (Kind::Plain, Type::Text | Type::SimpleText, text) => is_only && !has_odd_space(text),
                    (Kind::Plain, Type::Labels, [x, y, b':', text @ ..]) => {
                        is_new_point(*x, *y) && !has_odd_space(text)
                    }
                    (Kind::Plain | Kind::Count, Type::Number | Type::Real, digits) => {
                        is_only && is_plain_number(digits, prop)
                    }
                    (Kind::Mark, _, [x, y]) => prop != Prop::M && is_new_point(*x, *y),
                    _ => false,
                }
            }
            Token::Node | Token::Open | Token::Close => return Some(end),
            _ => false,
        };
        if !is_sound {
            return None;
        }
    }
}

fn is_plain_number(bytes: &[u8], prop: Prop) -> bool {
    let mut may_have_point = prop.value_type() == Type::Real;
    matches!(bytes, [b'0'..=b'9'] | [b'0'..=b'9', .., b'0'..=b'9'])
        && bytes.len() <= 9
        && bytes
            .iter()
            .all(|byte| byte.is_ascii_digit() || (*byte == b'.' && std::mem::take(&mut may_have_point)))
}
