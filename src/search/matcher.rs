//! Finds a pattern in blocks of lines, and counts how they went on.

use super::block::{AnyBlock, Block, LANES, Line, bits, with_block};
use super::opening_tree::OpeningTree;
use super::pattern::{Pattern, Placement, area, index_of};
use super::plan::{Match, Plan};
use super::symmetry::Symmetry;
use super::tally::{Batch, Tally};
use super::word::Word;
use crate::go::{Color, Point};
use std::cmp::Reverse;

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
    /// In how many games. One game may have it in several places.
    pub games: u32,
}

/// A line's first match.
#[derive(Clone, Copy)]
pub(super) struct Found {
    /// The lane's.
    pub id: u32,
    pub depth: u32,
    pub move_number: u32,
    pub placement: Placement,
}

/// What is known of one move.
#[derive(Clone, Copy, Default)]
struct NextMove {
    tally: Tally,
    /// These two also count the moves that the pattern's symmetry makes the same, at the first of them.
    games: u32,
    seen: Batch,
}

pub(super) struct Matcher {
    pattern: Pattern,
    swaps_colors: bool,
    symmetries: Vec<Symmetry>,
    /// One for each size of board met so far.
    plans: Vec<Plan>,
    /// For each point of the pattern, by colour.
    next_moves: Vec<[NextMove; 2]>,
    batch: u32,
    is_one_game: bool,
    /// Whether each match has its colours exchanged if need be, so that Black plays next.
    folds_colors: bool,
    pub tree: Option<OpeningTree>,
}

impl Matcher {
    pub fn new(pattern: Pattern, swaps_colors: bool) -> Self {
        Self {
            swaps_colors,
            symmetries: pattern.own_symmetries(),
            plans: Vec::new(),
            next_moves: vec![Default::default(); area(pattern.size)],
            batch: 0,
            is_one_game: false,
            folds_colors: false,
            tree: None,
            pattern,
        }
    }

    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// Where neither the pattern nor the search tells the colours apart, as in an empty corner, a move of Black's and
    /// the same of White's lead to the same games. From now on they count as one.
    pub fn fold_colors(&mut self) {
        self.folds_colors = self.swaps_colors && self.pattern.is_colorless();
    }

    /// Until the next call, each lane is another game; or else all are lines of one game.
    pub fn start_batch(&mut self, is_one_game: bool) {
        self.batch += 1;
        self.is_one_game = is_one_game;
    }

    /// Gives the first match of each of `lanes` that has one, in order.
    pub fn look_at(&mut self, block: &AnyBlock, lanes: u64, found: &mut dyn FnMut(Found)) {
        with_block!(block, block => self.look_at_block(block, lanes, found));
    }

    #[inline(never)]
    fn look_at_block<W: Word>(&mut self, block: &Block<W>, lanes: u64, found: &mut dyn FnMut(Found)) {
        let mut plans = std::mem::take(&mut self.plans);
        let plan = plans.iter().position(|plan| plan.size == block.size).unwrap_or_else(|| {
            plans.push(Plan::new(&self.pattern, self.swaps_colors, block.size));
            plans.len() - 1
        });
        let mut firsts: [Option<(u32, Placement)>; LANES] = [None; LANES];
        let mut matched = 0;
        plans[plan].find(block, lanes, |line, found| {
            let Match { depth, placement, .. } = found;
            let first = &mut firsts[line.lane % LANES];
            if first.is_none_or(|(earliest, _)| depth < earliest) {
                *first = Some((depth, placement));
            }
            matched |= 1 << line.lane;
            self.count(line, found);
        });
        self.plans = plans;
        for lane in bits(matched) {
            let line = block.line(lane);
            let Some((depth, placement)) = firsts[lane] else { continue };
            let move_number = line.move_number(depth);
            let depth = depth.saturating_sub(line.about().has_root_move.into());
            found(Found { id: line.about().id, depth, move_number, placement });
        }
    }

    #[inline(always)]
    fn count<W: Word>(&mut self, line: Line<W>, found: Match) {
        let Match { depth, mut placement, .. } = found;
        let next = found.next_move(line);
        placement.turn.is_swapped ^=
            self.folds_colors && next.is_some_and(|played| played.color == Color::White);
        let size = self.pattern.size;
        let game = Batch { number: self.batch, games: if self.is_one_game { 1 } else { 1 << line.lane } };
        let winner = || line.about().winner.map(|winner| placement.turn.color(winner));
        if let Some(tree) = &mut self.tree {
            let mut moves = line.moves_after(depth).filter_map(|played| placement.in_pattern(played, size));
            return tree.add(&mut moves, placement.turn.symmetry.size(line.block.size), game, winner());
        }
        let Some((color, point)) = next.and_then(|played| placement.in_pattern(played, size)) else { return };
        self.next_moves[index_of(point, size)][color as usize].tally.add(winner());
        let first_twin = self.twins(point).min().unwrap_or(0);
        let next = &mut self.next_moves[first_twin][color as usize];
        next.games += u32::from(next.seen.insert(game));
    }

    /// The indexes of the points that the pattern's symmetry makes the same as this one, perhaps with repeats.
    #[inline(always)]
    fn twins(&self, point: Point) -> impl Iterator<Item = usize> {
        let size = self.pattern.size;
        self.symmetries.iter().map(move |symmetry| index_of(symmetry.apply(point, size), size))
    }

    /// The commonest first. Moves that the pattern's symmetry makes the same are one, on the point most played.
    pub fn continuations(&self) -> Vec<Continuation> {
        let played = |at: usize| self.next_moves[at][0].tally.count + self.next_moves[at][1].tally.count;
        let mut list = Vec::new();
        for (at, point) in self.pattern.size.rect().points().enumerate().filter(|(at, _)| played(*at) > 0) {
            if self.twins(point).any(|twin| (played(twin), Reverse(twin)) > (played(at), Reverse(at))) {
                continue;
            }
            let mut twins: Vec<_> = self.twins(point).collect();
            twins.sort_unstable();
            twins.dedup();
            for color in [Color::Black, Color::White] {
                let of = |twin: &usize| self.next_moves[*twin][color as usize];
                let tally = twins.iter().fold(Tally::default(), |sum, twin| sum.plus(of(twin).tally));
                let games = of(&twins[0]).games;
                list.extend((tally.count > 0).then_some(Continuation { color, point, tally, games }));
            }
        }
        list.sort_by_key(|continuation| Reverse(continuation.tally.count));
        list
    }
}
