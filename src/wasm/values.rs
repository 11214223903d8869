//! What `review.rs` builds its results with.

pub(super) use super::arguments::names;
pub(super) use super::plain::{Plain, plain};
