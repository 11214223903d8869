//! Module to text.

use crate::format::*;
use crate::model::{CHANCE_BITS, Coder, Model, WEIGHT_COUNT, Weights};
use crate::{CAPACITY, unpack};
use std::ops::Range;
use wasmparser::{FunctionBody, Operator, Parser, Payload};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The stack comes first in memory, and the constant data after it.
const DATA: Range<i32> = 1 << 20..(1 << 20) + (1 << 16);
const LOADS_AND_STORES: Range<u8> = 0x28..0x3f;
const SHORTEST_TEXT: usize = 4;
const GLOBAL_SET: u8 = 0x24;
const ADD_AND_SUBTRACT: [u8; 2] = [0x6a, 0x6b];

/// An operand, and the fixed bytes before it.
type Kind<'a> = (usize, &'a [u8]);

#[derive(Default)]
struct Packer<'a> {
    steps: Vec<Kind<'a>>,
    /// Of the steps that have one.
    numbers: Vec<usize>,
    verbatim: Vec<u8>,
    far_offset: i32,
    address: i32,
    frame: Option<u32>,
    recent: Recent,
}

struct Encoder {
    /// The low end of the range.
    digits: Vec<u8>,
    range: u32,
}

impl Coder for Encoder {
    fn code(&mut self, chance: u32, bit: bool) -> bool {
        while self.range < NARROWEST {
            self.digits.push(0);
            self.range <<= CODE_DIGIT_BITS;
        }
        let bound = (self.range >> CHANCE_BITS) * chance;
        let mut carry = if bit { 0 } else { bound };
        self.range = if bit { bound } else { self.range - bound };
        for digit in self.digits.iter_mut().rev() {
            if carry == 0 {
                break;
            }
            carry += u32::from(*digit);
            *digit = (carry % (1 << CODE_DIGIT_BITS)) as u8;
            carry >>= CODE_DIGIT_BITS;
        }
        bit
    }
}

fn blank_weights() -> Box<Weights> {
    vec![0; WEIGHT_COUNT].try_into().expect("the length is that of the array")
}

fn push_number(out: &mut Vec<u8>, value: usize) {
    let start = out.len();
    out.push(DIGITS[value % LAST_DIGITS]);
    let mut rest = value / LAST_DIGITS;
    while rest > 0 {
        out.insert(start, DIGITS[LAST_DIGITS + (rest - 1) % LEADING_DIGITS]);
        rest = (rest - 1) / LEADING_DIGITS;
    }
}

fn zigzag(value: i32) -> usize {
    (value << 1 ^ value >> 31) as u32 as usize
}

fn is_word_offset(value: i32) -> bool {
    (0..DATA.start).contains(&value) && value % 4 == 0
}

impl<'a> Packer<'a> {
    fn step(&mut self, bytes: &'a [u8], operand: usize, number: usize) {
        self.steps.push((operand, bytes));
        self.numbers.push(number);
    }

    fn verbatim(&mut self, bytes: &[u8]) {
        self.step(&[], VERBATIM, bytes.len());
        let is_text = |byte: &u8| (b' '..=b'~').contains(byte) && *byte != QUOTE;
        for run in bytes.chunk_by(|first, second| is_text(first) == is_text(second)) {
            if is_text(&run[0]) && run.len() >= SHORTEST_TEXT {
                self.verbatim.extend([&[QUOTE], run, &[QUOTE]].concat());
            } else {
                run.iter().for_each(|byte| push_number(&mut self.verbatim, usize::from(*byte)));
            }
        }
    }

    fn offset(&mut self, bytes: &'a [u8], offset: i32) {
        let words = offset / 4;
        let number = match words as usize {
            near @ ..NEAR_WORDS => near,
            _ => NEAR_WORDS + zigzag(words - std::mem::replace(&mut self.far_offset, words)),
        };
        self.step(bytes, OFFSET, number);
    }

