//! Serde's data as JavaScript's. `serde-wasm-bindgen` does all but the lists and objects, for whose keys it would bring
//! a hash table into the module.

use js_sys::{Array, Object};
use serde::Serialize;
use serde::ser::{SerializeSeq, SerializeStruct, Serializer};
use serde_wasm_bindgen::{Error, Serializer as Library};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Fields;
    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Fields, name: &JsValue, value: &JsValue);
}

const LIBRARY: &Library = &Library::new().serialize_missing_as_null(true);

pub(super) fn plain<T: Serialize + ?Sized>(value: &T) -> JsValue {
    value.serialize(ToPlain).unwrap_or(JsValue::NULL)
}

/// An object, built field by field.
pub(super) struct Plain(Fields);

impl Plain {
    pub fn new() -> Self {
        Self(Object::new().unchecked_into())
    }

    pub fn with(self, name: &'static str, value: impl Into<JsValue>) -> Self {
        self.set(name, value.into());
        self
    }

    fn set(&self, name: &'static str, value: JsValue) {
        thread_local! {
            /// Each is decoded only once.
            static NAMES: RefCell<Vec<(&'static str, JsValue)>> = const { RefCell::new(Vec::new()) };
        }
        NAMES.with_borrow_mut(|names| {
            let at = names.iter().position(|(known, _)| std::ptr::eq(*known, name)).unwrap_or(names.len());
            if at == names.len() {
                names.push((name, name.into()));
            }
            self.0.set(&names[at].1, &value);
        });
    }

    pub fn with_key(self, key: JsValue, value: JsValue) -> Self {
        self.0.set(&key, &value);
        self
    }

    pub fn done(self) -> JsValue {
        self.0.into()
    }
}

impl SerializeStruct for Plain {
    type Ok = JsValue;
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Result<(), Error> {
        self.set(name, plain(value));
        Ok(())
    }

    fn end(self) -> Result<JsValue, Error> {
        Ok(self.done())
    }
}

struct List(Array);

impl List {
    fn push(&self, value: JsValue) {
        self.0.push(&value);
    }
}

impl SerializeSeq for List {
    type Ok = JsValue;
    type Error = Error;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        self.push(plain(value));
        Ok(())
    }

    fn end(self) -> Result<JsValue, Error> {
        Ok(self.0.into())
    }
}

struct ToPlain;

/// Leaves these methods to the library.
macro_rules! as_library {
    ($($method:ident $(<$generic:ident>)? ($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        fn $method$(<$generic: Serialize + ?Sized>)?(self, $($argument: $type),*) -> Result<$result, Error> {
            LIBRARY.$method($($argument),*)
        }
    )*};
}

type Name = &'static str;

impl Serializer for ToPlain {
    type Ok = JsValue;
    type Error = Error;
    type SerializeSeq = List;
    type SerializeStruct = Plain;
    type SerializeTuple = <&'static Library as Serializer>::SerializeTuple;
    type SerializeTupleStruct = <&'static Library as Serializer>::SerializeTupleStruct;
    type SerializeTupleVariant = <&'static Library as Serializer>::SerializeTupleVariant;
    type SerializeMap = <&'static Library as Serializer>::SerializeMap;
    type SerializeStructVariant = <&'static Library as Serializer>::SerializeStructVariant;

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<JsValue, Error> {
        Ok(plain(value))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<List, Error> {
        Ok(List(Array::new()))
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Plain, Error> {
        Ok(Plain::new())
    }

    as_library! {
        serialize_bool(value: bool) -> JsValue;
        serialize_i8(value: i8) -> JsValue;
        serialize_i16(value: i16) -> JsValue;
        serialize_i32(value: i32) -> JsValue;
        serialize_i64(value: i64) -> JsValue;
        serialize_u8(value: u8) -> JsValue;
        serialize_u16(value: u16) -> JsValue;
        serialize_u32(value: u32) -> JsValue;
        serialize_u64(value: u64) -> JsValue;
        serialize_f32(value: f32) -> JsValue;
        serialize_f64(value: f64) -> JsValue;
        serialize_char(value: char) -> JsValue;
        serialize_str(value: &str) -> JsValue;
        serialize_bytes(value: &[u8]) -> JsValue;
        serialize_none() -> JsValue;
        serialize_unit() -> JsValue;
        serialize_unit_struct(name: Name) -> JsValue;
        serialize_unit_variant(name: Name, index: u32, variant: Name) -> JsValue;
        serialize_newtype_struct<T>(name: Name, value: &T) -> JsValue;
        serialize_newtype_variant<T>(name: Name, index: u32, variant: Name, value: &T) -> JsValue;
        serialize_tuple(length: usize) -> Self::SerializeTuple;
        serialize_tuple_struct(name: Name, length: usize) -> Self::SerializeTupleStruct;
        serialize_tuple_variant(name: Name, index: u32, variant: Name, length: usize) -> Self::SerializeTupleVariant;
        serialize_map(length: Option<usize>) -> Self::SerializeMap;
        serialize_struct_variant(name: Name, index: u32, variant: Name, length: usize) -> Self::SerializeStructVariant;
    }
}
