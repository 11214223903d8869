//! Whether a node is sound. The reader has the rules, so it is given the node alone on a board, and asked.

use super::draft::Draft;
use super::{Outcome, bad_edit};
use crate::diagnostic::{Notes, Place};
use crate::sgf::value::size_text;
use crate::sgf::{Extent, Kind, NodeId, Prop, ROOT, Tree, index_games, read_game};
use std::sync::Arc;

pub(super) fn read(text: String, extent: Extent) -> Outcome<(Tree, Notes)> {
    let text = Arc::new(text);
    let span = *index_games(&text)?.games.first().ok_or_else(|| bad_edit("That is not SGF."))?;
    if span.is_other_game {
        return Err(bad_edit("That would name another game: GM must be 1, for Go."));
    }
    Ok(read_game(&text, span, extent)?)
}

/// What a reader would have to repair.
fn faults(tree: &Tree, is_root: bool, mut draft: Draft) -> Outcome<Vec<String>> {
    let header = if is_root {
        // As it will be written.
        draft.set(Prop::FF, vec!["4".into()]);
        String::new()
    } else {
        format!("FF[4]SZ[{}];", size_text(tree.size))
    };
    let properties = draft.text();
    let (alone, notes) = read(format!("(;{header}{properties})"), Extent::Nodes)?;
    let in_words = |repair: crate::Diagnostic| format!("The file would need a repair: {}", repair.message);
    let mut faults: Vec<_> = notes.resolve("", Place::START, None).into_iter().map(in_words).collect();
    let last = NodeId::from(!is_root);
    if faults.is_empty() && (alone.len() != last as usize + 1 || alone.node_text(last) != properties) {
        faults.push("The values would not read back as they were given.".into());
    }
    if alone.size != tree.size {
        faults.push("The size of a game’s board cannot be changed.".into());
    }
    if draft.values(Prop::GM).iter().any(|game| crate::decimal::real(game) != Some(1.0)) {
        faults.push("GM must be 1, for Go.".into());
    }
    if draft.has_any(|prop| prop.kind() == Kind::Setup) && draft.has_any(|prop| prop.kind() == Kind::Count) {
        faults.push("A move’s number or clock cannot share a node with setup.".into());
    }
    if draft.has_any(|prop| prop == Prop::M) {
        faults.push("M is from an old version of SGF: use MA or TR.".into());
    }
    Ok(faults)
}

/// An oddity that the node had from its file may stay.
pub(super) fn replacement(tree: &Tree, node: NodeId, draft: &Draft) -> Outcome {
    let found = faults(tree, node == ROOT, draft.clone())?;
    if found.is_empty() {
        return Ok(());
    }
    let known = faults(tree, node == ROOT, Draft::of(tree.node_text(node)))?;
    found.iter().find(|fault| !known.contains(fault)).map_or(Ok(()), |fault| Err(bad_edit(fault)))
}
