//! A pattern made ready for one size of board, and the finding of it.
//!
//! Each place is tried in three stages. The block's `ever` rules out the lanes that never had its stones. Of the rest,
//! most had a stone on one of its empty points too soon, which is seen for all the lanes at once. In those that are
//! left, the points take turns to put off the first node at which it could stand, until all agree or one never can.

use super::block::{Block, LANES, Line, bits};
use super::pattern::{Allowed, Pattern, Placement, Turn, area, index_of};
use super::word::{Word, list_start, tagged, untag};
use crate::go::{Move, Point, Size};

/// With more points than this, it is quicker to go through the moves than through the points.
const FEW_POINTS: usize = 24;
/// But not through more moves than any real game has.
const MANY_MOVES: u32 = 1000;
/// How many stones, and how many empty points, the second stage looks at.
const SIFTED: usize = 12;

/// A point, counted from a variant's top left as the board's are, and what may be on it.
type Check = (u16, Allowed);

struct Variant {
    turn: Turn,
    pattern: Pattern,
    /// Where its top left may lie, each with its index on the board.
    origins: Vec<(Point, u16)>,
    /// The word of `Block::ever` for each stone, counted from the top left.
    stones: Vec<u16>,
    /// The points that need a stone.
    filled: Vec<Check>,
    /// The points that only a stone can spoil.
    clear: Vec<Check>,
    /// Of those that must be empty, the ones that are likely to be played on first.
    sieve: Vec<u16>,
    /// All its points, row by row, if they are few.
    offsets: Vec<u16>,
}

pub(super) struct Plan {
    pub size: Size,
    variants: Vec<Variant>,
}

/// The first depth at which a pattern stands in one place.
#[derive(Clone, Copy)]
pub(super) struct Match<'a> {
    pub depth: u32,
    pub placement: Placement,
    variant: &'a Variant,
    /// Whether it is all stones that were never taken.
    is_final: bool,
}

impl Match<'_> {
    /// The next one that is played inside it.
    #[inline(always)]
    pub fn next_move<W: Word>(self, line: Line<W>) -> Option<Move> {
        let area = self.placement.area;
        if self.is_final {
            return None;
        } else if self.variant.offsets.is_empty() {
            let mut moves = line.moves_after(self.depth);
            return moves.find(|played| played.point.is_some_and(|point| area.contains(point)));
        }
        let start = index_of(area.top_left(), line.block.size);
        let (at, color) = line.next_move_on(start, &self.variant.offsets, self.depth)?;
        let point = Point::new(area.left + at as u8 % area.width(), area.top + at as u8 / area.width());
        Some(Move { color, point: Some(point) })
    }
}

impl Plan {
    #[inline(never)]
    pub fn new(pattern: &Pattern, swaps_colors: bool, size: Size) -> Self {
        let variants = pattern.variants(swaps_colors).into_iter();
        Self {
            size,
            variants: variants.filter_map(|(turn, pattern)| Variant::new(turn, pattern, size)).collect(),
        }
    }

    /// Calls `found` for each place where it ever stands in each of `lanes`.
    #[inline(always)]
    pub fn find<W: Word>(&self, block: &Block<W>, lanes: u64, mut found: impl FnMut(Line<W>, Match)) {
        if self.variants.iter().any(|variant| variant.origins.len() > 1) {
            block.prefetch();
        }
        for variant in &self.variants {
            let is_all_stones = variant.stones.len() == area(variant.pattern.size);
            for &(origin, start) in &variant.origins {
                let lanes = variant.candidates(block, start.into(), lanes);
                for line in bits(lanes).map(|lane| block.line(lane)) {
                    let Some((depth, has_lists)) = variant.first_depth(line, origin) else { continue };
                    let placement = Placement { area: variant.pattern.area_at(origin), turn: variant.turn };
                    found(line, Match { depth, placement, variant, is_final: is_all_stones && !has_lists });
                }
            }
        }
    }
}

/// Roughly how late a line is first played on, by how far it is from the edge.
fn lateness(line: u8, lines: u8) -> u8 {
    [5, 3, 0, 0, 1].get(usize::from(line.min(lines - 1 - line))).copied().unwrap_or(2)
}

