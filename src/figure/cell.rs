//! What is at one point, in one word. `constants::cell` has the bits.

use crate::constants::cell::{MARK, MARK_SHIFT, STONE, TERRITORY, TERRITORY_SHIFT};
use crate::game::MarkKind;
use crate::go::Color;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Cell(pub u32);

impl Cell {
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
        Self::color(self.0 & STONE)
    }

    pub fn set_stone(&mut self, stone: Option<Color>) {
        self.0 = self.0 & !STONE | u32::from(Color::number(stone));
    }

    pub fn mark(self) -> usize {
        ((self.0 & MARK) >> MARK_SHIFT) as usize
    }

    pub fn territory(self) -> Option<Color> {
        Self::color((self.0 & TERRITORY) >> TERRITORY_SHIFT)
    }

    /// Its shape, and whose territory it is.
    pub fn mark_kinds(self) -> [Option<MarkKind>; 2] {
        use MarkKind::*;
        let shape = [Circle, Square, Triangle, Cross, Selected].get(self.mark().wrapping_sub(1)).copied();
        [
            shape,
            self.territory().map(|owner| if owner == Color::Black { BlackTerritory } else { WhiteTerritory }),
        ]
    }

    pub fn add_mark(&mut self, kind: MarkKind) {
        self.add(match kind {
            MarkKind::BlackTerritory => 1 << TERRITORY_SHIFT,
            MarkKind::WhiteTerritory => 2 << TERRITORY_SHIFT,
            shape => (shape as u32 + 1) << MARK_SHIFT,
        });
    }
}
