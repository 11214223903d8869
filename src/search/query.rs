//! One search through a library: the games that match, and how they went on.

use super::details::Filter;
use super::library::{GameId, IndexedGame, Library};
use super::pattern::{Pattern, Placement, Turn, area, index_of};
use super::plan::Plan;
use super::point_index::{BLOCK, PointIndex};
use super::timeline::{Word, Words, with_words};
use crate::go::{Color, Move, Point, Size};
use std::cmp::Reverse;

/// Up to this many points, asking each for its next move is quicker than going through the moves.
const SMALL_AREA: usize = 16;

/// A game, at its first match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// The game.
    pub id: GameId,
    /// How many nodes down the main line.
    pub depth: u32,
    /// Counted from the root.
    pub move_number: u32,
    /// `None` if no pattern was asked for.
    pub(crate) placement: Option<Placement>,
}

/// How often something happened, and how often each of the pattern's colours went on to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many matches.
    pub count: u32,
    /// Black's and White's.
    pub wins: [u32; 2],
}

impl Hit {
    /// The top left and the bottom right corner of the match, if a pattern was asked for.
    pub fn area(&self) -> Option<(Point, Point)> {
        self.placement.map(|placement| (placement.area.top_left(), placement.area.bottom_right()))
    }
}

impl Tally {
    pub(crate) fn add_game(&mut self, winner: Option<Color>) {
        self.count += 1;
        if let Some(winner) = winner {
            self.wins[winner as usize] += 1;
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            wins: [0, 1].map(|color| self.wins[color] + other.wins[color]),
        }
    }
}

/// A next move, in the pattern's frame and colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// Who played it.
    pub color: Color,
    /// From the pattern's top left corner.
    pub point: Point,
    /// How often, and with what results.
    pub tally: Tally,
}

/// The games of one block of ids that are to be looked at.
type Block<'a> = [Option<&'a IndexedGame>; BLOCK as usize];

struct Matcher {
    pattern: Pattern,
    variants: Vec<(Turn, Pattern)>,
    /// One for each size of board met so far.
    plans: Vec<Plan>,
    /// For each point of the pattern, by colour.
    next_moves: Vec<[Tally; 2]>,
}

#[doc(hidden)]
pub struct Search {
    filter: Filter,
    /// In order.
    excluded: Vec<GameId>,
    matcher: Option<Matcher>,
    next_id: GameId,
    /// By id.
    pub hits: Vec<Hit>,
}

impl Search {
    pub fn new(pattern: Option<Pattern>, swaps_colors: bool, filter: Filter) -> Self {
        let matcher = pattern.map(|pattern| Matcher {
            variants: pattern.variants(swaps_colors),
            plans: Vec::new(),
            next_moves: vec![Default::default(); area(pattern.size)],
            pattern,
        });
        Self { filter, excluded: Vec::new(), matcher, next_id: 0, hits: Vec::new() }
    }

    pub fn without(self, mut excluded: Vec<GameId>) -> Self {
        excluded.sort_unstable();
        Self { excluded, ..self }
    }

    pub fn pattern(&self) -> Option<&Pattern> {
        self.matcher.as_ref().map(|matcher| &matcher.pattern)
    }

    /// Goes through about `count` more ids. Returns how many it has been through; it is done at `Library::id_count`.
    pub fn step(&mut self, library: &Library, count: u32) -> u32 {
        let end = self.next_id.saturating_add(count).min(library.id_count());
        let admits_all = self.filter.is_blank();
        while self.next_id < end {
            let first = self.next_id;
            let indexed: Block = std::array::from_fn(|at| {
                library.game(first + at as u32).filter(|game| admits_all || self.filter.admits(&game.details))
            });
            let mut games =
                (0..BLOCK).fold(0, |games, at| games | u64::from(indexed[at as usize].is_some()) << at);
            let excluded = &self.excluded[self.excluded.partition_point(|id| *id < first)..];
            for at in excluded.iter().map(|id| id - first).take_while(|at| *at < BLOCK) {
                games &= !(1 << at);
            }
            match &mut self.matcher {
                Some(matcher) => {
                    matcher.look_at(library.point_index(first), &indexed, games, first, &mut self.hits)
                }
                None => self.hits.extend(bits(games).map(|at| Hit {
                    id: first + at,
                    depth: 0,
                    move_number: 0,
                    placement: None,
                })),
            }
            self.next_id += BLOCK;
        }
        self.next_id.min(library.id_count())
    }

