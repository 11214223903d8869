//! Up to 64 lines of play on one size of board, kept by point instead of by move: when each point held what.
//!
//! Each line has a lane. A point's words for all the lanes lie side by side, so a search reads memory in order.

use super::change_log::ChangeLog;
use super::pattern::{Allowed, area, index_of};
use super::word::{Word, color_of, list_start, tagged, untag, word_move};
use crate::go::{Color, Move, Size};

pub(super) const LANES: usize = u64::BITS as usize;

#[derive(Clone, Copy)]
pub(super) struct Lane {
    /// Its owner's name for it, such as a game's id.
    pub id: u32,
    pub winner: Option<Color>,
    /// Where its part of `Block::moves` starts, and how long that is.
    moves: u32,
    nodes: u32,
    /// Where its part of `Block::lists` starts.
    lists: u32,
    /// Whether the first node has no move and every other node has one.
    is_depth_move_number: bool,
    /// Whether, besides, no stones are set up.
    pub is_only_moves: bool,
    /// Whether, after the first node, the stones that appear are just the moves.
    is_regular: bool,
    pub has_root_move: bool,
}

pub(super) struct Block<W> {
    pub size: Size,
    pub lanes: Vec<Lane>,
    /// For Black and then White, for each point: a bit for each lane that ever had such a stone there.
    pub ever: Box<[u64]>,
    /// For each point and lane: the depth and the stone of its only change, or where its list starts.
    pub points: Box<[[W; LANES]]>,
    /// For each lane and node.
    moves: Vec<u16>,
    /// Each is a length, then the depth and the stone of each change.
    lists: Vec<W>,
}

pub(super) enum AnyBlock {
    Short(Block<u16>),
    Long(Block<u32>),
}

/// Runs the same code on either kind of block.
macro_rules! with_block {
    ($any:expr, $block:ident => $body:expr) => {
        match $any {
            $crate::search::block::AnyBlock::Short($block) => $body,
            $crate::search::block::AnyBlock::Long($block) => $body,
        }
    };
}
pub(super) use with_block;

impl AnyBlock {
    /// An empty one that can take this line.
    pub fn new(log: &ChangeLog) -> Self {
        if is_short(log) { Self::Short(Block::new(log.size)) } else { Self::Long(Block::new(log.size)) }
    }

    pub fn can_take(&self, log: &ChangeLog) -> bool {
        is_short(log) == matches!(self, Self::Short(_))
            && with_block!(self, block => block.size == log.size && block.lanes.len() < LANES)
    }

    /// Gives its lane.
    pub fn push(&mut self, log: &ChangeLog, id: u32, winner: Option<Color>) -> usize {
        with_block!(self, block => block.push(log, id, winner))
    }

    pub fn lanes(&self) -> &[Lane] {
        with_block!(self, block => &block.lanes)
    }

    pub fn bytes(&self) -> usize {
        with_block!(self, block => {
            size_of_val(&*block.ever)
                + size_of_val(&*block.points)
                + size_of_val(&*block.moves)
                + size_of_val(&*block.lists)
        })
    }
}

/// A list takes at most three words for every two changes.
fn is_short(log: &ChangeLog) -> bool {
    log.moves.len() < u16::NEVER as usize && 2 * log.changes.len() < u16::LISTED as usize
}

/// Which bits are set, from the lowest.
#[inline(always)]
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then_some(word.trailing_zeros() as usize % LANES);
        word &= word.wrapping_sub(1);
        lowest
    })
}

impl<W: Word> Block<W> {
    fn new(size: Size) -> Self {
        Self {
            size,
            lanes: Vec::with_capacity(LANES),
            ever: vec![0; 2 * area(size)].into(),
            points: vec![[tagged(W::NEVER, 0); LANES]; area(size)].into(),
            moves: Vec::new(),
            lists: Vec::new(),
        }
    }

    #[inline(never)]
    fn push(&mut self, log: &ChangeLog, id: u32, winner: Option<Color>) -> usize {
        let lane = self.lanes.len() % LANES;
        let lists = self.lists.len();
        let is_depth_move_number = log.is_depth_move_number;
        self.lanes.push(Lane {
            id,
            winner,
            moves: self.moves.len() as u32,
            nodes: log.moves.len() as u32,
            lists: lists as u32,
            is_depth_move_number,
            is_only_moves: is_depth_move_number && !log.has_setup,
            is_regular: log.is_regular,
            has_root_move: log.has_root_move,
        });
        self.moves.extend_from_slice(&log.moves);
        for change in &log.changes {
            let point = usize::from(change.point);
            if change.stone != 0 {
                self.ever[usize::from(change.stone - 1) * self.points.len() + point] |= 1 << lane;
            }
            let word = tagged(change.depth, change.stone.into());
            let own = &mut self.points[point][lane];
            let count = log.counts[point] as usize;
            if count == 1 {
                *own = word;
                continue;
            }
            let start = list_start(*own).unwrap_or_else(|| {
                let start = (self.lists.len() - lists) as u32;
                self.lists.resize(self.lists.len() + 1 + count, W::of(0));
                *own = W::of(W::LISTED | start);
                start
            });
            let list = &mut self.lists[lists + start as usize..];
            list[0] = W::of(list[0].into() + 1);
            list[list[0].into() as usize] = word;
        }
        if lane == LANES - 1 {
            self.moves.shrink_to_fit();
            self.lists.shrink_to_fit();
        }
        lane
    }

