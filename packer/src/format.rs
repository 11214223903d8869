//! What packing and unpacking agree on.
//!
//! A module is cut into steps, each a few fixed bytes and then an operand. The text is, in order:
//!
//! 1. how many numbers the header has;
//! 2. the header: the lengths of the next two parts, and `KIND_LENGTH` numbers for each kind of step;
//! 3. the kind of each step;
//! 4. the verbatim bytes;
//! 5. the operands, in an arithmetic code whose chances come from `Model`.
//!
//! The server's compression does nearly as well on the kinds as a model would, and at no cost in time.

// Operands. Those that unpacking does not name are plain unsigned numbers.
pub const NONE: usize = 0;
/// A local that is read, by its place in `Recent`.
pub const READ: usize = 1;
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub const BRANCH: usize = 2;
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub const OTHER: usize = 3;
/// In words. From `NEAR_WORDS` on, relative to the last such offset.
pub const OFFSET: usize = 4;
/// Relative to the last address.
pub const ADDRESS: usize = 5;
/// The local that will hold the address of the function's stack frame.
pub const NEW_FRAME: usize = 6;
/// How many verbatim bytes to copy.
pub const VERBATIM: usize = 7;
/// A local that is written, by its place in `Recent`.
pub const WRITTEN: usize = 8;
/// Signed.
pub const CONSTANT: usize = 9;
/// It stands among the kinds, because it foretells the next ones. The operands above are modelled.
pub const FUNCTION: usize = 10;

// Operands that have no number.
/// The last `NEW_FRAME` again.
pub const FRAME: usize = 11;
pub const BODY_START: usize = 12;
/// Puts the function body's length at its start.
pub const BODY_END: usize = 13;

/// A kind is its operand, how many fixed bytes it has, and room for those.
pub const KIND_LENGTH: usize = 2 + MOST_FIXED_BYTES;
pub const MOST_FIXED_BYTES: usize = 3;
pub const FIRST_KIND: usize = 2;
pub const LONGEST_HEADER: usize = 2048;
pub const NEAR_WORDS: usize = 12;
pub const I32_CONST: usize = 0x41;

// A number is any count of leading digits, and then a last one.
// The digits are in an order that brotli likes, and none needs escaping in a script.
pub const DIGITS: &[u8; LAST_DIGITS + LEADING_DIGITS] =
    b"0a #B%b(A,.)='1ecE$<:>C&*+-/23456789;?@DFGHIJKLMNOPQRSTUVWXYZ[]^_`dfghjklmnpqrstvwxziouy{|}~";
pub const LAST_DIGITS: usize = 68;
pub const LEADING_DIGITS: usize = 24;

/// The arithmetic code uses the first 64 digits, and takes another whenever its range is below `NARROWEST`.
pub const CODE_DIGIT_BITS: u32 = 6;
pub const NARROWEST: u32 = 1 << 24;

/// Verbatim bytes are numbers; but between two of these, which is no digit, they are text as it is.
pub const QUOTE: u8 = b'!';

/// A function's locals, those used lately first.
pub struct Recent(pub [u8; 256]);

impl Default for Recent {
    fn default() -> Self {
        Self(core::array::from_fn(|local| local as u8))
    }
}

impl Recent {
    /// The local at a place. One that is written moves to the front, and one that is read halfway there.
    pub fn take(&mut self, place: u8, operand: usize) -> u8 {
        let (local, mut at) = (self.0[usize::from(place)], place);
        while at > if operand == READ { place / 2 } else { 0 } {
            self.0[usize::from(at)] = self.0[usize::from(at - 1)];
            at -= 1;
        }
        self.0[usize::from(at)] = local;
        local
    }
}

/// The four bytes on each side of a place in the text.
pub fn around(text: &[u8], at: usize) -> [u8; 8] {
    text.get(at.wrapping_sub(4)..).and_then(<[u8]>::first_chunk).copied().unwrap_or_default()
}
