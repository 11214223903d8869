//! What to draw, as callers say it and as the code uses it.

use super::coordinate_style::CoordinateStyle;
use super::crop::Crop;
use super::orientation::Orientation;
use super::svg::Theme;
use crate::decimal::integer;
use crate::go::Rect;
use crate::{Error, Game};

/// What a figure shows. The values are those of the elements' attributes; `None` is the default.
#[derive(Clone, Debug, Default)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct FigureOptions {
    /// `auto`, `none`, or two corners such as `A19:K10`. By default, what the record says.
    pub crop: Option<String>,
    /// Moves of the current line to number, such as `51-100`. `51-` runs to the next `FG`, or to the end.
    /// `none` is the position at the cursor, even at the start of a `$$` diagram.
    pub moves: Option<String>,
    /// `true`, `false`, `variation`, or a count of last moves.
    pub numbers: Option<String>,
    /// Whether to draw coordinates. By default, as `FG` says, else not.
    pub coordinates: Option<bool>,
    /// `letters` (A1), `numbers` (1-1), `japanese` (1-一) or `sgf`. `$$` text has only letters.
    pub coordinate_style: Option<String>,
    /// Turns an SVG by `0`, `90`, `180` or `270` degrees clockwise. With `mirrored` after that, left and right change places.
    pub orientation: Option<String>,
    /// `wood`, `dark` or `print`; `auto` is `wood`.
    pub theme: Option<String>,
    /// What to put before a wiki name to make a link of it. By default, the name is a relative URL.
    pub wiki: Option<String>,
}

/// A range of move numbers.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub first: u32,
    pub last: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Numbers {
    None,
    Last(u32),
    Variation,
}

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub crop: Crop,
    pub span: Option<Span>,
    pub numbers: Option<Numbers>,
    pub coordinates: Option<bool>,
    pub coordinate_style: CoordinateStyle,
    pub orientation: Orientation,
    pub theme: Theme,
    /// Draws no more than this many moves of a span, though cropped and captioned as the whole.
    pub step: Option<u32>,
    /// `$$` text is always in book style, with true numbers and every note.
    pub is_for_text: bool,
}

impl Style {
    pub fn read(options: &FigureOptions, game: &Game) -> Result<Self, Error> {
        fn given(option: &Option<String>) -> Option<&str> {
            option.as_deref().map(str::trim_ascii)
        }
        let crop = match given(&options.crop) {
            None | Some("") => Crop::Record,
            Some("auto") => Crop::Auto,
            Some("none") => Crop::None,
            Some(text) => {
                let corner = |name: &str| game.tree().size.point_named(name.trim_ascii());
                let corners = text
                    .split_once(':')
                    .and_then(|(from, to)| Some(Rect::between(corner(from)?, corner(to)?)));
                Crop::Corners(corners.ok_or_else(|| {
                    Error::bad_option("crop", text, "auto, none, or two corners on the board such as A9:E5")
                })?)
            }
        };
        let span = match given(&options.moves) {
            Some("none") => None,
            // A diagram is its numbered moves, not the position before them.
            None | Some("") => (game.record().is_diagram && game.line().depth() == 0)
                .then_some(Span { first: 1, last: None }),
            Some(text) => Some(
                read_span(text).ok_or_else(|| Error::bad_option("moves", text, "a range such as 51-100"))?,
            ),
        };
        let numbers = match given(&options.numbers) {
            None => None,
            Some("" | "true") => Some(Numbers::Last(u32::MAX)),
            Some("false") => Some(Numbers::None),
            Some("variation") => Some(Numbers::Variation),
            Some(text) => {
                let count = integer(text)
                    .ok_or_else(|| Error::bad_option("numbers", text, "true, false, variation or a count"))?;
                Some(Numbers::Last(count as u32))
            }
        };
        let theme = given(&options.theme).unwrap_or("");
        let theme = Theme::named(theme)
            .ok_or_else(|| Error::bad_option("theme", theme, "auto, wood, dark or print"))?;
        Ok(Self {
            crop,
            span,
            numbers,
            coordinates: options.coordinates,
            coordinate_style: CoordinateStyle::read(given(&options.coordinate_style).unwrap_or(""))?,
            orientation: Orientation::read(given(&options.orientation).unwrap_or(""))?,
            theme,
            step: None,
            is_for_text: false,
        })
    }
}

fn read_span(text: &str) -> Option<Span> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let first = (integer(first.trim_ascii())? as u32).max(1);
    let last = if last.trim_ascii().is_empty() {
        None
    } else {
        Some(integer(last.trim_ascii()).filter(|last| *last as u32 >= first)? as u32)
    };
    Some(Span { first, last })
}
