//! Writes a record without its analysis, or without its chat. Every move stays, the engine's variations too.

use super::formats::is_engine_property;
use super::{Audience, Review};
use crate::sgf::value::escape;
use crate::sgf::{NodeId, Prop, ROOT, write_tree};
use crate::text::push_all;

#[derive(Clone, Copy)]
pub(crate) struct Unwanted {
    pub analysis: bool,
    pub chat: bool,
}

impl Review {
    pub fn stripped(&self, unwanted: Unwanted, omit: &[&str]) -> String {
        let (original, mut tree) = (self.game.tree(), self.game.tree().clone());
        let audience = if unwanted.chat { Audience::Only(&[]) } else { Audience::Everyone };
        for id in ROOT..original.len() as NodeId {
            let (mut text, comment) = (String::new(), original.text(id, Prop::C));
            let folded = (!comment.is_empty()).then(|| self.fold(&comment, unwanted.analysis, audience));
            let is_judged = folded.as_ref().is_some_and(|folded| folded.is_judged);
            let changed = folded.map(|folded| folded.kept).filter(|kept| *kept != comment);
            for property in original.properties(id) {
                match (property.prop, &changed) {
                    (Prop::C, Some(kept)) if kept.is_empty() => {}
                    (Prop::C, Some(kept)) => push_all(&mut text, &["C[", &escape(kept), "]"]),
                    (Prop::TE | Prop::BM | Prop::HO, _) if is_judged => {}
                    _ if unwanted.analysis && is_engine_property(property.name) => {}
                    _ => push_all(&mut text, &[property.name, property.raw]),
                }
            }
            if text != original.node_text(id).trim_ascii_end() {
                tree.replace(id, &text);
            }
        }
        let mut out = String::new();
        write_tree(&tree, omit, &mut out);
        out
    }
}
