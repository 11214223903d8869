//! `packer MODULE`: blanks the module's panic locations in place, and prints it packed.

use packer::{blank_panic_locations, pack};
use std::io::Write;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: packer MODULE")?;
    let mut wasm = std::fs::read(&path)?;
    blank_panic_locations(&mut wasm)?;
    let text = pack(&wasm)?;
    std::fs::write(path, wasm)?;
    Ok(std::io::stdout().write_all(&text)?)
}
