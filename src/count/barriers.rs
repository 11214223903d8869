//! Gaps in a wall that the enemy cannot push through, such as a bamboo joint.

use super::Position;
use crate::go::{Color, Point, PointSet};

/// Around the gap `*`: `X` is a stone of the wall, `.` anything but an enemy, `#` off the board, `?` anything.
const SHAPES: [[&[u8; 3]; 3]; 6] = [
    [b"?XX", b"?*.", b"?X."],
    [b".X?", b".*.", b".X?"],
    [b"X..", b".*X", b"X.."],
    [b"?.?", b"X*X", b"###"],
    [b"?XX", b"?*.", b"?##"],
    [b".X?", b".*.", b"###"],
];

/// The empty points through which the enemy of `color` cannot pass.
pub(super) fn barriers(living: &Position, color: Color) -> PointSet {
    let empty = living.empty();
    let own = living.stones(color);
    let contested = empty.joined_to(&empty.beside(living.stones(color.opponent())));
    let fits = |symbol: u8, point: Point| match symbol {
        b'X' => own.contains(point),
        b'.' => own.contains(point) || empty.contains(point),
        b'#' => !living.size.contains(point),
        _ => true,
    };
    contested.beside(own).those(&|gap| {
        SHAPES.iter().any(|shape| {
            (0..8).any(|symmetry| {
                (0..9).all(|cell| fits(shape[cell / 3][cell % 3], turned(gap, cell as i8, symmetry)))
            })
        })
    })
}

/// One of the nine cells around `centre`, in one of the eight symmetries.
fn turned(centre: Point, cell: i8, symmetry: u8) -> Point {
    let flipped = |offset: i8, bit: u8| if symmetry & bit == 0 { offset } else { -offset };
    let x = flipped(cell % 3 - 1, 1);
    let y = flipped(cell / 3 - 1, 2);
    let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
    Point::new(centre.x.wrapping_add_signed(x), centre.y.wrapping_add_signed(y))
}
