//! Marking a problem's lines, with the words in a comment that problem sites agree on.

use super::{Editing, Outcome};
use crate::Game;
use crate::game::problem::keywords::{after_correct, mentions, signed_verdict, signs, without_signs};
use crate::sgf::Prop;

/// Whether the node at the cursor is marked right or wrong, if it is marked. A word in a sentence is no mark.
pub fn marked_verdict(game: &Game) -> Option<bool> {
    if !game.property("WV").is_empty() {
        return Some(false);
    }
    let comment = game.tree().text(game.line().node(), Prop::C);
    signed_verdict(&comment).or(after_correct(&comment).map(|_| true))
}

impl Editing<'_> {
    /// Marks a problem's line as right or wrong, or takes the mark away.
    pub fn set_verdict(&mut self, is_right: Option<bool>) -> Outcome {
        if marked_verdict(self.game) == is_right {
            return Ok(());
        }
        let comment = self.tree().text(self.node(), Prop::C);
        let old_signs = signs(&comment);
        let kept = ["CHOICE", "FORCE"].into_iter().filter(|word| old_signs.contains(word));
        let verdict = is_right.map(|is_right| if is_right { "RIGHT" } else { "WRONG" });
        let marks = kept.chain(verdict).collect::<Vec<_>>().join(" ");
        let words = without_signs(&comment);
        // Where the words could be taken for a sign, the mark goes first, which outranks them.
        let is_ambiguous = words.starts_with('+') || mentions(&words, "RIGHT") || mentions(&words, "WRONG");
        let marked = if is_ambiguous { [marks, words] } else { [words, marks] }.join("\n");
        self.amend(|draft| {
            draft.set_text(Prop::C, marked.trim());
            draft.set_named("WV", Vec::new());
        })
    }
}
