//! Takes analysis or chat out of a record, or out of one node. Every move stays, the engine's variations too.

use super::comment::joined;
use super::formats::{Format, has_judged, lines_of, owner_of, program_lines};
use super::{Audience, Review};
use crate::Game;
use crate::sgf::value::escape;
use crate::sgf::{NodeId, Prop, ROOT, Tree, write_tree};

/// What to leave out of a record.
#[derive(Clone, Copy, Debug)]
pub struct Unwanted {
    /// Engines' properties, and their lines in comments.
    pub analysis: bool,
    /// A server's chat.
    pub chat: bool,
}

/// What an edit has changed, as seen from one node.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(feature = "edit"), allow(dead_code))]
pub(crate) enum Stale {
    /// The position before the node's move, and so all that is said of it.
    Before,
    /// The position after it.
    After,
    /// Only the moves that follow.
    Later,
}

pub(crate) fn is_analysis_property(name: &str) -> bool {
    owner_of(name).is_some()
}

#[cfg_attr(not(feature = "edit"), allow(dead_code))]
pub(crate) fn has_analysis(tree: &Tree, id: NodeId) -> bool {
    let has_lines = |comment: &str| program_lines(&lines_of(comment)).iter().any(Option::is_some);
    tree.properties(id).any(|property| match property.prop {
        Prop::C => has_lines(&tree.text(id, Prop::C)),
        _ => is_analysis_property(property.name),
    })
}

/// The node's properties without the analysis that no longer holds.
#[cfg_attr(not(feature = "edit"), allow(dead_code))]
pub(crate) fn without_analysis(tree: &Tree, id: NodeId, stale: Stale) -> String {
    let is_stale = |format: &Format| match stale {
        Stale::Before => true,
        Stale::After => !(format.is_before_move)(tree, id),
        Stale::Later => format.is_summary,
    };
    let comment = tree.text(id, Prop::C);
    let lines = lines_of(&comment);
    let written = program_lines(&lines);
    let is_kept = |at: usize| written[at].as_ref().is_none_or(|line| !is_stale(line.format));
    let kept = (!(0..lines.len()).all(is_kept)).then(|| joined(&lines, &is_kept));
    let is_judged = stale != Stale::Later && has_judged(&lines);
    rewritten(tree, id, kept, is_judged, &is_stale)
}

/// With `is_judged`, the node's annotations are a program's, and go.
fn rewritten(
    tree: &Tree,
    id: NodeId,
    comment: Option<String>,
    is_judged: bool,
    is_unwanted: &dyn Fn(&Format) -> bool,
) -> String {
    let mut text = String::new();
    for property in tree.properties(id) {
        match (property.prop, &comment) {
            (Prop::C, Some(kept)) if kept.is_empty() => {}
            (Prop::C, Some(kept)) => text.extend(["C[", &escape(kept), "]"]),
            (Prop::TE | Prop::BM | Prop::HO, _) if is_judged => {}
            _ if owner_of(property.name).is_some_and(is_unwanted) => {}
            _ => text.extend([property.name, property.raw]),
        }
    }
    text
}

impl Review {
    pub(crate) fn stripped(&mut self, game: &Game, unwanted: Unwanted, omit: &[&str]) -> String {
        let original = game.tree();
        let mut tree = original.clone();
        let audience = if unwanted.chat { Audience::Only(&[]) } else { Audience::Everyone };
        for id in ROOT..original.len() as NodeId {
            let comment = original.text(id, Prop::C);
            let folded = self.fold(game, &comment, unwanted.analysis, audience);
            let kept = Some(folded.kept).filter(|kept| *kept != comment);
            let text = rewritten(original, id, kept, folded.is_judged, &|_| unwanted.analysis);
            if text != original.node_text(id).trim_ascii_end() {
                tree.replace(id, &text);
            }
        }
        let mut out = String::new();
        write_tree(&tree, omit, &mut out);
        out
    }
}
