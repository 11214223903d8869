//! Problems: which lines the file calls right, how the opponent replies, and the verdict.

mod answers;
mod evidence;
pub(crate) mod keywords;
mod phrases;
mod solver;
mod variety;
mod wording;

use super::Game;
use crate::go::{Color, Move, Point};
use crate::sgf::{NodeId, Prop, Tree, Visit, Walk};
use answers::Answers;
use evidence::Evidence;
use keywords::{has_keyword, without_signs};
use phrases::Phrases;
pub use variety::Variety;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "lowercase"))]
pub enum Attempt {
    /// Illegal, or forbidden by FORCE or NOTTHIS.
    Refused,
    Followed,
    /// Legal, but not in the record. The cursor has not moved.
    Unlisted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "lowercase"))]
pub enum Verdict {
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    Undecided,
    Correct,
    Wrong,
    /// The line has ended, and the file does not say which lines are right.
    Unmarked,
}

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
pub struct Problem {
    pub solver: Color,
    pub start_depth: usize,
    /// Without any, the file only sets up a position.
    pub has_moves: bool,
    /// How many problems the game holds, if it is a book of them; else 0.
    pub pages: usize,
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    answers: Answers,
}

/// The first move of a variation, which may come after nodes that only name it.
#[derive(Clone, Copy)]
struct Opening {
    index: usize,
    node: NodeId,
    played: Move,
}

fn ways_on(game: &Game) -> Vec<Opening> {
    let tree = game.tree();
    let mut ways = Vec::new();
    for (index, child) in tree.children(game.line().node()).enumerate() {
        let mut line = tree.main_line(child).take_while(|node| !tree.is_tried(*node));
        if let Some(way) = line.find_map(|node| Some(Opening { index, node, played: tree.move_at(node)? })) {
            ways.push(way);
        }
    }
    ways
}

fn leads_to_choice(tree: &Tree, top: NodeId) -> bool {
    let mut walk = Walk::from(top);
    std::iter::from_fn(|| walk.next_node(tree)).any(|node| has_keyword(tree, node, "CHOICE"))
}

/// In a book kept as one tree, every line sets up a position before its first move. These are the nodes that do.
fn pages_below(tree: &Tree, top: NodeId) -> Vec<NodeId> {
    let mut walk = Walk::from(top);
    let mut pages = Vec::new();
    let mut is_in_page = false;
    while let Some(visit) = walk.step(tree) {
        match visit {
            Visit::Leave(node) => is_in_page &= pages.last() != Some(&node),
            Visit::Enter(node) if is_in_page || node == top => {}
            Visit::Enter(node) if tree.move_at(node).is_some() => return Vec::new(),
            Visit::Enter(node) => {
                is_in_page = tree.has_setup(node);
                if is_in_page {
                    pages.push(node);
                }
            }
        }
    }
    pages
}

impl Problem {
    /// Starts at the cursor, after any nodes that only set the scene; in a book, at this page.
    pub fn start(game: &mut Game, page: usize, variety: Variety, phrases: Phrases) -> Self {
        // Tried moves are no answers. They are the reader's to keep, so the board is not turned under them.
        if game.record.has_tried_moves() {
            let mut untried = game.clone();
            untried.discard_tried_moves();
            let problem = Self::start(&mut untried, page, Variety(0), phrases);
            game.go_to_depth(0);
            game.descend_to(untried.line().node());
            return problem;
        }
        game.skip_scenery();
        let pages = pages_below(game.tree(), game.line().node());
        if let Some(&node) = pages.get(page) {
            game.descend_to(node);
        }
        // A `$$` picture has edges and holes of its own.
        if variety.0 != 0 && !game.record.is_diagram && !ways_on(game).is_empty() {
            game.apply_variety(variety);
        }
        let ways = ways_on(game);
        let solver = solver::solver(game, &ways, phrases);
        let has_lead_in = ways.iter().all(|way| way.played.color != solver);
        let answers = Answers::below(game.tree(), game.line().node(), solver, phrases);
        let mut problem =
            Self { solver, start_depth: 0, has_moves: !ways.is_empty(), pages: pages.len(), answers };
        if has_lead_in {
            problem.reply(game, 0);
        }
        problem.start_depth = game.line().depth();
        problem
    }

    fn has_solution(&self, game: &Game) -> bool {
        game.line().nodes().get(self.start_depth).is_some_and(|node| self.answers.at(*node).succeeds_below)
    }

    pub fn attempt(&self, game: &mut Game, point: Option<Point>) -> Attempt {
        let tree = game.tree();
        let wanted = Move { color: self.solver, point };
        match ways_on(game).into_iter().find(|way| way.played == wanted) {
            Some(way) if has_keyword(tree, way.node, "NOTTHIS") => Attempt::Refused,
            Some(way) => {
                game.take(way);
                Attempt::Followed
            }
            None if has_keyword(tree, game.line().node(), "FORCE") || game.after_legal(wanted).is_err() => {
                Attempt::Refused
            }
            None => Attempt::Unlisted,
        }
    }

