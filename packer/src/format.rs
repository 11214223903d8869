//! What packing and unpacking agree on.
//!
//! A module compresses far better once like is next to like. So it is cut into steps, each a few fixed bytes and then
//! an operand, and every sort of operand has a stream of its own. The text is, in order:
//!
//! 1. how many numbers the header has;
//! 2. the header: where each stream starts, where the verbatim bytes do, and `KIND_LENGTH` numbers for each kind of step;
//! 3. the streams. That of `NONE` has the kind of each step;
//! 4. the verbatim bytes.

// Operands. Those that unpacking does not name are plain unsigned numbers.
pub const NONE: usize = 0;
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub const LOCAL: usize = 1;
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub const FUNCTION: usize = 2;
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub const OTHER: usize = 3;
/// Signed.
pub const CONSTANT: usize = 4;
/// In words. From `NEAR_WORDS` on, relative to the last such offset.
pub const OFFSET: usize = 5;
/// Relative to the last address.
pub const ADDRESS: usize = 6;
/// The local that will hold the address of the function's stack frame.
pub const NEW_FRAME: usize = 7;
/// How many verbatim bytes to copy.
pub const VERBATIM: usize = 8;
pub const STREAMS: usize = 9;

// Operands that need no stream.
/// The last `NEW_FRAME` again.
pub const FRAME: usize = 9;
pub const BODY_START: usize = 10;
/// Puts the function body's length at its start.
pub const BODY_END: usize = 11;

/// A kind is its operand, how many fixed bytes it has, and room for those.
pub const KIND_LENGTH: usize = 2 + MOST_FIXED_BYTES;
pub const MOST_FIXED_BYTES: usize = 3;
pub const LONGEST_HEADER: usize = 1024;
pub const NEAR_WORDS: usize = 12;
pub const I32_CONST: usize = 0x41;

// A number is any count of leading digits, and then a last one.
pub const FIRST_DIGIT: u8 = b'#';
pub const LAST_DIGITS: usize = 68;
pub const LEADING_DIGITS: usize = 24;

// Verbatim text stays as it is. Any other byte is one of `{|}~` for its top two bits, and a character for the rest.
pub const FIRST_ESCAPE: u8 = b'{';
pub const FIRST_ESCAPED: u8 = b'0';
