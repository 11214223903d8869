//! A board for playing many thousands of moves: chains know their liberties, and nothing is undone.
//!
//! The wasm is compiled for size, which inlines nothing unasked and makes iterators slow. Hence the style here.

use super::Position;
use crate::go::{Color, Point, PointSet};

/// An index into the board, which has a rim. 0 is on the rim, and stands for a pass or for no point.
pub(super) type Spot = usize;
pub(super) const NOWHERE: Spot = 0;

/// What is on a spot.
pub(super) type Content = u8;
pub(super) const EMPTY: Content = 0;
pub(super) const BLACK: Content = 1;
pub(super) const WHITE: Content = 2;
pub(super) const RIM: Content = 3;

pub(super) fn content_of(color: Color) -> Content {
    Color::number(Some(color))
}

#[inline(always)]
pub(super) fn enemy_of(color: Content) -> Content {
    color ^ 3
}

/// Runs `$body` for each of the four neighbours, unrolled.
macro_rules! each_neighbour {
    ($board:expr, $spot:expr, $next:ident => $body:expr) => {{
        let spot = $spot;
        let stride = $board.stride;
        let $next = spot - 1;
        $body;
        let $next = spot + 1;
        $body;
        let $next = spot - stride;
        $body;
        let $next = spot + stride;
        $body;
    }};
}

/// Runs `$body` for each stone of a chain.
macro_rules! each_stone {
    ($board:expr, $chain:expr, $stone:ident => $body:expr) => {{
        let mut $stone = $chain;
        loop {
            $body;
            $stone = $board.next_stone($stone);
            if $stone == $chain {
                break;
            }
        }
    }};
}
pub(super) use {each_neighbour, each_stone};

/// Liberties, once for each stone that touches them: their number, sum and sum of squares in one word.
/// That is enough to tell when all are the same spot.
#[derive(Clone, Copy, Default)]
pub(super) struct Liberties(u64);

impl Liberties {
    #[inline(always)]
    fn of(spot: Spot) -> u64 {
        1 | (spot as u64) << 16 | ((spot * spot) as u64) << 32
    }

    #[inline(always)]
    fn add(&mut self, packed: u64) {
        self.0 = self.0.wrapping_add(packed);
    }

    #[inline(always)]
    fn remove(&mut self, spot: Spot) {
        self.0 = self.0.wrapping_sub(Self::of(spot));
    }

    #[inline(always)]
    pub fn contacts(self) -> usize {
        self.0 as u16 as usize
    }

    /// The only liberty, if there is just one.
    #[inline(always)]
    pub fn only(self) -> Spot {
        let count = self.contacts();
        let sum = (self.0 >> 16) as u16 as usize;
        let squares = (self.0 >> 32) as usize;
        if count != 0 && count <= 4 && count * squares == sum * sum { sum / count } else { NOWHERE }
    }
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// These two are kept at the head of a chain.
    liberties: Liberties,
    size: u16,
    head: u16,
    /// The stones of a chain form a ring.
    next: u16,
    content: Content,
}

/// What a stone would be part of, were it played.
pub(super) struct Outcome {
    /// Without those that its captures would give.
    pub liberties: Liberties,
    pub size: usize,
    pub captured: usize,
}

#[derive(Clone)]
pub(super) struct FastBoard {
    pub stride: usize,
    cells: Vec<Cell>,
    /// Spots that captures have emptied, for the caller to take.
    pub freed: Vec<u16>,
    pub ko: Spot,
}

impl FastBoard {
    pub fn new(position: &Position) -> Self {
        let stride = usize::from(position.size.width) + 1;
        let rim = Cell { content: RIM, ..Cell::default() };
        let cells = vec![rim; stride * (usize::from(position.size.height) + 2) + 1];
        let mut board = Self { stride, cells, freed: Vec::new(), ko: NOWHERE };
        let points = position.all.points();
        for point in &points {
            let spot = board.spot(*point);
            board.cells[spot].content = EMPTY;
        }
        for point in points {
            if let stone @ Some(_) = position.stone(point) {
                board.place(board.spot(point), Color::number(stone));
            }
        }
        board
    }

    pub fn reset_to(&mut self, other: &Self) {
        self.cells.copy_from_slice(&other.cells);
        self.ko = other.ko;
    }

    pub fn spots(&self) -> usize {
        self.cells.len()
    }

    #[inline(always)]
    pub fn spot(&self, point: Point) -> Spot {
        (usize::from(point.y) + 1) * self.stride + usize::from(point.x) + 1
    }

