//! Reads from a game's line what its final position does not show.

use super::terms::Course;
use crate::Game;
use crate::decimal::in_hundredths;
use crate::game::{GameInfo, Line};
use crate::go::{Color, Start};
use crate::sgf::{Prop, Tree};

impl Course {
    /// From the root to the cursor.
    pub fn of(game: &Game) -> Self {
        Self::along(game.tree(), game.line())
    }

    pub fn along(tree: &Tree, line: &Line) -> Self {
        let nodes = line.nodes();
        let komi = GameInfo::along(tree, line.info_nodes()).komi();
        let mut start = Start { komi: in_hundredths(komi.unwrap_or(0.0)), ..Start::default() };
        // Past the cursor, the start goes on along the main line.
        for node in nodes.iter().copied().chain(tree.main_line(line.node()).skip(1)) {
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
        Self { start, first_to_pass: first_pass.map_or_else(|| line.to_play(tree), |pass| pass.color) }
    }
}
