//! Values on their way from JavaScript. The wrapper has checked their types.
//!
//! `from_js` reads any struct, but serde's error messages bring 10 kB of float formatting with it. So the three
//! objects that the viewer's module takes are read with `fields!`.

use super::results::to_js;
use crate::figure::description::Word;
use crate::{Color, Error, FigureOptions, Format, Move, ParseOptions, Point};
use serde::de::{DeserializeOwned, value::StrDeserializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub fn from_js<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T, Error> {
    T::from_js(value.js_value()).map_err(|cause| Error::new(crate::ErrorKind::BadOption, cause.to_string()))
}

/// Declares a variable for each field of an object. Used as `Struct { field }`, one name serves both languages.
macro_rules! fields {
    ($object:expr, $($name:ident $(as $key:ident)?: $type:ty),*) => {
        #[wasm_bindgen]
        extern "C" {
            type Fields;
            $(#[wasm_bindgen(method, getter $(, js_name = $key)?)] fn $name(this: &Fields) -> $type;)*
        }
        let object: Fields = $object.js_value().unchecked_into();
        $(let $name = object.$name();)*
    };
}
#[cfg(feature = "search")]
pub(super) use fields;

/// Anything but a whole number from 0 is the index of nothing.
pub fn index(number: f64) -> Option<u32> {
    Some(number as u32).filter(|index| f64::from(*index) == number)
}

/// `None` if no board has such a point.
pub fn read_point(point: &Ts<Point>) -> Option<Point> {
    fields!(point, x: f64, y: f64);
    Some(Point { x: index(x)?.try_into().ok()?, y: index(y)?.try_into().ok()? })
}

/// Where to play, with nowhere for a pass. `None` if no board has such a point.
pub fn read_place(point: Option<Ts<Point>>) -> Option<Option<Point>> {
    point.map_or(Some(None), |point| read_point(&point).map(Some))
}

pub fn read_move(played: &Ts<Move>) -> Option<Move> {
    fields!(played, color: String, point: Option<Ts<Point>>);
    Some(Move { color: Color::from_letter(&color)?, point: read_place(point)? })
}

pub fn read_figure_options(options: &Ts<FigureOptions>) -> FigureOptions {
    type Text = Option<String>;
    fields!(options, crop: Text, moves: Text, numbers: Text, coordinates: Option<bool>, coordinate_style as coordinateStyle: Text,
        orientation: Text, theme: Text, wiki: Text);
    FigureOptions { crop, moves, numbers, coordinates, coordinate_style, orientation, theme, wiki }
}

/// The words for describing a figure.
#[derive(Tsify)]
#[tsify(type = "Record<Word, string>")]
pub struct Words;

pub fn read_words(words: &Ts<Words>) -> impl Fn(Word) -> String {
    let words = words.js_value();
    move |word| {
        let found = js_sys::Reflect::get(&words, &to_js(&word).into());
        found.ok().and_then(|text| text.as_string()).unwrap_or_default()
    }
}

/// A function that gives a text for a text, or nothing.
#[derive(Tsify)]
#[tsify(type = "(text: string) => string | undefined")]
pub struct Lookup;

pub fn read_lookup(lookup: &Ts<Lookup>) -> impl Fn(&str) -> Option<String> {
    let function: js_sys::Function = lookup.js_value().unchecked_into();
    move |text| function.call1(&JsValue::UNDEFINED, &text.into()).ok()?.as_string()
}

pub fn parse_options(
    encoding: Option<String>,
    format: Option<Ts<Format>>,
    charset_hint: Option<String>,
    country: Option<String>,
) -> Result<ParseOptions, Error> {
    let format = format.map(|format| choice("format", &format)).transpose()?;
    Ok(ParseOptions { encoding, format, country, charset_hint })
}

pub fn names(comma_separated: &str) -> Vec<&str> {
    comma_separated.split(',').collect()
}

/// One of an enum's names, given for `option`. The error lists them all.
pub fn choice<T: Tsify + DeserializeOwned>(option: &str, value: &Ts<T>) -> Result<T, Error> {
    let name = value.js_value().as_string().unwrap_or_default();
    T::deserialize(StrDeserializer::<Expected>::new(&name)).map_err(|expected| {
        Error::bad_option(option, &crate::diagnostic::excerpt(&name), &expected.to_string())
    })
}

/// The names that an enum has.
#[derive(Debug)]
struct Expected(&'static [&'static str]);

impl serde::de::Error for Expected {
    fn custom<T>(_: T) -> Self {
        Self(&[])
    }

    fn unknown_variant(_: &str, names: &'static [&'static str]) -> Self {
        Self(names)
    }
}

impl std::error::Error for Expected {}

impl std::fmt::Display for Expected {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (last, others) = self.0.split_last().unwrap_or((&"", &[]));
        write!(formatter, "{} or {last}", others.join(", "))
    }
}
