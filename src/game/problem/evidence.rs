//! What one node says about the line that it is on. Signs for programs outrank words, and words outrank annotations.

use super::keywords::{mentions, signed_verdict, starts_with_score};
use super::phrases::{Phrases, in_phrases};
use crate::go::Color;
use crate::sgf::{NodeId, Prop, Tree};
use crate::text::{split_while, starts_with_any, strip_any};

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

const FAILURE: &[&str] = &[
    "wrong", "incorrect", "failure", "failed", "fail", "almost correct", "not correct", "not right", "失败",
    "失敗", "不正解", "不正确", "不正確", "不正", "错误", "錯誤", "실패", "오답",
];
const SUCCESS: [(&[&str], Evidence); 4] = [
    (&["also correct", "this is also correct"], Also),
    (&["正解", "정해"], Named),
    (&["correct", "solved", "success", "正确", "正確", "成功", "정답"], Said),
    (
        &["this is correct", "that is correct", "that's correct", "that’s correct", "this is the correct"],
        Said,
    ),
];
const HEADING: &[&str] =
    &["answer", "solution", "move", "line", "variation", "diagram", "图", "圖", "図", "도"];

/// A comment in small letters, from its first word that is no exclamation.
fn opening(text: &str) -> String {
    let text = text.trim_ascii().to_ascii_lowercase();
    const EXCLAMATIONS: &[&str] = &[
        "yes", "good job", "good", "great", "well done", "very good", "excellent", "congratulations", "nice",
    ];
    let rest = strip_any(&text, EXCLAMATIONS).and_then(|rest| rest.strip_prefix([',', '.', '!']));
    rest.map_or(&*text, |rest| rest.trim_start_matches(['.', '!']).trim_ascii()).into()
}

/// Whether a comment's first line, or first clause, is a verdict and nothing more.
fn starts_with_verdict(comment: &str) -> bool {
    let text = opening(comment);
    let clause = text.split(['\n', '.', '!', ',', ':', '。', '！', '，', '、', '：']).next().unwrap_or("");
    let mut verdicts = SUCCESS.iter().map(|(words, _)| *words).chain([FAILURE]);
    let rest = verdicts.find_map(|words| strip_any(clause, words)).map(str::trim_ascii);
    rest.is_some_and(|rest| strip_any(rest, HEADING).unwrap_or(rest).is_empty())
}

/// Only a comment's start counts. Further on, "correct" may be said of anything.
fn in_words(text: &str, solver: Color, phrases: Phrases) -> Evidence {
    match (in_phrases(text, phrases), in_known_words(text, solver)) {
        // Grammar can tell a heading from a verdict.
        (Silent | Said, known) if known != Silent => known,
        // A whole phrase may deny the word that it starts with.
        (listed, _) => listed,
    }
}

/// English, Chinese, Japanese and Korean, of whose grammar a little is known.
fn in_known_words(text: &str, solver: Color) -> Evidence {
    /// After these, the sentence asks, or is about some other move.
    const NO_VERDICT: &[&str] =
        &["?", "？", "is", "was", "would", "ion", "在", "是", "为", "為", "应", "的", "は", "은", "는"];
    let opponent = if solver == Color::Black { "white" } else { "black" };
    let text = &opening(text);
    if starts_with_any(text, FAILURE) {
        return Failed;
    }
    for (words, evidence) in SUCCESS {
        let Some(all_after) = strip_any(text, words) else { continue };
        let rest = all_after.lines().next().unwrap_or("").trim_ascii();
        let after_heading = strip_any(rest, HEADING).map(str::trim_ascii);
        let sentence = split_while(rest, |c| !".,!".contains(*c)).0;
        return match after_heading {
            _ if starts_with_any(after_heading.unwrap_or(rest), NO_VERDICT) => Silent,
            // Another language's sentence, such as "Correcto sería A".
            _ if all_after.starts_with(['a', 'o']) && sentence.trim_ascii().contains(' ') => Silent,
            Some(_) if !text.starts_with("th") => Approved,
            None if !sentence.is_empty() && all_after.contains("you fail") => Failed,
            None if starts_with_any(rest, &["ful", "for "]) && sentence.contains(opponent) => Unclear,
            _ => evidence,
        };
    }
    Silent
}

/// The side that a task starts by giving the move to.
pub(super) fn named_solver(comment: &str) -> Option<Color> {
    const TO_PLAY: &[&str] = &[" to ", " starts", " first", "'s turn", "先", "番", "선", " 차례"];
    let text = comment.trim_ascii().to_ascii_lowercase();
    let is_to_play = |names| strip_any(&text, names).is_some_and(|rest| starts_with_any(rest, TO_PLAY));
    if is_to_play(&["black", "黑", "黒", "흑"]) {
        return Some(Color::Black);
    }
    is_to_play(&["white", "白", "백"]).then_some(Color::White)
}

/// `trusts_scores` is whether a comment such as "+8 points" starts with a sign.
pub(super) fn evidence(
    tree: &Tree,
    node: NodeId,
    solver: Color,
    trusts_scores: bool,
    phrases: Phrases,
) -> Evidence {
    let comment = &tree.text(node, Prop::C);
    if is_wrong_variation(tree, node) {
        return Failed;
    } else if let Some(is_right) = signed_verdict(comment) {
        return if is_right { Signed } else { Failed };
    } else if trusts_scores && starts_with_score(comment) {
        return Signed;
    }
    let has_own_verdict = || starts_with_verdict(comment) || in_phrases(comment, phrases) != Silent;
    match ["RIGHT", "WRONG"].map(|word| mentions(comment, word) && !has_own_verdict()) {
        [true, _] => return Signed,
        [_, true] => return Failed,
        _ => {}
    }
    let (good_for_us, good_for_them) =
        if solver == Color::Black { (Prop::GB, Prop::GW) } else { (Prop::GW, Prop::GB) };
    let is_own_move = tree.move_at(node).is_some_and(|played| played.color == solver);
    let is_praised = tree.has(node, Prop::TE) || tree.has(node, Prop::IT);
    match (in_words(comment, solver, phrases), in_words(tree.raw(node, Prop::N), solver, phrases)) {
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
