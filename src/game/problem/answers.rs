//! The evidence of a whole problem, read once: what each node says, and what the file implies where it is silent.

use super::evidence::{Evidence, evidence, is_wrong_variation};
use crate::go::Color;
use crate::sgf::{NodeId, Tree, Visit, Walk};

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
    /// As uliGo has it, the file marks only the wrong variations.
    All,
}

/// By node.
pub(super) struct Answers(Vec<Answer>);

impl Answers {
    pub fn below(tree: &Tree, top: NodeId, solver: Color) -> Self {
        let mut answers = Self(vec![NOTHING; tree.len()]);
        let implied = answers.read(tree, top, solver, Implied::None);
        if implied != Implied::None {
            answers.read(tree, top, solver, implied);
        }
        answers
    }

    pub fn at(&self, node: NodeId) -> Answer {
        self.0.get(node as usize).copied().unwrap_or(NOTHING)
    }

    /// Returns what the evidence implies.
    fn read(&mut self, tree: &Tree, top: NodeId, solver: Color, implied: Implied) -> Implied {
        let (mut walk, mut failures, mut is_main_line) = (Walk::from(top), 0, true);
        let (mut has_also, mut has_plain_side_line, mut has_wrong_variation) = (false, false, false);
        while let Some(visit) = walk.step(tree) {
            match visit {
                Visit::Enter(node) if node != top => {
                    let mut found = evidence(tree, node, solver);
                    has_also |= found == Evidence::Also;
                    has_plain_side_line |= found.is_success() && found != Evidence::Also && !is_main_line;
                    has_wrong_variation |= is_wrong_variation(tree, node);
                    let is_implied =
                        implied == Implied::All || (implied == Implied::MainLine && is_main_line);
                    if is_implied
                        && failures == 0
                        && found == Evidence::Silent
                        && tree.child(node, 0).is_none()
                    {
                        found = Evidence::Approved;
                    }
                    failures += u32::from(found == Evidence::Failed);
                    self.0[node as usize].evidence = found;
                }
                Visit::Enter(_) => {}
                Visit::Leave(node) => {
                    let mut answer = self.at(node);
                    for child in tree.children(node).map(|child| self.at(child)) {
                        answer.succeeds_below |= child.leads_to_success();
                        answer.fails_below |= child.fails_below || child.evidence == Evidence::Failed;
                    }
                    failures -= u32::from(answer.evidence == Evidence::Failed);
                    is_main_line = false;
                    self.0[node as usize] = answer;
                }
            }
        }
        match (has_also && !has_plain_side_line, has_wrong_variation && !self.at(top).succeeds_below) {
            (true, _) => Implied::MainLine,
            (_, true) => Implied::All,
            _ => Implied::None,
        }
    }
}
