//! Counting matches, and the games that they are in.

use crate::go::Color;

/// How often something happened, and how often each of the pattern's colours went on to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many matches.
    pub count: u32,
    /// Black's and White's.
    pub wins: [u32; 2],
}

impl Tally {
    #[inline(always)]
    pub(super) fn add(&mut self, winner: Option<Color>) {
        self.count += 1;
        if let Some(winner) = winner {
            self.wins[winner as usize] += 1;
        }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            wins: [0, 1].map(|color| self.wins[color] + other.wins[color]),
        }
    }
}

/// Games that are looked at together, so that their matches come in any order. Each has a bit in `games`.
#[derive(Clone, Copy, Default)]
pub(super) struct Batch {
    /// It goes up from one batch to the next.
    pub number: u32,
    pub games: u64,
}

impl Batch {
    /// Notes one game, and returns whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, Self { number, games: game }: Self) -> bool {
        let seen = if self.number == number { self.games } else { 0 };
        *self = Self { number, games: seen | game };
        seen & game == 0
    }
}
