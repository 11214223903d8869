//! What packing and unpacking agree on.
//!
//! A module compresses far better once like is next to like. So it is cut into steps, each a few fixed bytes and then
//! an operand, and every sort of operand has a stream of its own. The text is, in order:
//!
//! 1. the length of each stream, and the count of kinds of step;
//! 2. for each kind, its operand, how many fixed bytes it has, and those bytes;
//! 3. the streams. That of `NONE` has the kind of each step, and that of `VERBATIM` has counts;
//! 4. the verbatim bytes.

pub const NONE: usize = 0;
#[cfg(not(target_arch = "wasm32"))]
pub use plain::*;
/// Signed.
pub const CONSTANT: usize = 4;
/// In words. From `NEAR_WORDS` on, relative to the last such offset.
pub const OFFSET: usize = 5;
/// Relative to the last address.
pub const ADDRESS: usize = 6;
/// So many bytes, copied.
pub const VERBATIM: usize = 7;
pub const STREAMS: usize = 8;
/// Marks where a function's body starts.
pub const BODY_START: usize = 8;
/// Puts the body's length before it.
pub const BODY_END: usize = 9;

/// Unsigned numbers, which unpacking need not tell apart.
#[cfg(not(target_arch = "wasm32"))]
mod plain {
    pub const LOCAL: usize = 1;
    pub const FUNCTION: usize = 2;
    pub const OTHER: usize = 3;
}

pub const MOST_KINDS: usize = 256;
pub const MOST_FIXED_BYTES: usize = 4;
pub const NEAR_WORDS: u32 = 12;
pub const I32_CONST: u8 = 0x41;

// A number is any count of leading digits, and then a last one.
pub const FIRST_DIGIT: u8 = b'#';
pub const LAST_DIGITS: u32 = 68;
pub const LEADING_DIGITS: u32 = 24;

// Verbatim text stays as it is. Any other byte is one of `{|}~` for its top two bits, and a character for the rest.
pub const FIRST_ESCAPE: u8 = b'{';
pub const FIRST_ESCAPED: u8 = b'0';
