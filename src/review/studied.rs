//! How the engine's numbers enter a review, and then a record.

use super::strip::{Stale, without_analysis};
use super::supplied::{Place, Supplied};
use super::{Evaluation, Loss, Review, formats};
use crate::Game;
use crate::game::Cursor;
use crate::sgf::Properties;

impl Review {
    pub(crate) fn cursor_at(&mut self, game: &Game, path: &str) -> Option<&mut Cursor> {
        self.go_to(game, path).then_some(&mut self.cursor)
    }

    /// How far the graph drops with the record's next move after `path`.
    pub(crate) fn drop_after(&mut self, game: &Game, path: &str) -> Option<Loss> {
        let tree = game.tree();
        self.go_to(game, path).then_some(())?;
        let before = self.statements_here(tree).0.after;
        self.cursor.enter(tree, 0).then_some(())?;
        let mover = tree.move_at(self.cursor.line().node())?.color;
        Loss::between(before, self.statements_here(tree).0.after, mover)
    }

    /// The main line, without a live analysis.
    pub(crate) fn recorded_steps(&mut self, game: &Game) -> Vec<Evaluation> {
        let shown = std::mem::take(&mut self.shown);
        let steps = self.steps(game, "0", usize::MAX);
        self.shown = shown;
        steps
    }

    /// The properties are read as a file's would be, so saving changes nothing that a reader sees.
    pub(crate) fn supply(&mut self, place: Place, properties: String) {
        let values: Vec<_> =
            Properties::of(&properties).take(1).flat_map(|first| first.values()).map(String::from).collect();
        if let Some(statement) = formats::read_katrain(&values, place.to_play, &self.statements.setting) {
            self.supplied
                .insert(place, Supplied { statement: statement.into(), properties: Some(properties) });
        }
    }

    pub(crate) fn show(&mut self, place: Place, mut evaluation: Evaluation) {
        evaluation.value.engine = super::supplied::ENGINE;
        self.shown.insert(place, evaluation);
    }

    /// Forgets the live analysis.
    #[doc(hidden)]
    pub fn clear_shown(&mut self) {
        self.shown = Default::default();
    }

    /// Forgets what was inserted, as when it has been written.
    pub fn clear_inserted(&mut self) {
        self.supplied = Default::default();
    }

    /// The id and the new text of each node of the main line that has an [inserted study](Self::insert_study).
    /// If that `replaces` another review, every program's numbers go from the node. A person's words always stay.
    pub fn studied_nodes(&mut self, game: &Game, replaces: bool) -> Vec<(u32, String)> {
        let tree = game.tree();
        let mut nodes = Vec::new();
        let mut has_more = self.go_to(game, "0");
        while has_more {
            let line = self.cursor.line();
            let supplied = self.supplied.at(tree, line);
            if let Some(added) = supplied.and_then(|supplied| supplied.properties.as_ref()) {
                let node = line.node();
                let kept = if replaces {
                    without_analysis(tree, node, Stale::Before)
                } else {
                    tree.node_text(node).into()
                };
                let others =
                    Properties::of(&kept).filter(|old| Properties::of(added).all(|new| new.name != old.name));
                let text: String = others.flat_map(|old| [old.name, old.raw]).chain([&**added]).collect();
                nodes.extend((text != tree.node_text(node)).then_some((node, text)));
            }
            has_more = self.cursor.enter(tree, 0);
        }
        nodes
    }
}
