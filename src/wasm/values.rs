//! Rust values as plain JavaScript data.

use crate::figure::Figure;
use crate::text::split;
use crate::{Color, Error, GameInfo, MarkKind, Point, Severity};
use js_sys::{Array, Uint32Array};
use serde::{Serialize, Serializer};
use wasm_bindgen::JsValue;

pub(super) fn plain<T: Serialize + ?Sized>(value: &T) -> JsValue {
    const SERIALIZER: serde_wasm_bindgen::Serializer =
        serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&SERIALIZER).unwrap_or(JsValue::NULL)
}

pub(super) fn list(items: &[JsValue]) -> JsValue {
    let array = Array::new();
    for item in items {
        array.push(item);
    }
    array.into()
}

/// `[code, message, line]`, which the wrapper makes an `SgfError`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        list(&[error.code().into(), error.message.as_str().into(), error.line.into()])
    }
}

/// `[id, text, id, text, ...]`
pub(super) fn info(info: &GameInfo) -> JsValue {
    let array = Array::new();
    for (prop, text) in &info.details {
        array.push(&prop.name().into());
        array.push(&text.as_str().into());
    }
    array.into()
}

/// `[figure, cells, width, height]`
pub(super) fn figure(figure: &Figure) -> JsValue {
    let cells: Vec<u32> = figure.cells.iter().map(|cell| cell.0).collect();
    list(&[
        plain(figure),
        Uint32Array::from(&cells[..]).into(),
        figure.size.width.into(),
        figure.size.height.into(),
    ])
}

/// A negative `x` is a pass. Coordinates too large for a `Point` become ones that are off every board.
pub(super) fn point(x: i32, y: i32) -> Option<Point> {
    let line = |value: i32| u8::try_from(value).unwrap_or(u8::MAX);
    (x >= 0).then(|| Point::new(line(x), line(y)))
}

pub(super) fn names(comma_separated: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for name in split(comma_separated, b',') {
        names.push(name);
    }
    names
}

impl Serialize for Color {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.letter())
    }
}

impl Serialize for Severity {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(match self {
            Self::Note => "note",
            Self::Warning => "warning",
        })
    }
}

impl Serialize for MarkKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        const NAMES: &str = "circle square triangle cross selected blackTerritory whiteTerritory";
        serializer.serialize_str(crate::text::field(NAMES, b' ', *self as usize))
    }
}
