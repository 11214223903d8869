//! One diagram as SGF: a root with the stones, and a node for each numbered move.

use super::header::{Header, starts_with_flags};
use super::ko_notes::{Moves, add_noted_moves, next_note};
use super::picture::{Picture, is_row};
use super::symbols::{is_edge, meaning};
use super::words::{split_extra, take_words};
use super::{Fault, Line};
use crate::decimal::integer;
use crate::diagnostic::{Code, Notes};
use crate::formats::record::{header as sgf_header, push_move, push_points, push_text};
use crate::go::{Point, PointSet};
use crate::limits::{LONGEST_LINK, MOST_LINK_BYTES};
use crate::sgf::value::{escape, point_text};
use crate::sgf::{Prop, figure_flags};
use crate::text::split_while;

pub(super) fn translate(block: &[Line], notes: &mut Notes) -> Result<String, Fault> {
    let (header_at, first_line) = block[0];
    let lacks_header =
        !starts_with_flags(first_line) && is_row(first_line, block.get(1).map_or("", |(_, line)| line));
    let header = Header::read(if lacks_header { "" } else { first_line });
    let mut rows = Vec::<Line>::new();
    let mut extras = Vec::<Line>::new();
    let mut remarks = Vec::new();
    for &(at, line) in &block[usize::from(!lacks_header)..] {
        let line = super::without_prefix(line).trim_ascii();
        if line.starts_with(['[', '{']) {
            let (extra, words) = split_extra(line);
            extras.push((at, extra));
            remarks.push(words);
        } else if !rows.is_empty() && starts_with_note(line) {
            remarks.push(line);
        } else if !line.is_empty() {
            rows.push((at, line));
        }
    }
    // Notes on moves, and any other words, join the title.
    let mut parts = [vec![header.title], take_words(&mut rows), remarks].concat();
    parts.retain(|part| !part.is_empty());
    let title = parts.join("; ");
    let header = Header { title: &title, ..header };
    let picture = Picture::read(&rows, header_at, header.size, notes)?;
    let mut contents = Contents::default();
    for point in picture.region.points() {
        contents.add_symbol(point, picture.symbol(point), &header);
    }
    add_noted_moves(&mut contents.moves, &header, &picture);
    for (at, line) in extras {
        if contents.add_extra(line, &picture).is_none() {
            notes.add(Code::BadLine, at, line);
        }
    }
    Ok(contents.write(&header, &picture))
}

/// A note after a row's points leaves those a row.
fn starts_with_note(line: &str) -> bool {
    let before_number = split_while(line, |c| !c.is_ascii_digit()).0;
    !is_row(line, line)
        && next_note(line).is_some()
        && !is_row(before_number, before_number)
        && !line.starts_with(['|', '.'])
}

/// Where in `Contents::values` a property collects.
const PROPS: [Prop; 14] = {
    use Prop::*;
    [AB, AW, DD, WIKISTAR, WIKIHOLE, WIKIWILD, WIKILINK, CR, SQ, TR, MA, LB, AR, LN]
};
/// From here on they are markup, which lasts one node and so is repeated in each.
const FIRST_MARKUP: usize = 7;

#[derive(Default)]
struct Contents {
    values: [String; PROPS.len()],
    moves: Moves,
    visible: PointSet,
    linked: PointSet,
    link_bytes: usize,
}

impl Contents {
    /// Adds `[point]`, or `[point:rest]`.
    fn add(&mut self, prop: Prop, point: Point, rest: &str) {
        if let Some(index) = PROPS.iter().position(|known| *known == prop) {
            let separator = if rest.is_empty() { "" } else { ":" };
            self.values[index].push_str(&format!("[{}{separator}{rest}]", point_text(point)));
        }
    }

