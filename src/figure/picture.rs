//! The steps that every figure shares: stones, markup, then the grid and the crop.

use super::crop::{Crop, around};
use super::options::Numbers;
use super::{Cell, Figure, Style, numbers};
use crate::Game;
use crate::game::{Lasting, Line, Markup, labels_of};
use crate::go::{Board, Color, PointSet, Rect, star_points};
use crate::sgf::value::unescape;
use crate::sgf::{NodeId, Prop, ROOT, Tree, Type, figure_flags};
use crate::text::{cut, integer};

/// The flags and the name of a node's `FG`. The flags are `None` when they are ours to choose.
pub(super) fn figure_settings(tree: &Tree, node: NodeId) -> (Option<i32>, &str) {
    let (flags, name) = cut(tree.raw(node, Prop::FG), b':').unwrap_or_default();
    (integer(flags).filter(|flags| flags & figure_flags::DEFAULTS == 0), name)
}

/// The position at the cursor, before `finish`.
pub(super) fn position(game: &Game, style: &Style) -> Figure {
    let mut figure = Figure::of_board(game.board());
    figure.add_markup(&game.tree, game.line.node());
    numbers::number_stones(&mut figure, game, style.numbers.unwrap_or(Numbers::None));
    if let Some(point) = game.tree.move_at(game.line.node()).and_then(|played| played.point)
        && figure.cell(point).stone().is_some()
    {
        figure.cell_mut(point).add(Cell::LAST_MOVE);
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
            caption,
            coordinates: false,
            moves: 0,
        }
    }

    pub(super) fn add_markup(&mut self, tree: &Tree, node: NodeId) {
        let Markup { marks, labels, lines } = Markup::of(tree, node);
        for mark in marks {
            self.cell_mut(mark.point).add_mark(mark.kind as u32);
        }
        for label in labels {
            self.add_label(label.point, label.text);
        }
        self.lines = lines;
    }

    /// Adds what lasts from node to node along `line`, and crops.
    pub(super) fn finish(mut self, game: &Game, line: &Line, style: &Style) -> Self {
        let (tree, size) = (&game.tree, self.size);
        let (flags, name) = figure_settings(tree, line.setter(Lasting::Figure));
        let has_flag = |flag| flags.is_some_and(|flags| flags & flag != 0);
        self.coordinates =
            style.coordinates.unwrap_or(flags.is_some() && !has_flag(figure_flags::NO_COORDINATES));
        if !has_flag(figure_flags::NO_NAME) {
            self.caption = unescape(name, Type::SimpleText);
        }
        if has_flag(figure_flags::NO_NOTES) && !style.is_for_text {
            self.notes.clear();
        }
        self.add_diagram_extras(tree);

        let mut visible = tree.points(line.setter(Lasting::View), Prop::VW);
        let region = match (style.crop, visible.bounds()) {
            (Crop::Record, Some(bounds)) => bounds,
            (crop, _) => {
                let region = match crop {
                    Crop::Auto => around(&self.used_points(), size),
                    Crop::Corners(corners) => corners,
                    _ => size.rect(),
                };
                visible = PointSet::default();
                visible.add(region);
                region
            }
        };
        let mut stars = tree.points(ROOT, Prop::WIKISTAR);
        if !has_flag(figure_flags::NO_STARS) {
            stars = star_points(size);
        }
        self.lay_grid(
            region,
            &visible,
            &stars,
            &tree.points(line.setter(Lasting::Dimmed), Prop::DD),
            tree.points(ROOT, Prop::WIKIHOLE),
        );
        self
    }

    fn add_diagram_extras(&mut self, tree: &Tree) {
        for wildcard in tree.get(ROOT, Prop::WIKIWILD).map(labels_of).unwrap_or_default() {
            let cell = self.cell_mut(wildcard.point);
            match wildcard.text.as_bytes() {
                _ if cell.stone().is_some() => {}
                [letter @ (b'A' | b'V')] => {
                    cell.set_stone(Some(if *letter == b'A' { Color::Black } else { Color::White }));
                    cell.add(Cell::DIM);
                }
                _ => self.add_label(wildcard.point, wildcard.text),
            }
        }
        self.links = tree.get(ROOT, Prop::WIKILINK).map(labels_of).unwrap_or_default();
        self.resolve_links("");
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

    fn lay_grid(
        &mut self,
        region: Rect,
        visible: &PointSet,
        stars: &PointSet,
        dimmed: &PointSet,
        holes: PointSet,
    ) {
        self.region = region;
        let size = self.size;
        for (cell, point) in self.cells.iter_mut().zip(size.rect().points()) {
            if !visible.contains(point) || holes.contains(point) {
                *cell = Cell(if holes.contains(point) { Cell::HOLE } else { 0 });
                continue;
            }
            let flag = |is_set: bool, bit: u32| u32::from(is_set) * bit;
            cell.add(
                Cell::VISIBLE
                    | flag(stars.contains(point), Cell::STAR)
                    | flag(dimmed.contains(point), Cell::DIM),
            );
            for (side, neighbour) in point.neighbours().into_iter().enumerate() {
                cell.add(flag(size.contains(neighbour) && !holes.contains(neighbour), Cell::LEFT << side));
            }
        }
    }
}
