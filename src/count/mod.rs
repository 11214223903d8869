//! Counting a game: which stones are dead, whose points are whose, and who won.

mod barriers;
mod benson;
mod connections;
mod course;
mod eye_space;
mod fast_board;
mod fight;
mod groups;
mod guess;
mod outcome;
mod playout;
mod policy;
mod position;
mod search;
mod shapes;
mod survey;
mod tally;
mod terms;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod toggle;
mod unsettled;

use crate::go::PointSet;
use position::COLORS;
pub(crate) use position::Position;
pub(crate) use tally::Tally;
pub(crate) use terms::{Course, Given, Terms};
pub(crate) use toggle::toggled;

pub(crate) struct Count {
    pub dead: PointSet,
    /// Black's and White's.
    pub tallies: [Tally; 2],
    /// The points that hold no living stone and count for no one.
    pub neutral: PointSet,
    /// Open borders, and stones whose fate is not clear.
    pub unsettled: PointSet,
    pub result: String,
}

/// `captures` were taken by Black and by White. Without `dead`, it is guessed.
pub(crate) fn count(position: &Position, captures: [u32; 2], terms: Terms, dead: Option<PointSet>) -> Count {
    let guess::Guess { dead, doubtful } = match dead {
        Some(dead) => guess::Guess { dead, doubtful: PointSet::default() },
        None => guess::guess(position),
    };
    let (living, groups) = (position.without(&dead), groups::groups(position, &dead));
    let tallies = COLORS.map(|color| {
        Tally::of(color, position, &dead, &groups[color as usize], captures[color as usize], terms)
    });
    let neutral = living.empty().without(&tallies[0].territory).without(&tallies[1].territory);
    let open = unsettled::open_borders(&living);
    let unsettled = unsettled::unexplained_lives(&living, &groups, &open)
        .iter()
        .fold(doubtful, |all, group| all.or(group))
        .or(&unsettled::unexplained_deaths(position, &dead))
        .or(&open);
    Count { result: tally::result(&tallies, terms), dead, tallies, neutral, unsettled }
}
