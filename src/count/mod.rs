//! Counting a game: which stones are dead, whose points are whose, and who won.
//!
//! ```
//! use sgf_viewer::Collection;
//! use sgf_viewer::count::CountOptions;
//!
//! let game = Collection::parse("(;SZ[9]KM[6.5]AB[ea:ei]AW[fa:fi][bb])")?.game(0)?;
//! let score = game.count(&CountOptions::default())?;
//! assert_eq!((score.dead.len(), score.result.as_str()), (1, "B+3.5"));
//!
//! let mut options = CountOptions::default();
//! options.rules = Some("Chinese".into());
//! assert_eq!(game.count(&options)?.result, "B+2.5");
//! # Ok::<(), sgf_viewer::Error>(())
//! ```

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
mod score;
mod search;
mod shapes;
mod survey;
mod tally;
mod terms;
#[cfg(all(test, not(all(target_arch = "wasm32", feature = "viewer"))))]
mod tests;
#[cfg(any(test, all(target_arch = "wasm32", feature = "viewer")))]
mod toggle;
mod unsettled;

use crate::go::PointSet;
pub use crate::go::Scoring;
#[cfg(feature = "engine")]
pub(crate) use benson::proven;
use position::COLORS;
pub(crate) use position::Position;
pub use score::{CountOptions, PlayerScore, Score};
pub(crate) use tally::Tally;
pub(crate) use terms::{Course, Given, Terms};
#[cfg(any(test, all(target_arch = "wasm32", feature = "viewer")))]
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
    let living = position.without(&dead);
    let groups = groups::groups(position, &dead);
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
