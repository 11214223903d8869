//! Marking a group dead or alive with one click.

use super::Position;
use crate::go::{Color, Point, PointSet};

/// `dead`, once the stone on `point` and those that share its fate have changed sides.
pub(crate) fn toggled(position: &Position, dead: &PointSet, point: Point) -> PointSet {
    let Some(color) = position.stone(point) else { return dead.clone() };
    let living = position.without(dead);
    let here = PointSet::of(point);
    let region = position.all.without(living.stones(color.opponent())).joined_to(&here);
    let stones = position.stones(color).and(&region);
    if dead.contains(point) {
        return dead.without(&stones);
    }
    let others = established(&living, color, point);
    if !others.meets(&region) {
        return dead.or(&stones);
    }
    // The region is not enclosed: it leaks to other groups. Only the stones that share a liberty go along.
    let ours = stones.or(&living.surrounded_by(color)).without(&others);
    dead.or(&stones.and(
        &ours.or(&living.empty().beside(&ours).those(&|gap| ours.count_beside(gap) >= 2)).joined_to(&here),
    ))
}

/// The groups, other than the one on `point`, that surround two spaces or a large one.
fn established(living: &Position, color: Color, point: Point) -> PointSet {
    let surrounded = living.surrounded_by(color);
    let mut groups = living.stones(color).or(&surrounded).parts();
    groups.retain(|group| {
        let space = group.and(&surrounded);
        !group.contains(point) && (space.len() > 6 || space.parts().len() >= 2)
    });
    groups.iter().fold(PointSet::default(), |all, group| all.or(group))
}
