//! Sets of points, combined and spread a row at a time.

use super::{Point, PointSet};

impl PointSet {
    pub fn of(point: Point) -> Self {
        let mut set = Self::default();
        set.insert(point);
        set
    }

    #[inline(always)]
    fn combined(&self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let mut set = self.clone();
        let mut y = 0;
        while y < set.rows.len() {
            set.rows[y] = combine(set.rows[y], other.rows[y]);
            y += 1;
        }
        set
    }

    pub fn and(&self, other: &Self) -> Self {
        self.combined(other, |ours, theirs| ours & theirs)
    }

    pub fn or(&self, other: &Self) -> Self {
        self.combined(other, |ours, theirs| ours | theirs)
    }

    pub fn without(&self, other: &Self) -> Self {
        self.combined(other, |ours, theirs| ours & !theirs)
    }

    pub fn meets(&self, other: &Self) -> bool {
        !self.and(other).is_empty()
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.without(other).is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.first().is_none()
    }

    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn first(&self) -> Option<Point> {
        let mut y = 0;
        while *self.rows.get(y)? == 0 {
            y += 1;
        }
        Some(Point::new(self.rows[y].trailing_zeros() as u8, y as u8))
    }

    /// Row by row.
    pub fn points(&self) -> Vec<Point> {
        let mut points = Vec::new();
        for (y, mut row) in self.rows.into_iter().enumerate() {
            while row != 0 {
                points.push(Point::new(row.trailing_zeros() as u8, y as u8));
                row &= row - 1;
            }
        }
        points
    }

    /// The points for which `test` holds.
    pub fn those(&self, test: &dyn Fn(Point) -> bool) -> Self {
        self.points().into_iter().filter(|point| test(*point)).collect()
    }

    /// How many of the four neighbours of `point` are in the set.
    pub fn count_beside(&self, point: Point) -> usize {
        point.neighbours().into_iter().filter(|neighbour| self.contains(*neighbour)).count()
    }

    #[inline(always)]
    fn above_and_below(&self, y: usize) -> u64 {
        let above = if y > 0 { self.rows[y - 1] } else { 0 };
        above | if y + 1 < self.rows.len() { self.rows[y + 1] } else { 0 }
    }

    /// The points that have a neighbour in `other`.
    pub fn beside(&self, other: &Self) -> Self {
        let mut set = self.clone();
        let mut y = 0;
        while y < set.rows.len() {
            set.rows[y] &= other.rows[y] << 1 | other.rows[y] >> 1 | other.above_and_below(y);
            y += 1;
        }
        set
    }

    /// The points that are joined to one of `seeds` along the lines, without leaving this set.
    pub fn joined_to(&self, seeds: &Self) -> Self {
        let mut set = self.and(seeds);
        // A bit for each row that may still grow.
        let mut pending = 0u64;
        let mut y = 0;
        while y < set.rows.len() {
            pending |= if set.rows[y] == 0 { 0 } else { 7 << y >> 1 };
            y += 1;
        }
        while (pending.trailing_zeros() as usize) < set.rows.len() {
            let y = pending.trailing_zeros() as usize;
            let mut row = (set.rows[y] | set.above_and_below(y)) & self.rows[y];
            let mut before = 0;
            while row != before {
                before = row;
                row |= (row << 1 | row >> 1) & self.rows[y];
            }
            pending &= pending - 1;
            pending |= if row == set.rows[y] { 0 } else { 5 << y >> 1 };
            set.rows[y] = row;
        }
        set
    }

    /// The parts that are joined along the lines.
    pub fn parts(&self) -> Vec<Self> {
        let mut rest = self.clone();
        let mut parts = Vec::new();
        while let Some(point) = rest.first() {
            let part = rest.joined_to(&Self::of(point));
            rest = rest.without(&part);
            parts.push(part);
        }
        parts
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<Points: IntoIterator<Item = Point>>(points: Points) -> Self {
        let mut set = Self::default();
        for point in points {
            set.insert(point);
        }
        set
    }
}
