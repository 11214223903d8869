//! The symbols of `$$` diagrams, for reading and for writing.

use crate::go::Color;
use crate::sgf::Prop;

/// Empty, black and white; each plain, then with each of `MARKS`.
const SYMBOLS: &[u8; 15] = b".CSTMXB#YZOW@QP";
pub(crate) const MARKS: [Prop; 4] = [Prop::CR, Prop::SQ, Prop::TR, Prop::MA];

/// The stone and the mark that a symbol stands for.
pub(crate) fn meaning(symbol: u8) -> (Option<Color>, Option<Prop>) {
    let index = SYMBOLS.iter().position(|known| *known == symbol).unwrap_or(0);
    (
        [None, Some(Color::Black), Some(Color::White)][index / 5],
        MARKS.get((index % 5).wrapping_sub(1)).copied(),
    )
}

/// `mark` is 0 for none, else one more than an index into `MARKS`.
pub(crate) fn symbol(stone: Option<Color>, mark: usize) -> u8 {
    SYMBOLS[usize::from(Color::number(stone)) * 5 + if mark <= MARKS.len() { mark } else { 0 }]
}

pub(super) fn is_edge(symbol: &u8) -> bool {
    matches!(symbol, b'-' | b'+' | b'|')
}

pub(super) fn is_known(symbol: &u8) -> bool {
    SYMBOLS.contains(symbol)
        || is_edge(symbol)
        || b",_?AV*".contains(symbol)
        || symbol.is_ascii_digit()
        || symbol.is_ascii_lowercase()
}
