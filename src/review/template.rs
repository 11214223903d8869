//! The grammar of what programs write. A line is a program's only if all of it fits one of that program's templates,
//! and the same fit gives its numbers to the reader and turns them with the board.
//!
//! A template is text with holes, such as `Score: {side}+{n}`. A space stands for any white space or none, a colon may
//! be a wide one, and the last full stop may be missing.

use super::notation::number;
use super::turning::Turning;
use crate::go::Color;
use crate::record::{negated, swapped_result};
use std::ops::Range;

/// A program's names for Black and White. A name that several pairs have is swapped within the first.
pub(super) type Sides = &'static [[&'static str; 2]];

pub(super) const LETTERS: Sides = &[["B", "W"]];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hole {
    /// `{n}`: a number that favours neither colour, or is for the one that the line names.
    Number,
    /// `{rate}`: Black's or White's chance, from 0 to 1.
    Rate,
    /// `{percent}`: the same, from 0 to 100.
    Percent,
    /// `{lead}`: points for one colour, such as komi.
    Lead,
    /// `{share}`: one of two numbers, of which each colour has one.
    Share,
    /// `{side}`: a colour by the program's name for it. `{letter}` is `B` or `W` in every language.
    Side(Color, &'static str),
    /// `{moves}`: one or more moves, such as `D4 pass Q16`.
    Moves,
    /// `{drops}`: a list such as `#39 ⇣6.32%, #69 ⇣7.03%`.
    Drops,
    /// `{details}`: a game's event, komi, result and date, with commas between.
    Details,
    /// `{prose}`: any words, which may name moves.
    Prose,
    /// `{text}`: any words.
    Text,
}

/// What a line has in the holes of a template.
#[derive(Clone, Debug)]
pub(super) struct Fit<'a> {
    line: &'a str,
    holes: Vec<(Hole, Range<usize>)>,
}

/// Holes of free text are found by trying each length.
const LONGEST_TEXT: usize = 2000;

fn length_of_number(text: &str) -> Option<usize> {
    let digits = |from: usize| text.bytes().skip(from).take_while(u8::is_ascii_digit).count();
    let after = |end: usize, starts: &[&str]| {
        let start = starts.iter().find(|start| text[end..].starts_with(**start))?;
        Some(digits(end + start.len())).filter(|count| *count > 0).map(|count| end + start.len() + count)
    };
    let end = after(0, &["-", "+", ""])?;
    let end = after(end, &[".", ","]).unwrap_or(end);
    let end = after(end, &["e-", "e+", "e", "E-"]).unwrap_or(end);
    Some(end + usize::from(text[end..].starts_with(['k', 'm', 'K', 'M'])))
}

fn length_of_move(text: &str) -> Option<usize> {
    if text.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("pass")) {
        return Some(4);
    }
    let letters = text.bytes().take_while(u8::is_ascii_uppercase).count();
    let digits = text[letters..].bytes().take_while(u8::is_ascii_digit).count();
    ((1..=2).contains(&letters) && (1..=2).contains(&digits)).then_some(letters + digits)
}

fn length_of_drop(text: &str) -> Option<usize> {
    let number = text.strip_prefix('#').or_else(|| text.strip_prefix("move "))?;
    let mut rest = &number[length_of_number(number)?..];
    if let Some(drop) = rest.strip_prefix(" ⇣") {
        rest = drop[length_of_number(drop)?..].trim_start_matches('%');
    }
    Some(text.len() - rest.len())
}

fn length_of_list(text: &str, separator: &str, item: fn(&str) -> Option<usize>) -> Option<usize> {
    let mut end = item(text)?;
    while let Some(length) = text[end..].strip_prefix(separator).and_then(item) {
        end += separator.len() + length;
    }
    Some(end)
}

fn side_at(text: &str, sides: Sides) -> Option<(Hole, usize)> {
    sides.iter().find_map(|&[black, white]| match () {
        _ if text.starts_with(black) => Some((Hole::Side(Color::Black, white), black.len())),
        _ if text.starts_with(white) => Some((Hole::Side(Color::White, black), white.len())),
        _ => None,
    })
}

fn after_literal<'a>(literal: &str, text: &'a str) -> Option<&'a str> {
    literal.chars().try_fold(text, |rest, wanted| match wanted {
        ' ' => Some(rest.trim_start()),
        ':' => rest.trim_start().strip_prefix([':', '：']),
        _ => rest.strip_prefix(|found: char| found.eq_ignore_ascii_case(&wanted)),
    })
}

impl<'a> Fit<'a> {
    pub fn of(template: &str, line: &'a str, sides: Sides) -> Option<Self> {
        let mut fit = Self { line, holes: Vec::new() };
        fit.fill(template, line, sides)?;
        Some(fit)
    }

