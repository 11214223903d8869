//! Which games ever had a stone of each colour on each point. A word holds that for 64 games, which are so ruled out at once.

use super::history::History;
use super::library::GameId;
use super::pattern::area;
use crate::go::{Color, Size};

/// How many ids in a row share their words.
pub(super) const BLOCK: u32 = u64::BITS;

/// For the games of one block that have one size of board.
pub(super) struct Footprints {
    pub size: Size,
    pub games: u64,
    /// One for each point, row by row, for Black and then for White.
    pub words: Box<[u64]>,
}

impl Footprints {
    pub fn word_of(color: Color, point: usize, size: Size) -> usize {
        color as usize * area(size) + point
    }
}

#[derive(Default)]
pub(super) struct Blocks(Vec<Vec<Footprints>>);

impl Blocks {
    pub fn holding(&self, id: GameId) -> &[Footprints] {
        self.0.get((id / BLOCK) as usize).map_or(&[], Vec::as_slice)
    }

    /// Ids must come in order. Returns how many bytes it took.
    #[inline(never)]
    pub fn add(&mut self, id: GameId, history: &History, size: Size) -> usize {
        self.0.resize_with((id / BLOCK) as usize + 1, || Vec::with_capacity(1));
        let block = &mut self.0[(id / BLOCK) as usize];
        let game = 1 << (id % BLOCK);
        let mut bytes = 0;
        let at = block.iter().position(|footprints| footprints.size == size).unwrap_or_else(|| {
            block.push(Footprints { size, games: 0, words: vec![0; 2 * area(size)].into() });
            bytes = 2 * area(size) * size_of::<u64>();
            block.len() - 1
        });
        block[at].games |= game;
        let words = &mut block[at].words;
        for change in history.changes.iter().filter(|change| change.stone != 0) {
            words[usize::from(change.stone - 1) * area(size) + usize::from(change.point)] |= game;
        }
        bytes
    }

    /// Forgets the ids from `end` on. Returns how many bytes that freed.
    pub fn truncate(&mut self, end: GameId) -> usize {
        let dropped = self.0.drain(self.0.len().min((end / BLOCK) as usize + 1)..);
        let bytes = dropped.flatten().map(|footprints| size_of_val(&*footprints.words)).sum();
        let kept = (1 << (end % BLOCK)) - 1;
        for footprints in self.0.get_mut((end / BLOCK) as usize).into_iter().flatten() {
            footprints.games &= kept;
            footprints.words.iter_mut().for_each(|word| *word &= kept);
        }
        bytes
    }
}
