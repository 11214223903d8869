//! A pattern made ready for one size of board, and the finding of it in one game.
//!
//! The game's footprint rules out most places, dozens at a time. At each of the rest, the points take turns to put
//! off the first node at which the pattern could stand, until all agree or one never can.

use super::pattern::{Allowed, Pattern, Placement, Turn, index_of};
use super::timeline::{Footprint, Word, Words};
use crate::go::{Point, Rect, Size};

/// Places for a variant's top left: the first as an index into the board, and a bit for each from there.
struct Origins {
    first: usize,
    bits: u64,
}

struct Variant {
    turn: Turn,
    /// What it covers, with its top left on the board's.
    area: Rect,
    origins: Vec<Origins>,
    /// The footprint's bit for each stone, counted from the top left.
    stones: Vec<usize>,
    /// Each point that does not allow everything, counted from the top left. The likeliest to fail are first.
    checks: Vec<(u16, Allowed)>,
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

    /// Calls `found` for each place where the pattern ever stands, with the first depth at which it does.
    #[inline]
    pub fn find<W: Word>(
        &self,
        footprint: &Footprint,
        words: &Words<W>,
        mut found: impl FnMut(Placement, u32),
    ) {
        for variant in &self.variants {
            for &Origins { first, mut bits } in &variant.origins {
                for stones in variant.stones.chunks(4) {
                    bits = stones.iter().fold(bits, |bits, stone| bits & footprint.bits_from(first + stone));
                    if bits == 0 {
                        break;
                    }
                }
                while bits != 0 {
                    let origin = first + bits.trailing_zeros() as usize;
                    bits &= bits - 1;
                    if let Some(depth) = variant.first_depth(words, origin) {
                        found(variant.placed_at(origin, self.size), depth);
                    }
                }
            }
        }
    }
}

impl Variant {
    /// `None` if it fits nowhere.
    fn new(turn: Turn, pattern: &Pattern, size: Size) -> Option<Self> {
        let [columns, rows] = pattern.origins(size);
        let mut origins: Vec<Origins> = Vec::new();
        for origin in rows.flat_map(|y| columns.clone().map(move |x| index_of(Point::new(x, y), size))) {
            match origins.last_mut().filter(|last| origin - last.first < Footprint::WINDOW) {
                Some(last) => last.bits |= 1 << (origin - last.first),
                None => origins.push(Origins { first: origin, bits: 1 }),
            }
        }
        origins.first()?;
        let stone_bit = |(point, allowed): (Point, Allowed)| {
            Some(Footprint::bit(allowed.stone()?, index_of(point, size), size))
        };
        let mut checks: Vec<_> =
            pattern.points().filter(|(_, allowed)| *allowed != Allowed::ANYTHING).collect();
        // Stones set the depth. By then the third and fourth lines are the likeliest to have been played on.
        let (x, y) = (columns.start, (origins[0].first / usize::from(size.width)) as u8);
        checks.sort_by_cached_key(|(point, allowed)| {
            let line = |at: u8, lines: u8| at.min(lines - 1 - at).abs_diff(3);
            let lines = [line(x + point.x, size.width), line(y + point.y, size.height)];
            (allowed.has(0), *allowed != Allowed::EMPTY, lines[0] + lines[1])
        });
        Some(Self {
            turn,
            area: pattern.area_at(Point::new(0, 0)),
            origins,
            stones: pattern.points().filter_map(stone_bit).collect(),
            checks: checks
                .into_iter()
                .map(|(point, allowed)| (index_of(point, size) as u16, allowed))
                .collect(),
        })
    }

    #[inline(never)]
    fn first_depth<W: Word>(&self, words: &Words<W>, origin: usize) -> Option<u32> {
        let (mut depth, mut unsure) = (0, self.checks.len());
        while unsure > 0 {
            // The points before the last that put it off were asked about an earlier depth.
            let (asked, depth_before) = (std::mem::take(&mut unsure), depth);
            for (index, &(offset, allowed)) in self.checks.iter().enumerate() {
                if index == asked && depth == depth_before {
                    break;
                }
                let first = words.first_holding(origin + usize::from(offset), allowed, depth)?;
                if first > depth {
                    (depth, unsure) = (first, index);
                }
            }
        }
        Some(depth)
    }

    #[inline]
    fn placed_at(&self, origin: usize, size: Size) -> Placement {
        let width = usize::from(size.width);
        let (left, top) = ((origin % width) as u8, (origin / width) as u8);
        let area = Rect { left, top, right: left + self.area.right, bottom: top + self.area.bottom };
        Placement { area, turn: self.turn }
    }
}
