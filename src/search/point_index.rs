//! Which games ever had a stone of each colour on each point. A word holds that for 64 games, which are so ruled out at once.

use super::change_log::ChangeLog;
use super::library::GameId;
use super::pattern::area;
use crate::go::{Color, Size};

/// How many ids in a row share their words.
pub(super) const BLOCK: u32 = u64::BITS;

/// For the games of one block that have one size of board.
pub(super) struct PointIndex {
    pub size: Size,
    pub games: u64,
    /// One for each point, row by row, for Black and then for White.
    pub words: Box<[u64]>,
}

impl PointIndex {
    pub fn word_of(color: Color, point: usize, size: Size) -> usize {
        color as usize * area(size) + point
    }
}

#[derive(Default)]
pub(super) struct Blocks(Vec<Vec<PointIndex>>);

impl Blocks {
    pub fn holding(&self, id: GameId) -> &[PointIndex] {
        self.0.get((id / BLOCK) as usize).map_or(&[], Vec::as_slice)
    }

    /// Ids must come in order. Returns how many bytes it took.
    #[inline(never)]
    pub fn add(&mut self, id: GameId, log: &ChangeLog, size: Size) -> usize {
        self.0.resize_with((id / BLOCK) as usize + 1, || Vec::with_capacity(1));
        let block = &mut self.0[(id / BLOCK) as usize];
        let game = 1 << (id % BLOCK);
        let mut bytes = 0;
        let at = block.iter().position(|point_index| point_index.size == size).unwrap_or_else(|| {
            block.push(PointIndex { size, games: 0, words: vec![0; 2 * area(size)].into() });
            bytes = 2 * area(size) * size_of::<u64>();
            block.len() - 1
        });
        block[at].games |= game;
        let words = &mut block[at].words;
        for change in log.changes.iter().filter(|change| change.stone != 0) {
            words[usize::from(change.stone - 1) * area(size) + usize::from(change.point)] |= game;
        }
        bytes
    }

    /// Forgets the ids from `end` on. Returns how many bytes that freed.
    pub fn truncate(&mut self, end: GameId) -> usize {
        let dropped = self.0.drain(self.0.len().min((end / BLOCK) as usize + 1)..);
        let bytes = dropped.flatten().map(|point_index| size_of_val(&*point_index.words)).sum();
        let kept = (1 << (end % BLOCK)) - 1;
        for point_index in self.0.get_mut((end / BLOCK) as usize).into_iter().flatten() {
            point_index.games &= kept;
            point_index.words.iter_mut().for_each(|word| *word &= kept);
        }
        bytes
    }
}