    fn local(&mut self, opcode: &'a [u8], operand: usize, local: u32) {
        match self.recent.0.iter().position(|known| u32::from(*known) == local) {
            Some(place) => {
                self.recent.take(place as u8, operand);
                self.step(opcode, operand, place);
            }
            None => self.step(opcode, OTHER, local as usize),
        }
    }

    fn instruction(&mut self, operator: &Operator, bytes: &'a [u8], next_opcode: u8) {
        use Operator::*;
        let opcode = &bytes[..1];
        match *operator {
            LocalGet { local_index } if self.frame == Some(local_index) => self.steps.push((FRAME, opcode)),
            // A function with a frame starts by working out its address.
            LocalTee { local_index } if self.frame.is_none() && next_opcode == GLOBAL_SET => {
                self.frame = Some(local_index);
                self.step(opcode, NEW_FRAME, local_index as usize);
            }
            LocalGet { local_index } => self.local(opcode, READ, local_index),
            LocalSet { local_index } | LocalTee { local_index } => self.local(opcode, WRITTEN, local_index),
            Call { function_index } => self.step(opcode, FUNCTION, function_index as usize),
            Br { relative_depth } | BrIf { relative_depth } => {
                self.step(opcode, BRANCH, relative_depth as usize)
            }
            I32Const { value } if is_word_offset(value) && ADD_AND_SUBTRACT.contains(&next_opcode) => {
                self.offset(opcode, value);
            }
            I32Const { value } if DATA.contains(&value) => {
                let distance = value - std::mem::replace(&mut self.address, value);
                self.step(opcode, ADDRESS, zigzag(distance));
            }
            I32Const { value } => self.step(opcode, CONSTANT, zigzag(value)),
            _ if LOADS_AND_STORES.contains(&bytes[0]) => {
                let (with_alignment, leb) = bytes.split_at(2);
                match leb.iter().rfold(0, |value, byte| value << 7 | i32::from(byte & 127)) {
                    offset if is_word_offset(offset) => self.offset(with_alignment, offset),
                    offset => self.step(with_alignment, OTHER, offset as usize),
                }
            }
            BrTable { .. } | I64Const { .. } => self.verbatim(bytes),
            _ if bytes.len() > MOST_FIXED_BYTES => self.verbatim(bytes),
            _ => self.steps.push((NONE, bytes)),
        }
    }

    fn function(&mut self, wasm: &'a [u8], body: &FunctionBody) -> Result<()> {
        let mut reader = body.get_operators_reader()?;
        (self.frame, self.recent) = (None, Recent::default());
        self.steps.push((BODY_START, &[]));
        self.verbatim(&wasm[body.range().start..reader.original_position()]);
        while !reader.eof() {
            let (operator, start) = reader.read_with_offset()?;
            let end = reader.original_position();
            self.instruction(&operator, &wasm[start..end], wasm.get(end).copied().unwrap_or(0));
        }
        self.steps.push((BODY_END, &[]));
        Ok(())
    }

    fn finish(self) -> Result<Vec<u8>> {
        // The commonest kinds get the shortest numbers.
        let mut sorted = self.steps.clone();
        sorted.sort();
        let mut kinds: Vec<&[Kind]> = sorted.chunk_by(PartialEq::eq).collect();
        kinds.sort_by_key(|uses| std::cmp::Reverse(uses.len()));
        let (mut steps, mut modelled) = (Vec::new(), Vec::new());
        let mut numbers = self.numbers.into_iter();
        let mut next_number = || numbers.next().ok_or("an operand is missing");
        for step in &self.steps {
            push_number(&mut steps, kinds.iter().take_while(|uses| uses[0] != *step).count());
            match step.0 {
                READ..FUNCTION => modelled.push((steps.len(), step.0, next_number()?)),
                FUNCTION => push_number(&mut steps, next_number()?),
                _ => {}
            }
        }

        let mut header = vec![steps.len(), self.verbatim.len()];
        for (operand, bytes) in kinds.iter().map(|uses| uses[0]) {
            header.extend([operand, bytes.len()]);
            header.extend((0..MOST_FIXED_BYTES).map(|at| bytes.get(at).map_or(0, |byte| usize::from(*byte))));
        }
        if header.len() > LONGEST_HEADER {
            return Err("the module has too many kinds of step for LONGEST_HEADER".into());
        }
        let mut text = Vec::new();
        push_number(&mut text, header.len());
        header.into_iter().for_each(|number| push_number(&mut text, number));
        let steps_start = text.len();
        text.extend([steps, self.verbatim].concat());

        let (mut weights, mut encoder) = (blank_weights(), Encoder { digits: Vec::new(), range: 1 });
        let mut model = Model::new(&mut weights);
        for (at, operand, number) in modelled {
            model.number(&mut encoder, operand, around(&text, steps_start + at), number);
        }
        text.extend(encoder.digits.iter().map(|digit| DIGITS[usize::from(*digit)]));
        Ok(text)
    }
}

