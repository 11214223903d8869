//! What one node says about the line that it is on. Signs for programs outrank words, and words outrank annotations.

use super::keywords::{after_plus, has_keyword};
use crate::go::Color;
use crate::sgf::{NodeId, Prop, Tree};
use crate::text::{after, after_any, contains_any, find, lowercase, slice, tail, take_while, trim};

/// From `Approved` on these are successes, each ending a problem more readily than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub(super) enum Evidence {
    Silent,
    Failed,
    /// It speaks of success, but perhaps not of the solver's.
    Unclear,
    /// A heading or an annotation: the line must still be played out.
    Approved,
    /// "The answer": a heading on the first move, and a verdict on any other.
    Named,
    /// A verdict, which implies that another line is right too.
    Also,
    Said,
    /// A sign for programs.
    Signed,
}

use Evidence::*;

impl Evidence {
    pub fn is_success(self) -> bool {
        self >= Approved
    }
}

pub(super) fn is_wrong_variation(tree: &Tree, node: NodeId) -> bool {
    tree.properties(node).any(|property| property.name == "WV")
}

fn in_words(text: &str, solver: Color) -> Evidence {
    const FAILURE: &str =
        "wrong|incorrect|fail|almost correct|not correct|not right|失败|失敗|不正|错误|錯誤|실패|오답";
    const HEADING: &str = "answer|solution|move|line|variation|diagram|图|圖|図|도";
    /// After these, the sentence asks, or is about some other move.
    const NO_VERDICT: &str = "?|？|is|was|would|ion|在|是|为|為|应|的|は|은|는";
    let opponent = if solver == Color::Black { "white" } else { "black" };
    let text = &lowercase(trim(text));
    let openings = [
        ("also correct|this is also correct", Also),
        ("正解|정해", Named),
        ("correct|solved|success|正确|正確|成功|정답", Said),
    ];
    if after_any(text, FAILURE).is_some() {
        return Failed;
    }
    for (words, evidence) in openings {
        let Some(rest) = after_any(text, words).map(trim) else { continue };
        let after_heading = after_any(rest, HEADING).map(trim);
        let sentence = take_while(rest, |byte| !b".,!\n".contains(byte)).0;
        return match after_heading {
            _ if after_any(after_heading.unwrap_or(rest), NO_VERDICT).is_some() => Silent,
            Some(_) => Approved,
            None if !sentence.is_empty() && contains_any(rest, "you fail") => Failed,
            None if after_any(rest, "ful|for ").is_some() && contains_any(sentence, opponent) => Unclear,
            None => evidence,
        };
    }
    // "A is correct" on a failed line is about another move.
    for phrase in ["this is correct", "that is correct", "this is the correct", "that's correct"] {
        let Some(at) = find(text.as_bytes(), phrase) else { continue };
        let end = take_while(tail(text, at), |byte| !b".!?".contains(byte)).1;
        let is_supposed = after(end, "?").is_some() || contains_any(slice(text, 0, at), "think|if ");
        return if is_supposed { Silent } else { Said };
    }
    Silent
}

pub(super) fn evidence(tree: &Tree, node: NodeId, solver: Color) -> Evidence {
    let comment = tree.raw(node, Prop::C);
    if is_wrong_variation(tree, node) || has_keyword(tree, node, "NOTTHIS") {
        return Failed;
    } else if has_keyword(tree, node, "RIGHT") || after_plus(comment).is_some() {
        return Signed;
    } else if has_keyword(tree, node, "WRONG") {
        return Failed;
    }
    let (good_for_us, good_for_them) =
        if solver == Color::Black { (Prop::GB, Prop::GW) } else { (Prop::GW, Prop::GB) };
    let is_own_move = tree.move_at(node).is_some_and(|played| played.color == solver);
    let is_praised = tree.has(node, Prop::TE) || tree.has(node, Prop::IT);
    match (in_words(comment, solver), in_words(tree.raw(node, Prop::N), solver)) {
        (Silent, Silent) if tree.has(node, good_for_them) || (is_own_move && tree.has(node, Prop::BM)) => {
            Failed
        }
        (Silent, Silent) if tree.has(node, good_for_us) => Approved,
        (Silent, Silent) if is_praised && (is_own_move || tree.child(node, 0).is_none()) => Approved,
        // A node's name is a heading.
        (Silent, Said | Named) => Approved,
        (Silent, found) | (found, _) => found,
    }
}
