//! A game played on from a position, by a seeded random player. `policy.rs` has how it chooses.

use super::fast_board::*;

const SEED: u64 = 0x2545_f491_4f6c_dd1d;

pub(super) struct Playout {
    pub board: FastBoard,
    /// The empty spots that may be played.
    pub open: Vec<u16>,
    /// For each spot, where it is in `open`.
    slots: Vec<u16>,
    /// See [`Self::widen_into`].
    holders: Vec<Content>,
    /// Candidates for the next move.
    pub replies: Vec<u16>,
    random: u64,
    pub to_play: Content,
    pub last: Spot,
    /// Every move since the start.
    pub moves: Vec<u16>,
    /// How many passes end `moves`. One that waits out a ko does not count.
    passes: u8,
}

impl Playout {
    pub fn new(board: &FastBoard) -> Self {
        let (open, replies, moves, holders) = Default::default();
        let (board, slots) = (board.clone(), vec![0; board.spots()]);
        Self {
            board,
            open,
            slots,
            holders,
            replies,
            random: SEED,
            to_play: BLACK,
            last: NOWHERE,
            moves,
            passes: 0,
        }
    }

    /// Starts again from `board`. Only the spots of `arena` may be played, and those that captures empty.
    pub fn restart(&mut self, board: &FastBoard, arena: &[u16], first: Content) {
        self.board.reset_to(board);
        self.open.clear();
        self.moves.clear();
        for spot in arena {
            self.reopen(*spot);
        }
        (self.to_play, self.last, self.passes) = (first, NOWHERE, 0);
    }

    /// From now on a stone brings the spots beside it into play, but for those that its side holds anyway.
    pub fn widen_into(&mut self, [blacks, whites]: [Vec<u16>; 2]) {
        self.holders = vec![EMPTY; self.board.spots()];
        for (color, held) in [(BLACK, blacks), (WHITE, whites)] {
            for spot in held {
                self.holders[spot as Spot] = color;
            }
        }
    }

    #[inline(always)]
    fn reopen(&mut self, spot: u16) {
        self.slots[spot as Spot] = self.open.len() as u16;
        self.open.push(spot);
    }

    #[inline(always)]
    pub fn is_open(&self, spot: Spot) -> bool {
        let slot = self.slots[spot] as usize;
        slot < self.open.len() && self.open[slot] as Spot == spot
    }

    #[inline(always)]
    pub fn swap_slots(&mut self, a: usize, b: usize) {
        let at_a = self.open[a];
        let at_b = self.open[b];
        (self.open[a], self.open[b]) = (at_b, at_a);
        (self.slots[at_a as Spot], self.slots[at_b as Spot]) = (b as u16, a as u16);
    }

    #[inline(always)]
    pub fn random_below(&mut self, limit: usize) -> usize {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.random >> 32) * limit as u64) >> 32) as usize
    }

    pub fn is_over(&self) -> bool {
        self.passes >= 2
    }

    /// Plays on an open spot, or passes.
    pub fn play(&mut self, spot: Spot) {
        self.passes = if spot == NOWHERE && self.board.ko == NOWHERE { self.passes + 1 } else { 0 };
        self.board.play(spot, self.to_play);
        if spot != NOWHERE {
            self.swap_slots(self.slots[spot] as usize, self.open.len() - 1);
            self.open.pop();
            while let Some(freed) = self.board.freed.pop() {
                self.reopen(freed);
            }
            if !self.holders.is_empty() {
                self.widen_around(spot);
            }
        }
        self.moves.push(spot as u16);
        (self.to_play, self.last) = (enemy_of(self.to_play), spot);
    }

    fn widen_around(&mut self, spot: Spot) {
        each_neighbour!(self.board, spot, next => {
            if self.board.at(next) == EMPTY && self.holders[next] != self.to_play && !self.is_open(next) {
                self.reopen(next as u16);
            }
        });
    }

    /// Plays until both sides pass, or for so long that they must be in a cycle.
    pub fn finish(&mut self) {
        let limit = self.moves.len() + 3 * self.open.len() + 40;
        while !self.is_over() && self.moves.len() < limit {
            let spot = self.choose();
            self.play(spot);
        }
    }
}