    pub fn of_any(templates: &[&str], line: &'a str, sides: Sides) -> Option<Self> {
        templates.iter().find_map(|template| Self::of(template, line, sides))
    }

    /// Fits `rest`, which is the end of the line.
    fn fill(&mut self, template: &str, rest: &str, sides: Sides) -> Option<()> {
        // Most lines differ at once, so the template is not searched for its holes before that is known.
        let first = template.chars().next().filter(|first| first.is_alphanumeric());
        if first.is_some_and(|first| !rest.starts_with(|found: char| found.eq_ignore_ascii_case(&first))) {
            return None;
        }
        let Some((literal, hole)) = template.split_once('{') else {
            return matches!(after_literal(template, rest)?, "" | "." | "。").then_some(());
        };
        let (name, template) = hole.split_once('}')?;
        let rest = after_literal(literal, rest)?;
        let (hole, length) = match name {
            "n" => (Hole::Number, length_of_number(rest)?),
            "rate" => (Hole::Rate, length_of_number(rest)?),
            "percent" => (Hole::Percent, length_of_number(rest)?),
            "lead" => (Hole::Lead, length_of_number(rest)?),
            "share" => (Hole::Share, length_of_number(rest)?),
            "side" => side_at(rest, sides)?,
            "letter" => side_at(rest, LETTERS)?,
            "moves" => (Hole::Moves, length_of_list(rest, " ", length_of_move)?),
            "drops" => (Hole::Drops, length_of_list(rest, ", ", length_of_drop)?),
            "details" => (Hole::Details, rest.len()),
            "prose" => (Hole::Prose, rest.len()),
            _ => {
                let mut lengths = (0..=rest.len().min(LONGEST_TEXT)).filter(|at| rest.is_char_boundary(*at));
                return lengths.find_map(|length| self.fill_hole(Hole::Text, length, template, rest, sides));
            }
        };
        self.fill_hole(hole, length, template, rest, sides)
    }

    fn fill_hole(
        &mut self,
        hole: Hole,
        length: usize,
        template: &str,
        rest: &str,
        sides: Sides,
    ) -> Option<()> {
        let start = self.line.len() - rest.len();
        self.holes.push((hole, start..start + length));
        let filled = self.fill(template, &rest[length..], sides);
        if filled.is_none() {
            self.holes.pop();
        }
        filled
    }

    /// What is in a hole, counted from 0.
    pub fn text(&self, hole: usize) -> &'a str {
        self.holes.get(hole).map_or("", |(_, range)| &self.line[range.clone()])
    }

    pub fn number(&self, hole: usize) -> Option<f64> {
        number(self.text(hole))
    }

    pub fn color(&self, hole: usize) -> Option<Color> {
        let (Hole::Side(color, _), _) = self.holes.get(hole)? else { return None };
        Some(*color)
    }

    /// The line as the program would have written it for the transformed game.
    pub fn turned(&self, turning: &Turning) -> String {
        let mut shares = (0..self.holes.len()).rev().filter(|at| self.holes[*at].0 == Hole::Share);
        let mut line = String::new();
        let mut copied = 0;
        for (hole, range) in &self.holes {
            let text = &self.line[range.clone()];
            line.push_str(&self.line[copied..range.start]);
            line.push_str(&match hole {
                Hole::Moves | Hole::Prose => turning.moves(text),
                _ if !turning.swaps_colors() => text.into(),
                Hole::Rate => complement(text, 1.0),
                Hole::Percent => complement(text, 100.0),
                Hole::Lead => negated(text),
                Hole::Share => shares.next().map_or(text, |other| self.text(other)).into(),
                Hole::Side(_, other) => (*other).into(),
                Hole::Details => swapped_details(text, turning),
                Hole::Number | Hole::Drops | Hole::Text => text.into(),
            });
            copied = range.end;
        }
        line + &self.line[copied..]
    }
}

/// What is left of `whole`, to as many places.
fn complement(text: &str, whole: f64) -> String {
    let Some(part) = number(text).filter(|part| (0.0..=whole).contains(part)) else { return text.into() };
    match text.split_once(['.', ',']) {
        _ if text.contains(['e', 'E']) => format!("{:.9}", whole - part),
        Some((_, places)) => format!("{:.*}", places.len().min(17), whole - part),
        None => format!("{}", whole - part),
    }
}

/// The komi and what follows it. Before it is the name of the event.
fn swapped_details(text: &str, turning: &Turning) -> String {
    let Some((event, rest)) = text.split_once("Komi ") else { return text.into() };
    let (komi, rest) = rest.split_at(length_of_number(rest).unwrap_or(0));
    format!("{event}Komi {}{}", negated(komi), swapped_result(rest, &turning.names()))
}
