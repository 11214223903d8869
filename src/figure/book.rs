//! Figures as in a book: a run of moves, numbered, on the position before it.

use super::backdrop::Backdrop;
use super::bounds::{LONGEST_LABEL, LONGEST_LABEL_IN_NOTE, MOST_NOTES, shortened};
use super::crop::{Crop, around};
use super::options::Numbers;
use super::{Figure, Span, Style};
use crate::constants::cell;
use crate::decimal::integer;
use crate::game::{Label, Line, MarkKind, Markup, Way};
use crate::go::{Move, Point};
use crate::sgf::{Prop, Tree, figure_flags, value};
use crate::{Error, ErrorKind, Game};

/// A stretch of one line of the tree.
#[derive(Default)]
pub(crate) struct Run {
    /// Whether a move in the root is part of the stretch, there being no node before it.
    pub includes_root_move: bool,
    pub steps: Vec<Way>,
    /// Whether to number from 1, as variations are.
    pub restarts: bool,
}

impl Run {
    /// The moves of `span` on the current line, as far as it goes, and the line up to the node before them.
    pub fn find(game: &Game, span: Span) -> Result<(Self, Line), Error> {
        let tree = game.tree();
        let mut before = Line::at_root(game.tree());
        let mut run = Self { includes_root_move: span.first == 1, ..Self::default() };
        let mut node = before.node();
        let mut number = before.frame().move_number;
        let mut has_moves = number >= span.first;
        let is_at_last_move = span.last == Some(game.line().frame().move_number);
        let shown_depth = if is_at_last_move { game.line().depth() } else { 0 };
        let mut depth = 0;
        while let Some(way @ Way { node: child, .. }) = game.way_on(node) {
            let is_move = tree.move_at(child).is_some();
            number += u32::from(is_move);
            depth += 1;
            let ends = match span.last {
                // The nodes after the last move may mark the figure up, but change it only as far as the cursor.
                Some(last) => {
                    number > last
                        || (number == last
                            && !is_move
                            && depth > shown_depth
                            && (tree.has_setup(child) || tree.has(child, Prop::FG)))
                }
                None => has_moves && tree.has(child, Prop::FG),
            };
            if ends {
                break;
            } else if number < span.first {
                before.push(tree, way);
            } else {
                run.steps.push(way);
                has_moves = true;
            }
            node = child;
        }
        if !has_moves && span.first > 1 {
            let message = format!("There is no move {}: the line has {number}.", span.first);
            return Err(Error::new(ErrorKind::BadOption, message));
        }
        Ok((run, before))
    }
}

/// Moves, each with the number that the figure shows for it.
type Numbered = Vec<(Move, i32)>;

/// `line` ends at the node before the run, and is moved on to the last node drawn.
pub(super) fn figure(
    tree: &Tree,
    line: &mut Line,
    run: &Run,
    style: &Style,
    backdrop: &mut Backdrop,
) -> (Figure, Numbered) {
    let mut style = *style;
    let depth = line.depth();
    let (mut figure, numbered) = draw(tree, line, run, &style, backdrop, u32::MAX);
    if let Some(step) = style.step {
        // The frame is that of the whole figure, so that stepping does not move it.
        if style.crop == Crop::Auto {
            style.crop = Crop::Corners(around(&figure.used_points(), figure.size));
        }
        line.rewind(tree, depth);
        figure = Figure { moves: figure.moves, ..draw(tree, line, run, &style, backdrop, step).0 };
    }
    (figure.set_against(backdrop, &style), numbered)
}

