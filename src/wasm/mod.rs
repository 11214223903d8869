//! The boundary with JavaScript. These exports are private to the npm package: `www/core` wraps them.

mod arguments;
#[cfg(feature = "viewer")]
mod collection;
#[cfg(feature = "count")]
mod count;
#[cfg(all(feature = "viewer", feature = "edit"))]
mod editing;
#[cfg(feature = "viewer")]
mod figures;
#[cfg(feature = "viewer")]
mod game;
mod plain;
#[cfg(feature = "viewer")]
mod problem;
#[cfg(feature = "viewer")]
mod reading;
#[cfg(feature = "review-module")]
mod review;
#[cfg(feature = "search")]
mod search;
mod values;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
import type * as Api from "../../www/core/types.js";
import type * as Plain from "../../www/core/plain.js";
"#;

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(feature = "panic-messages")]
#[wasm_bindgen(start)]
fn print_panics() {
    console_error_panic_hook::set_once();
}
