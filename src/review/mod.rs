//! What an engine, or a server's chat, left in a record. No engine runs here.
//!
//! `Review` is a wasm module of its own, and is given the record as the SGF that the core writes. The editor uses the
//! same formats to turn an engine's numbers with the record, and to take away those that no longer hold.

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
pub(crate) use line::Step;
pub(crate) use loss::Loss;
pub(crate) use plot::Plot;
pub(crate) use report::Report;
pub(crate) use strip::{Stale, Unwanted, has_analysis, is_analysis_property, without_analysis};
pub(crate) use svg::NoGraph;
pub(crate) use turning::Turning;
pub(crate) use value::{Candidate, Value};

use crate::Game;
use crate::go::Size;
use crate::record::Record;
use chat::Chat;
use statement::Statements;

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
        let (statements, chat) = (Statements::of(&tree), Chat::of(&tree));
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
