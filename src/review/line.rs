//! The evaluations along one line, put together from what each node and its children say.

use super::loss::Grade;
use super::notation::MOST_MOVES;
use super::statement::{Standing, Statement};
use super::value::compare;
use super::{Candidate, Loss, Review, Source, Value};
use crate::Game;
use crate::go::{Color, Move};
use crate::sgf::{NodeId, Tree};
use std::rc::Rc;
use std::sync::Arc;

/// Of a fork, only so many children are looked at.
const MOST_CHILDREN: usize = 64;
/// What `prepare` reads at one go: a few milliseconds' worth.
const SLICE_BYTES: usize = 60_000;

/// What a record says of the position at one node.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// How many nodes from the root.
    pub depth: usize,
    /// Counted from the root.
    pub move_number: u32,
    /// The node, as [`Game::go_to`](crate::Game::go_to) takes it.
    pub path: String,
    /// The node's own move.
    pub played: Option<Move>,
    /// How the game stands after it.
    pub value: Value,
    /// For the next move, in the engine's order.
    pub candidates: Vec<Candidate>,
    /// What the node's move cost its player.
    pub loss: Option<Loss>,
    /// The engine's first choice in place of this move, if that is another, and this one lost something.
    pub better: Option<Candidate>,
    /// Whose each point is likely to be, row by row, from 1 for Black to -1 for White.
    pub ownership: Option<Arc<[f32]>>,
    /// The network and the visits, in a review that this crate made.
    pub source: Option<Source>,
}

type Child = (NodeId, Rc<Statement>);

/// For an accurate move, no other is put forward.
fn is_worth_bettering(loss: Loss) -> bool {
    loss.grade > Grade::Accurate
}

impl Review {
    /// What the node at the cursor says, and what its children do.
    pub(super) fn statements_here(&mut self, tree: &Tree) -> (Rc<Statement>, Vec<Child>) {
        let line = self.cursor.line();
        let to_play = line.to_play(tree);
        let mut at = |id| self.statements.at(tree, id, to_play);
        let own = self.supplied.at(tree, line).map_or_else(|| at(line.node()), |own| own.statement.clone());
        (own, tree.children(line.node()).take(MOST_CHILDREN).map(|child| (child, at(child))).collect())
    }

    pub(super) fn go_to(&mut self, game: &Game, path: &str) -> bool {
        self.catch_up(game);
        self.cursor.go_to(game.tree(), path)
    }

    /// Puts the cursor at the end of the line through `path`.
    pub(super) fn go_to_end(&mut self, game: &Game, path: &str) -> bool {
        let is_there = self.go_to(game, path);
        while is_there && self.cursor.enter(game.tree(), 0) {}
        is_there
    }

    /// Reads a little more of the line through `path`, so that the caller can yield in between. True once all is read.
    #[doc(hidden)]
    pub fn prepare(&mut self, game: &Game, path: &str) -> bool {
        self.catch_up(game);
        let enough = self.statements.bytes_read.saturating_add(SLICE_BYTES);
        let resumed =
            self.prepared.take().is_some_and(|(earlier, at)| earlier == path && self.go_to(game, &at));
        let mut has_more = resumed || self.go_to_end(game, path);
        while has_more && self.statements.bytes_read < enough {
            self.statements_here(game.tree());
            has_more = self.cursor.prev(game.tree());
        }
        self.prepared = has_more.then(|| (path.into(), self.cursor.path()));
        !has_more
    }

    /// Along the line that goes through `path`, and on by first children, for at most `length` nodes.
    pub(crate) fn steps(&mut self, game: &Game, path: &str, length: usize) -> Vec<Evaluation> {
        let mut steps = Vec::<Evaluation>::new();
        let mut has_more = self.go_to_end(game, path);
        // From the end, so the step that was added last is the child's.
        let mut child: Option<(Option<Move>, Rc<Statement>)> = None;
        while has_more {
            let depth = self.cursor.line().depth();
            let (own, children) = self.statements_here(game.tree());
            let value = value_of(&own, &children);
            let candidates = candidates(game.tree(), &own, &children);
            if let (Some((Some(played), said)), Some(step)) = (child, steps.last_mut())
                && step.depth == depth + 1
            {
                step.loss = match own.source {
                    Some(_) => own.loss_of(played),
                    None => {
                        Loss::between(value, step.value, played.color).or(Loss::of(said.points_lost, None))
                    }
                };
                let is_better = |best: &&Candidate| {
                    let gain =
                        Loss::between(best.value, step.value, played.color).filter(|_| own.source.is_none());
                    best.played != played
                        && step.loss.is_some_and(is_worth_bettering)
                        && gain.is_none_or(is_worth_bettering)
                };
                step.better = candidates.first().filter(is_better).cloned();
            }
            let played = game.tree().move_at(self.cursor.line().node());
            let mut step = Evaluation {
                depth,
                move_number: self.cursor.line().frame().move_number,
                path: String::new(),
                played,
                value,
                candidates,
                loss: None,
                better: None,
                ownership: own.ownership.clone(),
                source: own.source.clone(),
            };
            if let Some(shown) = self.shown.at(game.tree(), self.cursor.line()).cloned() {
                step = Evaluation { value: value.or(shown.value), source: step.source, ..shown };
            }
            if depth < length && (step.value.is_known() || !step.candidates.is_empty()) {
                steps.push(Evaluation { path: self.cursor.path(), depth, ..step });
            }
            child = Some((played, own));
            has_more = self.cursor.prev(game.tree());
        }
        steps.reverse();
        steps
    }

