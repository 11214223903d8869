//! One colour's living stones as groups: their eyes, true and false.
//!
//! Players leave dame open, so a shared liberty does not prove seki. A group that lives without two eyes does.

use super::Position;
use super::barriers::barriers;
use super::eye_space::EyeSpace;
use crate::go::{Color, Point, PointSet};

pub(super) struct Groups {
    /// Each group that lacks two eyes, with all the points that it reaches.
    pub short_of_eyes: Vec<PointSet>,
    /// The stones of the other groups.
    pub two_eyed: PointSet,
    /// The false eyes that must be filled once the dame are.
    pub to_fill: PointSet,
    /// The stones, and the open points by which they could be joined.
    pub paths: PointSet,
    /// The open points that the enemy cannot reach.
    pub space: PointSet,
    /// The part of that space that makes eyes.
    pub eye_points: PointSet,
    /// How many groups live by eyes of their own.
    pub independent: usize,
}

/// Black's and White's.
pub(super) fn groups(position: &Position, dead: &PointSet) -> [Groups; 2] {
    let living = position.without(dead);
    let open = living.empty();
    let barriers = super::COLORS.map(|color| barriers(&living, color));
    // Each colour spreads over the open points. It reaches the enemy's barriers, and stops there.
    let paths = super::COLORS.map(|color| {
        let own = living.stones(color);
        own.or(&open.without(&barriers[color.opponent() as usize])).joined_to(own)
    });
    super::COLORS.map(|color| {
        let own = &paths[color as usize];
        let theirs = &paths[color.opponent() as usize];
        let space = own.and(&open).without(theirs).without(&open.beside(theirs));
        let ground = Ground { paths: own, stones: living.stones(color), space: &space };
        ground.groups(position, color, dead)
    })
}

struct Ground<'a> {
    /// The stones, and the open points by which they could be joined.
    paths: &'a PointSet,
    stones: &'a PointSet,
    /// The open points that the enemy cannot reach.
    space: &'a PointSet,
}

impl Ground<'_> {
    fn groups(&self, position: &Position, color: Color, dead: &PointSet) -> Groups {
        let empty = position.empty();
        let intruders = position.stones(color.opponent()).and(dead);
        let narrow = self.space.beside(self.stones).those(&|point| self.space.count_beside(point) <= 1);
        let false_points = narrow.those(&|point| !self.cut_off_at(point).is_empty());
        let (mut one_eye, mut two_eyes, mut eye_points) = <(PointSet, PointSet, PointSet)>::default();
        for space in self.space.parts() {
            let real = space.without(&false_points);
            let Some(first) = real.first() else { continue };
            let size = position.size;
            let false_points = &false_points;
            match (EyeSpace { size, real: &real, false_points, empty: &empty, intruders: &intruders }).eyes()
            {
                0 => continue,
                1 => one_eye.insert(first),
                _ => two_eyes.insert(first),
            };
            eye_points = eye_points.or(&real);
        }
        let has_two_eyes = |group: &PointSet| group.meets(&two_eyes) || group.and(&one_eye).len() > 1;
        let (with_eyes, short_of_eyes): (Vec<_>, Vec<_>) =
            self.paths.parts().into_iter().partition(has_two_eyes);
        // Groups that live apart are not one for sharing a dame.
        let owned = self.stones.or(self.space);
        let lives_in = |group: &PointSet| group.and(&owned).parts().into_iter().filter(has_two_eyes).count();
        let independent = with_eyes.iter().map(|group| lives_in(group).max(1)).sum();
        let to_fill =
            false_points.those(&|point| self.cut_off_at(point).iter().any(|part| !part.meets(&eye_points)));
        // Taking a stone that was thrown in leaves a false eye beside it, too.
        let to_fill = to_fill.or(&self.space.beside(&to_fill.and(&intruders)));
        let two_eyed = short_of_eyes.iter().fold(self.stones.clone(), |rest, group| rest.without(group));
        let paths = self.paths.clone();
        Groups { short_of_eyes, two_eyed, to_fill, paths, space: self.space.clone(), eye_points, independent }
    }

    /// The parts of a group that only `point` joins to the rest. There are none around a true eye.
    fn cut_off_at(&self, point: Point) -> Vec<PointSet> {
        let here = PointSet::of(point);
        let rest = self.paths.without(&here);
        let sides = self.stones.or(self.space).beside(&here);
        let mut walls = sides.and(self.stones);
        let mut parts = Vec::new();
        while let Some(wall) = walls.first() {
            let part = rest.joined_to(&PointSet::of(wall));
            if sides.is_within(&part) {
                break;
            }
            walls.remove_all(&part);
            parts.push(part);
        }
        parts
    }
}
