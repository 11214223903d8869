//! The words and signs that problem files put in comments for programs, and not for readers.
//!
//! A sign that stands apart is the program's. One inside a sentence is a person's word too, and is never cut out.

use crate::sgf::{NodeId, Prop, Tree};
use std::ops::Range;

/// Those of goproblems.com.
const KEYWORDS: [&str; 5] = ["RIGHT", "WRONG", "CHOICE", "FORCE", "NOTTHIS"];

/// Keywords with at most spaces between them.
struct Run {
    place: Range<usize>,
    words: Vec<&'static str>,
    stands_apart: bool,
}

fn keyword_starting(text: &str) -> Option<&'static str> {
    KEYWORDS.into_iter().find(|word| text.starts_with(word))
}

/// Whether `text` starts with a capital that no small letter follows, and so goes on with a word in capitals.
fn continues_capitals(text: &str) -> bool {
    matches!(text.as_bytes(), [b'A'..=b'Z', rest @ ..] if !rest.first().is_some_and(u8::is_ascii_lowercase))
}

fn stands_apart(before: &str, after: &str) -> bool {
    let earlier = before.trim_end_matches(' ');
    let later = after.trim_start_matches(' ');
    let follows_sentence = earlier.is_empty() || earlier.ends_with(['\n', '.', '!', '?', '。', '！', '？']);
    if later.is_empty() || later.starts_with('\n') {
        return follows_sentence || before.ends_with(|c: char| c.is_alphanumeric() || c == ')');
    }
    let starts_sentence = match later.as_bytes() {
        [b'A'..=b'Z', b'A'..=b'Z', ..] => false,
        [b'a'..=b'z', ..] => later.len() == after.len(),
        _ => later.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase()),
    };
    follows_sentence && starts_sentence
}

fn runs(comment: &str) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut end = 0;
    for (start, _) in comment.match_indices(|c: char| c.is_ascii_uppercase()) {
        let before = &comment[..start];
        if start < end || before.ends_with(|c: char| c.is_ascii_uppercase()) {
            continue;
        }
        let mut words = Vec::new();
        let mut rest = &comment[start..];
        while let Some(word) = keyword_starting(rest) {
            let after = &rest[word.len()..];
            if continues_capitals(after) && keyword_starting(after).is_none() {
                break;
            }
            words.push(word);
            end = comment.len() - after.len();
            rest = after.trim_start_matches(' ');
        }
        let is_denied = ["NOT ", "not ", "Not ", "N'T ", "n't "].iter().any(|word| before.ends_with(word));
        if !words.is_empty() && !is_denied {
            let stands_apart = words.contains(&"NOTTHIS") || stands_apart(before, &comment[end..]);
            runs.push(Run { place: start..end, words, stands_apart });
        }
    }
    runs
}

/// Whether the comment has the keyword, inside a sentence or not.
pub(crate) fn mentions(comment: &str, word: &str) -> bool {
    comment.contains(word) && runs(comment).iter().any(|run| run.words.contains(&word))
}

pub(crate) fn has_keyword(tree: &Tree, node: NodeId, word: &str) -> bool {
    mentions(&tree.text(node, Prop::C), word)
}

/// The keywords that stand apart, in their order.
pub(crate) fn signs(comment: &str) -> Vec<&'static str> {
    runs(comment).into_iter().filter(|run| run.stands_apart).flat_map(|run| run.words).collect()
}

/// Tsumego Hero starts the comment of a success with a plus. Before a number, that may also be a score.
pub(crate) fn starts_with_score(comment: &str) -> bool {
    matches!(comment.trim_start().as_bytes(), [b'+', b'0'..=b'9', ..])
}

/// What follows a plus that can only be a sign.
pub(crate) fn after_plus(comment: &str) -> Option<&str> {
    comment.trim_start().strip_prefix('+').filter(|_| !starts_with_score(comment))
}

/// What follows the first line, if that is OGS's sign of success.
pub(crate) fn after_correct(comment: &str) -> Option<&str> {
    let (first, rest) = comment.split_once('\n').unwrap_or((comment, ""));
    (first.trim() == "CORRECT").then_some(rest)
}

/// The verdict of the first sign that stands apart and gives one.
pub(crate) fn signed_verdict(comment: &str) -> Option<bool> {
    let signs = signs(comment);
    if signs.contains(&"NOTTHIS") {
        return Some(false);
    }
    let first = signs.into_iter().find(|word| matches!(*word, "RIGHT" | "WRONG"));
    after_plus(comment).map(|_| true).or(first.map(|word| word == "RIGHT"))
}

/// Whether a node is marked right or wrong, if it is marked. A word in a sentence is no mark.
#[cfg(feature = "edit")]
pub(crate) fn marked_verdict(tree: &Tree, node: NodeId) -> Option<bool> {
    if super::evidence::is_wrong_variation(tree, node) {
        return Some(false);
    }
    let comment = tree.text(node, Prop::C);
    signed_verdict(&comment).or(after_correct(&comment).map(|_| true))
}

/// The person's words.
pub(crate) fn without_signs(comment: &str) -> String {
    let comment = after_plus(comment).or(after_correct(comment)).unwrap_or(comment);
    let mut kept = String::new();
    let mut copied = 0;
    for Run { place, .. } in runs(comment).into_iter().filter(|run| run.stands_apart) {
        kept += &comment[copied..place.start];
        let mut rest = &comment[place.end..];
        if kept.is_empty() || kept.ends_with([' ', '\n']) {
            rest = rest.trim_start_matches(' ');
        }
        if kept.ends_with('\n') {
            rest = rest.strip_prefix('\n').unwrap_or(rest);
        }
        copied = comment.len() - rest.len();
    }
    (kept + &comment[copied..]).trim().into()
}