    /// The commonest first. Moves that the pattern's symmetry makes the same are one, on the point most played.
    pub fn continuations(&self) -> Vec<Continuation> {
        let Some(Matcher { pattern, next_moves, .. }) = &self.matcher else { return Vec::new() };
        let size = pattern.size;
        let symmetries = pattern.own_symmetries();
        let mut list = Vec::new();
        let tallies = |point: &Point| next_moves[index_of(*point, size)];
        for point in size.rect().points() {
            let mut same: Vec<_> = symmetries.iter().map(|symmetry| symmetry.apply(point, size)).collect();
            same.sort_by_key(|twin| {
                (Reverse(tallies(twin)[0].count + tallies(twin)[1].count), twin.y, twin.x)
            });
            same.dedup();
            for color in [Color::Black, Color::White].into_iter().filter(|_| same[0] == point) {
                let tally =
                    same.iter().fold(Tally::default(), |sum, twin| sum.plus(tallies(twin)[color as usize]));
                list.extend((tally.count > 0).then_some(Continuation { color, point, tally }));
            }
        }
        list.sort_by_key(|continuation| Reverse(continuation.tally.count));
        list
    }
}

impl Matcher {
    fn plan_index(&mut self, size: Size) -> usize {
        self.plans.iter().position(|plan| plan.size == size).unwrap_or_else(|| {
            self.plans.push(Plan::new(&self.variants, size));
            self.plans.len() - 1
        })
    }

    /// Adds the hits among the `games` of the block that starts at `first_id`.
    #[inline(never)]
    fn look_at(
        &mut self,
        block: &[PointIndex],
        indexed: &Block,
        games: u64,
        first_id: GameId,
        hits: &mut Vec<Hit>,
    ) {
        let mut firsts: [Option<(u32, Placement)>; BLOCK as usize] = [None; BLOCK as usize];
        for point_index in block.iter().filter(|point_index| point_index.games & games != 0) {
            let plan = self.plan_index(point_index.size);
            self.plans[plan].candidates(point_index, point_index.games & games, |variant, origin, games| {
                for at in bits(games).map(|at| at as usize) {
                    let Some(game) = indexed[at] else { continue };
                    let Some(depth) =
                        with_words!(&game.timeline, words => variant.first_depth(words, origin))
                    else {
                        continue;
                    };
                    let placement = variant.placed_at(origin);
                    if firsts[at].is_none_or(|(earliest, _)| depth < earliest) {
                        firsts[at] = Some((depth, placement));
                    }
                    count_next_move(game, placement, depth, self.pattern.size, &mut self.next_moves);
                }
            });
        }
        for ((id, game), first) in (first_id..).zip(indexed).zip(firsts) {
            let (Some(game), Some((depth, placement))) = (game, first) else { continue };
            let move_number = with_words!(&game.timeline, words => words.move_number(depth));
            hits.push(Hit { id, depth, move_number, placement: Some(placement) });
        }
    }
}

/// Which bits are set, from the lowest.
#[inline(always)]
fn bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then_some(word.trailing_zeros() % u64::BITS);
        word &= word.wrapping_sub(1);
        lowest
    })
}

#[inline(never)]
fn count_next_move(
    game: &IndexedGame,
    placement: Placement,
    depth: u32,
    size: Size,
    tallies: &mut [[Tally; 2]],
) {
    let next = with_words!(&game.timeline, words => next_move_inside(words, placement, depth, size));
    if let Some((color, point)) = next.and_then(|played| placement.in_pattern(played, size)) {
        let winner = game.details.winner.map(|winner| placement.turn.color(winner));
        tallies[index_of(point, size)][color as usize].add_game(winner);
    }
}

#[inline]
fn next_move_inside<W: Word>(words: &Words<W>, placement: Placement, depth: u32, size: Size) -> Option<Move> {
    if area(size) <= SMALL_AREA {
        words.move_at(placement.area.points().filter_map(|point| words.next_move_on(point, depth)).min()?)
    } else {
        words
            .moves_after(depth)
            .find(|played| played.point.is_some_and(|point| placement.area.contains(point)))
    }
}