    pub fn spots_of(&self, points: &PointSet) -> Vec<u16> {
        points.points().into_iter().map(|point| self.spot(point) as u16).collect()
    }

    #[inline(always)]
    pub fn at(&self, spot: Spot) -> Content {
        self.cells[spot].content
    }

    #[inline(always)]
    pub fn head(&self, stone: Spot) -> Spot {
        self.cells[stone].head as Spot
    }

    #[inline(always)]
    pub fn next_stone(&self, stone: Spot) -> Spot {
        self.cells[stone].next as Spot
    }

    #[inline(always)]
    pub fn liberties(&self, stone: Spot) -> Liberties {
        self.cells[self.head(stone)].liberties
    }

    #[inline(always)]
    pub fn chain_size(&self, stone: Spot) -> usize {
        self.cells[self.head(stone)].size as usize
    }

    #[inline(always)]
    pub fn count_beside(&self, spot: Spot, content: Content) -> usize {
        let mut count = 0;
        each_neighbour!(self, spot, next => count += (self.at(next) == content) as usize);
        count
    }

    /// The colour of the stone on `spot`, or of all the stones around it; else `EMPTY`.
    pub fn owner(&self, spot: Spot) -> Content {
        if self.at(spot) != EMPTY {
            return self.at(spot);
        }
        let mut seen = 0;
        each_neighbour!(self, spot, next => seen |= self.at(next) % RIM);
        seen % RIM
    }

    #[allow(unused_assignments, reason = "the last neighbour is noted like the others")]
    pub fn outcome(&self, spot: Spot, color: Content) -> Outcome {
        let mut outcome = Outcome { liberties: Liberties(0), size: 1, captured: 0 };
        let mut seen = [NOWHERE; 3];
        each_neighbour!(self, spot, next => {
            let content = self.at(next);
            if content == EMPTY {
                outcome.liberties.add(Liberties::of(next));
            } else if content != RIM {
                let head = self.head(next);
                let chain = &self.cells[head];
                if content == color {
                    outcome.liberties.remove(spot);
                }
                if head != seen[0] && head != seen[1] && head != seen[2] {
                    seen = [head, seen[0], seen[1]];
                    if content == color {
                        outcome.liberties.add(chain.liberties.0);
                        outcome.size += chain.size as usize;
                    } else if chain.liberties.only() != NOWHERE {
                        outcome.captured += chain.size as usize;
                    }
                }
            }
        });
        outcome
    }

    /// Plays on an empty spot, or passes.
    pub fn play(&mut self, spot: Spot, color: Content) {
        self.ko = NOWHERE;
        if spot == NOWHERE {
            return;
        }
        self.place(spot, color);
        let before = self.freed.len();
        each_neighbour!(self, spot, next => {
            if self.at(next) == enemy_of(color) && self.liberties(next).contacts() == 0 {
                self.capture(next);
            }
        });
        if self.freed.len() == before + 1 && self.chain_size(spot) == 1 {
            self.ko = self.liberties(spot).only();
        }
    }

    fn place(&mut self, spot: Spot, color: Content) {
        let mut liberties = Liberties(0);
        each_neighbour!(self, spot, next => match self.at(next) {
            EMPTY => liberties.add(Liberties::of(next)),
            RIM => {}
            _ => {
                let head = self.head(next);
                self.cells[head].liberties.remove(spot);
            }
        });
        self.cells[spot] = Cell { liberties, size: 1, head: spot as u16, next: spot as u16, content: color };
        each_neighbour!(self, spot, next => {
            if self.at(next) == color && self.head(next) != self.head(spot) {
                self.join(self.head(next), self.head(spot));
            }
        });
    }

    fn join(&mut self, a: Spot, b: Spot) {
        let (large, small) = if self.cells[a].size >= self.cells[b].size { (a, b) } else { (b, a) };
        let mut stone = small;
        while self.head(stone) != large {
            self.cells[stone].head = large as u16;
            stone = self.next_stone(stone);
        }
        let joined = self.cells[small];
        self.cells[small].next = self.cells[large].next;
        let chain = &mut self.cells[large];
        chain.next = joined.next;
        chain.size += joined.size;
        chain.liberties.add(joined.liberties.0);
    }

    fn capture(&mut self, mut stone: Spot) {
        let captor = enemy_of(self.at(stone));
        while self.at(stone) != EMPTY {
            self.cells[stone].content = EMPTY;
            self.freed.push(stone as u16);
            each_neighbour!(self, stone, next => {
                if self.at(next) == captor {
                    let head = self.head(next);
                    self.cells[head].liberties.add(Liberties::of(stone));
                }
            });
            stone = self.next_stone(stone);
        }
    }
}
