//! Reads from a game's line what its final position does not show.

use super::terms::Course;
use crate::Game;
use crate::decimal::in_hundredths;
use crate::go::{Color, Start};
use crate::sgf::Prop;

impl Course {
    /// From the root to the cursor.
    pub fn of(game: &Game) -> Self {
        let tree = game.tree();
        let nodes = game.line().nodes();
        let mut start = Start { komi: in_hundredths(game.info().komi().unwrap_or(0.0)), ..Start::default() };
        // Past the cursor, the start goes on along the main line.
        for node in nodes.iter().copied().chain(tree.main_line(game.line().node()).skip(1)) {
            start.stones[0] += tree.points(node, Prop::AB).len();
            start.stones[1] += tree.points(node, Prop::AW).len();
            if let Some(played) = tree.move_at(node) {
                start.first = Some(played.color);
                break;
            }
            start.first = Color::from_letter(tree.raw(node, Prop::PL)).or(start.first);
        }
        let mut moves = nodes.iter().filter_map(|node| tree.move_at(*node));
        let first_pass = moves.find(|played| played.point.is_none());
        Self { start, first_to_pass: first_pass.map_or_else(|| game.to_play(), |pass| pass.color) }
    }
}
