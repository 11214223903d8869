//! Move numbers on the stones of a position.

use super::Figure;
use super::options::Numbers;
use crate::Game;
use crate::go::PointSet;

/// Further back than this, no stone is numbered, so that a step stays cheap on an endless line.
const LOOK_BACK: usize = 5000;

pub(super) fn number_stones(figure: &mut Figure, game: &Game, numbers: Numbers) {
    let tree = game.tree();
    let line = game.line();
    let (mut left, start) = match numbers {
        Numbers::None => return,
        Numbers::Last(count) => (count, 0),
        Numbers::Variation => {
            let first_tried = line.first_tried(tree);
            (u32::MAX, line.turns.last().map_or(first_tried, |turn| first_tried.min(turn.depth as usize)))
        }
    };
    // The points whose stone is accounted for by a later node.
    let mut settled = PointSet::default();
    for depth in (start..line.depth() + 1).rev().take(LOOK_BACK) {
        let node = line.nodes()[depth];
        let frame = line.frames()[depth];
        if let Some(played) = tree.move_at(node) {
            let Some(fewer) = left.checked_sub(1) else { return };
            left = fewer;
            if let Some(point) = played.point
                && settled.insert(point)
                && figure.cell(point).stone().is_some()
                && figure.is_bare(point)
            {
                let in_variation = || (frame.move_number - line.frames()[start - 1].move_number) as i32;
                let number = if start > 0 { in_variation() } else { frame.display_number };
                figure.add_label(point, &number.to_string());
            }
        }
        for property in tree.properties(node).filter(|property| property.prop.changes_stones()) {
            property.add_points_to(&mut settled);
        }
    }
}
