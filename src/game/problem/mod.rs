//! Problems: which lines the file calls right, how the opponent replies, and the verdict.

pub(crate) mod markers;

use super::Game;
use crate::go::{Color, Move, Point};
use crate::sgf::{NodeId, Tree, Visit, Walk};
use markers::{Marker, has_keyword, marker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    /// Illegal, or forbidden by FORCE or NOTTHIS.
    Refused,
    Followed,
    /// Legal, but not in the record. The cursor has not moved.
    Unlisted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Undecided,
    Correct,
    Wrong,
    /// The line has ended, and the file does not say which lines are right.
    Unmarked,
}

#[derive(Clone, Copy)]
pub(crate) struct Problem {
    pub solver: Color,
    pub start_depth: usize,
    has_solution: bool,
}

/// The first move of a variation, which may come after nodes that only name it.
#[derive(Clone, Copy)]
struct Opening {
    index: usize,
    node: NodeId,
    played: Move,
}

fn ways_on(game: &Game) -> Vec<Opening> {
    let (tree, mut ways) = (game.tree(), Vec::new());
    for (index, child) in tree.children(game.line().node()).enumerate() {
        let mut line = tree.main_line(child);
        if let Some(way) = line.find_map(|node| Some(Opening { index, node, played: tree.move_at(node)? })) {
            ways.push(way);
        }
    }
    ways
}

/// Whether any node below `top` passes `test`.
fn search(tree: &Tree, top: NodeId, test: &dyn Fn(NodeId) -> bool) -> bool {
    let mut walk = Walk::from(top);
    while let Some(visit) = walk.step(tree) {
        if matches!(visit, Visit::Enter(node) if node != top && test(node)) {
            return true;
        }
    }
    false
}

impl Problem {
    /// Starts at the cursor, after any nodes that only set the scene.
    pub fn start(game: &mut Game) -> Self {
        game.skip_scenery();
        let mut problem =
            Self { solver: game.to_play(), start_depth: game.line().depth(), has_solution: false };
        // Some problems open with the opponent's move.
        if ways_on(game).iter().all(|way| way.played.color != problem.solver) && problem.reply(game, 0) {
            problem.start_depth = game.line().depth();
        }
        problem.has_solution = problem.succeeds_below(game.tree(), game.line().node());
        problem
    }

    fn succeeds_at(&self, tree: &Tree, node: NodeId) -> bool {
        matches!(marker(tree, node, self.solver), Some(Marker::Solved | Marker::Good))
    }

    fn succeeds_below(&self, tree: &Tree, top: NodeId) -> bool {
        search(tree, top, &|node| self.succeeds_at(tree, node))
    }

    pub fn attempt(&self, game: &mut Game, point: Option<Point>) -> Attempt {
        let (tree, wanted) = (game.tree(), Move { color: self.solver, point });
        match ways_on(game).into_iter().find(|way| way.played == wanted) {
            Some(way) if has_keyword(tree, way.node, "NOTTHIS") => Attempt::Refused,
            Some(way) => {
                game.take(way);
                Attempt::Followed
            }
            None if has_keyword(tree, game.line().node(), "FORCE")
                || game.board().after_legal(wanted).is_err() =>
            {
                Attempt::Refused
            }
            None => Attempt::Unlisted,
        }
    }

    /// Plays the opponent's reply, if the record has one. `random` picks among those marked CHOICE.
    pub fn reply(&self, game: &mut Game, random: usize) -> bool {
        let (tree, mut replies) = (game.tree(), ways_on(game));
        replies.retain(|way| way.played.color != self.solver);
        let first = replies.first().copied();
        let is_choice = |node| has_keyword(tree, node, "CHOICE");
        replies.retain(|way| is_choice(way.node) || search(tree, way.node, &is_choice));
        let Some(way) = replies.get(random % replies.len().max(1)).copied().or(first) else { return false };
        game.take(way);
        true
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
    pub fn verdict(&self, game: &Game, is_after_unlisted_move: bool) -> Verdict {
        let tree = game.tree();
        let played = game.line().nodes().get(self.start_depth + 1..).unwrap_or_default();
        let last_marked =
            played.iter().rev().find_map(|node| Some((*node, marker(tree, *node, self.solver)?)));
        let is_over = ways_on(game).is_empty();
        match last_marked {
            Some((node, found @ (Marker::Solved | Marker::Good)))
                if !is_after_unlisted_move
                    && (is_over || found == Marker::Solved)
                    && !self.succeeds_below(tree, node) =>
            {
                Verdict::Correct
            }
            Some((node, Marker::Solved | Marker::Good)) if is_over && node == game.line().node() => {
                Verdict::Correct
            }
            _ if !is_over && !is_after_unlisted_move => Verdict::Undecided,
            Some((_, Marker::Failed)) => Verdict::Wrong,
            _ if self.has_solution => Verdict::Wrong,
            _ => Verdict::Unmarked,
        }
    }

    /// The child that leads to success; in a file without markers, the first.
    fn best_child(&self, game: &Game) -> Option<usize> {
        let (tree, node) = (game.tree(), game.line().node());
        let is_right = |child| {
            marker(tree, child, self.solver) != Some(Marker::Failed)
                && (self.succeeds_at(tree, child) || self.succeeds_below(tree, child))
        };
        let is_on_course = !self.has_solution
            || game
                .line()
                .nodes()
                .iter()
                .skip(self.start_depth + 1)
                .any(|node| self.succeeds_at(tree, *node));
        tree.children(node).position(is_right).or(tree.child(node, 0).filter(|_| is_on_course).map(|_| 0))
    }

    /// Goes back to the start, with the current line set to a solution.
    pub fn show_solution(&self, game: &mut Game) {
        // Each step searches a subtree; no real solution is nearly this long.
        const LONGEST: usize = 1000;
        game.go_to_depth(self.start_depth);
        for _ in 0..LONGEST {
            if !self.best_child(game).is_some_and(|index| game.enter_variation(index)) {
                break;
            }
        }
        game.go_to_depth(self.start_depth);
    }
}

impl Game {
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
            && !self.tree().is_fork(self.line().node())
            && self.tree().move_at(child).is_none()
        {
            self.enter_variation(0);
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
