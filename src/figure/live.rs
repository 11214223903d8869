//! What the viewer's board shows beyond a still figure: variation letters, tried stones, a steady crop.

use super::crop::{Crop, around};
use super::{Cell, Figure, Style, picture};
use crate::Game;
use crate::game::{Child, children_of};
use crate::go::{Move, PointSet, Rect};
use crate::sgf::{NodeId, Prop, ROOT};
use crate::text::{digits, push_char};

/// The ways on that a reader can choose from.
#[derive(Default)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize))]
pub(crate) struct Choices {
    /// Whether they are alternatives to the move just played, not answers to it.
    pub siblings: bool,
    /// The one that the current line takes.
    pub current: u32,
    pub list: Vec<Child>,
}

/// A, B and so on; numbers after Z.
fn letter(index: usize) -> String {
    let mut text = String::new();
    push_char(&mut text, char::from(b'A' + index.min(25) as u8));
    if index < 26 { text } else { digits(index as i32 + 1) }
}

impl Game {
    /// `ST` says how to offer variations; where it is absent, the reader's preference does.
    pub(crate) fn choices(&self, prefers_siblings: bool) -> Choices {
        let siblings = self.tree.integer(ROOT, Prop::ST).map_or(prefers_siblings, |style| style & 1 == 1);
        let fork = self.line.nodes().get(self.line.depth().wrapping_sub(siblings.into()));
        match fork.filter(|fork| self.tree.is_fork(**fork)) {
            Some(&fork) => {
                let current = self.successor(fork).map_or(0, |(_, index)| index as u32);
                Choices { siblings, current, list: children_of(&self.tree, fork) }
            }
            None => Choices { siblings, ..Choices::default() },
        }
    }

    /// A crop that holds every line of the record, so that it does not shift from move to move.
    pub(crate) fn steady_crop(&self) -> Rect {
        let mut used = PointSet::default();
        for node in 0..self.recorded_nodes as NodeId {
            for property in self.tree.properties(node) {
                if let Some(point) = property.as_move(self.tree.size).and_then(|played| played.point) {
                    used.insert(point);
                } else if property.prop.changes_stones() || property.prop.is_markup() {
                    property.add_points_to(&mut used);
                }
            }
        }
        around(&used, self.tree.size)
    }

    /// `attempt`, unless it is a pass, is shown on top of the position without entering the record.
    pub(crate) fn live_figure(&self, style: &Style, choices: &Choices, attempt: Move) -> Figure {
        let tree = &self.tree;
        let mut figure =
            match attempt.point.and_then(|point| Some((point, self.board().after_legal(attempt)?))) {
                Some((point, board)) => {
                    let mut figure = Figure::of_board(&board);
                    figure.cell_mut(point).add(Cell::LAST_MOVE);
                    figure
                }
                None => picture::position(self, style),
            };
        for node in self.line.nodes().iter().rev().take_while(|node| self.is_tried(**node)) {
            if let Some(point) = tree.move_at(*node).and_then(|played| played.point) {
                figure.cell_mut(point).add(Cell::TRIED);
            }
        }
        let has_letters = tree.integer(ROOT, Prop::ST).is_none_or(|style| style & 2 == 0);
        for (index, choice) in choices.list.iter().enumerate().filter(|_| has_letters) {
            if let Some(point) = choice.played.and_then(|played| played.point)
                && figure.is_bare(point)
                && figure.cell(point).stone().is_none()
            {
                figure.add_label(point, letter(index));
                figure.cell_mut(point).add(Cell::CHOICE);
            }
        }
        figure.finish(self, &self.line, style)
    }
}

impl Style {
    /// Replaces `auto` with a crop that fits the whole record. In a problem, that is also the default.
    pub fn hold_steady(&mut self, game: &Game, is_problem: bool) {
        let has_view = game.line.nodes().iter().any(|node| game.tree.has(*node, Prop::VW));
        if self.crop == Crop::Auto || (self.crop == Crop::Record && is_problem && !has_view) {
            self.crop = Crop::Corners(game.steady_crop());
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
#[test]
fn the_four_variation_styles() {
    let letters = |style: u8, steps: usize| {
        let sgf = format!("(;ST[{style}]TR[cc](;B[aa])(;B[bb])(;B[cc]))");
        let mut game = crate::Collection::parse(sgf).unwrap().game(0).unwrap();
        game.go_to_depth(steps);
        let (mut style, choices) = (Style::read(&Default::default(), &game).unwrap(), game.choices(false));
        style.hold_steady(&game, true);
        let figure = game.live_figure(&style, &choices, Move { color: game.to_play(), point: None });
        assert_eq!(figure.region, Rect { left: 0, top: 0, right: 5, bottom: 5 });
        assert_eq!(choices.current, 0);
        (
            choices.list.len(),
            figure.labels.iter().map(|label| label.text.as_str()).collect::<String>(),
            choices.siblings,
        )
    };
    assert_eq!([letters(0, 0), letters(0, 1)], [(3, "AB".into(), false), (0, "".into(), false)]);
    assert_eq!([letters(1, 0), letters(1, 1)], [(0, "".into(), true), (3, "BC".into(), true)]);
    assert_eq!([letters(2, 0), letters(3, 1)], [(3, "".into(), false), (3, "".into(), true)]);
}
