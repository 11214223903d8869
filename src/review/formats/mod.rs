//! One file for each tool. A tool is known by what it wrote, since `AP` often names some later editor.

mod analyze_sgf;
mod fox;
mod go_review_partner;
mod json;
mod katago;
mod katrain;
mod katrain_comment;
mod lizzie;
mod lizzie_comment;
pub(super) mod packed;
mod q5go;
mod sabaki;
mod standard;

use super::notation::Gtp;
use super::statement::Statement;
use crate::go::{Color, Move, Size};
use crate::sgf::value::unescape;
use crate::sgf::{NodeId, Prop, ROOT, Tree, Type};
use crate::text::split;
use std::cell::Cell;

struct Format {
    /// The tool's own, with spaces between.
    properties: &'static str,
    read: fn(&Node) -> Option<Statement>,
    /// Sets the flag of each line of a comment that the tool wrote.
    mark: fn(&[&str], &mut [bool]),
}

impl Format {
    const fn in_properties(properties: &'static str, read: fn(&Node) -> Option<Statement>) -> Self {
        Self { properties, read, mark: |_, _| {} }
    }

    const fn in_comments(read: fn(&Node) -> Option<Statement>, mark: fn(&[&str], &mut [bool])) -> Self {
        Self { properties: "", read, mark }
    }
}

/// Where two speak of the same thing, the earlier is the more exact.
const FORMATS: [Format; 11] = [
    katrain::FORMAT,
    lizzie::FORMAT,
    q5go::FORMAT,
    analyze_sgf::FORMAT,
    sabaki::FORMAT,
    katrain_comment::FORMAT,
    lizzie_comment::FORMAT,
    katago::FORMAT,
    fox::FORMAT,
    go_review_partner::FORMAT,
    standard::FORMAT,
];

pub(super) fn read(node: &Node) -> Statement {
    FORMATS.iter().filter_map(|format| (format.read)(node)).fold(Statement::default(), Statement::or)
}

pub(super) fn is_engine_property(name: &str) -> bool {
    FORMATS.iter().any(|format| split(format.properties, b' ').any(|own| own == name))
}

/// KaTrain's invisible marks each get a line, so that a note beside one is a line of its own.
pub(super) use katrain_comment::with_marks_apart;

/// Whether the program that wrote a comment also sets its node's good move, bad move and hot spot.
pub(super) use analyze_sgf::has_judged;

/// For each line, whether a program wrote it.
pub(super) fn machine_written(lines: &[&str]) -> Vec<bool> {
    let trimmed: Vec<&str> = lines.iter().map(|line| line.trim_ascii()).collect();
    let mut flags = vec![false; lines.len()];
    for format in &FORMATS {
        (format.mark)(&trimmed, &mut flags);
    }
    flags
}

/// What the root says that bears on every node.
pub(super) struct Setting {
    size: Size,
    gtp: Gtp,
    has_two_players: bool,
    is_lizzie_engine_game: bool,
    unpacked: Cell<usize>,
}

impl Setting {
    pub fn of(tree: &Tree) -> Self {
        let kind = tree.properties(ROOT).find(|property| property.name == "DZ");
        Self {
            size: tree.size,
            gtp: Gtp::of(tree.size),
            has_two_players: tree.raw(ROOT, Prop::PB) != tree.raw(ROOT, Prop::PW),
            is_lizzie_engine_game: kind.is_some_and(|kind| kind.first() != "G"),
            unpacked: Cell::new(0),
        }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let facts = |setting: &Self| (setting.size, setting.has_two_players, setting.is_lizzie_engine_game);
        facts(self) == facts(other)
    }

    /// The bytes that compressed values have come to so far.
    pub fn unpacked(&self) -> usize {
        self.unpacked.get()
    }
}

pub(super) struct Node<'a> {
    tree: &'a Tree,
    id: NodeId,
    played: Option<Move>,
    /// The side to play afterwards.
    next: Color,
    comment: String,
    setting: &'a Setting,
}

impl<'a> Node<'a> {
    pub fn new(tree: &'a Tree, id: NodeId, next: Color, setting: &'a Setting) -> Self {
        let comment = with_marks_apart(&tree.text(id, Prop::C));
        Self { tree, id, played: tree.move_at(id), next, comment, setting }
    }

    fn values(&self, name: &str) -> impl Iterator<Item = String> {
        let found = self.tree.properties(self.id).find(|property| property.name == name);
        found.into_iter().flat_map(|property| property.values()).map(|raw| unescape(raw, Type::Opaque))
    }

    fn value(&self, name: &str) -> Option<String> {
        self.values(name).next()
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        split(&self.comment, b'\n').map(str::trim_ascii)
    }
}

/// What is before and after a line's first colon, which may be a wide one.
fn labelled(line: &str) -> Option<(&str, &str)> {
    line.split_once([':', '：']).map(|(label, rest)| (label.trim_ascii(), rest.trim_ascii()))
}

/// Otherwise a person has gone on writing on a program's line, and it must stay.
fn ends_in_figure(line: &str) -> bool {
    line.trim_end_matches([')', '%']).ends_with(|last: char| last.is_ascii_digit())
}
