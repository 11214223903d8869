//! Points of territory that their owner will have to fill, because the dame cannot all be theirs.

use super::Position;
use super::groups::Groups;
use crate::go::{Color, Point, PointSet};

/// Stones that have more dame than this to connect by are not in danger.
const MOST_DAME: usize = 8;

/// The points that must be filled, even if their owner takes the first dame.
pub(super) fn forced(living: &Position, color: Color, groups: &Groups) -> PointSet {
    let stones = living.stones(color);
    let owned = stones.or(&groups.space);
    let dame = groups.paths.without(&owned);
    // The enemy cannot cut where the stone would be taken.
    let cuts = dame.those(&|point| liberties_after(living, color.opponent(), point) > 1);
    let firm = groups.paths.without(&cuts);
    groups.eye_points.beside(stones).those(&|point| {
        let here = PointSet::of(point);
        let ground =
            Ground { firm: &firm.without(&here), cuts: &cuts, eyes: &groups.eye_points.without(&here) };
        let walls = stones.beside(&here).and(&groups.two_eyed);
        walls.points().into_iter().any(|wall| ground.can_be_cut_off(wall))
    })
}

fn liberties_after(living: &Position, color: Color, point: Point) -> usize {
    let here = PointSet::of(point);
    let chain = living.stones(color).or(&here).joined_to(&here);
    living.empty().without(&here).beside(&chain).len()
}

struct Ground<'a> {
    /// The stones, and the points that only their owner can take.
    firm: &'a PointSet,
    /// The dame that either side can take.
    cuts: &'a PointSet,
    eyes: &'a PointSet,
}

impl Ground<'_> {
    /// Whether the enemy, playing second, can keep the stone on `wall` from every eye.
    fn can_be_cut_off(&self, wall: Point) -> bool {
        let seed = PointSet::of(wall);
        let part = self.firm.joined_to(&seed);
        if part.meets(self.eyes) {
            return false;
        }
        let safe = self.firm.joined_to(self.eyes);
        let reach = self.firm.or(self.cuts).without(&safe).joined_to(&part);
        let dame = reach.and(self.cuts).points();
        if dame.len() > MOST_DAME {
            return false;
        }
        let is_joined_by = |taken: usize| {
            let taken: PointSet =
                (0..dame.len()).filter(|at| taken >> at & 1 == 1).map(|at| dame[at]).collect();
            self.firm.or(&taken).joined_to(&part).meets(&safe)
        };
        let is_joined: Vec<bool> = (0..1 << dame.len()).map(is_joined_by).collect();
        !can_connect(&is_joined, 0, is_joined.len() - 1)
    }
}

/// Whether the owner connects by playing first. The sets of dame are bits, and `is_joined` is by the set taken.
fn can_connect(is_joined: &[bool], taken: usize, open: usize) -> bool {
    let each = |set: usize| (0..MOST_DAME).map(|at| 1 << at).filter(move |bit| set & bit != 0);
    is_joined[taken]
        || is_joined[taken | open]
            && each(open).any(|ours| {
                let rest = open & !ours;
                each(rest).all(|theirs| can_connect(is_joined, taken | ours, rest & !theirs))
            })
}