/// The module as printable ASCII. Fails if that would not unpack to the same bytes, as when a number in
/// the code is written longer than it need be.
pub fn pack(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut packer, mut packed_to) = (Packer::default(), 0);
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::CodeSectionStart { range, size, .. } => {
                packed_to = range.end;
                packer.verbatim(&wasm[..range.end - size as usize]);
            }
            Payload::CodeSectionEntry(body) => packer.function(wasm, &body)?,
            _ => {}
        }
    }
    packer.verbatim(&wasm[packed_to..]);
    let text = packer.finish()?;

    let (mut packed, mut unpacked) = (vec![0; CAPACITY], vec![0; CAPACITY]);
    if text.len().max(wasm.len()) >= CAPACITY {
        return Err("the module has outgrown CAPACITY".into());
    }
    packed[..text.len()].copy_from_slice(&text);
    let length = unpack(packed[..].try_into()?, (&mut unpacked[..]).try_into()?, &mut blank_weights());
    if unpacked[..length] != *wasm {
        return Err("the packed module does not unpack to the same bytes".into());
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::pack;

    /// A module of one function with this code, and a custom section of every byte.
    fn module(code: &[u8]) -> Vec<u8> {
        let sized = |bytes: &[u8]| match bytes.len() {
            length @ ..128 => [&[length as u8], bytes].concat(),
            length => [&[length as u8 | 128, (length >> 7) as u8], bytes].concat(),
        };
        let functions = [vec![1], sized(&[&[0], code, &[0x0b]].concat())].concat();
        let every_byte: Vec<u8> = (0..=255).collect();
        [b"\0asm\x01\0\0\0\x03\x02\x01\0\x0a", &sized(&functions)[..], &[0], &sized(&every_byte)].concat()
    }

    #[test]
    fn every_sort_of_operand_comes_back() {
        let frame = [0x23, 0, 0x41, 0xc0, 0, 0x6b, 0x22, 3, 0x24, 0, 0x20, 3];
        let loads = [0x28, 2, 8, 0x28, 2, 0x80, 2, 0x28, 2, 48, 0x2d, 0, 0x81, 1];
        let constants =
            [0x41, 0x7f, 0x41, 0x80, 0x80, 0x80, 0x80, 0x78, 0x41, 0x90, 0x80, 0xc0, 0, 0x42, 0x7f];
        let jumps =
            [0x10, 0xc8, 1, 0x0d, 64, 0x0e, 1, 0, 1, 0xfc, 10, 0, 0, 0x21, 100, 0x20, 100, 0x20, 0xac, 2];
        let code = [&frame[..], &loads, &constants, &jumps].concat();
        for repeats in [1, 9] {
            let text = pack(&module(&code.repeat(repeats))).unwrap();
            assert!(text.iter().all(|byte| (b' '..=b'~').contains(byte)));
        }
    }

    #[test]
    fn a_padded_number_is_refused() {
        let error = pack(&module(&[0x10, 0x81, 0])).unwrap_err();
        assert!(error.to_string().contains("same bytes"));
    }
}
