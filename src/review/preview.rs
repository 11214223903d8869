//! A candidate's line, played out on a board of its own.

use super::Review;
use crate::Game;
use crate::go::{Color, Move, Point};

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[doc(hidden)]
pub struct Preview {
    /// Row by row: 0 empty, 1 black, 2 white.
    #[cfg_attr(target_arch = "wasm32", serde(serialize_with = "crate::wasm::results::as_uint8_array"))]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub stones: Vec<u8>,
    /// Each stone of the line that is still there, and its number from 1.
    pub numbers: Vec<(Point, u32)>,
}

impl Review {
    /// From the position at `path`, as far as the line is legal.
    #[doc(hidden)]
    pub fn preview(&mut self, game: &Game, path: &str, line: &[Move]) -> Option<Preview> {
        let mut board = self.go_to(game, path).then(|| self.cursor.line().board().clone())?;
        let rules = self.cursor.line().rules(game.tree());
        let mut numbers: Vec<(Point, u32)> = Vec::new();
        for (played, number) in line.iter().zip(1..) {
            let Ok(after) = board.after_legal_under(*played, &|| rules) else { break };
            board = after;
            numbers.retain(|(point, _)| board.stone(*point).is_some());
            numbers.extend(played.point.map(|point| (point, number)));
        }
        let stones = board.size().rect().points().map(|point| Color::number(board.stone(point))).collect();
        Some(Preview { stones, numbers })
    }
}
