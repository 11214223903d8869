use super::Color;
use crate::decimal::integer;
use crate::text::split_while;

/// An intersection, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Point {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

impl Point {
    /// The point in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// Left, right, above and below. Past the top or left they wrap, and so lie off every board.
    pub(crate) fn neighbours(self) -> [Self; 4] {
        let Self { x, y } = self;
        let [left, right, above, below] =
            [x.wrapping_sub(1), x.wrapping_add(1), y.wrapping_sub(1), y.wrapping_add(1)];
        [Self::new(left, y), Self::new(right, y), Self::new(x, above), Self::new(x, below)]
    }
}

/// A stone played, or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", tsify(missing_as_null))]
#[non_exhaustive]
pub struct Move {
    /// Who played.
    pub color: Color,
    /// Where; `None` is a pass.
    pub point: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: u8,
    pub height: u8,
}

const COLUMN_LETTERS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// A to Z without I, then AA, AB and so on.
pub(crate) fn column_name(x: u8) -> String {
    letters(COLUMN_LETTERS, x.into())
}

/// Counts from 0 in an alphabet, with two letters once it runs out.
pub(crate) fn letters(alphabet: &str, index: usize) -> String {
    let places = [(index / alphabet.len()).checked_sub(1), Some(index % alphabet.len())];
    places.into_iter().filter_map(|place| alphabet.get(place?..=place?)).collect()
}

impl Size {
    pub const MAX: u8 = 52;
    pub const STANDARD: Self = Self::square(19);

    pub const fn square(lines: u8) -> Self {
        Self { width: lines, height: lines }
    }

    #[inline(always)]
    pub fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The point at these coordinates, if it is on the board.
    pub fn point(self, x: i32, y: i32) -> Option<Point> {
        Some(Point::new(x.try_into().ok()?, y.try_into().ok()?)).filter(|point| self.contains(*point))
    }

    pub fn rect(self) -> Rect {
        Rect { left: 0, top: 0, right: self.width - 1, bottom: self.height - 1 }
    }

    /// The name that players use, such as `Q16`.
    pub fn name_of(self, point: Point) -> String {
        format!("{}{}", column_name(point.x), i32::from(self.height) - i32::from(point.y))
    }

    pub fn point_named(self, name: &str) -> Option<Point> {
        let (letters, row) = split_while(name, char::is_ascii_alphabetic);
        let row = integer(row)?;
        let x = (0..self.width).find(|x| column_name(*x).eq_ignore_ascii_case(letters))?;
        self.point(x.into(), i32::from(self.height) - row)
    }
}

/// A block of points, its sides included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Rect {
    pub left: u8,
    pub top: u8,
    pub right: u8,
    pub bottom: u8,
}

impl Rect {
    pub fn between(a: Point, b: Point) -> Self {
        Self { left: a.x.min(b.x), top: a.y.min(b.y), right: a.x.max(b.x), bottom: a.y.max(b.y) }
    }

    pub fn at(point: Point) -> Self {
        Self::between(point, point)
    }

    pub fn top_left(self) -> Point {
        Point::new(self.left, self.top)
    }

    pub fn bottom_right(self) -> Point {
        Point::new(self.right, self.bottom)
    }

    pub fn width(self) -> u8 {
        self.right - self.left + 1
    }

    pub fn height(self) -> u8 {
        self.bottom - self.top + 1
    }

    pub fn contains(self, point: Point) -> bool {
        (self.left..=self.right).contains(&point.x) && (self.top..=self.bottom).contains(&point.y)
    }

    /// The part of this block that is on the board.
    pub fn within(self, size: Size) -> Option<Self> {
        let right = self.right.min(size.width - 1);
        let bottom = self.bottom.min(size.height - 1);
        size.contains(self.top_left()).then_some(Self { right, bottom, ..self })
    }

    /// Row by row.
    pub fn points(self) -> RectPoints {
        RectPoints { rect: self, next: self.top_left() }
    }
}

pub struct RectPoints {
    rect: Rect,
    next: Point,
}

impl Iterator for RectPoints {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let point = self.next;
        if point.y > self.rect.bottom {
            return None;
        }
        let row_ends = point.x == self.rect.right;
        self.next =
            if row_ends { Point::new(self.rect.left, point.y + 1) } else { Point::new(point.x + 1, point.y) };
        Some(point)
    }
}
