//! What an engine, or a server's chat, left in a record. No engine runs here.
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
mod line;
mod loss;
mod notation;
mod plot;
mod preview;
mod report;
mod statement;
mod strip;
mod svg;
mod template;
#[cfg(test)]
mod tests;
mod turning;
mod value;
mod written;

pub(crate) use chat::Audience;
pub use line::Evaluation;
pub use loss::{Grade, Loss};
pub(crate) use plot::Plot;
pub(crate) use report::Report;
pub use strip::Unwanted;
pub(crate) use strip::{Stale, has_analysis, is_analysis_property, without_analysis};
pub(crate) use svg::NoGraph;
pub(crate) use turning::Turning;
pub use value::{Candidate, Value};

use crate::Game;
use crate::go::Size;
use crate::record::Record;
use chat::Chat;
use statement::Statements;

impl Game {
    /// The evaluations along the current line, from the root to its end, for the nodes that have one.
    pub fn analysis(&self) -> Vec<Evaluation> {
        let mut game = self.clone();
        game.last();
        Review::of(self.to_sgf(&[])).steps(&game.path(), usize::MAX)
    }

    /// The game as SGF, without engines' analysis or a server's chat. Every move stays.
    pub fn to_sgf_without(&self, unwanted: Unwanted) -> String {
        Review::of(self.to_sgf(&[])).stripped(unwanted, &[])
    }
}

/// In a page, this is a wasm module of its own, and so is given the record as the SGF that the core writes.
pub(crate) struct Review {
    game: Game,
    statements: Statements,
    chat: Chat,
    /// The line that `prepare` is reading, and where it has got to.
    prepared: Option<(String, String)>,
}

impl Review {
    pub fn of(sgf: String) -> Self {
        let tree = written::read(sgf);
        let statements = Statements::of(&tree);
        let chat = Chat::of(&tree);
        Self { game: Game::new(Record::new(tree, false, None)), statements, chat, prepared: None }
    }

    pub fn size(&self) -> Size {
        self.game.tree().size
    }

    /// Takes the record after a change. Nodes that are as they were are not unpacked again.
    pub fn renew(&mut self, sgf: String) {
        let earlier = std::mem::replace(self, Self::of(sgf));
        self.statements.inherit(earlier.statements, self.game.tree());
    }
}
