//! The board and what is on it. The lengths are those of `www/ui/board`, at 40 units between lines.

use super::paint::{Paint, Theme};
use super::writer::Writer;
use crate::constants::{cell, look};
use crate::figure::orientation::Orientation;
use crate::figure::{Cell, Figure, Style};
use crate::go::{Color, Point};

const STEP: i32 = 40;
const MARGIN: i32 = 8;
const COORDINATES_MARGIN: i32 = 30;
/// How near a line comes to the centre of a number or a label.
const LABEL_RADIUS: i32 = 16;
/// More lines than this run straight through, so that a picture's size is bounded.
const MOST_BROKEN_LINES: usize = 200;
const FLAT_ENDS: &str = r#" stroke-linecap="butt""#;

/// Chooses points.
pub(super) type Test<'a> = &'a dyn Fn(Cell) -> bool;

/// A *spot* is measured from the corner of the region, as the record has it. A *place* is in the picture, once turned.
pub(super) struct Board<'a> {
    pub figure: &'a Figure,
    pub theme: Theme,
    orientation: Orientation,
    /// Above and to the left.
    margin: i32,
    /// Of the region, before it is turned.
    extent: [i32; 2],
}

/// A stone in the other side's territory.
fn is_dead(cell: Cell) -> bool {
    cell.stone().is_some_and(|stone| cell.territory() == Some(stone.opponent()))
}

