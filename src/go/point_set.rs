use super::{Point, Rect, Size};

const ROWS: usize = Size::MAX as usize;

/// A bit for each point and a word for each row, so that a whole-board block costs 52 steps, not 2,704.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PointSet {
    pub(super) rows: [u64; ROWS],
}

impl Default for PointSet {
    fn default() -> Self {
        Self { rows: [0; ROWS] }
    }
}

impl Rect {
    /// The columns of this block, as a row of a [`PointSet`].
    #[inline(always)]
    pub(super) fn row_mask(self) -> u64 {
        ((1 << self.width()) - 1) << self.left
    }

    #[inline(always)]
    pub(super) fn row_range(self) -> std::ops::Range<usize> {
        usize::from(self.top)..usize::from(self.bottom) + 1
    }
}

impl PointSet {
    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        point.x < Size::MAX && self.rows.get(usize::from(point.y)).is_some_and(|row| row >> point.x & 1 == 1)
    }

    /// Whether the point is new to the set.
    pub fn insert(&mut self, point: Point) -> bool {
        let is_new = !self.contains(point);
        self.rows[usize::from(point.y)] |= 1 << point.x;
        is_new
    }

    pub fn add(&mut self, rect: Rect) {
        for y in rect.row_range() {
            self.rows[y] |= rect.row_mask();
        }
    }

    pub fn overlaps(&self, rect: Rect) -> bool {
        self.rows[rect.row_range()].iter().any(|row| row & rect.row_mask() != 0)
    }

    pub fn covers(&self, rect: Rect) -> bool {
        self.rows[rect.row_range()].iter().all(|row| !row & rect.row_mask() == 0)
    }

    pub fn remove_all(&mut self, other: &Self) {
        for (row, removed) in self.rows.iter_mut().zip(&other.rows) {
            *row &= !removed;
        }
    }

    pub fn bounds(&self) -> Option<Rect> {
        let top = self.rows.iter().position(|row| *row != 0)? as u8;
        let bottom = self.rows.iter().rposition(|row| *row != 0)? as u8;
        let columns = self.rows.iter().fold(0, |all, row| all | row);
        Some(Rect { left: columns.trailing_zeros() as u8, top, right: columns.ilog2() as u8, bottom })
    }

    /// Removes and returns the block that starts at the set's first point.
    pub fn take_rect(&mut self) -> Option<Rect> {
        let top = self.rows.iter().position(|row| *row != 0)?;
        let left = self.rows[top].trailing_zeros() as u8;
        let right = left + (self.rows[top] >> left).trailing_ones() as u8 - 1;
        let mut rect = Rect { left, top: top as u8, right, bottom: top as u8 };
        let mask = rect.row_mask();
        for (y, row) in self.rows.iter_mut().enumerate().skip(top) {
            if *row & mask != mask {
                break;
            }
            *row &= !mask;
            rect.bottom = y as u8;
        }
        Some(rect)
    }
}
