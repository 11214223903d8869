//! Turns a WebAssembly module into ASCII that a server's brotli or gzip does well on, and back.
//!
//! The build runs `pack` natively. `unpack` becomes a tiny module of its own, which the script runs first:
//! the same loop in JavaScript takes several times as long, because it is over before it has been optimised.
#![cfg_attr(target_arch = "wasm32", no_std)]

#[cfg(target_arch = "wasm32")]
mod boundary;
mod format;
mod model;
#[cfg(not(target_arch = "wasm32"))]
mod pack;
mod unpack;

pub use model::{WEIGHT_COUNT, Weights};
#[cfg(not(target_arch = "wasm32"))]
pub use pack::pack;
pub use unpack::{Buffer, CAPACITY, unpack};
