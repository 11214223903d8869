//! A first look at the whole board: how often each chain dies, and each point is held, when the game is played out.

use super::fast_board::*;
use super::playout::Playout;
use super::{COLORS, Position, benson};
use crate::go::{Color, PointSet};

/// Playouts are as many as fit in this many moves, within limits.
const MOVES: usize = 20_000;
/// What happens less often than this is put down to the playouts' blunders.
pub(super) const NEGLIGIBLE: f32 = 0.08;

pub(super) struct Chain {
    pub stones: PointSet,
    pub color: Color,
    /// The share of playouts in which it died.
    pub risk: f32,
    spots: Vec<u16>,
}

impl Chain {
    pub fn len(&self) -> usize {
        self.spots.len()
    }

    pub fn is_hopeless(&self) -> bool {
        self.risk >= 1.0 - NEGLIGIBLE
    }

    pub fn is_unclear(&self) -> bool {
        self.risk > NEGLIGIBLE && !self.is_hopeless()
    }

    /// Whether the enemy has ended up with most of its points.
    pub fn is_lost_on(&self, board: &FastBoard) -> bool {
        let first = self.spots[0] as Spot;
        let color = content_of(self.color);
        if board.at(first) == color && board.chain_size(first) >= self.len() {
            return false;
        }
        2 * self.spots.iter().filter(|spot| board.owner(**spot as Spot) == enemy_of(color)).count()
            > self.len()
    }
}

pub(super) struct Survey {
    pub chains: Vec<Chain>,
    /// The empty points that nearly always end up Black's, and White's.
    pub held: [PointSet; 2],
    /// The other empty points.
    pub contested: PointSet,
}

impl Survey {
    pub fn of(position: &Position) -> Self {
        let board = FastBoard::new(position);
        let empty = position.empty();
        let proven = COLORS.map(|color| benson::proven(position, color));
        let arena = board.spots_of(&empty.without(&proven[0]).without(&proven[1]));
        let mut chains = Vec::new();
        for color in COLORS {
            for stones in position.stones(color).parts() {
                chains.push(Chain { color, risk: 0.0, spots: board.spots_of(&stones), stones });
            }
        }
        let pairs = (MOVES / 2 / (arena.len() + 1)).clamp(8, 64);
        let mut playout = Playout::new(&board);
        let share = 0.5 / pairs as f32;
        let mut owners = vec![[0.0f32; 3]; board.spots()];
        for round in 0..2 * pairs {
            playout.restart(&board, &arena, content_of(COLORS[round % 2]));
            playout.finish();
            for chain in &mut chains {
                chain.risk += if chain.is_lost_on(&playout.board) { share } else { 0.0 };
            }
            for spot in &arena {
                owners[*spot as Spot][playout.board.owner(*spot as Spot) as usize] += share;
            }
        }
        for chain in &mut chains {
            // Only set-up stones can be without a liberty.
            if chain.stones.meets(&proven[chain.color.opponent() as usize])
                || empty.beside(&chain.stones).is_empty()
            {
                chain.risk = 1.0;
            }
        }
        let held = COLORS.map(|color| {
            empty.those(&|point| {
                proven[color as usize].contains(point)
                    || owners[board.spot(point)][content_of(color) as usize] > 1.0 - NEGLIGIBLE
            })
        });
        Self { chains, contested: empty.without(&held[0]).without(&held[1]), held }
    }

    /// The stones of the chains for which `test` holds.
    pub fn stones(&self, test: &dyn Fn(&Chain) -> bool) -> PointSet {
        let chosen = self.chains.iter().filter(|chain| test(chain));
        chosen.fold(PointSet::default(), |all, chain| all.or(&chain.stones))
    }
}
