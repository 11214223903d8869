//! A library of games, searched by position and by their details.
//!
//! ```
//! use sgf_viewer::Collection;
//! use sgf_viewer::search::{Library, Query};
//!
//! let mut library = Library::default();
//! library.add("club.sgf", Collection::parse("(;SZ[9]PB[Ada];B[cc];W[dc];B[dd])(;SZ[9];B[ee];W[cc])")?);
//!
//! let mut query = Query::default();
//! query.pattern = Some("$$ . . .\n$$ X O .\n$$ . . .".into());
//! let hits = library.search(&query)?.hits;
//! assert_eq!((hits.len(), hits[0].move_number), (1, 2));
//! assert_eq!(library.entry(hits[0].id)?.info.get("PB"), Some("Ada"));
//! # Ok::<(), sgf_viewer::Error>(())
//! ```

mod api;
mod block;
mod change_log;
mod collection_builder;
mod details;
#[cfg(all(any(test, feature = "fuzzing"), not(target_arch = "wasm32")))]
pub(crate) mod exhaustive;
mod fold;
mod importer;
mod liberties;
mod library;
mod matcher;
mod opening_tree;
mod pattern;
mod plan;
mod position_index;
mod preallocator;
mod query;
mod query_board;
mod symmetry;
mod tally;
#[cfg(test)]
mod tests;
mod variations;
mod word;
#[cfg(target_arch = "wasm32")]
mod zip;

pub use api::{Added, Query, Results};
pub(crate) use details::Filter;
pub(crate) use importer::Importer;
pub use library::{Entry, GameId, Library};
pub use matcher::Continuation;
pub use query::Hit;
pub use tally::Tally;
#[cfg(target_arch = "wasm32")]
pub(crate) use {
    pattern::Placement,
    zip::{Zip, ZipFile},
};
// What the npm package needs besides. None of it is stable.
#[doc(hidden)]
pub use {
    collection_builder::CollectionBuilder,
    details::Column,
    opening_tree::{OpeningTree, TreeOptions},
    pattern::Pattern,
    query::Search,
    query_board::QueryBoard,
};
