//! The unpacker as a module: `www/core/embedded.ts` writes at `text()`, calls `unpack()`, and reads at `module()`.
#![allow(unsafe_code)]

use crate::{Buffer, CAPACITY, WEIGHT_COUNT, Weights};

static mut BUFFERS: [Buffer; 2] = [[0; CAPACITY]; 2];
static mut WEIGHTS: Weights = [0; WEIGHT_COUNT];

#[unsafe(no_mangle)]
extern "C" fn text() -> *const u8 {
    (&raw const BUFFERS).cast()
}

#[unsafe(no_mangle)]
extern "C" fn module() -> *const u8 {
    text().wrapping_add(CAPACITY)
}

#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    let (buffers, weights) = (&raw mut BUFFERS, &raw mut WEIGHTS);
    // SAFETY: there is one thread, and no other reference to either.
    let ([text, module], weights) = unsafe { (&mut *buffers, &mut *weights) };
    crate::unpack(text, module, weights)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
