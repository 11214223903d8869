//! SGF itself: bytes to text, text to a repaired tree, and back.

pub(crate) mod charset;
mod grammar;
mod index;
mod lexer;
mod node_text;
pub(crate) mod other_game;
mod property;
mod quoted;
mod reader;
mod repair;
mod replay;
mod scan;
mod tree;
pub(crate) mod value;
mod writer;

pub(crate) use grammar::looks_like_record;
#[cfg(feature = "search")]
pub(crate) use index::Indexer;
pub(crate) use index::{GameSpan, Index, first_game, index_games};
#[cfg(any(feature = "edit", feature = "engine"))]
pub(crate) use node_text::Properties;
pub(crate) use node_text::Property;
pub(crate) use property::{Kind, Prop, Type, figure_flags};
pub(crate) use reader::{Extent, read_game};
pub(crate) use repair::{date, plain};
pub(crate) use replay::Replay;
#[cfg(feature = "search")]
pub(crate) use replay::apply as apply_node;
pub(crate) use tree::{NodeId, ROOT, Tree, Visit, Walk};
pub(crate) use writer::write_tree;
