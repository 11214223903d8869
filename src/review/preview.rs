//! A candidate's line, played out on a board of its own.

use super::Review;
use crate::go::{Board, Move, Point};

pub(crate) struct Preview {
    pub board: Board,
    /// Each stone of the line that is still there, and its number from 1.
    pub numbers: Vec<(Point, u32)>,
}

impl Review {
    /// From the position at `path`, as far as the line is legal.
    pub fn preview(&mut self, path: &str, line: &[Move]) -> Option<Preview> {
        let mut board = self.game.go_to(path).then(|| self.game.board().clone())?;
        let rules = self.game.line().rules(self.game.tree());
        let mut numbers: Vec<(Point, u32)> = Vec::new();
        for (played, number) in line.iter().zip(1..) {
            let Ok(after) = board.after_legal_under(*played, &|| rules) else { break };
            board = after;
            numbers.retain(|(point, _)| board.stone(*point).is_some());
            numbers.extend(played.point.map(|point| (point, number)));
        }
        Some(Preview { board, numbers })
    }
}
