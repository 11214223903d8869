//! The stones to be counted.

use crate::go::{Color, Point, PointSet, Size};

pub(super) const COLORS: [Color; 2] = [Color::Black, Color::White];

#[derive(Clone)]
pub(crate) struct Position {
    pub size: Size,
    /// Every point of the board.
    pub all: PointSet,
    stones: [PointSet; 2],
}

impl Position {
    pub fn new(size: Size, stone_at: &dyn Fn(Point) -> Option<Color>) -> Self {
        let all: PointSet = size.rect().points().collect();
        let stones = COLORS.map(|color| all.those(&|point| stone_at(point) == Some(color)));
        Self { size, all, stones }
    }

    pub fn stones(&self, color: Color) -> &PointSet {
        &self.stones[color as usize]
    }

    pub fn stone(&self, point: Point) -> Option<Color> {
        COLORS.into_iter().find(|color| self.stones(*color).contains(point))
    }

    pub fn occupied(&self) -> PointSet {
        self.stones[0].or(&self.stones[1])
    }

    pub fn empty(&self) -> PointSet {
        self.all.without(&self.occupied())
    }

    /// The position once `dead` has been taken off.
    pub fn without(&self, dead: &PointSet) -> Self {
        Self { stones: COLORS.map(|color| self.stones(color).without(dead)), ..self.clone() }
    }

    /// The empty points from which only `color` can be reached.
    pub fn surrounded_by(&self, color: Color) -> PointSet {
        let empty = self.empty();
        let reaching = |color| empty.joined_to(&empty.beside(self.stones(color)));
        reaching(color).without(&reaching(color.opponent()))
    }

    /// The empty points that neither side surrounds.
    pub fn unclaimed(&self) -> PointSet {
        COLORS.into_iter().fold(self.empty(), |rest, color| rest.without(&self.surrounded_by(color)))
    }
}
