//! Guessing the dead stones. Reading says what may happen, and the players have said something too: they stopped.
//! So of the likely outcomes of a fight, one that leaves a finished game is preferred.

use super::fight::{self, Fight};
use super::groups::groups;
use super::survey::Survey;
use super::unsettled::{open_borders, unexplained_deaths, unexplained_lives};
use super::{COLORS, Position};
use crate::go::PointSet;

/// Moves of reading that the fights share, with each side first, and the most that one gets.
const MOVES: usize = 40_000;
const MOVES_FOR_ONE: usize = 20_000;
/// So many fights are read on 19×19; fewer on a larger board, where each costs more.
const MOST_FIGHTS: usize = 12;
/// No more outcomes of a fight are sought once so many have been weighed.
const MOST_OUTCOMES: usize = 12;
/// With so many points open a game is plainly unfinished, and more say no more.
const WIDE_OPEN: usize = 28;
/// How many times less likely players are to stop with a dead group that has two eyes, or is not surrounded.
const ODD: f32 = 8.0;
/// An outcome is a rival to the best if that is less than this many times as plausible.
const RIVALRY: f32 = 6.0;

#[derive(Default)]
pub(super) struct Guess {
    pub dead: PointSet,
    /// The stones that could well go the other way.
    pub doubtful: PointSet,
}

pub(super) fn guess(position: &Position) -> Guess {
    let survey = Survey::of(position);
    let mut guess = Guess { dead: survey.stones(&|chain| chain.risk > 0.5), doubtful: PointSet::default() };
    let mut areas = fight::areas(position, &survey);
    while areas.len() > MOST_FIGHTS.min(MOST_FIGHTS * 361 / position.all.len()) {
        let unread = areas.pop().unwrap_or_default();
        guess.doubtful =
            guess.doubtful.or(&survey.stones(&|chain| chain.risk > 0.25 && chain.risk < 0.75).and(&unread));
    }
    let moves = MOVES_FOR_ONE.min(MOVES / areas.len().max(1));
    for area in areas {
        guess.settle(position, &Fight::read(position, &survey, area, moves));
    }
    guess
}

impl Guess {
    fn settle(&mut self, position: &Position, fight: &Fight) {
        let rest = self.dead.without(&fight.area);
        let hopeless = rest.or(&fight.stones(&|chain, _| chain.is_hopeless()));
        let [black, white] = groups(position, &hopeless);
        let two_eyed = black.two_eyed.or(&white.two_eyed);
        let (mut outcomes, mut best, mut pending) = (Vec::<Outcome>::new(), 0, candidates(fight));
        while let Some(dead) = pending.pop() {
            if outcomes.iter().all(|known| known.dead != dead) {
                let outcome = Outcome::of(position, fight, &rest, &two_eyed, dead);
                if outcomes.get(best).is_some_and(|best| outcome.plausibility > best.plausibility) {
                    best = outcomes.len();
                }
                outcomes.push(outcome);
            }
            // Stones that could make eyes but have none were, as a rule, given up.
            if pending.is_empty() && outcomes.len() < MOST_OUTCOMES {
                let Outcome { dead, eyeless, .. } = &mut outcomes[best];
                pending.extend(eyeless.drain(..).take(MOST_OUTCOMES / 3).map(|group| group.or(dead)));
            }
        }
        let best = &outcomes[best];
        for rival in outcomes.iter().filter(|rival| rival.plausibility * RIVALRY > best.plausibility) {
            self.doubtful =
                self.doubtful.or(&rival.dead.without(&best.dead)).or(&best.dead.without(&rival.dead));
        }
        self.dead = rest.or(&best.dead);
    }
}

/// The sets of dead stones to weigh first: for each side, its losing everything, and what the reading found when it
/// moves first; what the survey found; and the life of all that can live.
fn candidates(fight: &Fight) -> Vec<PointSet> {
    let mut candidates = Vec::new();
    for color in COLORS {
        candidates.push(fight.stones(&|chain, _| chain.color == color || chain.is_hopeless()));
        candidates.push(fight.stones(&|_, risks| risks[color as usize] > 0.5));
    }
    candidates.push(fight.stones(&|chain, _| chain.risk > 0.5));
    candidates.push(fight.stones(&|chain, _| chain.is_hopeless()));
    candidates
}

/// One way for a fight to end.
struct Outcome {
    dead: PointSet,
    plausibility: f32,
    /// The groups that it leaves alive with neither eyes nor a seki.
    eyeless: Vec<PointSet>,
}

impl Outcome {
    /// `rest` is dead elsewhere. `two_eyed` looks alive at a glance.
    fn of(position: &Position, fight: &Fight, rest: &PointSet, two_eyed: &PointSet, dead: PointSet) -> Self {
        let all_dead = rest.or(&dead);
        let (living, groups) = (position.without(&all_dead), groups(position, &all_dead));
        let open = open_borders(&living);
        let mut eyeless: Vec<_> =
            unexplained_lives(&living, &groups, &open).iter().map(|group| group.and(&fight.area)).collect();
        eyeless.retain(|group| !group.is_empty());
        let open_here = open.joined_to(&fight.area).len();
        // Closing a border shows nothing if it leaves one side no group, or the game far from over elsewhere.
        let could_be_over = groups.iter().all(|groups| !groups.two_eyed.is_empty())
            && 4 * (open.len() - open_here) < position.all.len();
        // Players overlook a point or two, but not a field.
        let gap = if could_be_over { open_here.min(WIDE_OPEN) } else { WIDE_OPEN } as f32 / 4.0;
        let odd_if = |is_so: bool| if is_so { ODD } else { 1.0 };
        let oddness = (1.0 + gap * gap * gap)
            * (1 + eyeless.len().min(2)) as f32
            * odd_if(unexplained_deaths(position, &all_dead).meets(&fight.area))
            * odd_if(dead.meets(two_eyed));
        Self { plausibility: likelihood(fight, &dead) / oddness, dead, eyeless }
    }
}

/// How well the survey and the reading bear out the chain that they bear out least.
fn likelihood(fight: &Fight, dead: &PointSet) -> f32 {
    fight.chains.iter().fold(f32::MAX, |least, (chain, [black_first, white_first])| {
        // Neither is ever quite certain.
        let support = |risk: f32| 0.02 + if chain.stones.meets(dead) { risk } else { 1.0 - risk };
        let (surveyed, read) = (support(chain.risk), support((black_first + white_first) / 2.0));
        least.min(surveyed * read * (surveyed * read).sqrt())
    })
}