    /// Plays the opponent's reply, if the record has one. `random` picks among those marked CHOICE.
    pub fn reply(&self, game: &mut Game, random: usize) -> bool {
        let tree = game.tree();
        let mut replies = ways_on(game);
        replies.retain(|way| way.played.color != self.solver);
        let Some(&first) = replies.first() else { return false };
        // A first reply that is only left unanswered must not hide the one that is played out.
        let refutes =
            tree.main_line(first.node).any(|node| self.answers.at(node).evidence == Evidence::Failed);
        let is_played_out = |way: &&Opening| !refutes && self.answers.at(way.node).leads_to_success();
        let usual = *replies.iter().find(is_played_out).unwrap_or(&first);
        replies.retain(|way| leads_to_choice(tree, way.node));
        game.take(replies.get(random % replies.len().max(1)).copied().unwrap_or(usual));
        true
    }

    /// The comments since the solver's last move, which the reply must not wipe; before any, all that set the task.
    pub fn comment(&self, game: &Game) -> String {
        let tree = game.tree();
        let nodes = game.line().nodes();
        let mut text = String::new();
        let is_own = |node: &NodeId| tree.move_at(*node).is_some_and(|played| played.color == self.solver);
        for node in &nodes[nodes.iter().rposition(is_own).unwrap_or(0)..] {
            let comment = without_signs(&tree.text(*node, Prop::C));
            let gap = if text.is_empty() || comment.is_empty() { "" } else { "\n\n" };
            text.extend([gap, &comment]);
        }
        text
    }

    /// The solver's move that leads to success.
    pub fn hint(&self, game: &Game) -> Option<Move> {
        let best = self.best_child(game)?;
        ways_on(game)
            .iter()
            .find(|way| way.index == best && way.played.color == self.solver)
            .map(|way| way.played)
    }

    /// The verdict at the cursor, or after a move from there that the record does not have.
    /// The line's last evidence decides.
    pub fn verdict(&self, game: &Game, is_after_unlisted_move: bool) -> Verdict {
        let tree = game.tree();
        let line = game.line();
        let mut last = self.answers.at(NodeId::MAX);
        let mut moves = 0;
        let mut is_on_first_move = true;
        let mut has_strayed = false;
        for depth in self.start_depth + 1..=line.depth() {
            let node = line.nodes()[depth];
            let parent = line.nodes()[depth - 1];
            let answer = self.answers.at(node);
            let mover = tree.move_at(node).map(|played| played.color);
            moves += u32::from(mover.is_some());
            has_strayed |= mover == Some(self.solver) && tree.child(parent, 0) != Some(node);
            if answer.evidence != Evidence::Silent {
                (last, is_on_first_move, has_strayed) = (answer, moves <= 1, false);
            }
        }
        let is_over = ways_on(game).is_empty();
        let ends_here = match last.evidence {
            Evidence::Signed => true,
            Evidence::Said | Evidence::Also => !(is_on_first_move && last.fails_below),
            Evidence::Named => !is_on_first_move,
            _ => false,
        };
        let is_last_success = last.evidence.is_success() && !last.succeeds_below && !is_after_unlisted_move;
        match last.evidence {
            _ if is_last_success && ends_here => Verdict::Correct,
            _ if !is_over && !is_after_unlisted_move => Verdict::Undecided,
            // A heading vouches for its main line only.
            _ if is_last_success && has_strayed => Verdict::Unmarked,
            _ if is_last_success => Verdict::Correct,
            Evidence::Unclear => Verdict::Unmarked,
            Evidence::Failed => Verdict::Wrong,
            _ if self.has_solution(game) => Verdict::Wrong,
            _ => Verdict::Unmarked,
        }
    }

    /// The child that leads to success; where none is marked and none need be, the first that is not wrong.
    fn best_child(&self, game: &Game) -> Option<usize> {
        let mut played = game.line().nodes().iter().skip(self.start_depth + 1);
        let is_on_course =
            !self.has_solution(game) || played.any(|node| self.answers.at(*node).evidence.is_success());
        let find = |needs_success: bool| {
            game.tree().children(game.line().node()).position(|child| {
                let answer = self.answers.at(child);
                let is_open = answer.evidence != Evidence::Failed && !game.tree().is_tried(child);
                is_open && (answer.leads_to_success() || !needs_success)
            })
        };
        find(true).or(find(!is_on_course))
    }

    /// Goes back to the start, with the current line set to a solution.
    pub fn show_solution(&self, game: &mut Game) {
        game.go_to_depth(self.start_depth);
        while self.best_child(game).is_some_and(|index| game.enter_variation(index)) {}
        game.go_to_depth(self.start_depth);
    }
}

impl Game {
    /// To a node of the file below the cursor. The reader numbers nodes in the file's order.
    fn descend_to(&mut self, node: NodeId) {
        while self.line().node() != node {
            let earlier = self.tree().children(self.line().node()).take_while(|child| *child <= node).count();
            if !self.enter_variation(earlier.wrapping_sub(1)) {
                break;
            }
        }
        self.skip_scenery();
    }

    fn take(&mut self, way: Opening) {
        let mut index = way.index;
        while self.line().node() != way.node && self.enter_variation(index) {
            index = 0;
        }
        self.skip_scenery();
    }

    /// Steps over nodes without a move, while there is no choice.
    fn skip_scenery(&mut self) {
        while let Some(child) = self.tree().child(self.line().node(), 0)
            && self.tree().child(self.line().node(), 1).is_none_or(|other| self.tree().is_tried(other))
            && self.tree().move_at(child).is_none()
        {
            self.enter_variation(0);
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
