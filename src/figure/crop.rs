//! Which part of the board to show.

use crate::go::{PointSet, Rect, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Crop {
    /// What `VW` says.
    Record,
    /// Around what the figure shows.
    Auto,
    None,
    Corners(Rect),
}

/// The points with a margin, run out to any edge that is near.
pub(super) fn around(points: &PointSet, size: Size) -> Rect {
    let Some(bounds) = points.bounds() else { return size.rect() };
    let (left, right) = widen(bounds.left, bounds.right, size.width);
    let (top, bottom) = widen(bounds.top, bounds.bottom, size.height);
    Rect { left, top, right, bottom }
}

fn widen(low: u8, high: u8, length: u8) -> (u8, u8) {
    const MARGIN: u8 = 2;
    /// Stones up to the fifth line are read in relation to the edge.
    const NEAR_EDGE: u8 = 4;
    const SHORTEST: u8 = 6;
    let last = length - 1;
    let low = if low <= NEAR_EDGE { 0 } else { (low - MARGIN).min(length.saturating_sub(SHORTEST)) };
    let high = if last - high <= NEAR_EDGE { last } else { (high + MARGIN).max(SHORTEST - 1) };
    (low, high)
}
