//! Text to module. It runs once, unoptimised, so its helpers are inlined by hand.

use crate::format::*;

#[derive(Clone, Copy)]
struct Kind {
    operand: u8,
    length: u8,
    bytes: [u8; MOST_FIXED_BYTES],
}

#[inline(always)]
fn read(text: &[u8], at: &mut usize) -> u32 {
    let mut value = 0;
    loop {
        let digit = u32::from(text[*at] - FIRST_DIGIT);
        *at += 1;
        if digit < LAST_DIGITS {
            return value * LAST_DIGITS + digit;
        }
        value = value * LEADING_DIGITS + digit - LAST_DIGITS + 1;
    }
}

#[inline(always)]
fn signed(zigzag: u32) -> i32 {
    (zigzag >> 1) as i32 ^ -((zigzag & 1) as i32)
}

/// Writes LEB128; returns where it ends.
#[inline(always)]
fn write(out: &mut [u8], mut at: usize, mut value: i32, is_signed: bool) -> usize {
    while value >= if is_signed { 64 } else { 128 } || value < -64 {
        out[at] = value as u8 | 128;
        (at, value) = (at + 1, value >> 7);
    }
    out[at] = value as u8 & 127;
    at + 1
}

/// Unpacks into `out`, which needs a few bytes to spare. Returns the module's length.
pub fn unpack(text: &[u8], out: &mut [u8]) -> usize {
    let mut cursor = 0;
    let mut next = || read(text, &mut cursor) as usize;
    // Where each stream is read next, and after them the verbatim bytes.
    let mut places = [0; STREAMS + 1];
    for stream in 0..STREAMS {
        places[stream + 1] = places[stream] + next();
    }
    let mut kinds = [Kind { operand: 0, length: 0, bytes: [0; MOST_FIXED_BYTES] }; MOST_KINDS];
    for kind in &mut kinds[..next()] {
        (kind.operand, kind.length) = (next() as u8, next() as u8);
        for byte in &mut kind.bytes[..kind.length.into()] {
            *byte = next() as u8;
        }
    }

    let (text, steps_end) = (&text[cursor..], places[NONE + 1]);
    let (mut at, mut body_start, mut far_offset, mut address) = (0, 0, 0, 0);
    while places[NONE] < steps_end {
        let kind = kinds[read(text, &mut places[NONE]) as usize];
        out[at..at + MOST_FIXED_BYTES].copy_from_slice(&kind.bytes);
        at += usize::from(kind.length);
        match kind.operand.into() {
            NONE => {}
            BODY_START => body_start = at,
            BODY_END => {
                let length = at - body_start;
                let prefix = write(out, at, length as i32, false) - at;
                out.copy_within(body_start..at, body_start + prefix);
                at = write(out, body_start, length as i32, false) + length;
            }
            VERBATIM => {
                for _ in 0..read(text, &mut places[VERBATIM]) {
                    let mut byte = text[places[STREAMS]];
                    if byte >= FIRST_ESCAPE {
                        places[STREAMS] += 1;
                        byte = (byte - FIRST_ESCAPE) << 6 | (text[places[STREAMS]] - FIRST_ESCAPED);
                    }
                    places[STREAMS] += 1;
                    out[at] = byte;
                    at += 1;
                }
            }
            operand => {
                let number = read(text, &mut places[operand]);
                let value = match operand {
                    CONSTANT => signed(number),
                    OFFSET if number < NEAR_WORDS => number as i32 * 4,
                    OFFSET => {
                        far_offset += signed(number - NEAR_WORDS);
                        far_offset * 4
                    }
                    ADDRESS => {
                        address += signed(number);
                        address
                    }
                    _ => number as i32,
                };
                at = write(out, at, value, kind.bytes[0] == I32_CONST);
            }
        }
    }
    at
}
