//! The boundary with JavaScript. These exports are private to the npm package: `www/core` wraps them.

// wasm-bindgen exports only what is `pub`, but no Rust program can reach this module.
#![allow(private_interfaces)]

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
pub(crate) mod parts;
#[cfg(feature = "viewer")]
mod problem;
#[cfg(feature = "viewer")]
mod reading;
mod results;
#[cfg(feature = "review")]
mod review;
#[cfg(feature = "search")]
mod search;
#[cfg(feature = "search")]
mod zip;

pub(crate) use results::{as_uint8_array, as_uint32_array};

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(feature = "panic-messages")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn print_panics() {
    console_error_panic_hook::set_once();
}