    /// Reads it from end to end, which brings it into the cache far sooner than reading here and there would.
    #[inline(never)]
    pub fn prefetch(&self) {
        const CACHE_LINE: usize = 64;
        let touch = |words: &[W]| {
            words.iter().step_by(CACHE_LINE / size_of::<W>()).fold(0, |sum, word| sum ^ (*word).into())
        };
        std::hint::black_box(touch(self.points.as_flattened()) ^ touch(&self.lists));
    }

    #[inline(always)]
    pub fn line(&self, lane: usize) -> Line<'_, W> {
        Line { block: self, lane: lane % LANES }
    }
}

/// What one lane holds.
#[derive(Clone, Copy)]
pub(super) struct Line<'a, W> {
    pub block: &'a Block<W>,
    pub lane: usize,
}

impl<'a, W: Word> Line<'a, W> {
    #[inline(always)]
    pub fn about(self) -> &'a Lane {
        &self.block.lanes[self.lane]
    }

    #[inline(always)]
    pub fn word(self, point: usize) -> W {
        self.block.points[point][self.lane % LANES]
    }

    #[inline(always)]
    fn move_words(self) -> &'a [u16] {
        &self.block.moves[self.about().moves as usize..][..self.about().nodes as usize]
    }

    /// The moves and passes that follow the node at `depth`.
    #[inline(always)]
    pub fn moves_after(self, depth: u32) -> impl Iterator<Item = Move> + use<'a, W> {
        self.move_words()[depth as usize + 1..].iter().filter_map(|word| word_move(*word))
    }

    #[inline(always)]
    fn move_at(self, depth: u32) -> Option<Move> {
        word_move(*self.move_words().get(depth as usize)?)
    }

    #[inline(always)]
    pub fn move_number(self, depth: u32) -> u32 {
        if self.about().is_depth_move_number {
            return depth;
        }
        (0..=depth).filter(|depth| self.move_at(*depth).is_some()).count() as u32
    }

    /// What a list says is on its point at `depth`, and its later changes.
    #[inline(always)]
    fn list_from(self, list: u32, depth: u32) -> (u32, &'a [W]) {
        let words = &self.block.lists[(self.about().lists + list) as usize..];
        let changes = &words[1..][..words[0].into() as usize];
        let is_past = |word: &W| untag(*word).0 <= depth;
        let past = match *changes {
            // Most are a stone and its capture.
            [placed, taken] => usize::from(is_past(&placed)) + usize::from(is_past(&taken)),
            _ => changes.partition_point(is_past),
        };
        let (earlier, later) = changes.split_at(past);
        (earlier.last().map_or(0, |word| untag(*word).1), later)
    }

    #[inline(never)]
    fn first_listed(self, list: u32, allowed: Allowed, depth: u32) -> Option<u32> {
        let (stone, later) = self.list_from(list, depth);
        if allowed.has(stone) {
            return Some(depth);
        }
        later.iter().map(|word| untag(*word)).find(|(_, stone)| allowed.has(*stone)).map(|(at, _)| at)
    }

    /// The first depth, from `depth` on, at which a point holds something allowed.
    #[inline(always)]
    pub fn first_holding(self, point: usize, allowed: Allowed, depth: u32) -> Option<u32> {
        let word = self.word(point);
        match (list_start(word), untag(word)) {
            (Some(list), _) => self.first_listed(list, allowed, depth),
            (_, (changed, _)) if depth < changed && allowed.has(0) => Some(depth),
            (_, (changed, stone)) => allowed.has(stone).then_some(depth.max(changed)),
        }
    }

    /// The first move after `depth` on one of these points, which are counted from `start`.
    #[inline(always)]
    pub fn next_move_on(self, start: usize, offsets: &[u16], depth: u32) -> Option<(usize, Color)> {
        let is_regular = self.about().is_regular;
        let is_move = |point: usize, (at, stone): (u32, u32)| match is_regular {
            true => stone != 0,
            false => (self.move_at(at).and_then(|played| played.point))
                .is_some_and(|played| index_of(played, self.block.size) == point),
        };
        let never: W = tagged(W::NEVER, 0);
        let mut next = (never, 0);
        for (at, offset) in offsets.iter().enumerate() {
            let point = start + usize::from(*offset);
            let mut word = self.word(point);
            if let Some(list) = list_start(word) {
                let later = self.list_from(list, depth).1;
                word = later.iter().copied().find(|word| is_move(point, untag(*word))).unwrap_or(never);
            } else if !is_regular && !is_move(point, untag(word)) {
                continue;
            }
            next = if (untag(word).0 > depth) & (word < next.0) { (word, at) } else { next };
        }
        let (changed, stone) = untag(next.0);
        let color =
            if is_regular { color_of(stone) } else { self.move_at(changed).map(|played| played.color) };
        Some((next.1, color?))
    }
}
