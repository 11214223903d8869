//! Figures as SVG. It uses no ids, classes or styles, so any number can sit inline in one page
//! under any content policy. A stone is a round line cap, which takes a dozen bytes.

use super::{Cell, Figure, PictureWords};
use crate::constants::{cell, look};
use crate::go::{Color, Point, column_name};

#[derive(Clone, Copy)]
pub(crate) struct Theme(&'static [&'static str; 5]);

impl Theme {
    pub fn named(name: &str) -> Option<Self> {
        Some(Self(match name {
            "" | "auto" | "wood" => &look::WOOD,
            "dark" => &look::DARK,
            "print" => &look::PRINT,
            _ => return None,
        }))
    }
}

const BOARD: usize = 0;
const INK: usize = 1;
const BLACK: usize = 2;
const WHITE: usize = 3;
const RIM: usize = 4;

/// The distance between lines, in the picture's units.
const STEP: i32 = 40;
const CAPTION_LINE: i32 = 28;
/// How near a line comes to the centre of a number or a label.
const LABEL_RADIUS: i32 = 16;

struct Painter<'a> {
    figure: &'a Figure,
    theme: Theme,
    margin: i32,
    out: String,
}

fn escaped(text: &str) -> String {
    let mut out = String::new();
    for character in text.chars() {
        match character {
            '<' | '>' | '&' | '"' | '\'' => out.push_str(&format!("&#{};", u32::from(character))),
            // XML has no way to write these.
            ..' ' | '\u{fffe}' | '\u{ffff}' => out.push(' '),
            _ => out.push(character),
        }
    }
    out
}

/// Roughly, in half ems.
fn text_width(text: &str) -> i32 {
    text.chars().take(10_000).map(|character| if character < '\u{1100}' { 1 } else { 2 }).sum()
}

