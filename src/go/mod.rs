//! The game of Go: points, the board, captures and undo. Knows nothing of SGF.

mod board;
mod color;
mod handicap;
mod point;
#[cfg(feature = "count")]
mod point_algebra;
mod point_set;
#[cfg_attr(not(feature = "count"), allow(dead_code))]
mod rules;

pub(crate) use board::Journal;
pub use board::{Board, Chain, Legality};
pub use color::Color;
pub(crate) use handicap::{handicap_stones, star_points};
pub use point::{Move, Point};
pub(crate) use point::{Rect, Size, column_name, letters};
pub(crate) use point_set::PointSet;
pub(crate) use rules::Rules;
#[cfg(feature = "count")]
pub use rules::Scoring;
#[cfg(any(feature = "count", feature = "edit"))]
pub(crate) use rules::komi_in_points;
#[cfg(feature = "count")]
pub(crate) use rules::{Start, Tax};