/// Draws the first `most` moves.
fn draw(
    tree: &Tree,
    line: &mut Line,
    run: &Run,
    style: &Style,
    backdrop: &mut Backdrop,
    most: u32,
) -> (Figure, Numbered) {
    let of_line =
        |line: &Line| Figure { coordinate_style: style.coordinate_style, ..Figure::of_board(line.board()) };
    let mut figure = of_line(line);
    let mut moves = Numbered::new();
    if let Some(played) = tree.move_at(line.node()).filter(|_| line.depth() == 0 && run.includes_root_move) {
        if let Some(point) = played.point {
            figure.cell_mut(point).set_stone(None);
        }
        moves.push((played, line.frame().display_number));
    }
    let start = line.depth();
    let mut markup_depth = line.depth();
    let mut shift = 0;
    // For each point, how many moves had been played when setup last changed it.
    let mut set_after = vec![0; figure.cells.len()];
    for &way @ Way { node, .. } in &run.steps {
        let played = tree.move_at(node);
        if played.is_some() && moves.len() as u32 >= most {
            break;
        }
        line.push(tree, way);
        if played.is_some() || tree.properties(node).any(|property| property.prop.is_markup()) {
            markup_depth = line.depth();
        }
        if tree.has(node, Prop::MN) {
            shift = 0;
        } else if run.restarts && moves.is_empty() {
            shift = line.frame().display_number - 1;
        }
        if let Some(played) = played {
            // In `$$` text, a move on a stone starts a diagram, and takes the stone's place.
            if let Some(point) = played.point.filter(|_| style.is_for_text && moves.is_empty()) {
                figure.cell_mut(point).set_stone(None);
            }
            moves.push((played, line.frame().display_number - shift));
        }
        for property in tree.properties(node).filter(|property| property.prop.changes_stones()) {
            for point in property.values().filter_map(value::rect).flat_map(|rect| rect.points()) {
                figure.cell_mut(point).set_stone(property.prop.color());
                set_after[figure.index(point)] = moves.len();
            }
        }
    }
    backdrop.follow(tree, line);
    let [flags, numbering] =
        [backdrop.flags, backdrop.numbering].map(|set| set.filter(|_| !style.is_for_text));
    let shows_numbers = style.numbers.map_or(numbering != Some(0), |numbers| numbers != Numbers::None);
    // Someone stepping through a figure expects to see the captures.
    let is_book_style =
        flags.is_none_or(|flags| flags & figure_flags::BOOK_STYLE != 0) && most == u32::MAX && shows_numbers;
    if !is_book_style {
        figure = of_line(line);
    }
    // The comments under a figure speak of all its letters. A step shows only its own.
    let first = if most == u32::MAX { start + usize::from(!run.includes_root_move) } else { markup_depth };
    let mut hidden = Vec::new();
    let mut is_last = true;
    for &node in line.nodes()[first.min(markup_depth)..=markup_depth].iter().rev() {
        // A mark on the stone just played points it out, as its number does. In the end, only a circle means no more.
        let own = tree.move_at(node).and_then(|played| played.point).filter(|_| shows_numbers || !is_last);
        let mut markup = Markup::of(tree, node);
        markup.marks.retain(|mark| is_last || mark.kind.is_shape());
        markup.marks.retain(|mark| Some(mark.point) != own || (is_last && mark.kind != MarkKind::Circle));
        for label in figure.add_markup(markup) {
            if tree.is_commented(node) && hidden.len() < MOST_NOTES {
                hidden.push(label);
            }
        }
        is_last = false;
    }
    figure.moves = moves.len() as u32;
    if shows_numbers {
        let hundreds =
            moves.first().filter(|_| numbering == Some(2)).map_or(0, |(_, first)| (first - 1) / 100 * 100);
        for (_, number) in &mut moves {
            *number -= hundreds;
        }
        // A letter of our own means nothing without the note that explains it.
        let may_add_letters = is_book_style && flags.is_none_or(|flags| flags & figure_flags::NO_NOTES == 0);
        figure.place_moves(&moves, &set_after, is_book_style, may_add_letters, &mut hidden);
    }
    for label in &hidden {
        figure.note_label(label);
    }
    (figure, moves)
}

impl Figure {
    /// In book style a point shows its first stone; otherwise the one that is still there.
    /// A stone that setup has since removed or replaced is only noted.
    fn place_moves(
        &mut self,
        moves: &[(Move, i32)],
        set_after: &[usize],
        is_book_style: bool,
        may_add_letters: bool,
        hidden: &mut Vec<Label>,
    ) {
        let mut shown = vec![usize::MAX; self.cells.len()];
        for (index, (played, _)) in moves.iter().enumerate() {
            let Some(point) = played.point.filter(|point| index >= set_after[self.index(*point)]) else {
                continue;
            };
            let stone = self.cell(point).stone();
            if stone == if is_book_style { None } else { Some(played.color) } {
                self.cell_mut(point).set_stone(Some(played.color));
                shown[self.index(point)] = index;
            }
        }
        for (index, (played, number)) in moves.iter().enumerate() {
            if let Some(point) = played.point.filter(|point| shown[self.index(*point)] == index) {
                if let Some(text) = self.label(point) {
                    hidden.push(Label { point, text: text.to_owned() });
                }
                if let [Some(kind), _] = self.cell(point).mark_kinds() {
                    self.add_note(kind.name(), true, &number.to_string());
                }
                self.cell_mut(point).remove(cell::MARK);
                self.add_label(point, &number.to_string());
            }
        }
        for (index, &(Move { point, .. }, number)) in moves.iter().enumerate() {
            if self.notes.len() < MOST_NOTES && point.is_none_or(|point| shown[self.index(point)] != index) {
                let mut at = String::new();
                if let Some(point) = point {
                    if may_add_letters && self.is_bare(point) && index >= set_after[self.index(point)] {
                        self.add_free_letter(point, hidden);
                    }
                    at = self.name_for_note(point);
                }
                self.add_note(&number.to_string(), false, &at);
            }
        }
    }

    /// One that the author has not used, in either case.
    fn add_free_letter(&mut self, point: Point, hidden: &[Label]) {
        const LETTERS: &str = "abcdefghjkmnpqrstuvwxyz";
        let is_in =
            |labels: &[Label], letter| labels.iter().any(|label| label.text.eq_ignore_ascii_case(letter));
        let mut letters = (0..LETTERS.len()).map(|at| &LETTERS[at..at + 1]);
        if let Some(letter) = letters.find(|letter| !is_in(&self.labels, letter) && !is_in(hidden, letter)) {
            self.add_label(point, letter);
        }
    }

    /// The point's label, or else its coordinates.
    fn name_for_note(&self, point: Point) -> String {
        let label = self.label(point).filter(|label| label.chars().count() <= LONGEST_LABEL_IN_NOTE);
        label.map_or_else(|| self.name_of(point), str::to_owned)
    }

    /// Of an author's label that another covers.
    fn note_label(&mut self, Label { point, text }: &Label) {
        if self.label(*point) != Some(text) {
            // Bare, a number would pass for a move's.
            let quote = if integer(text).is_some() { "\"" } else { "" };
            let what = format!("{quote}{}{quote}", shortened(text, LONGEST_LABEL));
            self.add_note(&what, false, &self.name_for_note(*point));
        }
    }
}
