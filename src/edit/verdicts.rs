//! Marking a problem's lines, with the words in a comment that problem sites agree on.

use super::{Editing, Outcome};
use crate::Game;
use crate::game::problem::keywords::{
    self, after_correct, after_plus, mentions, signed_verdict, signs, without_signs,
};
use crate::sgf::{Prop, ROOT, Walk};

/// Whether the node at the cursor is marked right or wrong, if it is marked.
pub fn marked_verdict(game: &Game) -> Option<bool> {
    keywords::marked_verdict(game.tree(), game.line().node())
}

/// Whether any line is marked, as those of a problem are.
pub fn has_verdicts(game: &Game) -> bool {
    let tree = game.tree();
    let mut walk = Walk::from(ROOT);
    std::iter::from_fn(|| walk.next_node(tree)).any(|node| keywords::marked_verdict(tree, node).is_some())
}

/// The signs that steer play, and give no verdict.
fn steering_signs(comment: &str) -> Vec<&'static str> {
    let all = signs(comment);
    ["CHOICE", "FORCE"].into_iter().filter(|word| all.contains(word)).collect()
}

/// The sign that gives a comment's verdict. `NOTTHIS` says more than that, and so is left to the author.
fn verdict_sign(comment: &str) -> Option<&'static str> {
    match signed_verdict(comment) {
        _ if signs(comment).contains(&"NOTTHIS") => None,
        _ if after_plus(comment).is_some() => Some("+"),
        Some(is_right) => Some(if is_right { "RIGHT" } else { "WRONG" }),
        None => after_correct(comment).map(|_| "CORRECT"),
    }
}

fn with_signs(words: &str, signs: &str) -> String {
    // Where the words could be taken for a sign, the mark goes first, which outranks them.
    let is_ambiguous = words.starts_with('+') || mentions(words, "RIGHT") || mentions(words, "WRONG");
    if is_ambiguous { [signs, words] } else { [words, signs] }.join("\n").trim().into()
}

/// A comment as its author edits it: without the sign of its verdict.
pub fn without_verdict(comment: &str) -> String {
    match verdict_sign(comment) {
        Some(_) => [without_signs(comment), steering_signs(comment).join(" ")].join("\n").trim().into(),
        None => comment.into(),
    }
}

/// New words for a comment, with the sign that `without_verdict` left out of it.
pub fn with_verdict_of(comment: &str, words: &str) -> String {
    match verdict_sign(comment) {
        Some("+") => format!("+ {words}").trim_end().into(),
        Some("CORRECT") => format!("CORRECT\n{words}").trim_end().into(),
        Some(sign) => with_signs(words, sign),
        None => words.into(),
    }
}

impl Editing<'_> {
    /// Marks a problem's line as right or wrong, or takes the mark away.
    pub fn set_verdict(&mut self, is_right: Option<bool>) -> Outcome {
        if marked_verdict(self.game) == is_right {
            return Ok(());
        }
        let comment = self.tree().text(self.node(), Prop::C);
        let mut marks = steering_signs(&comment);
        marks.extend(is_right.map(|is_right| if is_right { "RIGHT" } else { "WRONG" }));
        let marked = with_signs(&without_signs(&comment), &marks.join(" "));
        self.amend(|draft| {
            draft.set_text(Prop::C, &marked);
            draft.set_named("WV", Vec::new());
        })
    }
}
