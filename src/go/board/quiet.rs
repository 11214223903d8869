//! Recognises the moves that remove no stone, by a look at the points around them. Indexing a library is mostly these.
//!
//! It may always say no. It says yes only when it has seen a liberty of every chain that `Board::play` would ask about.

use super::Board;
use crate::go::{Color, Point, Size};

/// The window is a square of this many lines, about the move. It is a word, with a byte for each row.
const SPAN: u32 = 7;
const FIRST_ROW: u64 = (1 << SPAN) - 1;
const FIRST_COLUMN: u64 = (u64::MAX / 255) >> 8;

/// With their neighbours. The eighth column is never part of the window, so nothing wraps round to count.
#[inline(always)]
fn spread(points: u64) -> u64 {
    points | points << 1 | points >> 1 | points << 8 | points >> 8
}

/// Those of `stones` that are joined to an empty point by a short path.
#[inline(always)]
fn breathing(stones: u64, empty: u64) -> u64 {
    (0..3).fold(spread(empty) & stones, |reached, _| spread(reached) & stones)
}

impl Board {
    #[inline(always)]
    fn window(&self, color: Color, left: u32, top: u32) -> u64 {
        let rows = &self.stones[color as usize].rows[top as usize..][..SPAN as usize];
        (0..SPAN).fold(0, |window, line| window | (rows[line as usize] >> left & FIRST_ROW) << (8 * line))
    }

    /// Does what `play` would, without a journal, if the move plainly only adds its stone. Returns whether it did.
    #[inline(always)]
    pub(crate) fn play_quietly(&mut self, color: Color, point: Point) -> bool {
        let x = u32::from(point.x);
        let y = u32::from(point.y);
        let [left, top] = [x, y].map(|at| at.saturating_sub(SPAN / 2).min(u32::from(Size::MAX) - SPAN));
        let columns = u32::from(self.size.width) - left;
        let rows = u32::from(self.size.height) - top;
        let on_board = (((1 << columns.min(SPAN)) - 1) * FIRST_COLUMN) & ((1 << (8 * rows.min(SPAN))) - 1);
        let own = self.window(color, left, top);
        let other = self.window(color.opponent(), left, top);
        let stone = 1 << (8 * (y - top) + x - left);
        let empty = on_board & !(own | other | stone);
        let around = spread(stone);
        let is_quiet = (own | other) & stone == 0
            && around & other & !breathing(other, empty) == 0
            && (around & empty != 0 || breathing(own | stone, empty) & stone != 0);
        if is_quiet {
            self.stones[color as usize].rows[y as usize] |= 1 << x;
            self.tally.ko = None;
        }
        is_quiet
    }
}

#[cfg(test)]
mod tests {
    use crate::go::{Board, Color, Journal, Move, Point, Size};

    #[test]
    fn a_quiet_move_leaves_the_board_as_playing_it_does() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut quiet = 0;
        for (width, height) in [(1, 1), (1, 9), (2, 2), (5, 4), (8, 8), (19, 19), (52, 3), (4, 52), (52, 52)]
        {
            let mut board = Board::new(Size { width, height });
            let mut journal = Journal::default();
            for _ in 0..20_000 {
                let color = if rng.bool() { Color::Black } else { Color::White };
                let point = Point::new(rng.u8(..width), rng.u8(..height));
                let mut quick = board.clone();
                let is_quiet = quick.play_quietly(color, point);
                assert!(is_quiet || quick == board);
                board.play(Move { color, point: Some(point) }, &mut journal);
                assert!(!is_quiet || quick == board, "{width}×{height} at {point:?}");
                quiet += usize::from(is_quiet);
            }
        }
        assert!(quiet > 20_000, "only {quiet} moves were quiet");
    }
}
