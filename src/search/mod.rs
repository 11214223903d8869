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
//! assert_eq!(library.listing(hits[0].id)?.info.get("PB"), Some("Ada"));
//! # Ok::<(), sgf_viewer::Error>(())
//! ```

mod arrival;
mod details;
#[cfg(all(any(test, feature = "fuzzing"), not(target_arch = "wasm32")))]
pub(crate) mod exhaustive;
mod fold;
mod footprints;
mod headroom;
mod history;
mod intake;
mod library;
mod opening_tree;
mod pattern;
mod plan;
mod query;
mod symmetry;
#[cfg(test)]
mod tests;
mod timeline;
mod whole;
#[cfg(target_arch = "wasm32")]
mod zip;

pub(crate) use arrival::Arrival;
pub(crate) use details::{Column, Filter};
pub(crate) use intake::Intake;
pub use library::{GameId, Library, Listing};
pub(crate) use opening_tree::{OpeningTree, TreeOptions};
pub(crate) use pattern::Pattern;
pub(crate) use query::Search;
pub use query::{Continuation, Hit, Tally};
pub use whole::{Added, Query, Results};
#[cfg(target_arch = "wasm32")]
pub(crate) use zip::{Zip, ZipFile};
