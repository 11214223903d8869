//! The crate on wasm32, where the platform's `TextDecoder` does the decoding.
#![cfg(target_arch = "wasm32")]

use sgf_viewer::{Collection, Color, ErrorKind, ParseOptions};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
fn detects_a_legacy_charset() {
    let collection = Collection::parse(&b"(;PB[\x90\x58\x96\xec\x82\xb1\x82\xbe\x82\xdc])"[..]).unwrap();
    assert_eq!(collection.encoding(), "shift_jis");
    assert_eq!(collection.info(0).unwrap().name(Color::Black), Some("森野こだま"));
}

#[wasm_bindgen_test]
fn an_unknown_label_is_an_error_and_not_a_trap() {
    let mut options = ParseOptions::default();
    options.encoding = Some("klingon".into());
    let error = Collection::parse_with("(;)", &options).err().unwrap();
    assert_eq!(error.kind, ErrorKind::UnknownEncoding);
    assert_eq!(js_sys::Array::from(&JsValue::from(error)).get(0), "unknown-encoding");
}

#[wasm_bindgen_test]
fn depth_does_not_use_the_stack() {
    let text = format!("(;{}{})", "(;B[]".repeat(200_000), ")".repeat(200_000));
    let mut game = Collection::parse(text).unwrap().game(0).unwrap();
    assert!(game.last());
    assert_eq!(game.path(), "200000");
}
