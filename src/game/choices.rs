//! The ways on that a reader is offered at a fork, and their letters.

use super::{Label, labels_of};
use crate::go::{Move, Point, letters};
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
    /// Besides those, the alternatives to the last move that the author has labelled.
    pub alternatives: Vec<Choice>,
}

impl Choice {
    pub(crate) fn point(&self) -> Option<Point> {
        self.played?.point
    }
}

fn labels_at(tree: &Tree, node: NodeId) -> Vec<Label> {
    tree.get(node, Prop::LB).map(labels_of).unwrap_or_default()
}

/// The label on the point of a node's move.
fn label_for<'a>(tree: &Tree, node: NodeId, labels: &'a [Label]) -> Option<&'a Label> {
    let point = tree.move_at(node)?.point?;
    labels.iter().find(|label| label.point == point)
}

/// The siblings of `node` that its labels stand for, as in "Black at A is better", even if the game goes to A next.
/// But where a label marks a variation of the next move, as in "A or B?", the next moves keep theirs.
pub(crate) fn labelled_alternatives(tree: &Tree, parent: NodeId, node: NodeId) -> Vec<Choice> {
    let mut found: Vec<Choice> = Vec::new();
    if !tree.is_fork(parent) {
        return found;
    }
    let labels = labels_at(tree, node);
    let mut taken = Vec::new();
    let mut is_question = false;
    for (index, child) in tree.children(node).take(MOST_LISTED).enumerate() {
        if let Some(label) = label_for(tree, child, &labels).filter(|_| !tree.is_tried(child)) {
            taken.push(label.point);
            is_question |= index > 0;
        }
    }
    if !is_question {
        taken.clear();
    }
    taken.extend(label_for(tree, node, &labels).map(|label| label.point));
    for other in tree.children(parent).take(MOST_LISTED).filter(|other| !tree.is_tried(*other)) {
        if let Some(label) = label_for(tree, other, &labels).filter(|label| !taken.contains(&label.point)) {
            taken.push(label.point);
            found.push(Choice {
                played: tree.move_at(other),
                name: tree.text(other, Prop::N),
                letter: label.text.clone(),
            });
        }
    }
    found
}

impl Choices {
    /// The children of `fork`, as offered on the board of `shown`. No letter has two meanings there: a choice
    /// goes by the author's label on its point, and the others by the letters that the author has left.
    /// Alternatives are seen from each other's boards, so they heed the labels of all, and keep their letters.
    pub(crate) fn at(
        tree: &Tree,
        fork: NodeId,
        current: u32,
        shown: NodeId,
        alternatives: Vec<Choice>,
    ) -> Self {
        const LONGEST_LETTER: usize = 3;
        let mut labels = labels_at(tree, shown);
        for other in tree.children(fork).take(MOST_LISTED).filter(|other| shown != fork && *other != shown) {
            for label in labels_at(tree, other) {
                if labels.len() < MOST_LISTED && labels.iter().all(|known| known.text != label.text) {
                    labels.push(label);
                }
            }
        }
        // A variation has the letter now that the author will give it after the next move.
        let next = tree.children(fork).next().filter(|_| shown == fork);
        for choice in next.map(|next| labelled_alternatives(tree, fork, next)).unwrap_or_default() {
            if let Some(point) = choice.point()
                && labels.iter().all(|known| known.text != choice.letter && known.point != point)
            {
                labels.push(Label { point, text: choice.letter });
            }
        }
        let mut free =
            (0..26 * 27).map(|index| letters("ABCDEFGHIJKLMNOPQRSTUVWXYZ", index)).filter(|letter| {
                !labels.iter().any(|label| label.text.trim_ascii().eq_ignore_ascii_case(letter))
            });
        let mut list: Vec<Choice> = Vec::new();
        for child in tree.children(fork).take(MOST_LISTED) {
            let played = tree.move_at(child);
            let label = label_for(tree, child, &labels)
                .filter(|label| alternatives.iter().all(|other| other.point() != Some(label.point)));
            let authors = label.map(|label| label.text.trim_ascii()).filter(|text| {
                (1..=LONGEST_LETTER).contains(&text.len()) && list.iter().all(|other| other.letter != *text)
            });
            let letter = authors.map(str::to_owned).or_else(|| free.next()).unwrap_or_default();
            list.push(Choice { played, name: tree.text(child, Prop::N), letter });
        }
        Self { current, count: tree.children(fork).count() as u32, list, alternatives }
    }
}