pub(super) fn draw(figure: &Figure, theme: Theme, words: PictureWords) -> String {
    let margin = if figure.coordinates { 34 } else { 6 };
    let extent = |lines: u8| i32::from(lines) * STEP + margin + 6;
    let width = extent(figure.region.width());
    let board_height = extent(figure.region.height());
    let caption = caption_lines(figure, words, width / 11);
    let height = board_height + caption.len() as i32 * CAPTION_LINE + if caption.is_empty() { 0 } else { 10 };
    let mut painter = Painter { figure, theme, margin, out: String::new() };
    painter.out += &format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{}" height="{}" font-family="system-ui,sans-serif" text-anchor="middle" role=""#,
        width * 7 / 10,
        height * 7 / 10
    );
    // An image's contents are hidden from screen readers, which would hide its links.
    let role = if figure.links.is_empty() { "img" } else { "group" };
    let title = if figure.caption.is_empty() { &words.title() } else { &figure.caption };
    painter.out.push_str(&format!(
        r#"{role}"><title>{}</title><desc>{}</desc>"#,
        escaped(title),
        escaped(&words.description(figure))
    ));
    painter.out.push_str(&format!(r#"<rect width="{width}" height="{height}" rx="6""#));
    painter.paint(" fill", BOARD, "/>");
    painter.coordinates();
    painter.points(false);
    painter.out.push_str(r#"<g opacity=".4">"#);
    let group_start = painter.out.len();
    painter.points(true);
    if painter.out.len() == group_start {
        painter.out.truncate(group_start - r#"<g opacity=".4">"#.len());
    } else {
        painter.out.push_str("</g>");
    }
    painter.lines();
    painter.links();
    for (index, line) in caption.iter().enumerate() {
        painter.text([width / 2, board_height + 14 + index as i32 * CAPTION_LINE], 20, INK, line);
    }
    painter.out.push_str("</svg>");
    painter.out
}

/// The caption and the notes, wrapped to `width` half ems.
fn caption_lines(figure: &Figure, words: PictureWords, width: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut add = |word: &str, separator: &str| match lines.last_mut() {
        Some(line) if separator != "\n" && text_width(line) + text_width(word) < width => {
            line.extend([separator, word])
        }
        _ => lines.push(word.to_owned()),
    };
    for word in figure.caption.split(' ').filter(|word| !word.is_empty()).take(200) {
        // Chinese and Japanese have no spaces to break at.
        let piece_length = if text_width(word) > width { 1 } else { word.len() };
        let mut piece = String::new();
        let mut separator = " ";
        for character in word.chars().take(1000) {
            piece.push(character);
            if piece.len() >= piece_length {
                add(&std::mem::take(&mut piece), std::mem::take(&mut separator));
            }
        }
    }
    for (index, note) in figure.notes.iter().enumerate() {
        let comma = if index + 1 < figure.notes.len() { "," } else { "" };
        add(&format!("{}{comma}", words.note(note)), if index == 0 { "\n" } else { " " });
    }
    lines
}

impl Painter<'_> {
    fn paint(&mut self, attribute: &str, color: usize, rest: &str) {
        self.out.push_str(&format!(r#"{attribute}="{}"{rest}"#, self.theme.0[color]));
    }

    fn centre(&self, point: Point) -> [i32; 2] {
        let along =
            |index: u8, first: u8| self.margin + (i32::from(index) - i32::from(first)) * STEP + STEP / 2;
        [along(point.x, self.figure.region.left), along(point.y, self.figure.region.top)]
    }

    fn stroke(&mut self, path: &str, color: usize, width: i32, rest: &str) {
        if !path.is_empty() {
            self.out.push_str(&format!(r#"<path d="{path}" fill="none" stroke-width="{width}"{rest}"#));
            self.paint(" stroke", color, "/>");
        }
    }

    /// Draws `shape` from the centre of each point that passes `test`.
    fn layer(&mut self, shape: &str, color: usize, width: i32, rest: &str, test: &dyn Fn(Cell) -> bool) {
        let mut path = String::new();
        for point in self.figure.region.points().filter(|point| test(self.figure.cell(*point))) {
            let [x, y] = self.centre(point);
            path += &format!("M{x} {y}{shape}");
        }
        self.stroke(&path, color, width, rest);
    }

    fn text(&mut self, [x, y]: [i32; 2], size: i32, color: usize, text: &str) {
        self.out.push_str(&format!(r#"<text x="{x}" y="{}" font-size="{size}""#, y + size * 36 / 100));
        self.paint(" fill", color, ">");
        self.out.extend([&escaped(text), "</text>"]);
    }

    fn coordinates(&mut self) {
        let region = self.figure.region;
        let height = i32::from(self.figure.size.height);
        for point in region.points().filter(|_| self.figure.coordinates) {
            let [x, y] = self.centre(point);
            if point.y == region.top {
                self.text([x, 20], 16, INK, &column_name(point.x));
            }
            if point.x == region.left {
                self.text([19, y], 16, INK, &(height - i32::from(point.y)).to_string());
            }
        }
    }

    /// Grid lines of one weight, joined into runs. They stop short of a label.
    fn grid(&mut self, is_dim: bool, is_edge: bool) {
        let mut path = String::new();
        let region = self.figure.region;
        for (axis, command) in [(0, 'h'), (1, 'v')] {
            let (runs, length) =
                if axis == 0 { (region.height(), region.width()) } else { (region.width(), region.height()) };
            let back = cell::LEFT << (2 * axis);
            let across = (3 * cell::LEFT) << (2 - 2 * axis);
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
                    let mut here = self.centre(point);
                    here[axis] -= i32::from(1 - half % 2) * STEP / 2;
                    if is_drawn {
                        start.get_or_insert(here);
                    } else if let Some(from) = start.take() {
                        path += &format!("M{} {}{command}{}", from[0], from[1], here[axis] - from[axis]);
                    }
                }
            }
        }
        self.stroke(&path, INK, if is_edge { 3 } else { 1 }, r#" stroke-linecap="square""#);
    }

    fn points(&mut self, is_dim: bool) {
        const ROUND: &str = r#" stroke-linecap="round""#;
        let is_here = move |cell: Cell| cell.has(cell::VISIBLE) && cell.has(cell::DIM) == is_dim;
        let holds = move |cell: Cell, stone| is_here(cell) && cell.stone() == stone;
        self.grid(is_dim, false);
        self.grid(is_dim, true);
        self.layer("h0", INK, 8, ROUND, &|cell| {
            holds(cell, None) && cell.has(cell::STAR) && !cell.has(cell::LABEL)
        });
        self.layer("h0", RIM, 39, ROUND, &|cell| is_here(cell) && cell.stone().is_some());
        self.layer("h0", BLACK, 38, ROUND, &|cell| holds(cell, Some(Color::Black)));
        self.layer("h0", WHITE, 36, ROUND, &|cell| holds(cell, Some(Color::White)));
        for (stone, ink) in [(None, INK), (Some(Color::Black), WHITE), (Some(Color::White), BLACK)] {
            for (index, shape) in look::MARKS.iter().enumerate() {
                self.layer(shape, ink, 3, "", &|cell| {
                    holds(cell, stone) && cell.mark() == index + 1 && !cell.has(cell::LABEL)
                });
            }
            if stone.is_some() {
                let is_owned = |cell: Cell| is_here(cell) && cell.territory() == stone.map(Color::opponent);
                self.layer("m-8 0h16", RIM, 16, "", &is_owned);
                self.layer("m-7 0h14", ink, 14, "", &is_owned);
            }
            for point in self.figure.region.points() {
                if let Some(label) =
                    self.figure.label(point).filter(|_| holds(self.figure.cell(point), stone))
                {
                    self.text(self.centre(point), (56 / text_width(label).max(1)).clamp(7, 23), ink, label);
                }
            }
        }
    }

    /// Whether a place in the picture is on a point's number or label.
    fn is_on_label(&self, [x, y]: [i32; 2]) -> bool {
        let region = self.figure.region;
        let index = |along: i32, first: u8| ((along - self.margin).div_euclid(STEP) + i32::from(first)) as u8;
        let point = Point::new(index(x, region.left), index(y, region.top));
        let [centre_x, centre_y] = self.centre(point);
        self.figure.cell(point).has(cell::LABEL)
            && (x - centre_x).pow(2) + (y - centre_y).pow(2) < LABEL_RADIUS.pow(2)
    }

    /// They stop short of numbers and labels.
    fn lines(&mut self) {
        let mut path = String::new();
        for line in &self.figure.lines {
            let ([x, y], [to_x, to_y]) = (self.centre(line.from), self.centre(line.to));
            let steps = (to_x - x).abs().max((to_y - y).abs()).max(1);
            let at = |step: i32| [x + (to_x - x) * step / steps, y + (to_y - y) * step / steps];
            let mut start = None;
            let mut tip = at(steps);
            for step in 0..steps + 2 {
                if step <= steps && !self.is_on_label(at(step)) {
                    tip = at(step);
                    start.get_or_insert(tip);
                } else if let Some([from_x, from_y]) = start.take() {
                    path += &format!("M{from_x} {from_y}L{} {}", tip[0], tip[1]);
                }
            }
            if line.arrow {
                let dx = f64::from(x - to_x);
                let dy = f64::from(y - to_y);
                // Between two labels that are side by side, there is room for only half a head.
                let is_cramped = tip != at(steps) && self.is_on_label(at(steps - STEP));
                let length = (dx * dx + dy * dy).sqrt() * if is_cramped { 2.0 } else { 1.0 };
                let barb = |side: f64| {
                    [((dx * 15.0 - dy * side) / length) as i32, ((dy * 15.0 + dx * side) / length) as i32]
                };
                for side in [8.0, -8.0] {
                    let [across, down] = barb(side);
                    path += &format!("M{} {}l{across} {down}", tip[0], tip[1]);
                }
            }
        }
        // The halo keeps the line visible over stones of its own colour.
        self.stroke(&path, BOARD, 6, r#" stroke-linecap="round""#);
        self.stroke(&path, INK, 3, r#" stroke-linecap="round""#);
    }

    fn links(&mut self) {
        for link in self.figure.links.iter().filter(|link| self.figure.cell(link.point).has(cell::VISIBLE)) {
            let target = escaped(&link.text);
            let [x, y] = self.centre(link.point);
            self.out.push_str(&format!(r#"<a href="{target}"><title>{target}</title>"#));
            self.out.push_str(&format!(r##"<circle cx="{x}" cy="{y}" r="18" fill="#06c" fill-opacity=".12" stroke="#06c" stroke-width="2"/></a>"##));
        }
    }
}
