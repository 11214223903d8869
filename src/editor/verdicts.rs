//! Marking a problem's lines, with the words in a comment that problem sites agree on.

use super::{Editing, Outcome};
use crate::Game;
use crate::game::problem::keywords::{after_plus, has_keyword, without_keywords};
use crate::sgf::Prop;

/// Whether the node at the cursor is marked right or wrong, if it is marked.
pub(crate) fn marked_verdict(game: &Game) -> Option<bool> {
    let (tree, node) = (game.tree(), game.line().node());
    let says = |word| has_keyword(tree, node, word);
    if says("NOTTHIS") || !game.property("WV").is_empty() {
        return Some(false);
    }
    let is_right = says("RIGHT") || after_plus(tree.raw(node, Prop::C)).is_some();
    (is_right || says("WRONG")).then_some(is_right)
}

impl Editing<'_> {
    pub fn set_verdict(&mut self, is_right: Option<bool>) -> Outcome {
        if marked_verdict(self.game) == is_right {
            return Ok(());
        }
        let (tree, node) = (self.tree(), self.node());
        let kept = ["CHOICE", "FORCE"].into_iter().filter(|word| has_keyword(tree, node, word));
        let words: Vec<_> =
            kept.chain(is_right.map(|is_right| if is_right { "RIGHT" } else { "WRONG" })).collect();
        self.amend(|draft| {
            let comment = format!("{}\n{}", without_keywords(&draft.read_text(Prop::C)), words.join(" "));
            draft.set_text(Prop::C, comment.trim());
            draft.set_named("WV", Vec::new());
        })
    }
}
