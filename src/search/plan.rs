//! A pattern made ready for one size of board, and the finding of it.
//!
//! The point index rules out most places in most games. At each of the rest, the points take turns to put off the first node
//! at which the pattern could stand, until all agree or one never can.

use super::pattern::{Allowed, Pattern, Placement, Turn, index_of};
use super::point_index::PointIndex;
use super::timeline::{Word, Words};
use crate::go::{Point, Size};

/// With more points to keep clear than this, it is quicker to go through the moves than through the points.
const FEW_POINTS: usize = 24;
/// But not through more moves than any real game has.
const MANY_MOVES: u32 = 1000;

/// A point, counted from a variant's top left as the board's are, and what may be on it.
type Check = (u16, Allowed);

pub(super) struct Variant {
    turn: Turn,
    pattern: Pattern,
    /// Where its top left may lie, each with its index on the board.
    origins: Vec<(Point, u16)>,
    /// The word of the point index for each stone, counted from the top left.
    stones: Vec<u16>,
    /// The points that need a stone.
    filled: Vec<Check>,
    /// The points that only a stone can spoil.
    clear: Vec<Check>,
}

pub(super) struct Plan {
    pub size: Size,
    variants: Vec<Variant>,
}

impl Plan {
    #[inline(never)]
    pub fn new(variants: &[(Turn, Pattern)], size: Size) -> Self {
        let variants =
            variants.iter().filter_map(|(turn, pattern)| Variant::new(*turn, pattern, size)).collect();
        Self { size, variants }
    }

    /// Calls `look` for each place, with those of `games` that have had each of its stones.
    #[inline(always)]
    pub fn candidates(
        &self,
        point_index: &PointIndex,
        games: u64,
        mut look: impl FnMut(&Variant, Point, u64),
    ) {
        for variant in &self.variants {
            for &(origin, index) in &variant.origins {
                let words = &point_index.words[index.into()..];
                let mut games = games;
                for stone in &variant.stones {
                    games &= words[usize::from(*stone)];
                    if games == 0 {
                        break;
                    }
                }
                if games != 0 {
                    look(variant, origin, games);
                }
            }
        }
    }
}

impl Variant {
    /// `None` if it fits nowhere.
    fn new(turn: Turn, pattern: &Pattern, size: Size) -> Option<Self> {
        let [columns, rows] = pattern.origins(size);
        let origins = rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y)));
        let origins: Vec<_> = origins.map(|origin| (origin, index_of(origin, size) as u16)).collect();
        origins.first()?;
        let mut stones = Vec::new();
        let mut filled = Vec::new();
        let mut clear = Vec::new();
        for (point, allowed) in pattern.points().filter(|(_, allowed)| *allowed != Allowed::ANYTHING) {
            let offset = index_of(point, size);
            stones.extend(allowed.stone().map(|color| PointIndex::word_of(color, offset, size) as u16));
            if allowed.has(0) { &mut clear } else { &mut filled }.push((offset as u16, allowed));
        }
        // The first line is played on last, so it is the least likely to fail.
        if clear.len() <= FEW_POINTS && origins[0].0.y == 0 {
            clear.reverse();
        }
        Some(Self { turn, pattern: pattern.clone(), origins, stones, filled, clear })
    }

    #[inline(always)]
    pub fn placed_at(&self, origin: Point) -> Placement {
        Placement { area: self.pattern.area_at(origin), turn: self.turn }
    }

    /// The first depth at which it stands with its top left on `origin`.
    #[inline(never)]
    pub fn first_depth<W: Word>(&self, words: &Words<W>, origin: Point) -> Option<u32> {
        let start = index_of(origin, words.size);
        let mut depth = 0;
        // A round that puts nothing off has asked every point about the same depth.
        loop {
            let asked = put_off(words, &self.filled, start, depth)?;
            let is_short = words.is_only_moves && self.clear.len() > FEW_POINTS && asked < MANY_MOVES;
            depth = match is_short {
                true => self.put_off_by_moves(words, origin, asked)?,
                false => put_off(words, &self.clear, start, asked)?,
            };
            if depth == asked && put_off(words, &self.filled, start, depth)? == depth {
                return Some(depth);
            }
        }
    }

    /// Asks only the points that have been played on by `depth`, since the others are empty.
    #[inline(never)]
    fn put_off_by_moves<W: Word>(&self, words: &Words<W>, origin: Point, depth: u32) -> Option<u32> {
        let mut played = words.moves_after(0).take(depth as usize).filter_map(|played| played.point);
        played.try_fold(depth, |depth, point| {
            let inside = Point::new(point.x.wrapping_sub(origin.x), point.y.wrapping_sub(origin.y));
            let Some(allowed) = self.pattern.allowed_at(inside) else { return Some(depth) };
            words.first_holding(index_of(point, words.size), allowed, depth)
        })
    }
}

/// Lets each point in turn put the depth off until it holds what is allowed.
#[inline(always)]
fn put_off<W: Word>(words: &Words<W>, checks: &[Check], start: usize, mut depth: u32) -> Option<u32> {
    for &(offset, allowed) in checks {
        depth = words.first_holding(start + usize::from(offset), allowed, depth)?;
    }
    Some(depth)
}