    /// The move number of each node of that line.
    #[doc(hidden)]
    pub fn move_numbers(&mut self, game: &Game, path: &str, length: usize) -> Vec<u32> {
        let length = if self.go_to_end(game, path) { length } else { 0 };
        self.cursor.line().frames().iter().take(length).map(|frame| frame.move_number).collect()
    }

    /// What playing so would cost in the position at `path`, if the file has rated that move.
    #[doc(hidden)]
    pub fn rate(&mut self, game: &Game, path: &str, guess: Move) -> Option<Loss> {
        self.go_to(game, path).then_some(())?;
        let (own, children) = self.statements_here(game.tree());
        if own.source.is_some() {
            return own.loss_of(guess);
        }
        let value = value_of(&own, &children);
        let candidates = candidates(game.tree(), &own, &children);
        let tree = game.tree();
        let recorded = children.iter().position(|(child, _)| tree.move_at(*child) == Some(guess));
        // A move that was played has had a search of its own, which is the deeper one.
        let as_played = recorded.and_then(|index| {
            self.cursor.enter(game.tree(), index);
            let (said, replies) = self.statements_here(game.tree());
            Loss::between(value, value_of(&said, &replies), guess.color).or(Loss::of(said.points_lost, None))
        });
        as_played.or_else(|| {
            let candidate = candidates.iter().find(|candidate| candidate.played == guess)?;
            Loss::between(candidates.first()?.value, candidate.value, guess.color)
        })
    }
}

fn candidates(tree: &Tree, own: &Statement, children: &[Child]) -> Vec<Candidate> {
    if !own.candidates.is_empty() {
        return own.candidates.clone();
    }
    let variations = |is_wanted: &dyn Fn(&Statement) -> bool| -> Vec<Candidate> {
        let wanted = children.iter().filter(|(_, said)| said.after.is_known() && is_wanted(said));
        let as_candidate = |(id, said): &Child| {
            let line = tree.main_line(*id).take(MOST_MOVES).map_while(|node| tree.move_at(node)).collect();
            Some(Candidate::new(tree.move_at(*id)?, said.after, said.visits, line))
        };
        wanted.filter_map(as_candidate).collect()
    };
    let mut found = variations(&|said| said.standing == Standing::Proposed);
    if !found.is_empty() {
        // What followed in the game is not the engine's line.
        let top = variations(&|said| said.standing == Standing::TopChoice).into_iter().next();
        let top = top.filter(|top| found.iter().all(|other| other.played != top.played));
        found.splice(..0, top.map(|top| Candidate { line: vec![top.played], ..top }));
        return found;
    }
    if let Some(instead) = children.iter().find_map(|(_, said)| said.instead.clone()) {
        return vec![instead];
    }
    // Nothing says whose these variations are, but the engine has rated them.
    let has_alternative = children.iter().skip(1).any(|(_, said)| said.after.is_known());
    let mut rated = variations(&|_| has_alternative);
    let side = rated.first().map_or(Color::Black, |first| first.played.color);
    rated.retain(|candidate| candidate.played.color == side);
    if let Some(played) = rated.first_mut().filter(|_| children[0].1.after.is_known()) {
        played.line.truncate(1);
    }
    best_first(&rated, side)
}

fn value_of(own: &Statement, children: &[Child]) -> Value {
    children.iter().fold(own.after, |value, (_, said)| value.or(said.before))
}

fn best_first(candidates: &[Candidate], side: Color) -> Vec<Candidate> {
    let mut sorted = candidates.to_vec();
    sorted.sort_by(|a, b| {
        let [a, b] = [a, b].map(|candidate| candidate.value.turned_to(side));
        compare(b.win_rate, a.win_rate).then(compare(b.lead, a.lead))
    });
    sorted
}
