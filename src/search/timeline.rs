//! One game's main line, kept by point instead of by move: when each point held what.

use super::change_log::ChangeLog;
use super::pattern::{Allowed, area, index_of};
use crate::go::{Color, Move, Point, Size};

/// Ordinary games fit in 16 bits a word.
pub(super) trait Word: Copy + Into<u32> {
    /// A depth that no node has, and the bound of what fits beside a tag.
    const NEVER: u32;
    fn of(value: u32) -> Self;
}

impl Word for u16 {
    const NEVER: u32 = u16::MAX as u32 >> 2;
    fn of(value: u32) -> Self {
        value as Self
    }
}

impl Word for u32 {
    const NEVER: u32 = u32::MAX >> 2;
    fn of(value: u32) -> Self {
        value
    }
}

/// The tag of a point that changed more than once. The other tags are a stone's `Color::number`.
const LISTED: u32 = 3;
/// The column of a pass.
const NO_COLUMN: u32 = 63;

fn tagged<W: Word>(number: u32, tag: u32) -> W {
    W::of(number << 2 | tag)
}

#[inline(always)]
fn untag<W: Word>(word: W) -> (u32, u32) {
    (word.into() >> 2, word.into() & 3)
}

fn move_word<W: Word>(played: Option<Move>) -> W {
    let place = played.and_then(|played| played.point);
    let place = place.map_or(NO_COLUMN, |point| u32::from(point.y) << 6 | u32::from(point.x));
    tagged(place, Color::number(played.map(|played| played.color)).into())
}

#[inline(always)]
fn word_move<W: Word>(word: W) -> Option<Move> {
    let (place, stone) = untag(word);
    let point = (place != NO_COLUMN).then_some(Point::new(place as u8 & 63, (place >> 6) as u8));
    (stone != 0).then_some(Move { color: if stone == 1 { Color::Black } else { Color::White }, point })
}

/// The words are in three runs:
/// - one for each point: the depth and the stone of its only change, or where its list starts;
/// - one for each node: its move;
/// - the lists: a length, then the depth and the stone of each change.
pub(super) struct Words<W> {
    words: Box<[W]>,
    pub size: Size,
    nodes: u32,
    /// Whether the root has no move and every other node has one.
    is_depth_move_number: bool,
    /// Whether, besides, no stones are set up.
    pub is_only_moves: bool,
}

pub(super) enum Timeline {
    Short(Words<u16>),
    Long(Words<u32>),
}

/// Runs the same code on either kind of words.
macro_rules! with_words {
    ($timeline:expr, $words:ident => $body:expr) => {
        match $timeline {
            $crate::search::timeline::Timeline::Short($words) => $body,
            $crate::search::timeline::Timeline::Long($words) => $body,
        }
    };
}
pub(super) use with_words;

impl Timeline {
    #[inline(never)]
    pub fn new(log: &ChangeLog, size: Size) -> Self {
        let listed: u32 = log.counts.iter().map(|count| if *count > 1 { count + 1 } else { 0 }).sum();
        let length = area(size) + log.moves.len() + listed as usize;
        if length < u16::NEVER as usize {
            Self::Short(Words::new(log, size, length))
        } else {
            Self::Long(Words::new(log, size, length))
        }
    }

    pub fn bytes(&self) -> usize {
        with_words!(self, words => size_of_val(&*words.words))
    }

    pub fn size(&self) -> Size {
        with_words!(self, words => words.size)
    }
}

impl<W: Word> Words<W> {
    fn new(log: &ChangeLog, size: Size, length: usize) -> Self {
        let mut words: Vec<W> = Vec::with_capacity(length);
        words.resize(area(size), tagged(W::NEVER, 0));
        words.extend(log.moves.iter().map(|played| move_word::<W>(*played)));
        let mut next_list = words.len();
        words.resize(length, W::of(0));
        for change in &log.changes {
            let point = usize::from(change.point);
            let word = tagged(change.depth, change.stone.into());
            let count = log.counts[point] as usize;
            if count == 1 {
                words[point] = word;
                continue;
            }
            if untag(words[point]).1 != LISTED {
                words[point] = tagged(next_list as u32, LISTED);
                next_list += 1 + count;
            }
            let list = untag(words[point]).0 as usize;
            let filled = words[list].into() + 1;
            words[list] = W::of(filled);
            words[list + filled as usize] = word;
        }
        let is_depth_move_number =
            log.moves.iter().enumerate().all(|(depth, played)| played.is_some() == (depth > 0));
        let is_only_moves = is_depth_move_number && !log.has_setup;
        Self { words: words.into(), size, nodes: log.moves.len() as u32, is_depth_move_number, is_only_moves }
    }

    #[inline(always)]
    fn move_words(&self) -> &[W] {
        &self.words[area(self.size)..][..self.nodes as usize]
    }

    /// The moves and passes that follow the node at `depth`.
    #[inline(always)]
    pub fn moves_after(&self, depth: u32) -> impl Iterator<Item = Move> {
        self.move_words()[depth as usize + 1..].iter().filter_map(|word| word_move(*word))
    }

    #[inline(always)]
    pub fn move_at(&self, depth: u32) -> Option<Move> {
        word_move(*self.move_words().get(depth as usize)?)
    }

    pub fn move_number(&self, depth: u32) -> u32 {
        if self.is_depth_move_number {
            return depth;
        }
        (0..=depth).filter(|depth| self.move_at(*depth).is_some()).count() as u32
    }

    /// What a list says is on its point at `depth`, and its later changes.
    #[inline(always)]
    fn list_from(&self, list: u32, depth: u32) -> (u32, &[W]) {
        let changes = &self.words[list as usize + 1..][..self.words[list as usize].into() as usize];
        let (earlier, later) = changes.split_at(changes.partition_point(|word| untag(*word).0 <= depth));
        (earlier.last().map_or(0, |word| untag(*word).1), later)
    }

    #[inline(never)]
    fn first_listed(&self, list: u32, allowed: Allowed, depth: u32) -> Option<u32> {
        let (stone, later) = self.list_from(list, depth);
        if allowed.has(stone) {
            return Some(depth);
        }
        later.iter().map(|word| untag(*word)).find(|(_, stone)| allowed.has(*stone)).map(|(at, _)| at)
    }

    /// The first depth, from `depth` on, at which a point holds something allowed.
    #[inline(always)]
    pub fn first_holding(&self, point: usize, allowed: Allowed, depth: u32) -> Option<u32> {
        match untag(self.words[point]) {
            (list, LISTED) => self.first_listed(list, allowed, depth),
            (changed, _) if depth < changed && allowed.has(0) => Some(depth),
            (changed, stone) => allowed.has(stone).then_some(depth.max(changed)),
        }
    }

    /// The depth of the first move on a point after `depth`.
    #[inline(always)]
    pub fn next_move_on(&self, point: Point, depth: u32) -> Option<u32> {
        let is_played = |at: &u32| self.move_at(*at).is_some_and(|played| played.point == Some(point));
        match untag(self.words[index_of(point, self.size)]) {
            (list, LISTED) => self.list_from(list, depth).1.iter().map(|word| untag(*word).0).find(is_played),
            (changed, _) => Some(changed).filter(|at| *at > depth && is_played(at)),
        }
    }
}
