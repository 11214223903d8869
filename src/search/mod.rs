//! A library of games, searched by position and by their details. Long work is done in steps, which the caller paces.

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

pub(crate) use arrival::Arrival;
pub(crate) use details::{Column, Filter};
pub(crate) use intake::Intake;
pub(crate) use library::Library;
pub(crate) use opening_tree::{OpeningTree, TreeOptions};
pub(crate) use pattern::Pattern;
pub(crate) use query::{Continuation, Hit, Search};
