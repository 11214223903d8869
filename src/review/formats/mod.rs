//! One file for each tool. A tool is known by what it wrote, since `AP` often names some later editor.

mod ai_sensei;
mod analyze_sgf;
mod fox;
mod go_review_partner;
mod katago;
mod katrain;
mod katrain_comment;
mod kaya;
mod lizzie;
mod lizzie_comment;
pub(crate) mod packed;
mod q5go;
mod sabaki;
mod standard;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::notation::Gtp;
use super::statement::Statement;
use super::template::{Fit, Sides};
use super::turning::Turning;
use crate::Error;
use crate::go::{Color, Move, Size};
use crate::record::signs::properties;
use crate::sgf::value::unescape;
use crate::sgf::{NodeId, Prop, ROOT, Tree, Type};
pub(super) use packed::Budget;

/// Of one position. An engine's list goes on to moves that it has hardly looked at.
const MOST_CANDIDATES: usize = 100;

pub(super) struct Format {
    /// The tool's own.
    properties: &'static [&'static str],
    read: fn(&Node) -> Option<Statement>,
    /// The lines of a comment that the tool wrote, each with its index.
    own_lines: for<'a> fn(&[&'a str]) -> Vec<(usize, Fit<'a>)>,
    /// Whether it speaks only of the position before a node's move.
    pub is_before_move: fn(&Tree, NodeId) -> bool,
    /// Whether it speaks of the moves that follow.
    pub is_summary: bool,
}

impl Format {
    const NONE: Self = Self {
        properties: &[],
        read: |_| None,
        own_lines: |_| Vec::new(),
        is_before_move: |_, _| false,
        is_summary: false,
    };
}

/// Where two speak of the same thing, the earlier is the more exact.
static FORMATS: [Format; 15] = [
    katrain::FORMAT,
    kaya::FORMAT,
    lizzie::FORMAT,
    q5go::FORMAT,
    analyze_sgf::FORMAT,
    analyze_sgf::SUMMARY,
    sabaki::FORMAT,
    katrain_comment::FORMAT,
    lizzie_comment::FORMAT,
    katago::FORMAT,
    fox::FORMAT,
    ai_sensei::FORMAT,
    ai_sensei::SUMMARY,
    go_review_partner::FORMAT,
    standard::FORMAT,
];

pub(super) fn read(tree: &Tree, id: NodeId, next: Color, setting: &Setting) -> Statement {
    let comment = tree.text(id, Prop::C);
    let node = Node { tree, id, played: tree.move_at(id), next, lines: lines_of(&comment), setting };
    FORMATS.iter().filter_map(|format| (format.read)(&node)).fold(Statement::default(), Statement::or)
}

/// For properties that are not yet a node's.
#[cfg(feature = "engine")]
pub(super) use katrain::read_values as read_katrain;

/// The tool that writes this property.
pub(super) fn owner_of(name: &str) -> Option<&'static Format> {
    FORMATS.iter().find(|format| format.properties.contains(&name))
}

/// Turns the raw values of a property, if it is a tool's. It is no field of `Format`, so that a module which only
/// reads has no compressor and no JSON writer.
pub(super) fn turn(turning: &Turning, name: &str, values: &mut [String]) -> Result<(), Error> {
    let turn = match name {
        _ if properties::KATRAIN.contains(&name) => katrain::turn,
        _ if properties::KAYA.contains(&name) => kaya::turn,
        _ if properties::LIZZIE.contains(&name) => lizzie::turn,
        _ if properties::Q5GO.contains(&name) => q5go::turn,
        _ if properties::SABAKI.contains(&name) => sabaki::turn,
        _ if properties::GO_REVIEW_PARTNER.contains(&name) => go_review_partner::turn,
        _ if properties::STANDARD.contains(&name) => standard::turn,
        _ => return Ok(()),
    };
    for value in values.iter_mut() {
        *value = with_plain_spaces(value);
    }
    turn(turning, name, values)
}

/// A record that was copied from a web page has no-break spaces.
fn with_plain_spaces(value: &str) -> String {
    value.replace('\u{a0}', " ")
}

