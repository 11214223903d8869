//! What to ask an engine about one position, and about one move there.

use super::position::check_size;
use super::protocol::{Answer, MoveInfo, Query, Restriction};
use super::query::query_at;
use crate::go::{Color, Move};
use crate::review::{Loss, Place, Review, Value};
use crate::sgf::ROOT;
use crate::{Error, ErrorKind, Game};

const MOST_POSITIONS: usize = 2000;
/// A suspected mistake gets this many times the visits, and at least so many.
const DEEPER: u32 = 10;
const LEAST_DEEP_VISITS: u32 = 64;
/// A move that seems to lose so many points is suspected, as is any that would be graded a mistake.
const SUSPECTED_POINTS: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Position,
    Move,
    Done,
}

/// A series of [queries](Self::query), each of which is to be [answered](Self::take) before the next.
///
/// The position is searched first. If a move is to be compared and got few of those visits, it is then searched by
/// itself. If it seems to lose, both searches are made again with ten times the visits. A move at which the review's graph
/// already drops gets those at once.
pub struct Study {
    pub(super) place: Place,
    pub(super) path: String,
    pub(super) depth: usize,
    pub(super) move_number: u32,
    pub(super) last_move: Option<Move>,
    pub(super) to_play: Color,
    pub(super) network: String,
    pub(super) query: Query,
    pub(super) answer: Answer,
    /// The record's next move, if that is legal.
    played: Option<Move>,
    /// Whether the graph already shows a mistake there.
    is_played_suspect: bool,
    compared: Option<Move>,
    stage: Stage,
    is_deep: bool,
}

impl Review {
    /// The paths on the main line that a review by this network should study. Unless it `replaces` them, that leaves
    /// out the positions that have another's numbers, or its own from as many visits.
    pub fn unreviewed(
        &mut self,
        game: &Game,
        network: &str,
        visits: u32,
        replaces: bool,
    ) -> Result<Vec<String>, Error> {
        check_size(game.tree().size)?;
        let length = game.tree().main_line(ROOT).take(MOST_POSITIONS + 1).count();
        if length > MOST_POSITIONS {
            return Err(Error::new(
                ErrorKind::TooLarge,
                "Too long: the engine reviews up to 2,000 positions.",
            ));
        }
        let mut is_wanted = vec![true; length];
        let known = if replaces { Vec::new() } else { self.recorded_steps(game) };
        for (at, step) in known.iter().enumerate().filter(|(_, step)| step.value.is_known()) {
            // The move may have been changed since.
            let is_move_rated =
                known.get(at + 1).is_some_and(|next| next.loss.is_some() || next.played.is_none());
            let is_shallow = |visits_then: u32| {
                visits_then < visits || (visits > 1 && !is_move_rated && step.depth + 1 < length)
            };
            is_wanted[step.depth] =
                step.source.as_ref().is_some_and(|own| *own.network == *network && is_shallow(own.visits));
        }
        Ok((0..length).filter(|depth| is_wanted[*depth]).map(|depth| depth.to_string()).collect())
    }

    /// Begins a study of the position at `path`. `network` is the name that its numbers will bear.
    pub fn study(&mut self, game: &Game, path: &str, visits: u32, network: &str) -> Result<Study, Error> {
        let tree = game.tree();
        let gone = || Error::new(ErrorKind::BadOption, "The game has no such position.");
        let is_played_suspect = self.drop_after(game, path).is_some_and(Loss::is_mistake);
        let cursor = self.cursor_at(game, path).ok_or_else(gone)?;
        let line = cursor.line();
        let to_play = line.to_play(tree);
        let next = tree.child(line.node(), 0).filter(|next| !tree.has_setup(*next));
        let is_legal = |played: &Move| played.color == to_play && line.board().after_legal(*played).is_ok();
        Ok(Study {
            place: Place::at(tree, line),
            path: cursor.path(),
            depth: line.depth(),
            move_number: line.frame().move_number,
            last_move: tree.move_at(line.node()),
            to_play,
            network: network.into(),
            answer: Answer::default(),
            played: next.and_then(|next| tree.move_at(next)).filter(is_legal),
            is_played_suspect,
            compared: None,
            stage: Stage::Position,
            is_deep: false,
            query: Query { max_visits: visits.max(1), ..query_at(tree, cursor)? },
        })
    }
}

impl Study {
    /// Has it find what a legal move on `point`, or a pass, would lose.
    pub fn compare(&mut self, point: Option<crate::Point>) {
        self.compared = Some(Move { color: self.to_play, point });
        // With one visit, no move is searched.
        self.query.max_visits = self.query.max_visits.max(2);
    }

    /// The same for the record's next move.
    pub fn compare_played_move(&mut self) {
        if let Some(played) = self.played {
            self.compare(played.point);
            if self.is_played_suspect {
                self.deepen();
            }
        }
    }

    /// The next question, until there is none.
    pub fn query(&self) -> Option<Query> {
        let mut query = self.query.clone();
        if let (Stage::Move, Some(compared)) = (self.stage, self.compared) {
            let player = compared.color.letter().into();
            query.allow_moves =
                vec![Restriction { player, moves: [query.name_of(compared)], until_depth: 1 }];
            query.max_visits = self.visits_for_move();
        }
        (self.stage != Stage::Done).then_some(query)
    }

    fn visits_for_move(&self) -> u32 {
        (self.query.max_visits / 2).max(2)
    }

    fn compared_info(&self) -> Option<&MoveInfo> {
        let name = self.query.name_of(self.compared?);
        self.answer.move_infos.iter().find(|info| info.name == name)
    }

    /// What the compared move loses beside the best.
    pub fn loss(&self) -> Option<Loss> {
        let value = |info: &MoveInfo| Value::new(Some(info.winrate), Some(info.score_lead));
        Loss::between(value(self.answer.move_infos.first()?), value(self.compared_info()?), self.to_play)
    }

    /// Takes the answer to the last question.
    pub fn take(&mut self, mut answer: Answer) {
        answer.move_infos.sort_by_key(|info| info.order);
        if self.stage == Stage::Position {
            self.answer = answer;
            let is_searched = |info: &MoveInfo| info.order == 0 || info.visits >= self.visits_for_move();
            if self.compared.is_some() && !self.compared_info().is_some_and(is_searched) {
                self.stage = Stage::Move;
                return;
            }
        } else if let Some(found) = answer.move_infos.into_iter().next() {
            let infos = &mut self.answer.move_infos;
            let order = infos.iter().position(|info| info.name == found.name).unwrap_or(infos.len());
            infos.splice(order..infos.len().min(order + 1), [MoveInfo { order, ..found }]);
        }
        self.conclude();
    }

    fn deepen(&mut self) {
        self.is_deep = true;
        self.query.max_visits = self.query.max_visits.saturating_mul(DEEPER).max(LEAST_DEEP_VISITS);
        self.stage = Stage::Position;
    }

    fn conclude(&mut self) {
        let is_suspect = |loss: Loss| loss.is_mistake() || loss.points >= Some(SUSPECTED_POINTS);
        if !self.is_deep && self.loss().is_some_and(is_suspect) {
            return self.deepen();
        }
        self.stage = Stage::Done;
        let name = self.compared.map(|compared| self.query.name_of(compared));
        for info in self.answer.move_infos.iter_mut().filter(|info| Some(&info.name) == name.as_ref()) {
            info.confirmed = Some(self.is_deep);
        }
    }
}
