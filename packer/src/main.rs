//! `packer MODULE`: blanks the module's panic locations in place, and prints it packed.

use packer::{CAPACITY, blank_panic_locations, pack, unpack};
use std::io::Write;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: packer MODULE")?;
    let mut wasm = std::fs::read(&path)?;
    blank_panic_locations(&mut wasm)?;
    let text = pack(&wasm)?;
    if text.len().max(wasm.len()) >= CAPACITY {
        return Err("the module has outgrown the unpacker's CAPACITY".into());
    }
    let mut unpacked = vec![0; CAPACITY];
    let length = unpack(&text, &mut unpacked);
    if unpacked[..length] != wasm {
        return Err("the packed module does not unpack to the same bytes".into());
    }
    std::fs::write(path, wasm)?;
    Ok(std::io::stdout().write_all(&text)?)
}
