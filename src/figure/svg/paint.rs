//! A theme's colours.
//!
//! Each colour is set by a group that holds no other group, and whose `data-paint` says what it is the colour of.
//! `www/markdown/inline-svg.ts` and `www/ui/pictures/drawing.ts` depend on that.

use crate::constants::look;
use crate::go::Color;

#[derive(Clone, Copy)]
pub(crate) struct Theme {
    colors: &'static [&'static str; 5],
    /// No grain, gloss, shadow or hue.
    pub(super) is_flat: bool,
}

/// A name and a colour.
#[derive(Clone, Copy)]
pub(super) struct Paint(pub &'static str, pub &'static str);

impl Theme {
    pub fn named(name: &str) -> Option<Self> {
        let (colors, is_flat) = match name {
            "" | "auto" | "wood" => (&look::WOOD, false),
            "dark" => (&look::DARK, false),
            "print" => (&look::PRINT, true),
            _ => return None,
        };
        Some(Self { colors, is_flat })
    }

    pub(super) fn board(self) -> Paint {
        Paint("board", self.colors[0])
    }

    pub(super) fn stone(self, color: Color) -> Paint {
        match color {
            Color::Black => Paint("black", self.colors[2]),
            Color::White => Paint("white", self.colors[3]),
        }
    }

    pub(super) fn rim(self) -> Paint {
        Paint("rim", self.colors[4])
    }

    /// For what is drawn on a stone, or on the board.
    pub(super) fn ink(self, stone: Option<Color>) -> Paint {
        match stone {
            None => Paint("line", self.colors[1]),
            Some(Color::Black) => Paint("on-black", "#fff"),
            Some(Color::White) => Paint("on-white", "#000"),
        }
    }

    /// `paint`, in a hue where the theme has any.
    pub(super) fn tinted(self, paint: Paint, hue: &'static str) -> Paint {
        if self.is_flat { paint } else { Paint(paint.0, hue) }
    }
}
