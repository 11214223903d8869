//! Figures as `$$` text.

use super::backdrop::Backdrop;
use super::book::{self, Run};
use super::crop::Crop;
use super::options::Numbers;
use super::{Figure, Style};
use crate::constants::cell;
use crate::formats::diagram::symbols::symbol;
use crate::game::{Line, Way};
use crate::go::{Color, Point, PointSet, Rect};
use crate::limits::Limit;
use crate::sgf::{Prop, Tree};
use crate::text::{contains, digits, integer, lowercase, push, push_all, push_char, push_numbers};
use crate::{Error, Game};

/// The colour and number of a diagram's stone `1`.
type Start = (Color, i32);

pub(super) fn write(game: &Game, style: &Style) -> Result<String, Error> {
    let mut out = String::new();
    let Some(span) = style.span else {
        let style = Style { numbers: None, ..*style };
        write_figure(&game.figure(&style)?, (game.to_play(), 1), &PointSet::default(), &mut out);
        return Ok(out);
    };
    let mut style = Style { numbers: Some(Numbers::Last(u32::MAX)), is_for_text: true, ..*style };
    let ((mut run, mut line), tree) = (Run::find(game, span)?, game.tree());
    let mut backdrop = Backdrop::of(tree);
    if style.crop == Crop::Auto {
        let (whole, _) = book::figure(tree, &mut line.clone(), &run, &style, &mut backdrop);
        style.crop = Crop::Corners(whole.region);
    }
    let steps = std::mem::take(&mut run.steps);
    let mut rest = &steps[..];
    loop {
        let (count, start, numbered) = next_diagram(tree, &line, run.includes_root_move, rest);
        run.steps = rest[..count].to_vec();
        let (figure, _) = book::figure(tree, &mut line, &run, &style, &mut backdrop);
        write_figure(&figure, start, &numbered, &mut out);
        Limit::TextBytes.check(out.len())?;
        rest = &rest[count..];
        run.includes_root_move = false;
        // Setup is shown by starting the next diagram from it.
        while let [way, later @ ..] = rest
            && tree.move_at(way.node).is_none()
        {
            line.push(tree, *way);
            rest = later;
        }
        if rest.is_empty() {
            return Ok(out);
        }
        push(&mut out, "\n");
    }
}

/// How many of `steps` one diagram can hold, how it starts, and which points it numbers.
fn next_diagram(
    tree: &Tree,
    before: &Line,
    includes_root_move: bool,
    steps: &[Way],
) -> (usize, Start, PointSet) {
    let (mut number, mut start, mut numbered) = (before.frame().display_number, None, PointSet::default());
    if let Some(played) = tree.move_at(before.node()).filter(|_| before.depth() == 0 && includes_root_move) {
        start = Some((played.color, number));
        played.point.map(|point| numbered.insert(point));
    }
    let mut count = 0;
    for &Way { node, .. } in steps {
        let previous = number;
        number = tree.integer(node, Prop::MN).map_or(number, |stated| stated - 1);
        if let Some(played) = tree.move_at(node) {
            number += 1;
            let is_first = start.is_none();
            let (first_color, first_number) = *start.get_or_insert((played.color, number));
            let offset = number - first_number;
            let is_repeat = played.point.is_some_and(|point| numbered.contains(point));
            let is_on_old_stone =
                played.point.is_some_and(|point| before.board().stone(point).is_some()) && !is_repeat;
            let is_in_turn = (played.color == first_color) == (offset % 2 == 0) && number > previous;
            if !is_first && (!is_in_turn || is_on_old_stone || offset >= if is_repeat { 15 } else { 10 }) {
                break;
            }
            played.point.map(|point| numbered.insert(point));
        } else if tree.has_setup(node) {
            break;
        }
        count += 1;
    }
    (count, start.unwrap_or((before.to_play(tree), 1)), numbered)
}

