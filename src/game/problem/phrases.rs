//! Verdicts in any language, by the phrases that its file in `languages/` lists.
//!
//! Their grammar is unknown, so a phrase counts only as a whole clause: "Richtig!" does, and "Richtig ist A" does not.

use super::evidence::Evidence;
use crate::text::split_while;

/// Gives the key that lists a clause, such as `verdictRight`.
pub type Phrases<'a> = &'a dyn Fn(&str) -> Option<String>;

/// A question mark is not one, so a question is no phrase.
const CLAUSE_ENDS: &str = "\n.!,:;(–—…。！，、：";
/// In bytes.
const LONGEST_PHRASE: usize = 100;
/// Enough for "Yes, very good, correct".
const MOST_CLAUSES: usize = 3;

pub(super) fn in_phrases(text: &str, phrases: Phrases) -> Evidence {
    let text = text.replace(" - ", ",");
    let mut rest = text.as_str();
    for _ in 0..MOST_CLAUSES {
        let start = split_while(rest, |c| *c == ' ' || CLAUSE_ENDS.contains(*c)).1;
        let clause;
        (clause, rest) = split_while(start, |c| !CLAUSE_ENDS.contains(*c));
        match Some(clause)
            .filter(|clause| (1..=LONGEST_PHRASE).contains(&clause.len()))
            .and_then(phrases)
            .as_deref()
        {
            Some("verdictPraise") => {}
            Some("verdictRight") => return Evidence::Said,
            Some("verdictAlsoRight") => return Evidence::Also,
            Some("verdictWrong") => return Evidence::Failed,
            _ => break,
        }
    }
    Evidence::Silent
}
