//! Values on their way to JavaScript. Serde converts them, and `Tsify` writes their TypeScript types.
//!
//! `None` becomes `null`, so a struct with an `Option` that it does not skip says `#[tsify(missing_as_null)]`.

use crate::game::Properties;
use crate::{Error, GameInfo};
use js_sys::{Array, Uint32Array};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible().serialize_bytes_as_arrays(false);
    Ts::new_unchecked(value.serialize(&serializer).unwrap_throw())
}

pub fn list_to_js<T: Tsify + Serialize>(values: &[T]) -> Vec<Ts<T>> {
    values.iter().map(to_js).collect()
}

/// For `#[serde(serialize_with)]`.
pub fn as_uint8_array<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

/// For `#[serde(serialize_with)]`.
pub fn as_uint32_array<S: Serializer>(words: &[u32], serializer: S) -> Result<S::Ok, S::Error> {
    serde_wasm_bindgen::preserve::serialize(&Uint32Array::from(words), serializer)
}

/// By SGF property. A struct's names, unlike a map's, cross the boundary only once.
impl Serialize for GameInfo {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("GameInfo", self.details.len())?;
        for (prop, text) in &self.details {
            object.serialize_field(prop.name(), text)?;
        }
        object.end()
    }
}

impl Serialize for Properties {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, values)| (name, values)))
    }
}

/// An error on its way to becoming an `SgfError`.
#[derive(Debug, Serialize, Tsify)]
pub struct Failure {
    code: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    #[cfg(feature = "edit")]
    #[serde(skip_serializing_if = "Option::is_none")]
    refusal: Option<crate::error::Refusal>,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self {
            code: error.code(),
            message: error.message,
            line: error.line,
            #[cfg(feature = "edit")]
            refusal: error.refusal,
        }
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        to_js(&failure).into()
    }
}

/// `[code, message, line]`, for other crates that use this one from wasm.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        Array::of3(&error.code().into(), &error.message.into(), &error.line.into()).into()
    }
}
