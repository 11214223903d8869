//! Evaluations that come from outside the file, such as a running engine's.

use super::statement::Statement;
use super::{Candidate, Review, Value};
use crate::Game;
use crate::game::Line;
use crate::go::{Board, Color};
use crate::sgf::{NodeId, Prop, Tree};
use std::rc::Rc;

/// As [`Value::engine`]. A drop from a file's opinion to this one is no mistake.
const ENGINE: u64 = u64::MAX;

/// What an evaluation holds for.
#[derive(PartialEq)]
struct Position {
    board: Board,
    to_play: Color,
    komi_and_rules: String,
}

impl Position {
    fn at(tree: &Tree, line: &Line) -> Self {
        let stated = |node: &NodeId| [tree.raw(*node, Prop::KM), tree.raw(*node, Prop::RU)];
        let komi_and_rules = line.info_nodes().iter().flat_map(stated).collect();
        Self { board: line.board().clone(), to_play: line.to_play(tree), komi_and_rules }
    }
}

/// By node id.
#[derive(Default)]
pub(super) struct Supplied(Vec<Option<Box<Entry>>>);

type Entry = (Position, Rc<Statement>);

impl Supplied {
    /// For the end of `line`, unless that has become another position.
    pub fn at(&self, tree: &Tree, line: &Line) -> Option<Rc<Statement>> {
        let (position, statement) = self.0.get(line.node() as usize)?.as_deref()?;
        (*position == Position::at(tree, line)).then(|| statement.clone())
    }
}

impl Review {
    /// Evaluates the position at the game's cursor, in place of whatever the file says. The game does not change.
    ///
    /// It counts while that node has the same stones, side to play, komi and rules, and again after an undo.
    ///
    /// ```
    /// use sgf_viewer::review::{Review, Value};
    ///
    /// let mut game = sgf_viewer::Collection::parse("(;SZ[9];B[aa])")?.game(0)?;
    /// let mut review = Review::new(&game);
    /// review.insert(&game, Value::new(Some(0.5), Some(0.0)), Vec::new());
    /// game.next();
    /// review.insert(&game, Value::new(Some(0.1), Some(-8.0)), Vec::new());
    /// assert_eq!(review.evaluations(&game)[1].loss.and_then(|loss| loss.points), Some(8.0));
    /// # Ok::<(), sgf_viewer::Error>(())
    /// ```
    pub fn insert(&mut self, game: &Game, value: Value, mut candidates: Vec<Candidate>) {
        for candidate in &mut candidates {
            candidate.value.engine = ENGINE;
        }
        let statement = Statement { candidates, ..Statement::of_position(Value { engine: ENGINE, ..value }) };
        let Supplied(by_node) = &mut self.supplied;
        by_node.resize_with(game.tree().len(), || None);
        by_node[game.line().node() as usize] =
            Some(Box::new((Position::at(game.tree(), game.line()), statement.into())));
    }
}
