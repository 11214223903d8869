//! The boundary with JavaScript. These exports are private to the npm package: `www/core` wraps them.

// wasm-bindgen exports only what is `pub`, but no Rust program can reach this module.
#![allow(private_interfaces)]

pub mod arguments;
#[cfg(feature = "viewer")]
pub mod collection;
#[cfg(all(feature = "viewer", feature = "count"))]
pub mod count;
#[cfg(all(feature = "viewer", feature = "edit"))]
pub mod editing;
#[cfg(feature = "engine-module")]
pub mod engine;
#[cfg(feature = "viewer")]
mod figures;
#[cfg(feature = "viewer")]
pub mod game;
pub(crate) mod parts;
#[cfg(feature = "viewer")]
pub mod problem;
#[cfg(feature = "viewer")]
pub mod reading;
pub mod results;
#[cfg(all(feature = "review", any(feature = "viewer", not(feature = "engine-module"))))]
mod review;
#[cfg(feature = "search")]
pub mod search;
#[cfg(all(feature = "engine", any(feature = "viewer", not(feature = "engine-module"))))]
mod study;
#[cfg(feature = "search")]
mod zip;

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(feature = "panic-messages")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn print_panics() {
    console_error_panic_hook::set_once();
}
