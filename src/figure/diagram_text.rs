//! Figures as `$$` text.

use super::backdrop::Backdrop;
use super::book::{self, Run};
use super::crop::Crop;
use super::diagram_symbol::{Omission, Speller};
use super::options::Numbers;
use super::{CoordinateStyle, Figure, Style};
use crate::game::{Line, Way};
use crate::go::{Color, Journal, Point, PointSet, Rect};
use crate::limits::Limit;
use crate::sgf::{Prop, Tree};
use crate::{Error, Game};

/// The colour and number of a diagram's stone `1`.
type Start = (Color, i32);

#[derive(Default)]
pub(super) struct Written {
    pub text: String,
    pub omissions: Vec<Omission>,
}

pub(super) fn write(game: &Game, style: &Style) -> Result<Written, Error> {
    let mut out = Written::default();
    let Some(span) = style.span else {
        let style = Style { numbers: None, coordinate_style: CoordinateStyle::Letters, ..*style };
        write_figure(&game.figure(&style)?, (game.to_play(), 1), &PointSet::default(), &mut out);
        return Ok(out);
    };
    let mut style = Style {
        numbers: Some(Numbers::Last(u32::MAX)),
        coordinate_style: CoordinateStyle::Letters,
        is_for_text: true,
        ..*style
    };
    let ((mut run, mut line), tree) = (Run::find(game, span)?, game.tree());
    let mut backdrop = Backdrop::of(tree);
    if style.crop == Crop::Auto {
        let (whole, _) = book::figure(tree, &mut line.clone(), &run, &style, &mut backdrop);
        style.crop = Crop::Corners(whole.region);
    }
    let steps = std::mem::take(&mut run.steps);
    let mut rest = &steps[..];
    loop {
        let (mut count, start, numbered) = next_diagram(tree, &mut line, run.includes_root_move, rest);
        if can_draw_last_setup(tree, &mut line, rest, count, &numbered) {
            count = rest.len();
        }
        run.steps = rest[..count].to_vec();
        let (figure, _) = book::figure(tree, &mut line, &run, &style, &mut backdrop);
        write_figure(&figure, start, &numbered, &mut out);
        Limit::TextBytes.check(out.text.len())?;
        rest = &rest[count..];
        run.includes_root_move = false;
        if rest.is_empty() {
            return Ok(out);
        }
        out.text.push('\n');
    }
}

/// Whether the `steps` from `count` on only set stones up, and the diagram of those before can show these too.
/// A reader takes them to be there from the start, so its moves must still lead to the same position.
fn can_draw_last_setup(
    tree: &Tree,
    line: &mut Line,
    steps: &[Way],
    count: usize,
    numbered: &PointSet,
) -> bool {
    let later = &steps[count..];
    if later.is_empty() || later.iter().any(|way| tree.move_at(way.node).is_some()) {
        return false;
    }
    let mut changed = PointSet::default();
    for property in later.iter().flat_map(|way| tree.properties(way.node)) {
        if property.prop.changes_stones() {
            property.add_points_to(&mut changed);
        }
    }
    let depth = line.depth();
    let opening = count_before_move(tree, steps);
    steps[..opening].iter().for_each(|way| line.push(tree, *way));
    let mut as_read = line.board().clone();
    steps[opening..].iter().for_each(|way| line.push(tree, *way));
    let last = line.board().clone();
    line.rewind(tree, depth);

    let points = || tree.size.rect().points();
    let journal = &mut Journal::default();
    for point in points().filter(|point| changed.contains(*point)) {
        as_read.set(Rect::at(point), last.stone(point), journal);
    }
    for played in steps.iter().filter_map(|way| tree.move_at(way.node)) {
        as_read.play(played, journal);
    }
    points().all(|point| {
        as_read.stone(point) == last.stone(point) && !(changed.contains(point) && numbered.contains(point))
    })
}

fn count_before_move(tree: &Tree, steps: &[Way]) -> usize {
    steps.iter().take_while(|way| tree.move_at(way.node).is_none()).count()
}

