//! Benson's proof of life: the stones that cannot be taken even if their owner always passes.

use super::Position;
use crate::go::{Color, Point, PointSet};

/// The stones of `color` that are proven to live, and the eyes that prove it, in which no enemy can.
pub(crate) fn proven(position: &Position, color: Color) -> PointSet {
    let mut alive = position.stones(color).clone();
    let empty = position.empty();
    let chains = alive.parts();
    let mut regions = position.all.without(&alive).parts();
    regions.retain(|region| region.and(&empty).is_within(&region.beside(&alive)));
    // Each region, the stones around it, and the chains of which all its empty points are liberties.
    let mut eyes: Vec<(PointSet, PointSet, Vec<usize>)> = Vec::new();
    for region in regions {
        let wall = alive.beside(&region);
        let space = region.and(&empty);
        let beside_first = space.first().map(Point::neighbours).unwrap_or([Point::new(u8::MAX, 0); 4]);
        let is_vital = |chain: &PointSet| {
            beside_first.iter().any(|point| chain.contains(*point)) && space.beside(chain) == space
        };
        let served = (0..chains.len()).filter(|index| is_vital(&chains[*index])).collect();
        eyes.push((region, wall, served));
    }
    loop {
        let mut counts = vec![0; chains.len()];
        for index in eyes.iter().flat_map(|(_, _, served)| served) {
            counts[*index] += 1;
        }
        for (chain, _) in chains.iter().zip(counts).filter(|(_, count)| *count < 2) {
            alive.remove_all(chain);
        }
        let before = eyes.len();
        eyes.retain(|(_, wall, _)| wall.is_within(&alive));
        if eyes.len() == before {
            let vital = eyes.iter().filter(|(_, _, served)| !served.is_empty());
            return vital.fold(alive, |all, (region, _, _)| all.or(region));
        }
    }
}
