//! `packer MODULE`: prints the module, packed.

use std::io::Write;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: packer MODULE")?;
    let text = packer::pack(&std::fs::read(path)?)?;
    Ok(std::io::stdout().write_all(&text)?)
}