impl Variant {
    /// `None` if it fits nowhere.
    fn new(turn: Turn, pattern: Pattern, size: Size) -> Option<Self> {
        let middle = pattern.middle_area(size)?;
        let [columns, rows] = pattern.origins(size);
        let origins = rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y)));
        let origins = origins.map(|origin| (origin, index_of(origin, size) as u16)).collect();
        let is_small = area(pattern.size) <= FEW_POINTS;
        let [mut stones, mut offsets] = [Vec::new(), Vec::new()];
        let [mut filled, mut clear] = [Vec::new(), Vec::with_capacity(area(pattern.size))];
        let mut by_lateness: [Vec<u16>; 4] = Default::default();
        for (point, allowed) in pattern.points() {
            let offset = index_of(point, size) as u16;
            if is_small {
                offsets.push(offset);
            }
            if !allowed.has(0) {
                stones.extend(allowed.stone().map(|color| (color as usize * area(size)) as u16 + offset));
                filled.push((offset, allowed));
            } else if allowed != Allowed::ANYTHING {
                clear.push((offset, allowed));
            }
            if allowed == Allowed::only(None) {
                let late =
                    lateness(middle.left + point.x, size.width) + lateness(middle.top + point.y, size.height);
                let list = &mut by_lateness[usize::from(late.div_ceil(2).min(3))];
                list.extend((list.len() < SIFTED).then_some(offset));
            }
        }
        let sieve = by_lateness.into_iter().flatten().take(SIFTED).collect();
        Some(Self { turn, pattern, origins, stones, filled, clear, sieve, offsets })
    }

    /// The first two stages.
    #[inline(always)]
    fn candidates<W: Word>(&self, block: &Block<W>, start: usize, mut lanes: u64) -> u64 {
        let ever = &block.ever[start..];
        for stones in self.stones.chunks(4) {
            lanes = stones.iter().fold(lanes, |lanes, stone| lanes & ever[usize::from(*stone)]);
            if lanes == 0 {
                return 0;
            }
        }
        if self.sieve.is_empty() { lanes } else { self.sift(&block.points[start..], lanes) }
    }

    /// Keeps the lanes whose last stone may have come before the first stone on an empty point.
    /// These loops compile to SIMD.
    #[inline(never)]
    fn sift<W: Word>(&self, points: &[[W; LANES]], lanes: u64) -> u64 {
        let mut filled = [W::of(0); LANES];
        for (offset, _) in self.filled.iter().take(SIFTED) {
            let words = &points[usize::from(*offset)];
            filled = std::array::from_fn(|lane| filled[lane].later(words[lane]));
        }
        let mut spoilt = [tagged::<W>(W::NEVER, 0); LANES];
        for offset in &self.sieve {
            let words = &points[usize::from(*offset)];
            spoilt = std::array::from_fn(|lane| spoilt[lane].min(words[lane]));
        }
        bits(lanes).fold(0, |kept, lane| {
            let (emptied, stone) = untag(spoilt[lane]);
            // A suicide's one change leaves its point empty.
            kept | u64::from((untag(filled[lane]).0 < emptied) | (stone == 0)) << lane
        })
    }

    /// The first depth at which it stands with its top left on `origin`, and whether any of its stones has a list.
    #[inline(always)]
    fn first_depth<W: Word>(&self, line: Line<W>, origin: Point) -> Option<(u32, bool)> {
        let start = index_of(origin, line.block.size);
        let mut last = W::of(0);
        let mut has_lists = self.stones.len() < self.filled.len();
        for (offset, _) in &self.filled {
            let word = line.word(start + usize::from(*offset));
            last = last.later(word);
            has_lists |= list_start(word).is_some();
        }
        // `ever` has vouched for the colours, so stones without lists stand from here to the end.
        let depth = untag(last).0;
        if !has_lists && self.clear.is_empty() {
            return Some((depth, false));
        }
        Some((self.settle(line, origin, if has_lists { &self.filled } else { &[] }, depth)?, has_lists))
    }

    /// A round that puts nothing off has asked every point about the same depth.
    #[inline(never)]
    fn settle<W: Word>(&self, line: Line<W>, origin: Point, filled: &[Check], mut depth: u32) -> Option<u32> {
        let start = index_of(origin, line.block.size);
        loop {
            let asked = put_off(line, filled, start, depth)?;
            let is_short = self.clear.len() > FEW_POINTS && asked < MANY_MOVES && line.about().is_only_moves;
            let answered = match is_short {
                true => self.put_off_by_moves(line, origin, asked)?,
                false => put_off(line, &self.clear, start, asked)?,
            };
            if answered == depth {
                return Some(depth);
            }
            depth = answered;
        }
    }

    /// Asks only the points that have been played on by `depth`, since the others are empty.
    #[inline(never)]
    fn put_off_by_moves<W: Word>(&self, line: Line<W>, origin: Point, depth: u32) -> Option<u32> {
        let mut played = line.moves_after(0).take(depth as usize).filter_map(|played| played.point);
        played.try_fold(depth, |depth, point| {
            let inside = Point::new(point.x.wrapping_sub(origin.x), point.y.wrapping_sub(origin.y));
            let Some(allowed) = self.pattern.allowed_at(inside) else { return Some(depth) };
            line.first_holding(index_of(point, line.block.size), allowed, depth)
        })
    }
}

/// Lets each point in turn put the depth off until it holds what is allowed.
#[inline(always)]
fn put_off<W: Word>(line: Line<W>, checks: &[Check], start: usize, mut depth: u32) -> Option<u32> {
    for &(offset, allowed) in checks {
        depth = line.first_holding(start + usize::from(offset), allowed, depth)?;
    }
    Some(depth)
}
