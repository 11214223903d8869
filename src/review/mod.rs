//! What an engine, or a server's chat, left in a record.
//!
//! ```
//! let game = sgf_viewer::Collection::parse("(;SZ[9];B[ee]SBKV[55];W[aa]SBKV[90]C[Too low.])")?.game(0)?;
//! let evaluations = game.analysis();
//! assert_eq!(evaluations[0].value.win_rate, Some(0.55));
//! assert!(evaluations[1].loss.is_some_and(|loss| loss.is_mistake()));
//!
//! let unwanted = sgf_viewer::review::Unwanted { analysis: true, chat: false };
//! assert!(game.to_sgf_without(unwanted).contains(";B[ee];W[aa]C[Too low.]"));
//! # Ok::<(), sgf_viewer::Error>(())
//! ```

mod chat;
mod comment;
#[cfg(all(any(test, feature = "fuzzing"), not(target_arch = "wasm32")))]
pub(crate) mod exercise;
mod formats;
mod landmarks;
mod line;
mod loss;
mod notation;
mod plot;
mod preview;
mod report;
mod statement;
mod strip;
#[cfg(feature = "engine")]
mod studied;
mod supplied;
mod svg;
mod template;
#[cfg(test)]
mod tests;
// Only the editor turns a review, but each tool's file has that beside its reading.
#[cfg_attr(not(feature = "edit"), allow(dead_code))]
mod turning;
mod value;

pub(crate) use chat::Audience;
#[cfg(all(target_arch = "wasm32", any(feature = "viewer", not(feature = "engine-module"))))]
pub(crate) use comment::Folded;
pub use line::Evaluation;
pub use loss::{Grade, Loss};
pub use strip::Unwanted;
#[cfg(feature = "edit")]
pub(crate) use strip::{Stale, has_analysis, is_analysis_property, without_analysis};
#[cfg(feature = "edit")]
pub(crate) use turning::Turning;
pub use value::{Candidate, Source, Value};
#[cfg(feature = "engine")]
pub(crate) use {formats::packed::pack, supplied::Place};
// What the npm package needs besides. None of it is stable.
#[doc(hidden)]
pub use {chat::Speaker, plot::Plot, preview::Preview, report::Report};

use crate::Game;
use crate::game::Cursor;
use crate::record::{Revision, Touched};
use chat::Chat;
use statement::Statements;

impl Game {
    /// The evaluations along the current line, from the root to its end, for the nodes that have one.
    pub fn analysis(&self) -> Vec<Evaluation> {
        Review::new(self).evaluations(self)
    }

    /// The game as SGF, without engines' analysis or a server's chat. Every move stays.
    pub fn to_sgf_without(&self, unwanted: Unwanted) -> String {
        Review::new(self).stripped(self, unwanted, &[])
    }
}

/// The evaluations of one game, by node: those in its file, and any that are [inserted](Self::insert).
///
/// It holds no copy of the game. Each method takes the game as it now is, and reads again only what has changed.
/// That must be the game that it was made for: with any other, the answers are wrong or it panics.
pub struct Review {
    revision: Revision,
    /// Its own, so that the game's stays where it is.
    cursor: Cursor,
    statements: Statements,
    supplied: supplied::ByPlace<supplied::Supplied>,
    /// A live analysis. It judges no move.
    shown: supplied::ByPlace<Evaluation>,
    chat: Chat,
    remainders: landmarks::Remainders,
    /// The line that `prepare` is reading, and where it has got to.
    prepared: Option<(String, String)>,
}

impl Review {
    /// Reads no evaluation until one is asked for.
    pub fn new(game: &Game) -> Self {
        let record = game.record();
        Self {
            revision: record.revision(),
            cursor: Cursor::at_root(record),
            statements: Statements::of(record.tree()),
            supplied: Default::default(),
            shown: Default::default(),
            chat: Chat::of(record),
            remainders: Default::default(),
            prepared: None,
        }
    }

    /// Along the game's current line, from the root to its end, for the nodes that have one.
    pub fn evaluations(&mut self, game: &Game) -> Vec<Evaluation> {
        self.steps(game, &game.end_of_line(), usize::MAX)
    }

    fn catch_up(&mut self, game: &Game) {
        let record = game.record();
        let changes = record.changes_since(self.revision);
        if changes.is_empty() {
            return;
        }
        let rewritten = changes.iter().filter(|change| !matches!(change, Touched::Children(_)));
        let mut rewritten: Vec<_> = rewritten.map(|change| change.node()).collect();
        rewritten.dedup();
        self.statements.forget(record.tree(), &rewritten);
        self.remainders.forget(&rewritten);
        self.chat.catch_up(record, &rewritten);
        self.cursor.catch_up(record);
        self.prepared = None;
        self.revision = record.revision();
    }
}