/// The region, grown until a reader of the text would put it in the same place.
fn anchored(figure: &Figure) -> Rect {
    let (size, region) = (figure.size, figure.region);
    let axis = |low: u8, high: u8, length: u8| {
        let beyond = length - 1 - high;
        match (low, beyond) {
            (0, _) | (_, 0) => (low, high),
            _ if low == (low + beyond) / 2 => (low, high),
            _ if low < beyond => (0, high),
            _ => (low, length - 1),
        }
    };
    let ((left, right), (top, bottom)) =
        (axis(region.left, region.right, size.width), axis(region.top, region.bottom, size.height));
    if size.width == size.height { Rect { left, top, right, bottom } } else { size.rect() }
}

fn write_figure(figure: &Figure, (color, first_number): Start, numbered: &PointSet, out: &mut String) {
    let (size, region) = (figure.size, anchored(figure));
    push_all(out, &["$$", color.letter(), if figure.coordinates { "c" } else { "" }]);
    if size.width != 19 && size.width == size.height {
        push(out, &digits(size.width.into()));
    }
    if first_number != 1 {
        push_numbers(out, "m%", &[first_number.max(0)]);
    }
    if !figure.caption.is_empty() {
        push_all(out, &[" ", &figure.caption]);
    }
    let mut separator = " ";
    for note in figure.notes.iter().map(Figure::note_text).filter(|note| !contains(&figure.caption, note)) {
        push_all(out, &[separator, &note]);
        separator = ", ";
    }
    let (has_left, has_right) = (region.left == 0, region.right + 1 == size.width);
    let push_edge = |out: &mut String| {
        push(out, if has_left { "\n$$ +-" } else { "\n$$ " });
        (0..region.width()).for_each(|_| push(out, "--"));
        push(out, if has_right { "+" } else { "" });
    };
    if region.top == 0 {
        push_edge(out);
    }
    for point in region.points() {
        if point.x == region.left {
            push(out, if has_left { "\n$$ |" } else { "\n$$" });
        }
        push(out, " ");
        push_char(out, symbol_at(figure, point, numbered, first_number).into());
        push(out, if point.x == region.right && has_right { " |" } else { "" });
    }
    if region.bottom + 1 == size.height {
        push_edge(out);
    }
    let mut linked = Vec::new();
    for link in figure.links.iter().filter(|link| region.contains(link.point)) {
        let symbol = symbol_at(figure, link.point, numbered, first_number);
        if !linked.contains(&symbol) {
            linked.push(symbol);
            push(out, "\n$$ [");
            push_char(out, symbol.into());
            push_all(out, &["|", &link.text, "]"]);
        }
    }
    for line in figure.lines.iter().filter(|line| region.contains(line.from) && region.contains(line.to)) {
        let (column, row) = (
            |point: Point| i32::from(point.x - region.left) + 1,
            |point: Point| i32::from(point.y - region.top) + 1,
        );
        push(out, if line.arrow { "\n$$ {AR" } else { "\n$$ {LN" });
        push_numbers(out, " %:% %:%}", &[column(line.from), row(line.from), column(line.to), row(line.to)]);
    }
    push(out, "\n");
}

fn symbol_at(figure: &Figure, point: Point, numbered: &PointSet, first_number: i32) -> u8 {
    let (cell, label) = (figure.cell(point), lowercase(figure.label(point).unwrap_or("")));
    if let Some(number) = integer(&label).filter(|_| numbered.contains(point)) {
        return b'0' + (number - first_number + 1).rem_euclid(10) as u8;
    }
    match (symbol(cell.stone(), cell.mark()), label.as_bytes()) {
        _ if cell.has(cell::HOLE) => b'+',
        _ if !cell.has(cell::VISIBLE) => b'_',
        (b'.', [letter @ (b'a'..=b'z' | b'*')]) => *letter,
        (b'.', _) if cell.has(cell::DIM) => b'?',
        (b'.', _) if cell.has(cell::STAR) => b',',
        (symbol, _) => symbol,
    }
}
