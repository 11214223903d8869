//! The ways in which a fight may have ended, weighed. Reading says what may happen, and the players have said
//! something too: they stopped. So an outcome that leaves a finished game is preferred.

use super::fight::Fight;
use super::groups::groups;
use super::unsettled::{open_borders, unexplained_deaths, unexplained_lives};
use super::{COLORS, Position};
use crate::go::PointSet;

/// No more outcomes are sought once so many have been weighed.
const MOST_OUTCOMES: usize = 12;
/// With so many points open a game is plainly unfinished, and more say no more.
const WIDE_OPEN: usize = 28;
/// How many times less likely players are to stop with a dead group that has two eyes, or is not surrounded.
const ODD: f32 = 8.0;

struct Outcome {
    dead: PointSet,
    plausibility: f32,
    /// The groups that it leaves alive with neither eyes nor a seki.
    eyeless: Vec<PointSet>,
}

pub(super) struct Outcomes {
    all: Vec<Outcome>,
    best: usize,
}

impl Outcomes {
    /// `elsewhere` is dead outside the fight.
    pub fn of(position: &Position, fight: &Fight, elsewhere: &PointSet) -> Self {
        let [black, white] = groups(position, &elsewhere.or(&fight.stones(&|chain, _| chain.is_hopeless())));
        let two_eyed = black.two_eyed.or(&white.two_eyed);
        let mut all = Vec::<Outcome>::new();
        let mut best = 0;
        let mut pending = candidates(fight);
        while let Some(dead) = pending.pop() {
            if all.iter().all(|known| known.dead != dead) {
                let outcome = Outcome::of(position, fight, elsewhere, &two_eyed, dead);
                if all.get(best).is_some_and(|best| outcome.plausibility > best.plausibility) {
                    best = all.len();
                }
                all.push(outcome);
            }
            // Stones that could make eyes but have none were, as a rule, given up.
            if pending.is_empty() && all.len() < MOST_OUTCOMES {
                let Outcome { dead, eyeless, .. } = &mut all[best];
                pending.extend(eyeless.drain(..).take(MOST_OUTCOMES / 3).map(|group| group.or(dead)));
            }
        }
        Self { all, best }
    }

    /// In the most plausible outcome.
    pub fn dead(&self) -> &PointSet {
        &self.all[self.best].dead
    }

    /// The stones that fare otherwise in an outcome less than so many `times` as implausible.
    pub fn disputed_within(&self, times: f32) -> PointSet {
        let best = &self.all[self.best];
        let rivals = self.all.iter().filter(|rival| rival.plausibility * times > best.plausibility);
        rivals.fold(PointSet::default(), |all, rival| {
            all.or(&rival.dead.without(&best.dead)).or(&best.dead.without(&rival.dead))
        })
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

impl Outcome {
    /// `elsewhere` is dead elsewhere. `two_eyed` looks alive at a glance.
    fn of(
        position: &Position,
        fight: &Fight,
        elsewhere: &PointSet,
        two_eyed: &PointSet,
        dead: PointSet,
    ) -> Self {
        let all_dead = elsewhere.or(&dead);
        let living = position.without(&all_dead);
        let groups = groups(position, &all_dead);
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
        let surveyed = support(chain.risk);
        let read = support((black_first + white_first) / 2.0);
        least.min(surveyed * read * (surveyed * read).sqrt())
    })
}