    fn add_symbol(&mut self, point: Point, symbol: u8, header: &Header) {
        let text = char::from(symbol).to_string();
        match symbol {
            b'_' => return,
            b',' => self.add(Prop::WIKISTAR, point, ""),
            b'?' => self.add(Prop::DD, point, ""),
            b'A' | b'V' | b'*' => self.add(Prop::WIKIWILD, point, &text),
            b'a'..=b'z' => self.add(Prop::LB, point, &text),
            b'0'..=b'9' => {
                let index = usize::from(symbol - b'0' + 9) % 10;
                // A number drawn twice can be played only once; the other stone just shows it.
                if *self.moves[index].get_or_insert(point) != point {
                    self.add(Prop::adding(header.color_of(index)), point, "");
                    self.add(Prop::LB, point, &(header.first_number + index as i32).to_string());
                }
            }
            _ if is_edge(&symbol) => self.add(Prop::WIKIHOLE, point, ""),
            _ => {
                let (stone, mark) = meaning(symbol);
                for prop in [stone.map(Prop::adding), mark] {
                    self.add(prop.unwrap_or(Prop::Unknown), point, "");
                }
            }
        }
        self.visible.insert(point);
    }

    /// A link, an arrow or a line.
    fn add_extra(&mut self, line: &str, picture: &Picture) -> Option<()> {
        let inside = line.get(1..line.len() - 1).unwrap_or("").trim_ascii();
        if let [b'[', .., b']'] = line.as_bytes() {
            let (symbol, target) = inside.split_once('|').filter(|_| line.len() < LONGEST_LINK)?;
            let [symbol] = *symbol.trim_ascii().as_bytes() else { return None };
            for point in picture.region.points() {
                if picture.symbol(point) == symbol && !b"XO.".contains(&symbol) && self.linked.insert(point) {
                    self.link_bytes =
                        Some(self.link_bytes + target.len()).filter(|bytes| *bytes <= MOST_LINK_BYTES)?;
                    self.add(Prop::WIKILINK, point, &escape(target.trim_ascii()));
                }
            }
            return Some(());
        }
        let mut words = inside.split(' ').filter(|word| !word.is_empty());
        let prop =
            Some(Prop::named(words.next()?.as_bytes())).filter(|prop| matches!(prop, Prop::AR | Prop::LN))?;
        let mut point = || {
            let word = words.next()?;
            let point = match word.split_once(':') {
                Some((x, y)) => {
                    let left = i32::from(picture.region.left);
                    let top = i32::from(picture.region.top);
                    picture.size.point(left + integer(x)? - 1, top + integer(y)? - 1)
                }
                None => picture.size.point_named(word).filter(|_| picture.is_anchored),
            };
            point.filter(|point| picture.region.contains(*point))
        };
        let from = point()?;
        let to = point()?;
        (from != to).then(|| self.add(prop, from, &point_text(to)))
    }

    fn properties(&self, range: std::ops::Range<usize>) -> String {
        let mut out = String::new();
        for index in range.filter(|index| !self.values[*index].is_empty()) {
            out.extend([PROPS[index].name(), &self.values[index]]);
        }
        out
    }

    fn write(self, header: &Header, picture: &Picture) -> String {
        let mut out = sgf_header(picture.size);
        let mut flags = figure_flags::BOOK_STYLE | figure_flags::NO_STARS | figure_flags::NO_NOTES;
        if !(header.has_coordinates && picture.is_anchored) {
            flags |= figure_flags::NO_COORDINATES;
        }
        push_text(&mut out, Prop::GN, header.title);
        push_text(&mut out, Prop::FG, &format!("{flags}:{}", header.title));
        push_text(&mut out, Prop::PL, header.first_color.letter());
        if !self.visible.covers(picture.size.rect()) {
            push_points(&mut out, Prop::VW, self.visible.clone());
        }
        out.push_str(&self.properties(0..PROPS.len()));
        let markup = self.properties(FIRST_MARKUP..PROPS.len());
        let mut expected = 1;
        for (index, point) in self.moves.iter().enumerate().filter(|(_, point)| point.is_some()) {
            push_move(&mut out, header.color_of(index), *point);
            let number = header.first_number + index as i32;
            if std::mem::replace(&mut expected, number + 1) != number {
                push_text(&mut out, Prop::MN, &number.to_string());
            }
            out.push_str(&markup);
        }
        out.push(')');
        out
    }
}
