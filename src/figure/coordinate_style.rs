//! What a figure calls its columns and rows.

use crate::Error;
use crate::go::{Point, Size, column_name, letters};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CoordinateStyle {
    Letters,
    Numbers,
    Japanese,
    Sgf,
}

const SGF_LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn kanji(number: u8) -> String {
    let digit = |value: u8| "一二三四五六七八九".chars().nth(usize::from(value).wrapping_sub(1));
    let mut name = String::new();
    name.extend(digit(number / 10).filter(|_| number >= 20));
    name.extend((number >= 10).then_some('十'));
    name.extend(digit(number % 10));
    name
}

impl CoordinateStyle {
    pub fn read(text: &str) -> Result<Self, Error> {
        Ok(match text {
            "" | "letters" => Self::Letters,
            "numbers" => Self::Numbers,
            "japanese" => Self::Japanese,
            "sgf" => Self::Sgf,
            _ => {
                return Err(Error::bad_option("coordinate-style", text, "letters, numbers, japanese or sgf"));
            }
        })
    }

    /// The name of a point's column, or of its row. Only `Letters` counts rows from the bottom.
    pub fn line_name(self, point: Point, size: Size, is_column: bool) -> String {
        let index = if is_column { point.x } else { point.y };
        let number = match self {
            Self::Sgf => return letters(SGF_LETTERS, index.into()),
            Self::Letters if is_column => return column_name(index),
            Self::Japanese if !is_column => return kanji(index + 1),
            Self::Letters => size.height - index,
            _ => index + 1,
        };
        i32::from(number).to_string()
    }

    /// Such as `Q16`, `16-4`, `16-四` or `pd`.
    pub fn name_of(self, point: Point, size: Size) -> String {
        let dash = if matches!(self, Self::Numbers | Self::Japanese) { "-" } else { "" };
        self.line_name(point, size, true) + dash + &self.line_name(point, size, false)
    }
}
