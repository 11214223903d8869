//! The ways in which a whole game can be turned, and what they do to single values.

use crate::go::{Point, Size};

/// A change to a whole game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(not(feature = "edit"), allow(dead_code))]
pub enum Transform {
    /// A quarter turn clockwise.
    Rotate,
    /// Left becomes right.
    FlipHorizontal,
    /// Top becomes bottom.
    FlipVertical,
    /// The players change colours, with their stones, clocks and result.
    SwapColors,
}

impl Transform {
    /// `size` is the board's before the change.
    pub(crate) fn point(self, Point { x, y }: Point, size: Size) -> Point {
        match self {
            Self::Rotate => Point::new(size.height - 1 - y, x),
            Self::FlipHorizontal => Point::new(size.width - 1 - x, y),
            Self::FlipVertical => Point::new(x, size.height - 1 - y),
            Self::SwapColors => Point::new(x, y),
        }
    }

    pub(crate) fn size(self, size: Size) -> Size {
        if self == Self::Rotate { Size { width: size.height, height: size.width } } else { size }
    }
}

/// A number with the other sign, and otherwise as it was written.
pub(crate) fn negated(number: &str) -> String {
    let digits = number.trim_start_matches(['+', '-']);
    let is_zero = !digits.contains(|digit| matches!(digit, '1'..='9'));
    match number.starts_with('-') {
        _ if is_zero => number.into(),
        true => digits.into(),
        false => format!("-{digits}"),
    }
}

const COLOR_WORDS: [[&str; 2]; 10] = [
    ["black", "white"],
    ["blk", "wht"],
    ["schwarz", "weiß"],
    ["schwarz", "weiss"],
    ["noir", "blanc"],
    ["noirs", "blancs"],
    ["negro", "blanco"],
    ["negras", "blancas"],
    ["чёрные", "белые"],
    ["черные", "белые"],
];

fn other_color_word(word: &str, is_first: bool) -> Option<String> {
    let lower = word.to_lowercase();
    let letters = is_first.then_some(&["b", "w"]);
    let pair = COLOR_WORDS.iter().chain(letters).find(|pair| pair.contains(&&*lower))?;
    let other = pair[usize::from(pair[0] == lower)];
    let capitals = word.chars().take_while(|letter| letter.is_uppercase()).count();
    let capitals = if capitals > 1 { usize::MAX } else { capitals };
    Some(
        other
            .chars()
            .take(capitals)
            .flat_map(char::to_uppercase)
            .chain(other.chars().skip(capitals))
            .collect(),
    )
}

/// A result such as `B+R`, `Black wins` or `207수 흑불계승` for the other colour. The players' `names` stay as they are.
pub(crate) fn swapped_result(result: &str, names: &[&str]) -> String {
    let is_word = |letter: char| letter.is_alphabetic() && letter < '\u{1100}';
    let is_japanese = result.contains(|letter| matches!(letter, 'ぁ'..='ん' | '目'));
    let is_japanese = is_japanese && !result.contains('胜');
    let is_name = |name: &&&str| name.chars().nth(1).is_some() && other_color_word(name, true).is_none();
    let names: Vec<_> = names.iter().filter(is_name).collect();
    let mut swapped = String::new();
    let mut rest = result;
    while let Some(first) = rest.chars().next() {
        let word = &rest[..rest.find(|letter| !is_word(letter)).unwrap_or(rest.len())];
        let name = names.iter().find(|name| name.len() >= word.len() && rest.starts_with(**name));
        let (length, other) = match first {
            _ if name.is_some() => (name.map_or(0, |name| name.len()), None),
            '黑' | '黒' => (first.len_utf8(), Some("白".into())),
            '白' => (first.len_utf8(), Some(if is_japanese { "黒" } else { "黑" }.into())),
            '흑' => (first.len_utf8(), Some("백".into())),
            '백' => (first.len_utf8(), Some("흑".into())),
            _ if word.is_empty() => (first.len_utf8(), None),
            _ => {
                // A lone letter may be an initial, unless it opens the result or has a margin.
                let next = &rest[word.len()..];
                let is_first = swapped.trim().is_empty() && !next.starts_with('.');
                (word.len(), other_color_word(word, is_first || next.trim_start().starts_with('+')))
            }
        };
        swapped.push_str(other.as_deref().unwrap_or(&rest[..length]));
        rest = &rest[length..];
    }
    swapped
}

#[test]
fn a_result_changes_sides_however_it_is_written() {
    for (result, swapped) in [
        ("B+R", "W+R"),
        ("w + 2.5", "b + 2.5"),
        ("Black+R", "White+R"),
        ("BLACK wins, White resigned", "WHITE wins, Black resigned"),
        ("207 moves, B+3", "207 moves, W+3"),
        ("Weiß gewinnt", "Schwarz gewinnt"),
        ("207수 흑불계승", "207수 백불계승"),
        ("白中押し勝ち", "黒中押し勝ち"),
        ("白中盘胜", "黑中盘胜"),
        ("백홍석 흑 불계승", "백홍석 백 불계승"),
        ("Ann White won as Black", "Ann White won as White"),
        ("B. Smith won", "B. Smith won"),
        ("Void", "Void"),
    ] {
        let names = ["백홍석", "Ann White", "Black"];
        assert_eq!(swapped_result(result, &names), swapped);
        assert_eq!(swapped_result(swapped, &names), result);
    }
}