/// White's property for Black's, and the other way about.
pub(super) fn for_other_color(name: &str) -> Option<&'static str> {
    let names = go_review_partner::PAIRS.as_flattened();
    Some(names[names.iter().position(|own| *own == name)? ^ 1])
}

/// Whether the program that wrote a comment also sets its node's good move, bad move and hot spot.
pub(super) use analyze_sgf::has_judged;

/// Ends what KaTrain wrote.
const END: &str = "\u{3164}\u{200b}";
/// Stands between that and a person's note.
const SEPARATOR: &str = "\u{3164}\u{3164}";

/// A comment's lines. KaTrain's invisible marks end a line too, so that a note beside one is a line of its own.
pub(super) fn lines_of(comment: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    for line in comment.split('\n') {
        let mut copied = 0;
        for (at, _) in line.match_indices('\u{3164}') {
            if at >= copied && line[at..].starts_with(SEPARATOR) {
                lines.extend([&line[copied..at], &line[at..at + SEPARATOR.len()]]);
            } else if at >= copied && line[at..].starts_with(END) {
                lines.push(&line[copied..at + END.len()]);
            } else {
                continue;
            }
            copied = at + END.len();
        }
        lines.extend((copied == 0 || copied < line.len()).then(|| &line[copied..]));
    }
    lines
}

/// A line without the space and the marks around it.
pub(super) fn bare(line: &str) -> &str {
    line.trim_end_matches(['\u{3164}', '\u{200b}']).trim()
}

/// The lines that fit one of the templates, each with its index.
fn fits<'a>(templates: &[&str], sides: Sides, lines: &[&'a str]) -> impl Iterator<Item = (usize, Fit<'a>)> {
    lines
        .iter()
        .enumerate()
        .filter_map(move |(at, line)| Some((at, Fit::of_any(templates, bare(line), sides)?)))
}

#[derive(Clone)]
pub(super) struct ProgramLine<'a> {
    pub format: &'static Format,
    pub fit: Fit<'a>,
}

/// For each line, the program that wrote it. The others are a person's.
pub(super) fn program_lines<'a>(lines: &[&'a str]) -> Vec<Option<ProgramLine<'a>>> {
    let mut written = vec![None; lines.len()];
    for format in &FORMATS {
        for (at, fit) in (format.own_lines)(lines) {
            written[at].get_or_insert(ProgramLine { format, fit });
        }
    }
    written
}

/// What the root says that bears on every node.
pub(super) struct Setting {
    size: Size,
    gtp: Gtp,
    has_two_players: bool,
    is_lizzie_engine_game: bool,
    pub budget: Budget,
}

impl Setting {
    pub fn of(tree: &Tree) -> Self {
        let kind = tree.properties(ROOT).find(|property| property.name == "DZ");
        Self {
            size: tree.size,
            gtp: Gtp::of(tree.size),
            has_two_players: tree.raw(ROOT, Prop::PB) != tree.raw(ROOT, Prop::PW),
            is_lizzie_engine_game: kind.is_some_and(|kind| kind.first() != "G"),
            budget: Budget::default(),
        }
    }

    /// Nothing, unless there is a number from -1 to 1 for each point.
    fn ownership(&self, numbers: Vec<f32>) -> Option<std::sync::Arc<[f32]>> {
        let area = usize::from(self.size.width) * usize::from(self.size.height);
        (numbers.len() == area && numbers.iter().all(|number| number.abs() <= 1.001)).then(|| numbers.into())
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let facts = |setting: &Self| (setting.size, setting.has_two_players, setting.is_lizzie_engine_game);
        facts(self) == facts(other)
    }
}

struct Node<'a> {
    tree: &'a Tree,
    id: NodeId,
    played: Option<Move>,
    /// The side to play afterwards.
    next: Color,
    /// The comment's.
    lines: Vec<&'a str>,
    setting: &'a Setting,
}

impl Node<'_> {
    fn values(&self, name: &str) -> impl Iterator<Item = String> {
        let found = self.tree.properties(self.id).find(|property| property.name == name);
        let values = found.into_iter().flat_map(|property| property.values());
        values.map(|raw| unescape(&with_plain_spaces(raw), Type::Opaque))
    }

    fn value(&self, name: &str) -> Option<String> {
        self.values(name).next()
    }
}
