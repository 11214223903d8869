//! A position as KataGo's 22 planes and 19 numbers. Those for the end phases of its own Japanese rules stay zero.

use super::area::areas;
use super::network::{GLOBALS, Input};
use super::position::Position;
use crate::go::{Color, Legality, Move, Point, PointSet, Scoring, Size};

mod plane {
    pub const ON_BOARD: usize = 0;
    /// The mover's, and then the opponent's.
    pub const STONES: usize = 1;
    /// One, two and three.
    pub const LIBERTIES: usize = 3;
    pub const KO: usize = 6;
    pub const RECENT_MOVES: usize = 9;
    /// Now, a move ago and two moves ago.
    pub const LADDERS: usize = 14;
    pub const LADDER_STARTS: usize = 17;
    pub const AREAS: usize = 18;
}

mod global {
    pub const RECENT_PASSES: usize = 0;
    pub const KOMI: usize = 5;
    pub const COUNTS_TERRITORY: usize = 9;
    pub const TAXES_SEKI: usize = 10;
    pub const PASS_ENDS_PLAY: usize = 14;
    pub const KOMI_PARITY: usize = 18;
}

/// One of the eight ways to lay the board. 0 is as it lies.
#[derive(Clone, Copy)]
pub(super) struct Symmetry(pub u8);

impl Symmetry {
    fn size(self, size: Size) -> Size {
        if self.0 & 4 == 0 { size } else { Size { width: size.height, height: size.width } }
    }

    /// Where a point of a board of `size` is among the network's.
    pub fn index(self, Point { x, y }: Point, size: Size) -> usize {
        let x = usize::from(if self.0 & 1 == 0 { x } else { size.width - 1 - x });
        let y = usize::from(if self.0 & 2 == 0 { y } else { size.height - 1 - y });
        if self.0 & 4 == 0 { y * usize::from(size.width) + x } else { x * usize::from(size.height) + y }
    }
}

/// The input, and the points where the mover may play.
pub(super) fn input_of(position: &Position, symmetry: Symmetry) -> (Input, Vec<Point>) {
    let board = position.board();
    let size = board.size();
    let sides = [position.to_play, position.to_play.opponent()];
    let mut points = vec![1 << plane::ON_BOARD; usize::from(size.width) * usize::from(size.height)];
    let mut mark = |plane: usize, set: &PointSet| {
        for point in set.points() {
            points[symmetry.index(point, size)] |= 1 << plane;
        }
    };

    let empty = board.empty_points();
    for (side, color) in sides.into_iter().enumerate() {
        mark(plane::STONES + side, board.stones(color));
        for chain in board.stones(color).parts() {
            if let liberties @ 1..=3 = empty.beside(&chain).len() {
                mark(plane::LIBERTIES + liberties - 1, &chain);
            }
        }
    }
    let mut legal = empty.beside(&empty).points();
    for point in empty.without(&empty.beside(&empty)).points() {
        match board.after_legal(Move { color: sides[0], point: Some(point) }) {
            Ok(_) => legal.push(point),
            Err(Legality::Ko) => mark(plane::KO, &PointSet::of(point)),
            Err(_) => {}
        }
    }

    // Told that a pass ends the game, a network would count dead stones as living. People do not, so it is not told.
    let is_territory = position.scoring == Scoring::Territory;
    let hides_passes = position.passes() > usize::from(is_territory);
    let recent = if hides_passes { &[] } else { &position.recent[..] };
    let mut globals = [0.0; GLOBALS];
    for (age, played) in recent.iter().enumerate() {
        match played.point {
            Some(point) => mark(plane::RECENT_MOVES + age, &PointSet::of(point)),
            None => globals[global::RECENT_PASSES + age] = 1.0,
        }
    }
    for age in 0..3 {
        mark(plane::LADDERS + age, &position.stones[age.min(recent.len())].ladders().stones);
    }
    mark(plane::LADDER_STARTS, &position.stones[0].ladders().starts[sides[1] as usize]);

    let area = f32::from(size.width) * f32::from(size.height);
    let komi = position.own_komi().clamp(-area - 20.0, area + 20.0);
    globals[global::KOMI] = komi / 20.0;
    if is_territory {
        globals[global::COUNTS_TERRITORY] = 1.0;
        globals[global::TAXES_SEKI] = 1.0;
        globals[global::PASS_ENDS_PLAY] = globals[global::RECENT_PASSES];
    } else {
        let areas = areas(board);
        sides
            .iter()
            .enumerate()
            .for_each(|(side, color): (_, &Color)| mark(plane::AREAS + side, &areas[*color as usize]));
        // A triangular wave, which rises through each komi that allows a draw.
        globals[global::KOMI_PARITY] = ((komi - area - 0.5).rem_euclid(2.0) - 1.0).abs() - 0.5;
    }
    (Input { size: symmetry.size(size), points, globals }, legal)
}
