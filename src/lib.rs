//! Reads, repairs, navigates and draws records of Go (baduk, weiqi).
//!
//! A [`Collection`] opens SGF, GIB, NGF, UGF and `$$` diagrams in any common charset.
//! Each [`Game`] is a tree of moves with a cursor in it.
//!
//! ```
//! use sgf_viewer::{Collection, Color, Point};
//!
//! let collection = Collection::parse("(;SZ[9]PB[Black];B[ba];W[aa](;B[ab]C[Taken.])(;B[ee]))")?;
//! let mut game = collection.game(0)?;
//! assert_eq!(game.info().name(Color::Black), Some("Black"));
//!
//! game.last();
//! assert_eq!(game.node().comment, "Taken.");
//! assert_eq!(game.board().stone(Point::new(0, 0)), None);
//! assert_eq!(game.board().captures(Color::Black), 1);
//!
//! game.prev();
//! game.enter_variation(1);
//! assert_eq!(game.path(), "2_1_0");
//! # Ok::<(), sgf_viewer::Error>(())
//! ```
//!
//! Damaged files open, say what was repaired, and are written back as valid FF\[4\]:
//!
//! ```
//! let collection = sgf_viewer::Collection::parse("(;KM[6,5];B[pd]")?;
//! let codes: Vec<_> = collection.diagnostics()?.iter().map(|found| found.code).collect();
//! assert_eq!(codes, ["corrected-value", "truncated"]);
//! assert_eq!(collection.to_sgf(&[])?, "(;FF[4]CA[UTF-8]KM[6.5]\n;B[pd])\n");
//! # Ok::<(), sgf_viewer::Error>(())
//! ```
//!
//! Any position or run of moves can be drawn:
//!
//! ```
//! use sgf_viewer::{Collection, FigureOptions};
//!
//! let game = Collection::parse("(;SZ[3];B[bb];W[aa])")?.game(0)?;
//! let mut options = FigureOptions::default();
//! options.moves = Some("1-2".into());
//! assert!(game.to_diagram(&options)?.contains("$$ | . 1 . |"));
//! assert!(game.to_svg(&options)?.starts_with("<svg"));
//! # Ok::<(), sgf_viewer::Error>(())
//! ```
//!
//! Five Cargo features each add a module of the same name:
//!
//! | Feature | For |
//! |---|---|
//! | `edit` | changing a game, with undo |
//! | `count` | dead stones and the score |
//! | `review` | the numbers that an engine left in a record |
//! | `engine` | reviewing a game with one of KataGo's networks |
//! | `search` | finding games by position, player or date |

mod collection;
mod constants;
#[cfg(feature = "count")]
pub mod count;
mod decimal;
mod diagnostic;
#[cfg(feature = "edit")]
pub mod edit;
#[cfg(feature = "engine")]
pub mod engine;
mod error;
#[cfg(all(any(test, feature = "fuzzing"), not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod exercise;
mod figure;
mod formats;
mod game;
mod go;
mod limits;
mod parts;
mod record;
#[cfg(feature = "review")]
pub mod review;
#[cfg(feature = "search")]
pub mod search;
mod sgf;
mod text;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

pub use collection::{Collection, ParseOptions};
pub use diagnostic::{Diagnostic, Severity};
pub use error::{Error, ErrorKind};
pub use figure::FigureOptions;
pub use formats::Format;
pub use game::{Annotation, Child, Clock, Game, GameInfo, Label, LineMark, Mark, MarkKind, Node};
pub use go::{Board, Chain, Color, Legality, Move, Point};
// What the npm package needs besides, here and in the methods that are hidden likewise. None of it is stable.
#[doc(hidden)]
pub use {
    formats::diagram::texts as diagram_texts,
    game::{ListedNode, Properties, Survey, layout, problem, view},
};
