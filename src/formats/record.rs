//! Builds the SGF text that the other formats become.

use crate::decimal::hundredths;
use crate::go::{Color, Move, Point, PointSet, Size, handicap_stones};
use crate::sgf::value::{escape, list_text, move_text, size_text};
use crate::sgf::{Prop, date};
use crate::text::split_while;

/// Appends `ID[text]`, unless there is no text.
pub(super) fn push_text(out: &mut String, prop: Prop, text: &str) {
    if !text.is_empty() {
        out.extend([prop.name(), "[", &escape(text), "]"]);
    }
}

pub(super) fn push_points(out: &mut String, prop: Prop, points: PointSet) {
    let values = list_text(points);
    if !values.is_empty() {
        out.extend([prop.name(), &values]);
    }
}

pub(super) fn push_move(out: &mut String, color: Color, point: Option<Point>) {
    out.extend([";", &move_text(Move { color, point })]);
}

pub(super) struct Record {
    pub size: Size,
    root: String,
    given: u32,
    /// The text after the root.
    pub nodes: String,
}

impl Record {
    pub fn new() -> Self {
        Self { size: Size::STANDARD, root: String::new(), given: 0, nodes: String::new() }
    }

    /// Sets a game detail, unless it is blank or already set.
    pub fn detail(&mut self, prop: Prop, text: &str) {
        let bit = 1 << prop as u32;
        if self.given & bit == 0 && !text.trim_ascii().is_empty() {
            self.given |= bit;
            push_text(&mut self.root, prop, text.trim_ascii());
        }
    }

    pub fn player(&mut self, color: Color, name: &str, rank: &str) {
        let is_black = color == Color::Black;
        self.detail(if is_black { Prop::PB } else { Prop::PW }, name);
        self.detail(if is_black { Prop::BR } else { Prop::WR }, rank);
    }

    /// Takes the date from the first three numbers of `text`, or from one of eight digits.
    pub fn date(&mut self, text: &str) {
        let mut rest = text;
        let mut numbers = String::new();
        for _ in 0..3 {
            let number;
            (number, rest) = split_while(split_while(rest, |c| !c.is_ascii_digit()).1, char::is_ascii_digit);
            numbers.extend([number, " "]);
            if number.len() == 8 {
                break;
            }
        }
        self.detail(Prop::DT, &date(&numbers).unwrap_or_default());
    }

    pub fn komi(&mut self, komi_in_hundredths: i32) {
        self.detail(Prop::KM, &hundredths(komi_in_hundredths));
    }

    pub fn result(&mut self, winner: Color, margin: &str) {
        self.detail(Prop::RE, &format!("{}+{margin}", winner.letter()));
    }

    /// The implied stones of a handicap. Tygem and WBaduk put the third at the top left.
    pub fn handicap(&mut self, count: i32) -> PointSet {
        if count >= 2 {
            self.detail(Prop::HA, &count.to_string());
        }
        handicap_stones(self.size, count, count == 3).unwrap_or_default()
    }

    /// `root_extra` is property text for the root. A record that says nothing is no game.
    pub fn finish(self, root_extra: &str) -> String {
        if self.given == 0 && self.nodes.is_empty() {
            return String::new();
        }
        let mut out = header(self.size);
        out.extend([&self.root, root_extra, &self.nodes]);
        out.push(')');
        out
    }
}

pub(super) fn header(size: Size) -> String {
    format!("(;FF[4]GM[1]SZ[{}]", size_text(size))
}
