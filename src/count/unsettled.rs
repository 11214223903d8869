//! What shows that a game is not ready to be counted, or not as it is marked.

use super::groups::Groups;
use super::{COLORS, Position};
use crate::go::{Color, PointSet};

/// No run of dame is longer.
const MOST_DAME: usize = 40;

/// The unclaimed regions that are more than dame: there is room in them, or one stone would close off territory.
pub(super) fn open_borders(living: &Position) -> PointSet {
    let unclaimed = living.unclaimed();
    let roomy = unclaimed.without(&unclaimed.beside(&living.occupied()));
    let can_close = |region: &PointSet, color: Color| {
        let exposed = region.beside(living.stones(color.opponent()));
        region.len() > exposed.len()
            && region.points().into_iter().any(|point| {
                let rest = region.without(&PointSet::of(point));
                rest.without(&rest.joined_to(&exposed)).len() >= 2
            })
    };
    let is_open = |region: &&PointSet| {
        region.meets(&roomy)
            || region.len() > MOST_DAME
            || COLORS.iter().any(|color| can_close(region, *color))
    };
    unclaimed.parts().iter().filter(is_open).fold(PointSet::default(), |all, region| all.or(region))
}

/// The groups that are left on the board with neither two eyes nor a partner in seki. An `open` border makes none.
pub(super) fn unexplained_lives(living: &Position, groups: &[Groups; 2], open: &PointSet) -> Vec<PointSet> {
    let shared = living.empty().without(open);
    let mut found = Vec::new();
    for color in COLORS {
        let partners = &groups[color.opponent() as usize].short_of_eyes;
        for group in &groups[color as usize].short_of_eyes {
            if !partners.iter().any(|partner| !shared.beside(partner).beside(group).is_empty()) {
                found.push(group.and(living.stones(color)));
            }
        }
    }
    found
}

/// The stones that are marked dead although the enemy does not surround them.
pub(super) fn unexplained_deaths(position: &Position, dead: &PointSet) -> PointSet {
    let living = position.without(dead);
    COLORS.into_iter().fold(dead.clone(), |rest, color| {
        rest.without(&position.stones(color).and(&living.surrounded_by(color.opponent())))
    })
}
