//! JavaScript's objects as arguments. The wrapper has checked their types.

use crate::figure::description::Word;
use crate::{Color, Error, FigureOptions, Format, Move, ParseOptions, Point};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Api.Point")]
    pub type JsPoint;
    #[wasm_bindgen(method, getter)]
    fn x(this: &JsPoint) -> f64;
    #[wasm_bindgen(method, getter)]
    fn y(this: &JsPoint) -> f64;

    #[wasm_bindgen(typescript_type = "Api.Move")]
    pub type JsMove;
    #[wasm_bindgen(method, getter)]
    fn color(this: &JsMove) -> String;
    #[wasm_bindgen(method, getter)]
    fn point(this: &JsMove) -> Option<JsPoint>;

    #[wasm_bindgen(typescript_type = "Plain.FigureTexts")]
    pub type JsFigureOptions;
    #[wasm_bindgen(method, indexing_getter)]
    fn text(this: &JsFigureOptions, name: &str) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn coordinates(this: &JsFigureOptions) -> Option<bool>;

    #[wasm_bindgen(typescript_type = "Plain.Words")]
    pub type JsWords;
    #[wasm_bindgen(method, indexing_getter)]
    fn word(this: &JsWords, name: &str) -> String;
}

pub(super) const FORMATS: [(&str, Format); 5] = [
    ("sgf", Format::Sgf),
    ("diagram", Format::Diagram),
    ("gib", Format::Gib),
    ("ngf", Format::Ngf),
    ("ugf", Format::Ugf),
];

pub(super) fn parse_options(
    encoding: Option<String>,
    format: Option<String>,
    charset_hint: Option<String>,
) -> Result<ParseOptions, Error> {
    let named = |name: String| {
        let found = FORMATS.iter().find(|(known, _)| *known == name).map(|(_, format)| *format);
        found.ok_or_else(|| Error::bad_option("format", &name, "sgf, diagram, gib, ngf or ugf"))
    };
    Ok(ParseOptions { encoding, format: format.map(named).transpose()?, charset_hint })
}

/// Anything but a whole number from 0 is the index of nothing.
pub(super) fn index(number: f64) -> Option<u32> {
    Some(number as u32).filter(|index| f64::from(*index) == number)
}

impl JsPoint {
    /// `None` if no board has such a point.
    pub(super) fn read(&self) -> Option<Point> {
        Some(Point::new(index(self.x())?.try_into().ok()?, index(self.y())?.try_into().ok()?))
    }
}

/// Where to play, with nowhere for a pass. `None` if no board has such a point.
pub(super) fn place(point: Option<JsPoint>) -> Option<Option<Point>> {
    point.map_or(Some(None), |point| point.read().map(Some))
}

impl JsMove {
    pub(super) fn read(&self) -> Option<Move> {
        Some(Move { color: Color::from_letter(&self.color())?, point: place(self.point())? })
    }
}

impl JsFigureOptions {
    pub(super) fn read(&self) -> FigureOptions {
        let [crop, moves, numbers, theme, wiki] =
            ["crop", "moves", "numbers", "theme", "wiki"].map(|name| self.text(name));
        FigureOptions { crop, moves, numbers, coordinates: self.coordinates(), theme, wiki }
    }
}

impl JsWords {
    pub(super) fn say(&self, word: Word) -> String {
        self.word(match word {
            Word::Stone(stone) => stone.map_or("empty", Color::letter),
            Word::Mark(kind) => kind.name(),
            Word::Entry => "entry",
        })
    }
}
