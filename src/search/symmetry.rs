//! The eight ways to lay a block of points on the board.

use crate::go::{Point, Size};

/// First the flips, then the exchange of columns with rows. The bits are public, as a hit's `symmetry`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry(pub u8);

impl Symmetry {
    const FLIPS_COLUMNS: u8 = 1;
    const FLIPS_ROWS: u8 = 2;
    const TRANSPOSES: u8 = 4;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    fn has(self, bit: u8) -> bool {
        self.0 & bit != 0
    }

    pub fn size(self, size: Size) -> Size {
        if self.has(Self::TRANSPOSES) { Size { width: size.height, height: size.width } } else { size }
    }

    /// Where a point of a block of `size` goes.
    pub fn apply(self, point: Point, size: Size) -> Point {
        self.transpose(self.flip(point, size))
    }

    /// The point of a block of `size` that went to `point`.
    pub fn undo(self, point: Point, size: Size) -> Point {
        self.flip(self.transpose(point), size)
    }

    /// Where things on the left, the right, the top and the bottom go.
    pub fn sides<T: Copy>(self, [left, right, top, bottom]: [T; 4]) -> [T; 4] {
        let (left, right) = if self.has(Self::FLIPS_COLUMNS) { (right, left) } else { (left, right) };
        let (top, bottom) = if self.has(Self::FLIPS_ROWS) { (bottom, top) } else { (top, bottom) };
        if self.has(Self::TRANSPOSES) { [top, bottom, left, right] } else { [left, right, top, bottom] }
    }

    fn flip(self, Point { x, y }: Point, size: Size) -> Point {
        Point::new(
            if self.has(Self::FLIPS_COLUMNS) { size.width - 1 - x } else { x },
            if self.has(Self::FLIPS_ROWS) { size.height - 1 - y } else { y },
        )
    }

    fn transpose(self, point: Point) -> Point {
        if self.has(Self::TRANSPOSES) { Point::new(point.y, point.x) } else { point }
    }
}