/// How many of `steps` one diagram can hold, how it starts, and which points it numbers.
fn next_diagram(
    tree: &Tree,
    before: &mut Line,
    includes_root_move: bool,
    steps: &[Way],
) -> (usize, Start, PointSet) {
    let mut number = before.frame().display_number;
    let mut start = None;
    let mut numbered = PointSet::default();
    if let Some(played) = tree.move_at(before.node()).filter(|_| before.depth() == 0 && includes_root_move) {
        start = Some((played.color, number));
        played.point.map(|point| numbered.insert(point));
    }
    // Setup before the first move is the position that the diagram starts from.
    let depth = before.depth();
    let opening = if start.is_some() { 0 } else { count_before_move(tree, steps) };
    steps[..opening].iter().for_each(|way| before.push(tree, *way));
    let opening_board = before.board().clone();
    let opening_player = before.to_play(tree);
    let mut count = 0;
    for &way @ Way { node, .. } in steps {
        let previous = number;
        number = tree.integer(node, Prop::MN).map_or(number, |stated| stated - 1);
        if let Some(played) = tree.move_at(node) {
            number += 1;
            let is_first = start.is_none();
            let (first_color, first_number) = *start.get_or_insert((played.color, number));
            let offset = number - first_number;
            let is_repeat = played.point.is_some_and(|point| numbered.contains(point));
            // A note cannot play on a stone that is drawn plain, nor on one that is still there.
            let board = if is_repeat { before.board() } else { &opening_board };
            let is_on_stone = played.point.is_some_and(|point| board.stone(point).is_some());
            let is_in_turn = (played.color == first_color) == (offset % 2 == 0) && number > previous;
            if !is_first && (!is_in_turn || is_on_stone || offset >= if is_repeat { 15 } else { 10 }) {
                break;
            }
            played.point.map(|point| numbered.insert(point));
        } else if tree.has_setup(node) && start.is_some() {
            break;
        }
        if count >= opening {
            before.push(tree, way);
        }
        count += 1;
    }
    before.rewind(tree, depth);
    (count, start.unwrap_or((opening_player, 1)), numbered)
}

/// The region, grown until a reader of the text would put it in the same place.
fn anchored(figure: &Figure) -> Rect {
    let size = figure.size;
    let region = figure.region;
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

fn write_figure(figure: &Figure, (color, first_number): Start, numbered: &PointSet, written: &mut Written) {
    let Written { text: out, omissions } = written;
    let speller = Speller { figure, numbered, first_number };
    let size = figure.size;
    let region = anchored(figure);
    out.push_str(&format!("$${}{}", color.letter(), if figure.coordinates { "c" } else { "" }));
    if size.width != 19 && size.width == size.height {
        out.push_str(&size.width.to_string());
    }
    if first_number != 1 {
        out.push_str(&format!("m{}", first_number.max(0)));
    }
    if !figure.caption.is_empty() {
        out.extend([" ", &figure.caption]);
    }
    let mut separator = " ";
    for note in figure.notes.iter().map(Figure::note_text).filter(|note| !figure.caption.contains(note)) {
        out.extend([separator, &note]);
        separator = ", ";
    }
    let has_left = region.left == 0;
    let has_right = region.right + 1 == size.width;
    let push_edge = |out: &mut String| {
        out.push_str(if has_left { "\n$$ +-" } else { "\n$$ " });
        out.push_str(&"--".repeat(region.width().into()));
        out.push_str(if has_right { "+" } else { "" });
    };
    if region.top == 0 {
        push_edge(out);
    }
    for point in region.points() {
        if point.x == region.left {
            out.push_str(if has_left { "\n$$ |" } else { "\n$$" });
        }
        out.push(' ');
        out.push(speller.symbol(point).into());
        speller.add_omissions(point, omissions);
        out.push_str(if point.x == region.right && has_right { " |" } else { "" });
    }
    if region.bottom + 1 == size.height {
        push_edge(out);
    }
    let mut linked = Vec::new();
    for link in figure.links.iter().filter(|link| region.contains(link.point)) {
        let symbol = speller.symbol(link.point);
        if !linked.contains(&symbol) {
            linked.push(symbol);
            out.push_str(&format!("\n$$ [{}|{}]", char::from(symbol), link.text));
        }
    }
    for line in figure.lines.iter().filter(|line| region.contains(line.from) && region.contains(line.to)) {
        let column = |point: Point| i32::from(point.x - region.left) + 1;
        let row = |point: Point| i32::from(point.y - region.top) + 1;
        let [from, to] = [line.from, line.to].map(|point| format!("{}:{}", column(point), row(point)));
        out.push_str(&format!("\n$$ {{{} {from} {to}}}", if line.arrow { "AR" } else { "LN" }));
    }
    out.push('\n');
}
