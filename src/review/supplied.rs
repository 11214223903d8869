//! Evaluations that come from outside the file, such as a running engine's.

use super::statement::Statement;
use super::{Candidate, Review, Value};
use crate::Game;
use crate::game::Line;
use crate::go::{Board, Color};
use crate::sgf::{NodeId, Prop, Tree};
use std::collections::BTreeMap;
use std::rc::Rc;

/// As [`Value::engine`]. A drop from a file's opinion to this one is no mistake.
pub(super) const ENGINE: u64 = u64::MAX;

/// What an evaluation holds for: a node, for as long as it has this position.
#[derive(Clone, PartialEq)]
pub(crate) struct Place {
    node: NodeId,
    board: Board,
    pub(super) to_play: Color,
    komi_and_rules: String,
}

impl Place {
    pub fn at(tree: &Tree, line: &Line) -> Self {
        let stated = |node: &NodeId| [tree.raw(*node, Prop::KM), tree.raw(*node, Prop::RU)];
        let komi_and_rules = line.info_nodes().iter().flat_map(stated).collect();
        Self { node: line.node(), board: line.board().clone(), to_play: line.to_play(tree), komi_and_rules }
    }
}

pub(super) struct ByPlace<T>(BTreeMap<NodeId, Box<(Place, T)>>);

impl<T> Default for ByPlace<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> ByPlace<T> {
    /// For the end of `line`, unless that has become another position.
    pub fn at(&self, tree: &Tree, line: &Line) -> Option<&T> {
        let (place, value) = &**self.0.get(&line.node())?;
        (*place == Place::at(tree, line)).then_some(value)
    }

    pub fn insert(&mut self, place: Place, value: T) {
        self.0.insert(place.node, Box::new((place, value)));
    }
}

pub(super) struct Supplied {
    pub statement: Rc<Statement>,
    /// As they would be written, if they can be.
    #[cfg_attr(not(feature = "engine"), allow(dead_code))]
    pub properties: Option<String>,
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
        self.supplied.insert(
            Place::at(game.tree(), game.line()),
            Supplied { statement: statement.into(), properties: None },
        );
    }
}
