//! The steps that every figure shares: stones, markup, then the grid and the crop.

use super::backdrop::Backdrop;
use super::bounds::MOST_LINES;
use super::crop::{Crop, around};
use super::options::Numbers;
use super::{Cell, CoordinateStyle, Figure, Style, numbers};
use crate::Game;
use crate::constants::cell;
use crate::game::{Label, Line, Mark, Markup};
use crate::go::{Board, Color, PointSet, Rect, star_points};
use crate::sgf::{Tree, figure_flags};

/// The position at the cursor, before `finish`.
pub(super) fn position(game: &Game, style: &Style) -> Figure {
    let mut figure = Figure::of_board(game.board());
    figure.add_markup(Markup::of(game.tree(), game.line().node()));
    numbers::number_stones(&mut figure, game, style.numbers.unwrap_or(Numbers::None));
    if let Some(point) = game.tree().move_at(game.line().node()).and_then(|played| played.point)
        && figure.cell(point).stone().is_some()
    {
        figure.cell_mut(point).add(cell::LAST_MOVE);
    }
    figure
}

impl Figure {
    pub(super) fn of_board(board: &Board) -> Self {
        let size = board.size();
        let mut cells = vec![Cell::default(); usize::from(size.width) * usize::from(size.height)];
        for (cell, point) in cells.iter_mut().zip(size.rect().points()) {
            cell.set_stone(board.stone(point));
        }
        let (labels, lines, links, notes, caption) = Default::default();
        Self {
            size,
            region: size.rect(),
            cells,
            labels,
            lines,
            links,
            notes,
            wildcards: Vec::new(),
            caption,
            coordinates: false,
            coordinate_style: CoordinateStyle::Letters,
            moves: 0,
        }
    }

    /// Leaves alone the points that are marked already. Returns the labels that found no room.
    pub(super) fn add_markup(&mut self, markup: Markup) -> Vec<Label> {
        for Mark { kind, point } in markup.marks {
            let taken = if kind.is_shape() { cell::MARK } else { cell::TERRITORY };
            if !self.cell(point).has(taken) {
                self.cell_mut(point).add_mark(kind);
            }
        }
        for line in markup.lines {
            if self.lines.len() < MOST_LINES && !self.lines.contains(&line) {
                self.lines.push(line);
            }
        }
        let mut hidden = Vec::new();
        for label in markup.labels {
            if self.cell(label.point).has(cell::LABEL) {
                hidden.push(label);
            } else {
                self.add_label(label.point, &label.text);
            }
        }
        hidden
    }

    /// Adds what lasts from node to node along `line`, and crops.
    pub(super) fn finish(self, tree: &Tree, line: &Line, style: &Style) -> Self {
        let mut backdrop = Backdrop::of(tree);
        backdrop.follow(tree, line);
        self.set_against(&backdrop, style)
    }

    pub(super) fn set_against(mut self, backdrop: &Backdrop, style: &Style) -> Self {
        let has_flag = |flag| backdrop.has_flag(flag);
        self.coordinates =
            style.coordinates.unwrap_or(backdrop.flags.is_some() && !has_flag(figure_flags::NO_COORDINATES));
        self.coordinate_style = style.coordinate_style;
        if !has_flag(figure_flags::NO_NAME) {
            self.caption = backdrop.caption.clone();
        }
        if has_flag(figure_flags::NO_NOTES) && !style.is_for_text {
            self.notes.clear();
        }
        self.add_wildcards(&backdrop.wildcards);
        self.links = backdrop.links.clone();

        let mut visible = backdrop.visible.clone();
        self.region = match (style.crop, visible.bounds()) {
            (Crop::Record, Some(bounds)) => bounds,
            (crop, _) => {
                let region = match crop {
                    Crop::Auto => around(&self.used_points(), self.size),
                    Crop::Corners(corners) => corners,
                    _ => self.size.rect(),
                };
                visible = PointSet::default();
                visible.add(region);
                region
            }
        };
        let stars = if has_flag(figure_flags::NO_STARS) { &backdrop.stars } else { &star_points(self.size) };
        self.lay_grid(&visible, stars, backdrop);
        self
    }

    fn add_wildcards(&mut self, wildcards: &[Label]) {
        for wildcard in wildcards {
            let cell = self.cell_mut(wildcard.point);
            match wildcard.text.as_bytes() {
                _ if cell.stone().is_some() => {}
                [letter @ (b'A' | b'V')] => {
                    cell.set_stone(Some(if *letter == b'A' { Color::Black } else { Color::White }));
                    cell.add(cell::DIM);
                    self.wildcards.push((wildcard.point, *letter));
                }
                _ => self.add_label(wildcard.point, &wildcard.text),
            }
        }
    }

    pub(super) fn used_points(&self) -> PointSet {
        let mut used = PointSet::default();
        for point in self.size.rect().points().filter(|point| self.cell(*point) != Cell::default()) {
            used.insert(point);
        }
        for line in &self.lines {
            used.add(Rect::between(line.from, line.to));
        }
        used
    }

    fn lay_grid(&mut self, visible: &PointSet, stars: &PointSet, Backdrop { dimmed, holes, .. }: &Backdrop) {
        let size = self.size;
        for (cell, point) in self.cells.iter_mut().zip(size.rect().points()) {
            if !visible.contains(point) || holes.contains(point) {
                *cell = Cell(if holes.contains(point) { cell::HOLE } else { 0 });
                continue;
            }
            let flag = |is_set: bool, bit: u32| u32::from(is_set) * bit;
            cell.add(
                cell::VISIBLE
                    | flag(stars.contains(point), cell::STAR)
                    | flag(dimmed.contains(point), cell::DIM),
            );
            for (side, neighbour) in point.neighbours().into_iter().enumerate() {
                cell.add(flag(size.contains(neighbour) && !holes.contains(neighbour), cell::LEFT << side));
            }
        }
    }
}
