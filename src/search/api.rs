//! Adding and searching in one call each, for callers that need not pace the work.

use super::{Continuation, Filter, GameId, Hit, Importer, Library, Pattern, Search};
use crate::{Collection, Error};
use std::ops::Range;

/// What became of a file's games.
#[derive(Debug)]
#[non_exhaustive]
pub struct Added {
    /// Those of the games that are now in the library, in the file's order.
    pub ids: Range<GameId>,
    /// The others, by their index in the file, each with the cause.
    pub skipped: Vec<(u32, Error)>,
}

/// What to look for. A game must meet every part that is given.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Query {
    /// A position or a part of one, as a `$$` diagram. It is found however it is turned.
    pub pattern: Option<String>,
    /// Whether the pattern is also found with its colours swapped.
    pub swap_colors: bool,
    /// Whether the pattern is also looked for in variations.
    pub variations: bool,
    /// Words that must all be in the game's details or its file's name.
    pub text: String,
    /// Words that must all be in one player's name.
    pub player: String,
    /// The earliest date, as `YYYY`, `YYYY-MM` or `YYYY-MM-DD`.
    pub date_from: String,
    /// The latest date.
    pub date_to: String,
}

/// What a search found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Results {
    /// In the order of their ids.
    pub hits: Vec<Hit>,
    /// The next moves inside the pattern, the commonest first.
    pub continuations: Vec<Continuation>,
}

impl Library {
    /// Indexes each of a file's games.
    pub fn add(&mut self, name: &str, collection: Collection) -> Added {
        let first = self.id_count();
        let mut importer = Importer::new(collection, name);
        while importer.step(self, u32::MAX) < importer.len() {}
        self.commit();
        Added { ids: first..self.id_count(), skipped: importer.skipped }
    }

    /// Fails if the pattern or a date cannot be read.
    pub fn search(&self, query: &Query) -> Result<Results, Error> {
        let pattern = query.pattern.as_deref().map(Pattern::read).transpose()?;
        let filter = Filter::new(&query.text, &query.player, &query.date_from, &query.date_to)?;
        let mut search = Search::new(pattern, query.swap_colors, filter).with_variations(query.variations);
        while search.step(self, u32::MAX)? < self.id_count() {}
        Ok(Results { continuations: search.continuations(), hits: search.hits })
    }
}
