//! The boundary with JavaScript. These exports are private to the npm package: `www/core` wraps them.

mod collection;
mod game;
mod values;
mod viewer;

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
