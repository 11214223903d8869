//! Text to module. Indices wrap, which spares the code a check on each; the build checks what the text unpacks to.

use crate::format::*;
use crate::model::{CHANCE_BITS, Coder, Model, Weights};
use core::hint::select_unpredictable;

/// The most bytes of packed text, and of module.
pub const CAPACITY: usize = 1 << 20;

/// Room for the text or the module.
pub type Buffer = [u8; CAPACITY];

/// Of each digit.
static VALUES: [u8; 128] = {
    let (mut values, mut value) = ([0; 128], 0);
    while value < DIGITS.len() {
        values[DIGITS[value] as usize] = value as u8;
        value += 1;
    }
    values
};

#[inline(always)]
fn take(text: &Buffer, at: &mut usize) -> u8 {
    *at += 1;
    text[(*at - 1) % CAPACITY]
}

#[inline(always)]
fn put(out: &mut Buffer, at: &mut usize, byte: u8) {
    out[*at % CAPACITY] = byte;
    *at += 1;
}

#[inline(never)]
fn take_number(text: &Buffer, at: &mut usize) -> usize {
    let mut value = 0;
    loop {
        let digit = usize::from(VALUES[usize::from(take(text, at) & 127)]);
        if digit < LAST_DIGITS {
            return value * LAST_DIGITS + digit;
        }
        value = value * LEADING_DIGITS + digit - LAST_DIGITS + 1;
    }
}

fn take_verbatim(text: &Buffer, at: &mut usize, is_quoted: &mut bool) -> u8 {
    while text[*at % CAPACITY] == QUOTE {
        *is_quoted ^= true;
        *at += 1;
    }
    if *is_quoted { take(text, at) } else { take_number(text, at) as u8 }
}

/// Returns where it ends.
#[inline(never)]
fn put_leb128(out: &mut Buffer, mut at: usize, mut value: i32, is_signed: bool) -> usize {
    while value >= if is_signed { 64 } else { 128 } || value < -64 {
        put(out, &mut at, value as u8 | 128);
        value >>= 7;
    }
    put(out, &mut at, value as u8 & 127);
    at
}

#[inline(always)]
fn signed(zigzag: usize) -> i32 {
    (zigzag >> 1) as i32 ^ -((zigzag & 1) as i32)
}

struct Decoder<'a> {
    text: &'a Buffer,
    at: usize,
    range: u32,
    /// Where the code lies in the range.
    offset: u32,
}

impl Coder for Decoder<'_> {
    #[inline(always)]
    fn code(&mut self, chance: u32, _: bool) -> bool {
        while self.range < NARROWEST {
            let digit = VALUES[usize::from(take(self.text, &mut self.at) & 127)];
            self.offset = self.offset << CODE_DIGIT_BITS | u32::from(digit);
            self.range <<= CODE_DIGIT_BITS;
        }
        let bound = (self.range >> CHANCE_BITS) * chance;
        let bit = self.offset < bound;
        self.offset -= select_unpredictable(bit, 0, bound);
        self.range = select_unpredictable(bit, bound, self.range - bound);
        bit
    }
}

/// Returns the module's length. The weights must be zeros.
pub fn unpack(text: &Buffer, out: &mut Buffer, weights: &mut Weights) -> usize {
    let (mut header, mut step) = ([0; LONGEST_HEADER], 0);
    for index in 0..take_number(text, &mut step) {
        header[index % LONGEST_HEADER] = take_number(text, &mut step);
    }
    let steps_end = step + header[0];
    let decoder = &mut Decoder { text, at: steps_end + header[1], range: 1, offset: 0 };
    let (mut model, mut verbatim) = (Model::new(weights), steps_end);

    let (mut at, mut body_start, mut far_offset, mut address, mut frame) = (0, 0, 0, 0, 0);
    let (mut is_quoted, mut recent) = (false, Recent::default());
    while step < steps_end {
        let kind = (FIRST_KIND + take_number(text, &mut step) * KIND_LENGTH) % LONGEST_HEADER;
        for index in 0..header[(kind + 1) % LONGEST_HEADER] {
            put(out, &mut at, header[(kind + 2 + index) % LONGEST_HEADER] as u8);
        }
        let operand = header[kind];
        let number = match operand {
            READ..FUNCTION => model.number(decoder, operand, around(text, step), 0),
            FUNCTION => take_number(text, &mut step),
            _ => 0,
        };
        let value = match operand {
            NONE => continue,
            READ | WRITTEN => recent.take(number as u8, operand).into(),
            CONSTANT => signed(number),
            OFFSET if number < NEAR_WORDS => number as i32 * 4,
            OFFSET => {
                far_offset += signed(number - NEAR_WORDS) * 4;
                far_offset
            }
            ADDRESS => {
                address += signed(number);
                address
            }
            NEW_FRAME => {
                frame = number as i32;
                frame
            }
            FRAME => frame,
            VERBATIM => {
                (0..number)
                    .for_each(|_| put(out, &mut at, take_verbatim(text, &mut verbatim, &mut is_quoted)));
                continue;
            }
            BODY_START => {
                (body_start, recent) = (at, Recent::default());
                continue;
            }
            BODY_END => {
                let length = at - body_start;
                let prefix = put_leb128(out, at, length as i32, false) - at;
                out.copy_within(body_start..at, body_start + prefix);
                at = put_leb128(out, body_start, length as i32, false) + length;
                continue;
            }
            _ => number as i32,
        };
        at = put_leb128(out, at, value, header[(kind + 2) % LONGEST_HEADER] == I32_CONST);
    }
    at
}
