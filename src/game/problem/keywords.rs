//! The words and signs that problem files put in comments for programs, and not for readers.

use crate::sgf::{NodeId, Prop, Tree};
use crate::text::{after, find, owned, push, slice, split, tail, trim};

/// Those of goproblems.com.
const KEYWORDS: &str = "RIGHT|WRONG|CHOICE|FORCE|NOTTHIS";

fn keyword_at(comment: &str, word: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + find(tail(comment, from).as_bytes(), word)?;
        let before = slice(comment, 0, at).as_bytes();
        let follows = |words| split(words, b'|').any(|other| before.ends_with(other.as_bytes()));
        let is_in_longer_word = before.last().is_some_and(u8::is_ascii_uppercase) && !follows(KEYWORDS);
        if !is_in_longer_word && !follows("NOT |not |Not |N'T ") {
            return Some(at);
        }
        from = at + word.len();
    }
}

pub(crate) fn has_keyword(tree: &Tree, node: NodeId, word: &str) -> bool {
    keyword_at(tree.raw(node, Prop::C), word).is_some()
}

/// What follows Tsumego Hero's sign of success. "+3" is a score.
pub(crate) fn after_plus(comment: &str) -> Option<&str> {
    after(trim(comment), "+").filter(|rest| !rest.as_bytes().first().is_some_and(u8::is_ascii_digit))
}

pub(crate) fn without_keywords(comment: &str) -> String {
    let mut text = owned(after_plus(comment).unwrap_or(comment));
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
