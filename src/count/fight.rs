//! A part of the board that the survey left unclear, read out by itself.

use super::fast_board::*;
use super::playout::Playout;
use super::search::Search;
use super::survey::{Chain, NEGLIGIBLE, Survey};
use super::{COLORS, Position};
use crate::go::PointSet;

/// A neighbour with no more liberties than this may be drawn into a race.
const FEW_LIBERTIES: usize = 3;
/// What starting a playout costs, in moves.
const OVERHEAD: usize = 5;

pub(super) struct Fight<'a> {
    /// Its stones and their liberties.
    pub area: PointSet,
    /// Each chain, and its risk once read out: with Black moving first, and with White. Until then, one half.
    pub chains: Vec<(&'a Chain, [f32; 2])>,
}

impl<'a> Fight<'a> {
    /// The areas in which chains at risk touch or share liberties, and the fate of some is unclear.
    pub fn all(position: &Position, survey: &'a Survey) -> Vec<Self> {
        let frail = survey.stones(&|chain| chain.risk > NEGLIGIBLE);
        let unclear = survey.stones(&Chain::is_unclear);
        let areas = frail.or(&position.empty().beside(&frail)).parts();
        let unread = |area: PointSet| {
            let chains = survey.chains.iter().filter(|chain| chain.stones.meets(&area));
            Self { chains: chains.map(|chain| (chain, [0.5; 2])).collect(), area }
        };
        areas.into_iter().filter(|area| area.meets(&unclear)).map(unread).collect()
    }

    /// Reads for about so many `moves` with each side first.
    pub fn read(&mut self, position: &Position, survey: &'a Survey, moves: usize) {
        let area = &self.area;
        let empty = position.empty();
        let near = position.all.beside(area).or(area);
        let racers = survey
            .stones(&|chain| chain.stones.meets(&near) && empty.beside(&chain.stones).len() <= FEW_LIBERTIES);
        let zone = area.or(&survey.contested.beside(area)).or(&empty.beside(&racers));
        let near = position.all.beside(&zone).or(&zone);
        // Stones at risk must not be safe merely because their liberties are out of play.
        let drawn_in = survey.stones(&|chain| chain.risk > NEGLIGIBLE && chain.stones.meets(&near));
        let cleared = survey.stones(&Chain::is_hopeless).without(&drawn_in);
        let board = FastBoard::new(&position.without(&cleared));
        let arena = board.spots_of(&zone.and(&empty).or(&empty.beside(&drawn_in)));
        let mut playout = Playout::new(&board);
        playout.widen_into(COLORS.map(|color| board.spots_of(&survey.held[color as usize])));

        let watched = survey.chains.iter().filter(|chain| chain.stones.meets(&near));
        let mut chains: Vec<_> = watched.map(|chain| (chain, [0.0; 2])).collect();
        let stake = survey.stones(&Chain::is_unclear).and(area).len() as f32;
        for first in COLORS {
            let mut search = Search::new();
            let mut spent = 0;
            let mut counted = 0.0;
            while spent < moves || counted == 0.0 {
                // The first half finds the good lines, and the second shows where they lead.
                let weight = if 2 * spent > moves { 1.0 } else { 0.0 };
                playout.restart(&board, &arena, content_of(first));
                search.simulate(&mut playout, &mut |board| {
                    let mut blacks_gain = 0.0;
                    for (chain, risks) in &mut chains {
                        if chain.is_lost_on(board) {
                            risks[first as usize] += weight;
                            blacks_gain += [-1.0, 1.0][chain.color as usize] * chain.len() as f32;
                        }
                    }
                    blacks_gain / stake
                });
                (spent, counted) = (spent + playout.moves.len() + OVERHEAD, counted + weight);
            }
            for (_, risks) in &mut chains {
                risks[first as usize] /= counted;
            }
        }
        chains.retain(|(chain, _)| chain.stones.meets(area));
        self.chains = chains;
    }

    /// The stones of the chains for which `test` holds.
    pub fn stones(&self, test: &dyn Fn(&Chain, [f32; 2]) -> bool) -> PointSet {
        let chosen = self.chains.iter().filter(|(chain, risks)| test(chain, *risks));
        chosen.fold(PointSet::default(), |all, (chain, _)| all.or(&chain.stones))
    }
}
