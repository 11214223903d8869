//! The blocks that hold a library's main lines, and which of their lanes count.

use super::block::{AnyBlock, LANES};
use super::change_log::ChangeLog;
use super::library::GameId;
use crate::go::Color;

/// Where a game's main line is.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    block: u32,
    lane: u8,
}

pub(super) struct IndexedBlock {
    pub block: AnyBlock,
    /// A bit for each lane whose game is in the library.
    pub committed: u64,
    /// Those, and the games that are being added.
    held: u64,
}

#[derive(Default)]
pub(super) struct PositionIndex {
    /// One goes when the last of its games does.
    pub blocks: Vec<Option<IndexedBlock>>,
    /// Those with a free lane. There is at most one for each size of board and of word.
    unfilled: Vec<usize>,
    pub bytes: usize,
}

impl PositionIndex {
    pub fn add(&mut self, log: &ChangeLog, id: GameId, winner: Option<Color>) -> Slot {
        let can_take =
            |at: &&usize| self.blocks[**at].as_ref().is_some_and(|found| found.block.can_take(log));
        let at = self.unfilled.iter().find(can_take).copied().unwrap_or_else(|| {
            self.unfilled.push(self.blocks.len());
            self.blocks.push(None);
            self.blocks.len() - 1
        });
        let indexed = &mut self.blocks[at];
        self.bytes -= indexed.as_ref().map_or(0, |indexed| indexed.block.bytes());
        let indexed =
            indexed.get_or_insert_with(|| IndexedBlock { block: AnyBlock::new(log), committed: 0, held: 0 });
        let lane = indexed.block.push(log, id, winner);
        indexed.held |= 1 << lane;
        self.bytes += indexed.block.bytes();
        if lane == LANES - 1 {
            self.unfilled.retain(|other| *other != at);
        }
        Slot { block: at as u32, lane: lane as u8 }
    }

    /// From now on, searches see it.
    pub fn commit(&mut self, Slot { block, lane }: Slot) {
        if let Some(indexed) = &mut self.blocks[block as usize] {
            indexed.committed |= 1 << lane;
        }
    }

    pub fn remove(&mut self, Slot { block, lane }: Slot) {
        let Some(indexed) = &mut self.blocks[block as usize] else { return };
        indexed.committed &= !(1 << lane);
        indexed.held &= !(1 << lane);
        if indexed.held == 0 {
            self.bytes -= indexed.block.bytes();
            self.blocks[block as usize] = None;
            self.unfilled.retain(|other| *other != block as usize);
        }
    }
}
