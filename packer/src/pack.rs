//! Module to text.

use crate::format::*;
use std::ops::Range;
use wasmparser::{FunctionBody, Operator, Parser, Payload, Result};

/// The stack comes first in memory, and the constant data after it.
const DATA: Range<i32> = 1 << 20..(1 << 20) + (1 << 16);
const LOADS_AND_STORES: Range<u8> = 0x28..0x3f;
const ADD_AND_SUBTRACT: [u8; 2] = [0x6a, 0x6b];

/// An operand, and the fixed bytes before it.
type Kind<'a> = (usize, &'a [u8]);

#[derive(Default)]
struct Packer<'a> {
    steps: Vec<Kind<'a>>,
    streams: [Vec<u8>; STREAMS],
    verbatim: Vec<u8>,
    far_offset: i32,
    address: i32,
}

fn push_number(out: &mut Vec<u8>, value: u32) {
    let start = out.len();
    out.push(FIRST_DIGIT + (value % LAST_DIGITS) as u8);
    let mut rest = value / LAST_DIGITS;
    while rest > 0 {
        out.insert(start, FIRST_DIGIT + (LAST_DIGITS + (rest - 1) % LEADING_DIGITS) as u8);
        rest = (rest - 1) / LEADING_DIGITS;
    }
}

fn zigzag(value: i32) -> u32 {
    (value << 1 ^ value >> 31) as u32
}

fn is_word_offset(value: i32) -> bool {
    (0..DATA.start).contains(&value) && value % 4 == 0
}

impl<'a> Packer<'a> {
    fn step(&mut self, bytes: &'a [u8], operand: usize, number: u32) {
        self.steps.push((operand, bytes));
        push_number(&mut self.streams[operand], number);
    }

    fn verbatim(&mut self, bytes: &[u8]) {
        self.step(&[], VERBATIM, bytes.len() as u32);
        for &byte in bytes {
            match byte {
                b' '..FIRST_ESCAPE => self.verbatim.push(byte),
                _ => self.verbatim.extend([FIRST_ESCAPE + (byte >> 6), FIRST_ESCAPED + (byte & 63)]),
            }
        }
    }

    fn offset(&mut self, bytes: &'a [u8], offset: i32) {
        let words = offset / 4;
        let number = match words as u32 {
            near @ ..NEAR_WORDS => near,
            _ => NEAR_WORDS + zigzag(words - std::mem::replace(&mut self.far_offset, words)),
        };
        self.step(bytes, OFFSET, number);
    }

    fn instruction(&mut self, operator: &Operator, bytes: &'a [u8], next_opcode: u8) {
        use Operator::*;
        let opcode = &bytes[..1];
        match *operator {
            LocalGet { local_index } | LocalSet { local_index } | LocalTee { local_index } => {
                self.step(opcode, LOCAL, local_index);
            }
            Call { function_index } => self.step(opcode, FUNCTION, function_index),
            Br { relative_depth } | BrIf { relative_depth } => self.step(opcode, OTHER, relative_depth),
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
                    offset => self.step(with_alignment, OTHER, offset as u32),
                }
            }
            BrTable { .. } | I64Const { .. } => self.verbatim(bytes),
            _ if bytes.len() > MOST_FIXED_BYTES => self.verbatim(bytes),
            _ => self.steps.push((NONE, bytes)),
        }
    }

    fn function(&mut self, wasm: &'a [u8], body: &FunctionBody) -> Result<()> {
        let mut reader = body.get_operators_reader()?;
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

    fn finish(mut self) -> Vec<u8> {
        // The commonest kinds get the shortest numbers.
        let mut sorted = self.steps.clone();
        sorted.sort();
        let mut kinds: Vec<&[Kind]> = sorted.chunk_by(PartialEq::eq).collect();
        kinds.sort_by_key(|uses| std::cmp::Reverse(uses.len()));
        assert!(kinds.len() <= MOST_KINDS, "the module has more kinds of step than MOST_KINDS");
        for step in &self.steps {
            let index = kinds.iter().take_while(|uses| uses[0] != *step).count();
            push_number(&mut self.streams[NONE], index as u32);
        }

        let mut header: Vec<usize> = self.streams.iter().map(Vec::len).collect();
        header.push(kinds.len());
        for (operand, bytes) in kinds.iter().map(|uses| uses[0]) {
            header.extend([operand, bytes.len()]);
            header.extend(bytes.iter().map(|byte| usize::from(*byte)));
        }
        let mut text = Vec::new();
        header.into_iter().for_each(|number| push_number(&mut text, number as u32));
        [text, self.streams.concat(), self.verbatim].concat()
    }
}

/// The module as printable ASCII. Its numbers must be written as short as they can be, as optimisers leave them.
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
    Ok(packer.finish())
}
