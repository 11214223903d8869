//! Rust's data as plain JavaScript objects and arrays.

use js_sys::Object;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Fields;
    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Fields, name: &JsValue, value: &JsValue);
}

pub(super) fn plain<T: Serialize + ?Sized>(value: &T) -> JsValue {
    value.serialize(&Serializer::new().serialize_missing_as_null(true)).unwrap_or(JsValue::NULL)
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

    pub fn done(self) -> JsValue {
        self.0.into()
    }
}
