//! Foretells each bit of an operand from the steps around it. Packing and unpacking learn alike as they go.
//!
//! Each of a few contexts has a weight for the bit, and their sum is its log-odds. There is no mixing network, because
//! every page load runs this some 300,000 times.

use crate::format::FUNCTION;

/// A chance is a count out of `1 << CHANCE_BITS`.
pub const CHANCE_BITS: u32 = 12;

const CONTEXTS: usize = 6;
pub const WEIGHT_COUNT: usize = 1 << 19;
/// A weight's low bits count its uses, so that a new one learns faster.
const USES: i32 = 7;
const LEARNING_RATES: [u8; USES as usize + 1] = [92, 71, 58, 50, 44, 39, 36, 32];
/// Log-odds from -8 to 8.
const ODDS_STEPS: usize = 1024;

/// An arithmetic coder, either way.
pub trait Coder {
    /// Writes `bit` and returns it, or reads one. `chance` is that of a 1.
    fn code(&mut self, chance: u32, bit: bool) -> bool;
}

/// In 4096ths, at the hash of a context and a place in a number.
pub type Weights = [i16; WEIGHT_COUNT];

pub struct Model<'a> {
    weights: &'a mut Weights,
    chances: [u16; ODDS_STEPS],
    /// By operand.
    last_numbers: [usize; FUNCTION],
}

impl<'a> Model<'a> {
    pub fn new(weights: &'a mut Weights) -> Self {
        // By multiplying, which gives the same on every machine.
        let (mut chances, mut odds_against) = ([0; ODDS_STEPS], 2957.8_f32);
        for chance in &mut chances {
            *chance = (4096.0 / (1.0 + odds_against)) as u16;
            odds_against *= 0.984_496;
        }
        Self { weights, chances, last_numbers: [0; FUNCTION] }
    }

    /// Codes a number: its length in unary, and then its bits. When reading, the one given is ignored.
    /// `around` is the text of the steps, half up to this one's end and half after it.
    #[inline(never)]
    pub fn number(
        &mut self,
        coder: &mut impl Coder,
        operand: usize,
        around: [u8; 8],
        number: usize,
    ) -> usize {
        let (text, last) = (u64::from_be_bytes(around), self.last_numbers[operand % FUNCTION] as u64);
        let mut salt = operand as u64;
        let contexts = [
            0,
            text & 0xff_ff00_0000,
            text >> 32,
            text & 0xffff_ffff_0000,
            text & 0xff_ffff_ffff,
            text & 0xffff_0000_0000 | last,
        ];
        let hashes = contexts.map(|context| {
            salt += 16;
            ((context | salt << 48).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - WEIGHT_COUNT.ilog2()))
                as usize
        });
        let (wanted, mut length, mut known) = (number as u64 + 4, 2, 1_u64);
        while self.bit(coder, &hashes, length - 2, wanted >> length > 1) {
            length += 1;
        }
        for at in (0..length).rev() {
            let place = (4 + (1 << length) + known) as usize;
            known = known << 1 | u64::from(self.bit(coder, &hashes, place, wanted >> at & 1 == 1));
        }
        self.last_numbers[operand % FUNCTION] = (known - 4) as usize;
        (known - 4) as usize
    }

    #[inline(never)]
    fn bit(&mut self, coder: &mut impl Coder, hashes: &[usize; CONTEXTS], place: usize, bit: bool) -> bool {
        let mut sum = 0;
        for hash in hashes {
            sum += i32::from(self.weights[hash.wrapping_add(place) % WEIGHT_COUNT]);
        }
        let chance =
            self.chances[((sum >> 6) + ODDS_STEPS as i32 / 2).clamp(0, ODDS_STEPS as i32 - 1) as usize];
        let bit = coder.code(chance.into(), bit);
        let error = (i32::from(bit) << CHANCE_BITS) - i32::from(chance);
        for hash in hashes {
            let weight = &mut self.weights[hash.wrapping_add(place) % WEIGHT_COUNT];
            let uses = i32::from(*weight) & USES;
            let change = (error * i32::from(LEARNING_RATES[uses as usize]) + 1024) >> 8 & !USES;
            *weight = weight.wrapping_add((change + i32::from(uses < USES)) as i16);
        }
        bit
    }
}
