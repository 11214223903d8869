//! KaTrain's comments: `Move 7: B C3`, `Score: W+1.2`, `Win rate: W 55.0%`, then the loss, and the top move with its
//! line. The words are translated, so only the rate's label is looked up; the other lines are known by their shapes.

use super::{Format, Node, Statement, labelled};
use crate::Color;
use crate::review::notation::{number, percentage};
use crate::review::{Candidate, Value};
use crate::text::{after, after_any, replace};

pub(super) const FORMAT: Format = Format::in_comments(read, mark);

/// Ends what KaTrain wrote.
const END: &str = "\u{3164}\u{200b}";
/// Stands between that and a person's note.
const SEPARATOR: &str = "\u{3164}\u{3164}";
/// The most lines that follow the rate.
const LONGEST_BLOCK: usize = 12;

/// The rate's label, and the letters for Black and White. In French and Turkish, B is White.
const LANGUAGES: [(&str, [&str; 2]); 10] = [
    ("Win rate", ["B", "W"]),
    ("Gewinnrate", ["S|B", "W"]),
    ("Pronóstico", ["B|short color B", "W|short color W"]),
    ("Pronostic", ["N", "B|W"]),
    ("Kazanma oranı", ["S", "B|W"]),
    ("Доля побед", ["Ч|B", "Б|W"]),
    ("Шанс на перемогу", ["Ч|B", "Б|W"]),
    ("승리 확률", ["흑|B", "백|W"]),
    ("胜率", ["黑|B", "白|W"]),
    ("勝率", ["黑|黒|B", "白|W"]),
];

pub(in crate::review) fn with_marks_apart(comment: &str) -> String {
    let text = replace(&replace(comment, SEPARATOR, "\n\u{3164}\u{3164}\n"), END, "\u{3164}\u{200b}\n");
    replace(&text, "\u{3164}\n\n", "\u{3164}\n")
}

#[derive(Clone, Copy)]
struct Letters([&'static str; 2]);

impl Letters {
    fn side(self, text: &str) -> Option<(Color, &str)> {
        let mut sides = [Color::Black, Color::White].into_iter().zip(self.0);
        sides.find_map(|(side, letters)| Some((side, after_any(text, letters)?)))
    }

    /// `W+1.2`, as Black's lead.
    fn lead(self, text: &str) -> Option<f64> {
        let (side, lead) = self.side(text)?;
        Value::seen_by(side, None, number(after(lead, "+")?)).lead
    }

    /// The lead in a line such as `Predicted top move was D4 (B+0.8).`, and the words before it.
    fn top_move(self, line: &str) -> Option<(&str, f64)> {
        let (words, rest) = line.rsplit_once('(')?;
        Some((words, self.lead(rest.split_once(')')?.0)?))
    }
}

/// The lines about one move.
struct Block {
    first: usize,
    rate_line: usize,
    letters: Letters,
    value: Value,
}

fn is_heading(line: &str) -> bool {
    labelled(line).is_some_and(|(label, played)| {
        label.bytes().any(|byte| byte.is_ascii_digit())
            && after_any(played, "B |W ").is_some_and(|name| !name.contains(' '))
    })
}

fn block_at(lines: &[&str], rate_line: usize) -> Option<Block> {
    let (label, rest) = labelled(lines[rate_line])?;
    let letters = Letters(LANGUAGES.iter().find(|(known, _)| *known == label)?.1);
    let (side, rate) = letters.side(rest)?;
    let above = |first: usize| Some(lines[first.checked_sub(1)?]);
    let lead = above(rate_line).and_then(|line| letters.lead(labelled(line)?.1));
    let first = rate_line - usize::from(lead.is_some());
    let first = first - usize::from(above(first).is_some_and(is_heading));
    let value = Value { lead, ..Value::seen_by(side, Some(percentage(rate)?), None) };
    // A rate by itself may be a person's.
    (first < rate_line).then_some(Block { first, rate_line, letters, value })
}

/// The moves in a line such as `PV: BD4 Q4`, whose first letter is a colour.
fn variation(line: &str) -> Option<&str> {
    let is_name = |word: &str| {
        word == "pass" || (word.len() <= 4 && word.ends_with(|last: char| last.is_ascii_digit()))
    };
    after_any(labelled(line)?.1, "B|W").filter(|names| names.split(' ').all(is_name))
}

fn points_lost(line: &str) -> Option<f64> {
    number(labelled(line)?.1)
}

impl Block {
    /// The lines after the rate: up to KaTrain's mark, or without that, for as long as they look like its own.
    fn rest<'a>(&self, lines: &'a [&'a str]) -> &'a [&'a str] {
        let below = &lines[self.rate_line + 1..lines.len().min(self.rate_line + 1 + LONGEST_BLOCK)];
        let looks_written = |line: &&&str| {
            points_lost(line).is_some()
                || self.letters.top_move(line).is_some()
                || variation(line).is_some()
                || line.trim_end_matches('.').ends_with("%)")
                || **line == "Move was predicted best move"
        };
        let marked = below.iter().take_while(|line| **line != SEPARATOR).position(|line| line.ends_with(END));
        &below[..marked.unwrap_or_else(|| below.iter().take_while(looks_written).count())]
    }
}

fn read(node: &Node) -> Option<Statement> {
    let lines: Vec<&str> = node.lines().collect();
    // A file that was saved twice may have an older block first.
    let block = (0..lines.len()).rev().find_map(|at| block_at(&lines, at))?;
    let (rest, gtp) = (block.rest(&lines), &node.setting.gtp);
    let instead = node.played.and_then(|played| {
        let line = rest
            .iter()
            .find_map(|line| variation(line))
            .map(|names| gtp.line(played.color, names.split(' ')));
        let Some((words, lead)) = rest.iter().find_map(|line| block.letters.top_move(line)) else {
            let line = line.filter(|line| line.first() == Some(&played))?;
            return Some(Candidate::new(played, block.value, None, line));
        };
        let mut names = words.rsplit(|character: char| !character.is_ascii_alphanumeric());
        let top = names.find_map(|name| gtp.played(played.color, name))?;
        let value = Value::seen_by(Color::Black, None, Some(lead));
        Some(Candidate::new(top, value, None, line.unwrap_or_default()))
    });
    let points_lost = rest.first().and_then(|line| points_lost(line));
    Some(Statement { instead, points_lost, ..Statement::of_position(block.value) })
}

fn mark(lines: &[&str], flags: &mut [bool]) {
    for (at, line) in lines.iter().enumerate() {
        flags[at] |= *line == SEPARATOR || line.ends_with(END);
        if let Some(block) = block_at(lines, at) {
            flags[block.first..=at + block.rest(lines).len()].fill(true);
        }
    }
}
