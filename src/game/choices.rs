//! The ways on that a reader is offered at a fork, and their letters.

use super::labels_of;
use crate::go::{Move, letters};
use crate::sgf::{NodeId, Prop, Tree};

/// Beyond these, the tree and the arrow keys reach the rest.
const MOST_LISTED: usize = 100;

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Choice {
    #[cfg_attr(target_arch = "wasm32", serde(rename = "move"))]
    pub played: Option<Move>,
    pub name: String,
    pub letter: String,
}

#[derive(Default)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Choices {
    /// The index of the one that the current line takes.
    pub current: u32,
    pub count: u32,
    pub list: Vec<Choice>,
}

impl Choices {
    /// The children of `fork`, as offered on the board of `shown`. No letter has two meanings there: a choice
    /// goes by the author's label on its point, and the others by the letters that the author has left.
    /// Alternatives are seen from each other's boards, so they heed the labels of all, and keep their letters.
    pub(crate) fn at(tree: &Tree, fork: NodeId, current: u32, shown: NodeId) -> Self {
        const LONGEST_LETTER: usize = 3;
        let labels_at = |node| tree.get(node, Prop::LB).map(labels_of).unwrap_or_default();
        let mut labels = labels_at(shown);
        for other in tree.children(fork).take(MOST_LISTED).filter(|other| shown != fork && *other != shown) {
            for label in labels_at(other) {
                if labels.len() < MOST_LISTED && labels.iter().all(|known| known.text != label.text) {
                    labels.push(label);
                }
            }
        }
        let mut free =
            (0..26 * 27).map(|index| letters("ABCDEFGHIJKLMNOPQRSTUVWXYZ", index)).filter(|letter| {
                !labels.iter().any(|label| label.text.trim_ascii().eq_ignore_ascii_case(letter))
            });
        let mut list: Vec<Choice> = Vec::new();
        for child in tree.children(fork).take(MOST_LISTED) {
            let played = tree.move_at(child);
            let label =
                labels.iter().find(|label| Some(label.point) == played.and_then(|played| played.point));
            let authors = label.map(|label| label.text.trim_ascii()).filter(|text| {
                (1..=LONGEST_LETTER).contains(&text.len()) && list.iter().all(|other| other.letter != *text)
            });
            let letter = authors.map(str::to_owned).or_else(|| free.next()).unwrap_or_default();
            list.push(Choice { played, name: tree.text(child, Prop::N), letter });
        }
        Self { current, count: tree.children(fork).count() as u32, list }
    }
}
