//! Rust records a file, line and column for each place that could panic. A trap prints none of them.

use std::ops::Range;
use wasmparser::{DataKind, Operator, Parser, Payload, Result};

/// A `core::panic::Location`: the address and length of the file's name, the line, and the column.
const LOCATION_BYTES: usize = 16;

/// Zeroes the locations and their file names, in a module whose panics have been replaced by traps.
pub fn blank_panic_locations(wasm: &mut [u8]) -> Result<()> {
    let mut segments = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::DataSection(section) = payload? else { continue };
        for segment in section {
            let segment = segment?;
            if let DataKind::Active { offset_expr, .. } = segment.kind
                && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
            {
                segments.push((value as usize, segment.range.end - segment.data.len()..segment.range.end));
            }
        }
    }
    // A location and its name may be in different segments.
    let mut memory = Vec::new();
    for (address, range) in &segments {
        memory.resize(memory.len().max(address + range.len() + LOCATION_BYTES), 0);
        memory[*address..][..range.len()].copy_from_slice(&wasm[range.clone()]);
    }
    for blank in locations_in(&memory) {
        memory[blank].fill(0);
    }
    for (address, range) in segments {
        wasm[range.clone()].copy_from_slice(&memory[address..][..range.len()]);
    }
    Ok(())
}

fn locations_in(memory: &[u8]) -> Vec<Range<usize>> {
    let word = |at: usize| Some(u32::from_le_bytes(*memory.get(at..)?.first_chunk()?) as usize);
    let location_at = |at: usize| {
        let name = word(at)?..word(at)? + word(at + 4)?;
        let text = memory.get(name.start..name.end + 1)?;
        let is_file = text.ends_with(b".rs\0") && memory[name.clone()].iter().all(u8::is_ascii_graphic);
        is_file.then_some([name, at..at + LOCATION_BYTES])
    };
    (0..memory.len().saturating_sub(LOCATION_BYTES - 1))
        .step_by(4)
        .filter_map(location_at)
        .flatten()
        .collect()
}

#[test]
fn only_locations_and_their_names_are_found() {
    let words = |words: [u32; 4]| words.map(u32::to_le_bytes).concat();
    let memory = [b"....a.rs\0pass...".to_vec(), words([9, 4, 7, 1]), words([4, 4, 7, 1])].concat();
    assert_eq!(locations_in(&memory), [4..8, 32..48]);
}
