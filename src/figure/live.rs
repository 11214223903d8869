//! What the viewer's board shows beyond a still figure: variation letters, tried stones, a steady crop.

use super::crop::{Crop, around};
use super::{Figure, Style, picture};
use crate::Game;
use crate::constants::cell;
use crate::game::choices::Choices;
use crate::go::{Move, PointSet, Rect};
use crate::sgf::{NodeId, Prop, ROOT, Walk};

/// A crop that holds every line below `top`, and the stones on the board, so that it does not shift from move to move.
fn steady_crop(game: &Game, top: NodeId) -> Rect {
    let tree = game.tree();
    let mut walk = Walk::from(top);
    let mut used =
        if top == ROOT { PointSet::default() } else { Figure::of_board(game.board()).used_points() };
    while let Some(node) = walk.next_node(tree) {
        for property in tree.properties(node).filter(|_| !tree.is_tried(node)) {
            if let Some(point) = property.as_move(tree.size).and_then(|played| played.point) {
                used.insert(point);
            } else if property.prop.changes_stones() || property.prop.is_markup() {
                property.add_points_to(&mut used);
            }
        }
    }
    around(&used, tree.size)
}

impl Game {
    /// `attempt`, unless it is a pass, is shown on top of the position without entering the record.
    pub(crate) fn live_figure(&self, style: &Style, choices: &Choices, attempt: Option<Move>) -> Figure {
        let tree = self.tree();
        let mut figure =
            match attempt.and_then(|played| Some((played.point?, self.after_legal(played).ok()?))) {
                Some((point, board)) => {
                    let mut figure = Figure::of_board(&board);
                    figure.cell_mut(point).add(cell::LAST_MOVE);
                    figure
                }
                None => picture::position(self, style),
            };
        for node in &self.line().nodes()[self.line().first_tried(tree)..] {
            if let Some(point) = tree.move_at(*node).and_then(|played| played.point) {
                figure.cell_mut(point).add(cell::TRIED);
            }
        }
        let has_letters = tree.integer(ROOT, Prop::ST).is_none_or(|style| style & 2 == 0);
        for choice in choices.list.iter().filter(|_| has_letters) {
            if let Some(point) = choice.played.and_then(|played| played.point)
                && figure.is_bare(point)
                && figure.cell(point).stone().is_none()
            {
                // Either colour may play there.
                let mut twins = choices.list.iter().filter(|other| other.point() == Some(point)).skip(1);
                let twin = twins.next().map_or("", |twin| &twin.letter);
                figure.add_label(
                    point,
                    &[&*choice.letter, if twin.is_empty() { "" } else { "/" }, twin].concat(),
                );
                figure.cell_mut(point).add(cell::CHOICE);
            }
        }
        figure.finish(tree, self.line(), style)
    }
}

impl Style {
    /// Replaces `auto` with a crop that fits the whole record. In a problem, that is also the default.
    pub fn hold_steady(&mut self, game: &Game, is_problem: bool) {
        let has_view = game.line().nodes().iter().any(|node| game.tree().has(*node, Prop::VW));
        if self.crop == Crop::Auto || (self.crop == Crop::Record && is_problem && !has_view) {
            // In a book of problems, each has its own part of the board.
            let is_page = |node: &&NodeId| is_problem && game.tree().has_setup(**node);
            let top = game.line().nodes().iter().rfind(is_page).unwrap_or(&ROOT);
            self.crop = Crop::Corners(steady_crop(game, *top));
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
#[test]
fn the_four_variation_styles() {
    use crate::game::Forward;
    use crate::game::reading::{Offer, Reading};
    let letters = |style: u8, steps: usize| {
        let sgf = format!("(;ST[{style}]TR[cc](;B[aa])(;B[bb])(;B[cc]))");
        let mut game = crate::Collection::parse(sgf).unwrap().game(0).unwrap();
        game.go_to_depth(steps);
        let mut style = Style::read(&Default::default(), &game).unwrap();
        let choices = Reading::of(&game, Forward::AsRecorded, Offer::Children).choices(&game);
        style.hold_steady(&game, true);
        let figure = game.live_figure(&style, &choices, None);
        assert_eq!(figure.region, Rect { left: 0, top: 0, right: 5, bottom: 5 });
        assert_eq!(choices.current, 0);
        (choices.list.len(), figure.labels.iter().map(|label| label.text.as_str()).collect::<String>())
    };
    assert_eq!([letters(0, 0), letters(0, 1)], [(3, "AB".into()), (0, "".into())]);
    assert_eq!([letters(1, 0), letters(1, 1)], [(0, "".into()), (3, "BC".into())]);
    assert_eq!([letters(2, 0), letters(3, 1)], [(3, "".into()), (3, "".into())]);
}
