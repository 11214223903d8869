//! What is at one point, in one word. `www/board/cell.ts` reads the same bits.

use crate::go::Color;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Cell(pub u32);

impl Cell {
    const STONE: u32 = 0b11;
    /// Circle, square, triangle, cross, selected; from 1.
    pub const MARK: u32 = 0b111 << 2;
    const TERRITORY: u32 = 0b11 << 5;
    pub const DIM: u32 = 1 << 7;
    pub const STAR: u32 = 1 << 8;
    pub const LAST_MOVE: u32 = 1 << 9;
    pub const LABEL: u32 = 1 << 10;
    pub const VISIBLE: u32 = 1 << 11;
    /// Grid lines run from the point to the left; the next three bits are right, up and down.
    /// Where one is missing, the point is on an edge.
    pub const LEFT: u32 = 1 << 12;
    /// The label is a variation's letter.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub const CHOICE: u32 = 1 << 16;
    /// The stone was tried by the reader.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub const TRIED: u32 = 1 << 17;
    /// The point is not part of the board.
    pub const HOLE: u32 = 1 << 18;

    pub fn has(self, bits: u32) -> bool {
        self.0 & bits != 0
    }

    pub fn add(&mut self, bits: u32) {
        self.0 |= bits;
    }

    pub fn remove(&mut self, bits: u32) {
        self.0 &= !bits;
    }

    fn color(bits: u32) -> Option<Color> {
        match bits {
            1 => Some(Color::Black),
            2 => Some(Color::White),
            _ => None,
        }
    }

    pub fn stone(self) -> Option<Color> {
        Self::color(self.0 & Self::STONE)
    }

    pub fn set_stone(&mut self, stone: Option<Color>) {
        self.0 = self.0 & !Self::STONE | u32::from(Color::number(stone));
    }

    pub fn mark(self) -> usize {
        ((self.0 & Self::MARK) >> 2) as usize
    }

    pub fn territory(self) -> Option<Color> {
        Self::color((self.0 & Self::TERRITORY) >> 5)
    }

    /// `kind` is a `MarkKind`: five shapes, then the two territories.
    pub fn add_mark(&mut self, kind: u32) {
        self.add(if kind < 5 { (kind + 1) << 2 } else { (kind - 4) << 5 });
    }
}
