//! The unpacker as a module: `www/core/embedded.ts` writes at `text()`, calls `unpack()`, and reads at `module()`.
#![allow(unsafe_code)]

use crate::{Buffer, CAPACITY};

static mut BUFFERS: [Buffer; 2] = [[0; CAPACITY]; 2];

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
    let buffers = &raw mut BUFFERS;
    // SAFETY: there is one thread, and no other reference to the buffers.
    let [text, module] = unsafe { &mut *buffers };
    crate::unpack(text, module)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
