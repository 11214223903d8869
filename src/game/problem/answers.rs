//! The evidence of a whole problem, read once: what each node says, and what the file implies where it is silent.

use super::evidence::{Evidence, evidence, is_wrong_variation};
use super::keywords::{after_plus, starts_with_score};
use super::phrases::Phrases;
use crate::go::Color;
use crate::sgf::{NodeId, Prop, Tree, Visit, Walk};

#[derive(Clone, Copy)]
pub(super) struct Answer {
    pub evidence: Evidence,
    pub succeeds_below: bool,
    pub fails_below: bool,
}

const NOTHING: Answer = Answer { evidence: Evidence::Silent, succeeds_below: false, fails_below: false };

impl Answer {
    pub fn leads_to_success(self) -> bool {
        self.evidence.is_success() || self.succeeds_below
    }
}

/// Which unmarked lines are right, provided that nothing on them is marked wrong.
#[derive(Clone, Copy, PartialEq)]
enum Implied {
    None,
    /// The other successes are only "also correct".
    MainLine,
    /// As uliGo has it, the file marks only the wrong variations; or it holds only its answer.
    All,
}

/// By node.
pub(super) struct Answers(Vec<Answer>);

fn nodes_from(tree: &Tree, top: NodeId) -> impl Iterator<Item = NodeId> {
    let mut walk = Walk::from(top);
    std::iter::from_fn(move || walk.next_node(tree))
}

fn is_move_of(tree: &Tree, node: NodeId, color: Color) -> bool {
    tree.move_at(node).is_some_and(|played| played.color == color)
}

/// "+8 points" is only a score in a problem that marks its successes otherwise, and never with a plus.
fn trusts_scores(tree: &Tree, top: NodeId, solver: Color, phrases: Phrases) -> bool {
    let below = || nodes_from(tree, top).skip(1);
    below().any(|node| starts_with_score(tree.raw(node, Prop::C)))
        && (below().any(|node| after_plus(tree.raw(node, Prop::C)).is_some())
            || !below().any(|node| evidence(tree, node, solver, false, phrases) > Evidence::Approved))
}

impl Answers {
    pub fn below(tree: &Tree, top: NodeId, solver: Color, phrases: Phrases) -> Self {
        let mut answers = Self::marked(tree, top, solver, phrases);
        let implied = answers.implied(tree, top, solver);
        if implied != Implied::None {
            answers.imply(tree, top, implied);
        }
        answers
    }

    /// Only what the file says.
    pub fn marked(tree: &Tree, top: NodeId, solver: Color, phrases: Phrases) -> Self {
        let trusts_scores = trusts_scores(tree, top, solver, phrases);
        let mut answers = Self(vec![NOTHING; tree.len()]);
        for node in nodes_from(tree, top).skip(1) {
            answers.0[node as usize].evidence = evidence(tree, node, solver, trusts_scores, phrases);
        }
        answers.imply(tree, top, Implied::None);
        answers
    }

    pub fn at(&self, node: NodeId) -> Answer {
        self.0.get(node as usize).copied().unwrap_or(NOTHING)
    }

    /// How well the marks fit `solver`, the best sign first: there is a success; the solver has choices between
    /// a line that succeeds and one that is refuted; and the successes are on the solver's moves.
    pub fn fit(&self, tree: &Tree, top: NodeId, solver: Color) -> (bool, usize, usize) {
        let is_refuted = |node| {
            let answer = self.at(node);
            !answer.leads_to_success()
                && (answer.evidence == Evidence::Failed || tree.child(node, 0).is_some())
        };
        let is_choice = |fork: &NodeId| {
            let own = || tree.children(*fork).filter(|child| is_move_of(tree, *child, solver));
            own().any(|child| self.at(child).leads_to_success()) && own().any(is_refuted)
        };
        let is_own_success =
            |node: &NodeId| self.at(*node).evidence.is_success() && is_move_of(tree, *node, solver);
        let nodes = || nodes_from(tree, top);
        (
            self.at(top).succeeds_below,
            nodes().filter(is_choice).count(),
            nodes().filter(is_own_success).count(),
        )
    }

    fn implied(&self, tree: &Tree, top: NodeId, solver: Color) -> Implied {
        let nodes = || nodes_from(tree, top);
        let found = |node| self.at(node).evidence;
        if nodes().any(|node| found(node) == Evidence::Also) {
            // A walk starts with the main line.
            let mut side_lines = nodes().skip(tree.main_line(top).count());
            let has_plain = side_lines.any(|node| found(node).is_success() && found(node) != Evidence::Also);
            return if has_plain { Implied::None } else { Implied::MainLine };
        }
        let marks_only_failures =
            !self.at(top).succeeds_below && nodes().skip(1).any(|node| is_wrong_variation(tree, node));
        let offers_choice = |node| {
            tree.is_fork(node) && !tree.children(node).all(|child| is_move_of(tree, child, solver.opponent()))
        };
        let is_only_answer = || nodes().all(|node| found(node) == Evidence::Silent && !offers_choice(node));
        if marks_only_failures || is_only_answer() { Implied::All } else { Implied::None }
    }

    /// Approves the ends of the implied lines, and tells each node what lies below it.
    fn imply(&mut self, tree: &Tree, top: NodeId, implied: Implied) {
        let mut walk = Walk::from(top);
        let mut failures = 0;
        let mut is_implied = implied != Implied::None;
        while let Some(visit) = walk.step(tree) {
            match visit {
                Visit::Enter(node) => {
                    let found = &mut self.0[node as usize].evidence;
                    let is_end = node != top && tree.child(node, 0).is_none();
                    if is_implied && is_end && failures == 0 && *found == Evidence::Silent {
                        *found = Evidence::Approved;
                    }
                    failures += u32::from(*found == Evidence::Failed);
                }
                Visit::Leave(node) => {
                    let mut answer = self.at(node);
                    for child in tree.children(node).map(|child| self.at(child)) {
                        answer.succeeds_below |= child.leads_to_success();
                        answer.fails_below |= child.fails_below || child.evidence == Evidence::Failed;
                    }
                    failures -= u32::from(answer.evidence == Evidence::Failed);
                    is_implied = implied == Implied::All;
                    self.0[node as usize] = answer;
                }
            }
        }
    }
}
