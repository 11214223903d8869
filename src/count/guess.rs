//! Guessing the dead stones: a survey of the board, then a closer look at each fight that it leaves in doubt.

use super::Position;
use super::fight::Fight;
use super::outcome::Outcomes;
use super::survey::Survey;
use crate::go::PointSet;

/// Moves of reading that the fights share, with each side first, and the most that one gets.
const MOVES: usize = 30_000;
const MOVES_FOR_ONE: usize = 20_000;
/// So many fights are looked at on 19×19; fewer on a larger board, where each costs more.
const MOST_FIGHTS: usize = 16;
/// How many times as plausible as any other an outcome must be: to need no reading, and to leave no doubt.
const PLAIN: f32 = 60.0;
const CLEAR: f32 = 12.0;

#[derive(Default)]
pub(super) struct Guess {
    pub dead: PointSet,
    /// The stones that could well go the other way.
    pub doubtful: PointSet,
}

pub(super) fn guess(position: &Position) -> Guess {
    let survey = Survey::of(position);
    let mut guess = Guess { dead: survey.stones(&|chain| chain.risk > 0.5), doubtful: PointSet::default() };
    let most_fights = MOST_FIGHTS.min(MOST_FIGHTS * 361 / position.all.len());
    let mut close = Vec::new();
    for (index, fight) in Fight::all(position, &survey).into_iter().enumerate() {
        if index >= most_fights {
            guess.doubtful = guess.doubtful.or(&fight.stones(&|chain, _| chain.is_unclear()));
        } else if !guess.settle(position, &fight).disputed_within(PLAIN).is_empty() {
            close.push(fight);
        }
    }
    let moves = MOVES_FOR_ONE.min(MOVES / close.len().max(1));
    for mut fight in close {
        fight.read(position, &survey, moves);
        let disputed = guess.settle(position, &fight).disputed_within(CLEAR);
        guess.doubtful = guess.doubtful.or(&disputed);
    }
    guess
}

impl Guess {
    /// Takes the most plausible outcome of a fight.
    fn settle(&mut self, position: &Position, fight: &Fight) -> Outcomes {
        let elsewhere = self.dead.without(&fight.area);
        let outcomes = Outcomes::of(position, fight, &elsewhere);
        self.dead = elsewhere.or(outcomes.dead());
        outcomes
    }
}
