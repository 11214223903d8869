//! The conventions by which problem files mark their answers.

use crate::go::Color;
use crate::sgf::{NodeId, Prop, Tree};
use crate::text::{
    after_any, contains, contains_any, find, lowercase, owned, push, slice, split, tail, trim,
};

/// goproblems.com puts these words in comments, for programs and not for readers.
const KEYWORDS: &str = "RIGHT|WRONG|CHOICE|FORCE|NOTTHIS";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marker {
    /// The comment says so: the problem is solved at this node.
    Solved,
    /// An annotation approves: the problem is solved when the line has been played out.
    Good,
    Failed,
}

fn keyword_at(comment: &str, word: &str) -> Option<usize> {
    let is_capital = |at: usize| comment.as_bytes().get(at).is_some_and(u8::is_ascii_uppercase);
    let is_in_longer_word = |at: usize| {
        let is_after_keyword =
            split(KEYWORDS, b'|').any(|other| comment.as_bytes()[..at].ends_with(other.as_bytes()));
        is_capital(at.wrapping_sub(1)) && !is_after_keyword
    };
    let mut from = 0;
    loop {
        let at = from + find(tail(comment, from).as_bytes(), word)?;
        if !is_in_longer_word(at) {
            return Some(at);
        }
        from = at + word.len();
    }
}

pub(crate) fn without_keywords(comment: &str) -> String {
    let mut text = owned(comment);
    for word in split(KEYWORDS, b'|') {
        let (mut kept, mut rest) = (String::new(), text.as_str());
        while let Some(at) = keyword_at(rest, word) {
            push(&mut kept, slice(rest, 0, at));
            rest = tail(rest, at + word.len());
        }
        push(&mut kept, rest);
        text = kept;
    }
    owned(trim(&text))
}

pub(super) fn has_keyword(tree: &Tree, node: NodeId, word: &str) -> bool {
    keyword_at(tree.raw(node, Prop::C), word).is_some()
}

fn marker_in_words(text: &str) -> Option<Marker> {
    const FAILURE: &str =
        "wrong|incorrect|fail|almost correct|not correct|失败|失敗|不正|错误|錯誤|실패|오답";
    const SUCCESS: &str =
        "correct|also correct|this is also correct|solved|success|正解|正确|正確|成功|정답|정해|성공";
    let text = lowercase(trim(text));
    if after_any(&text, FAILURE).is_some() {
        Some(Marker::Failed)
    } else if after_any(&text, SUCCESS).is_some()
        && after_any(&text, "correction|correct answer is|correct move is|正解は|正解是").is_none()
    {
        Some(Marker::Solved)
    } else {
        // "A is correct" on a failed line is about another move.
        contains_any(&text, "this is correct|that is correct|this is the correct|that's correct")
            .then_some(Marker::Solved)
    }
}

pub(super) fn marker(tree: &Tree, node: NodeId, solver: Color) -> Option<Marker> {
    let comment = tree.raw(node, Prop::C);
    let (good_for_us, good_for_them) =
        if solver == Color::Black { (Prop::GB, Prop::GW) } else { (Prop::GW, Prop::GB) };
    let is_own_move = || tree.move_at(node).is_some_and(|played| played.color == solver);
    if has_keyword(tree, node, "RIGHT") {
        Some(Marker::Solved)
    } else if contains(comment, "WRONG") {
        Some(Marker::Failed)
    } else if let Some(marker) = marker_in_words(comment).or_else(|| marker_in_words(tree.raw(node, Prop::N)))
    {
        Some(marker)
    } else if tree.has(node, good_for_them) || (tree.has(node, Prop::BM) && is_own_move()) {
        Some(Marker::Failed)
    } else {
        let is_praised = (tree.has(node, Prop::TE) || tree.has(node, Prop::IT))
            && (is_own_move() || tree.child(node, 0).is_none());
        (tree.has(node, good_for_us) || is_praised).then_some(Marker::Good)
    }
}