/// Shrinks to fit, and breaks a long label in two.
fn write_label(out: &mut Writer, [x, y]: [i32; 2], label: &str) {
    // In quarters of a Latin letter.
    let mut length = 0;
    let mut middle = 0;
    for (at, character) in label.char_indices() {
        length += if character < '\u{1100}' { 4 } else { 7 };
        middle = if 2 * middle < label.len() { at } else { middle };
    }
    let weight = if length < 12 { "" } else { r#" font-weight="500""# };
    if length < 20 {
        return out.text([x, y], ((586 - 19 * length) / 20).min(24), weight, label);
    }
    let (first, second) = label.split_at(middle);
    let size = (480 / length).clamp(5, 13);
    out.text([x, y - 6], size, weight, first);
    out.text([x, y + 6], size, weight, second);
}

impl<'a> Board<'a> {
    pub fn new(figure: &'a Figure, style: &Style) -> Self {
        Self {
            figure,
            theme: style.theme,
            orientation: style.orientation,
            margin: if figure.coordinates { COORDINATES_MARGIN } else { MARGIN },
            extent: [figure.region.width(), figure.region.height()].map(|lines| i32::from(lines) * STEP),
        }
    }

    pub fn size(&self) -> [i32; 2] {
        self.orientation.extent(self.extent).map(|length| self.margin + length + MARGIN)
    }

    pub fn draw(&self, out: &mut Writer) {
        if !self.theme.is_flat {
            self.grain(out);
        }
        if self.figure.coordinates {
            self.coordinates(out);
        }
        self.points(out, false);
        out.push(r#"<g opacity=".4">"#);
        self.points(out, true);
        out.end_group();
        // The halo keeps a line visible over any stone.
        self.lines(out, Paint("halo", "#fff"), 56, 80);
        self.lines(out, self.theme.tinted(Paint("arrow", "#000"), look::ARROW), 30, 100);
        self.links(out);
    }

    fn spot(&self, point: Point) -> [i32; 2] {
        let along = |index: u8, first: u8| (i32::from(index) - i32::from(first)) * STEP + STEP / 2;
        [along(point.x, self.figure.region.left), along(point.y, self.figure.region.top)]
    }

    fn place(&self, spot: [i32; 2]) -> [i32; 2] {
        self.orientation.turn(spot, self.extent).map(|along| self.margin + along)
    }

    pub fn centre(&self, point: Point) -> [i32; 2] {
        self.place(self.spot(point))
    }

    /// Adds `shape` to the open path, from the centre of each point that passes `test`.
    fn shapes(&self, out: &mut Writer, shape: &str, test: Test) {
        for point in self.figure.region.points() {
            if test(self.figure.cell(point)) {
                let [x, y] = self.centre(point);
                write!(out, "M{x} {y}{shape}");
            }
        }
    }

    /// A group of just such a path.
    fn outline(&self, out: &mut Writer, paint: Paint, shape: &str, width: i32, test: Test) {
        out.stroke_group(paint);
        out.path();
        self.shapes(out, shape, test);
        out.end_path(width, 100, FLAT_ENDS);
        out.end_group();
    }

    fn grain(&self, out: &mut Writer) {
        let [width, height] = self.size();
        out.stroke_group(Paint("grain", look::GRAIN_COLOR));
        for dashes in look::GRAIN {
            write!(
                out,
                r#"<path d="M0 {}h{width}" stroke-width="{height}" stroke-opacity="{}" stroke-dasharray="{dashes}"{FLAT_ENDS}/>"#,
                height / 2,
                look::GRAIN_OPACITY
            );
        }
        out.end_group();
    }

    /// They are above and to the left, however the board is turned.
    fn coordinates(&self, out: &mut Writer) {
        let Figure { region, size, coordinate_style, .. } = *self.figure;
        out.fill_group(self.theme.ink(None), if self.theme.is_flat { "" } else { r#" fill-opacity=".85""# });
        for point in region.points() {
            for axis in 0..2 {
                if [point.y == region.top, point.x == region.left][axis] {
                    let name = coordinate_style.line_name(point, size, axis == 0);
                    let mut place = self.centre(point);
                    place[usize::from((axis == 0) != self.orientation.is_transposed)] = 16;
                    // Only several kanji take more than three bytes, and more than the margin.
                    let squeeze = if name.len() > 3 {
                        r#" textLength="26" lengthAdjust="spacingAndGlyphs""#
                    } else {
                        ""
                    };
                    out.text(place, 16, squeeze, &name);
                }
            }
        }
        out.end_group();
    }

    /// Grid lines of one weight, joined into runs. They stop short of a label.
    fn grid(&self, out: &mut Writer, is_dim: bool, is_edge: bool) {
        out.path();
        let region = self.figure.region;
        for axis in 0..2 {
            let (runs, length) =
                if axis == 0 { (region.height(), region.width()) } else { (region.width(), region.height()) };
            let back = cell::LEFT << (2 * axis);
            let across = (3 * cell::LEFT) << (2 - 2 * axis);
            let command = if (axis == 0) != self.orientation.is_transposed { "h" } else { "v" };
            for run in 0..runs {
                let mut start: Option<[i32; 2]> = None;
                // Each point has two halves, and one more step ends the last run.
                for half in 0..2 * length + 1 {
                    let (x, y) = if axis == 0 { (half / 2, run) } else { (run, half / 2) };
                    let point = Point::new(region.left + x, region.top + y);
                    let cell = self.figure.cell(point);
                    let is_drawn = cell.has(back << (half % 2))
                        && cell.has(cell::DIM) == is_dim
                        && (cell.0 & across != across) == is_edge
                        && (cell.stone().is_some() || !cell.has(cell::LABEL));
                    let mut here = self.spot(point);
                    here[axis] -= i32::from(1 - half % 2) * STEP / 2;
                    if is_drawn {
                        start.get_or_insert(here);
                    } else if let Some(from) = start.take() {
                        let ([x, y], [to_x, to_y]) = (self.place(from), self.place(here));
                        write!(out, "M{} {}{command}{}", x.min(to_x), y.min(to_y), here[axis] - from[axis]);
                    }
                }
            }
        }
        out.end_path(if is_edge { 20 } else { 10 }, 100, r#" stroke-linecap="square""#);
    }

    fn points(&self, out: &mut Writer, is_dim: bool) {
        let is_here = |cell: Cell| cell.has(cell::VISIBLE) && cell.has(cell::DIM) == is_dim;
        out.stroke_group(self.theme.ink(None));
        self.grid(out, is_dim, false);
        self.grid(out, is_dim, true);
        self.discs(out, &|cell| is_here(cell) && cell.has(cell::STAR) && !cell.has(cell::LABEL), 0, 76, 100);
        out.end_group();
        self.stones(out, &|cell| is_here(cell) && !is_dead(cell));
        out.push(r#"<g opacity=".6">"#);
        self.stones(out, &|cell| is_here(cell) && is_dead(cell));
        out.end_group();
        for stone in [None, Some(Color::Black), Some(Color::White)] {
            self.features(out, stone, &|cell| is_here(cell) && cell.stone() == stone);
        }
    }

    /// Fills the open group, and ends it.
    fn marks(&self, out: &mut Writer, test: Test) {
        out.path();
        for (index, shape) in look::MARKS.iter().enumerate() {
            self.shapes(out, shape, &|cell| test(cell) && cell.mark() == index + 1 && !cell.has(cell::LABEL));
        }
        out.end_path(26, 100, "");
        out.end_group();
    }

    /// What is drawn over the points that pass `test`, all of which hold `stone`.
    fn features(&self, out: &mut Writer, stone: Option<Color>, test: Test) {
        let theme = self.theme;
        let ink = theme.ink(stone);
        self.outline(out, ink, "m-7.5 0h15", 150, &|cell| test(cell) && cell.has(cell::TERRITORY));
        for owner in [Color::Black, Color::White] {
            let is_owned = |cell: Cell| test(cell) && cell.territory() == Some(owner);
            self.outline(out, theme.stone(owner), "m-6.5 0h13", 130, &is_owned);
        }
        if let Some(color) = stone {
            let ring = theme.tinted(ink, look::LAST_MOVE[usize::from(color == Color::White)]);
            // It moves outwards to make room for a mark or a label.
            for is_crowded in [false, true] {
                let (shape, width) = if is_crowded {
                    ("m0-17a17 17 0 1 0 .1 0z", 22)
                } else {
                    ("m0-10.5a10.5 10.5 0 1 0 .1 0z", 30)
                };
                self.outline(out, ring, shape, width, &|cell| {
                    test(cell)
                        && cell.has(cell::LAST_MOVE)
                        && cell.has(cell::LABEL | cell::MARK) == is_crowded
                });
            }
        } else {
            out.fill_group(theme.board(), "");
            self.marks(out, test);
        }
        out.stroke_group(ink);
        self.marks(out, test);
        out.fill_group(ink, r#" font-weight="600""#);
        for point in self.figure.region.points() {
            if let Some(label) = self.figure.label(point).filter(|_| test(self.figure.cell(point))) {
                write_label(out, self.centre(point), label);
            }
        }
        out.end_group();
    }

    /// Whether a spot is on a point's number or label.
    fn is_on_label(&self, [x, y]: [i32; 2]) -> bool {
        let region = self.figure.region;
        let index = |along: i32, first: u8| (along.div_euclid(STEP) + i32::from(first)) as u8;
        let point = Point::new(index(x, region.left), index(y, region.top));
        let [centre_x, centre_y] = self.spot(point);
        self.figure.lines.len() <= MOST_BROKEN_LINES
            && self.figure.cell(point).has(cell::LABEL)
            && (x - centre_x).pow(2) + (y - centre_y).pow(2) < LABEL_RADIUS.pow(2)
    }

    /// They stop short of numbers and labels.
    fn lines(&self, out: &mut Writer, paint: Paint, width: i32, opacity: i32) {
        out.stroke_group(paint);
        out.path();
        let mut add = |from: [i32; 2], to: [i32; 2]| {
            let ([x, y], [to_x, to_y]) = (self.place(from), self.place(to));
            write!(out, "M{x} {y}L{to_x} {to_y}");
        };
        for line in &self.figure.lines {
            let ([x, y], [to_x, to_y]) = (self.spot(line.from), self.spot(line.to));
            let steps = (to_x - x).abs().max((to_y - y).abs()).max(1);
            let at = |step: i32| [x + (to_x - x) * step / steps, y + (to_y - y) * step / steps];
            let mut start = None;
            let mut tip = at(steps);
            for step in 0..steps + 2 {
                if step <= steps && !self.is_on_label(at(step)) {
                    tip = at(step);
                    start.get_or_insert(tip);
                } else if let Some(from) = start.take() {
                    add(from, tip);
                }
            }
            if line.arrow {
                let dx = f64::from(x - to_x);
                let dy = f64::from(y - to_y);
                // Between two labels that are side by side, there is room for only half a head.
                let is_cramped = tip != at(steps) && self.is_on_label(at(steps - STEP));
                let length = (dx * dx + dy * dy).sqrt() * if is_cramped { 2.0 } else { 1.0 };
                for side in [8.0, -8.0] {
                    let across = ((dx * 16.5 - dy * side) / length) as i32;
                    let down = ((dy * 16.5 + dx * side) / length) as i32;
                    add(tip, [tip[0] + across, tip[1] + down]);
                }
            }
        }
        out.end_path(width, opacity, "");
        out.end_group();
    }

    fn links(&self, out: &mut Writer) {
        for link in self.figure.links.iter().filter(|link| self.figure.cell(link.point).has(cell::VISIBLE)) {
            let [x, y] = self.centre(link.point);
            out.push(r#"<a href=""#);
            out.push_escaped(&link.text);
            out.push(r#""><title>"#);
            out.push_escaped(&link.text);
            write!(
                out,
                r##"</title><circle cx="{x}" cy="{y}" r="18.5" fill="#06c" fill-opacity=".13" stroke="#06c" stroke-width="3"/></a>"##
            );
        }
    }
}
