//! Tells which moves take no stone, by keeping count of each chain's liberties. Indexing a library is mostly these.
//!
//! The board still plays all the others. A liberty counts once for each stone beside it, so only zero means anything.

use crate::go::{Color, Point, Size};

/// Each row of cells has this many, and the board has a border all round.
const STRIDE: usize = 64;
const CELLS: usize = STRIDE * STRIDE;
const EMPTY: u16 = 0;
const BORDER: u16 = 1;
/// A chain is known by the cell of one of its stones. The bits above that say whose it is.
const COLOR_BITS: [u16; 2] = [CELLS as u16, 2 * CELLS as u16];

pub(super) struct Liberties {
    /// For each cell: its chain, `EMPTY` or `BORDER`.
    chains: [u16; CELLS],
    /// By a chain's cell. Those of `EMPTY` and `BORDER` are written, to save a branch, and never read.
    counts: [u16; CELLS],
    /// The stones of a chain form a ring.
    next_stones: [u16; CELLS],
}

#[inline(always)]
fn cell_of(point: Point) -> usize {
    ((usize::from(point.y) + 1) * STRIDE + usize::from(point.x) + 1) % CELLS
}

#[inline(always)]
fn root(chain: u16) -> usize {
    usize::from(chain) % CELLS
}

#[inline(always)]
fn mask(is_set: bool) -> u16 {
    u16::from(is_set).wrapping_neg()
}

impl Liberties {
    pub fn new() -> Self {
        Self { chains: [BORDER; CELLS], counts: [0; CELLS], next_stones: [0; CELLS] }
    }

    pub fn clear(&mut self, size: Size) {
        let width = usize::from(size.width);
        for y in 0..usize::from(size.height) + 1 {
            let row = &mut self.chains[(y + 1) * STRIDE + 1..][..=width];
            row.fill(if y < size.height.into() { EMPTY } else { BORDER });
            row[width] = BORDER;
        }
    }

    #[inline(always)]
    fn around(&self, cell: usize) -> [u16; 4] {
        let at = |offset: usize| self.chains[cell.wrapping_add(offset) % CELLS];
        [at(1), at(STRIDE), at(CELLS - 1), at(CELLS - STRIDE)]
    }

    #[inline(always)]
    pub fn is_empty(&self, point: Point) -> bool {
        self.chains[cell_of(point)] == EMPTY
    }

    /// Puts a stone on an empty point. Returns whether it and all the chains beside it still have a liberty.
    #[inline(never)]
    pub fn add(&mut self, color: Color, point: Point) -> bool {
        let cell = cell_of(point);
        let own_bit = COLOR_BITS[color as usize];
        let other_bit = COLOR_BITS[color.opponent() as usize];
        let around = self.around(cell);
        let mut own = own_bit | cell as u16;
        let mut free = 0;
        for chain in around {
            free += u16::from(chain == EMPTY);
            own ^= (own ^ chain) & mask(chain & own_bit != 0);
        }
        self.counts[cell] = 0;
        for chain in around {
            self.counts[root(chain)] = self.counts[root(chain)].wrapping_sub(1);
        }
        self.chains[cell] = own;
        self.counts[root(own)] = self.counts[root(own)].wrapping_add(free);
        self.next_stones[cell] = cell as u16;
        self.next_stones.swap(cell, root(own));
        // These are bits and not conditions, so that no branch has to be guessed.
        let mut joining = 0;
        let mut taking = 0;
        for chain in around {
            joining |= chain & own_bit & mask(chain != own);
            taking |= chain & other_bit & mask(self.counts[root(chain)] == 0);
        }
        if joining != 0 {
            self.join(cell, own, own_bit);
        }
        (taking == 0) & (self.counts[root(own)] != 0)
    }

    #[inline(never)]
    fn join(&mut self, cell: usize, own: u16, own_bit: u16) {
        while let Some(other) =
            self.around(cell).into_iter().find(|chain| chain & own_bit != 0 && *chain != own)
        {
            let mut stone = root(other);
            while std::mem::replace(&mut self.chains[stone], own) != own {
                stone = root(self.next_stones[stone]);
            }
            self.counts[root(own)] = self.counts[root(own)].wrapping_add(self.counts[root(other)]);
            self.next_stones.swap(root(own), root(other));
        }
    }

    /// Must be called for every stone of a chain, or for none.
    pub fn remove(&mut self, point: Point) {
        let cell = cell_of(point);
        self.chains[cell] = EMPTY;
        for chain in self.around(cell) {
            self.counts[root(chain)] = self.counts[root(chain)].wrapping_add(1);
        }
    }
}
