//! Rust values as plain JavaScript data. `www/core/types.ts` and `plain.ts` have their types.

pub(super) use super::plain::{Plain, plain};
use crate::figure::Figure;
use crate::{Color, Error, GameInfo, Legality, MarkKind, Severity};
use js_sys::{Array, Uint32Array};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

/// An error on its way to becoming an `SgfError`.
pub struct Failure(Error);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Failure> for JsValue {
    fn from(Failure(error): Failure) -> Self {
        Plain::new()
            .with("code", error.code())
            .with("message", &*error.message)
            .with("line", error.line)
            .done()
    }
}

/// `[code, message, line]`, for other crates that use this one from wasm.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        Array::of3(&error.code().into(), &error.message.into(), &error.line.into()).into()
    }
}

/// By SGF property.
pub(super) fn info(info: &GameInfo) -> JsValue {
    info.details.iter().fold(Plain::new(), |all, (prop, text)| all.with(prop.name(), text)).done()
}

pub(super) fn figure(figure: &Figure) -> Plain {
    let cells: Vec<u32> = figure.cells.iter().map(|cell| cell.0).collect();
    Plain::new()
        .with("width", figure.size.width)
        .with("height", figure.size.height)
        .with("region", plain(&figure.region))
        .with("cells", Uint32Array::from(&cells[..]))
        .with("labels", plain(&figure.labels))
        .with("lines", plain(&figure.lines))
        .with("coordinates", figure.coordinates)
}

pub(super) fn names(comma_separated: &str) -> Vec<&str> {
    comma_separated.split(',').collect()
}

pub(super) fn legality_name(legality: Legality) -> &'static str {
    match legality {
        Legality::Legal => "legal",
        Legality::Occupied => "occupied",
        Legality::Suicide => "suicide",
        Legality::Ko => "ko",
        Legality::OffBoard => "off-board",
    }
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
        serializer.serialize_str(self.name())
    }
}
