//! analyze-sgf: a list in the comment, with `* Win rate: W 60.00%` and `* Score lead: W 0.90`.
//! Its early versions name the side once, as `As White:`. Candidates are variations with the same list.

use super::{Format, Node, Statement, bare, fits};
use crate::review::Value;
use crate::review::notation::count;
use crate::review::statement::Standing;
use crate::review::template::{Fit, Sides};

pub(super) const FORMAT: Format = Format { read, own_lines, ..Format::NONE };

/// Its lines about the rest of the game.
pub(super) const SUMMARY: Format = Format { own_lines: summary_lines, is_summary: true, ..Format::NONE };

const SIDES: Sides = &[["Black", "White"]];

pub(super) const RATES: [&str; 2] = ["* Win rate: {letter} {n}%", "* Win rate: {n}%"];
const LEADS: [&str; 2] = ["* Score lead: {letter} {n}", "* Score lead: {n}"];
const VIEW: &str = "As {side}:";
const VISITS: &str = "* Visits: {n}";
const PROPOSAL: &str = "A variation of move {n}";
const TOP_CHOICE: &str = "* KataGo top choice";
pub(super) const VARIATIONS: &str = "The proposed variations";
pub(super) const VARIATION: &str = "{n}. {letter}{moves} ({letter} {n}%, {letter} {n}, {n} visits)";

const OTHER_LINES: [&str; 13] = [
    "Move {n}",
    "* Win rate drop: {letter} ⇣{n}%",
    "* Win rate drop: {letter} {n}%",
    "* Win rate drop: {n}%",
    "* Win rate loss: {n}%",
    "* Score drop: {letter} ⇣{n}",
    "* Score drop: {letter} {n}",
    "* Score drop: {n}",
    "* Score loss: {n}",
    "* Sequence: {letter}{moves}",
    "* KataGo choice no. {n}",
    // A line of one move has no colour.
    "* Sequence: {moves}",
    "{n}. {moves} ({letter} {n}%, {letter} {n}, {n} visits)",
];

pub(super) const MOVES_LEFT: [&str; 6] = [
    "Bad moves left",
    "Bad moves left:",
    "* {side} bad moves: {drops}",
    "* {side} bad hot spots: {drops}",
    "* {side} hot spots: {drops}",
    "* {side} more than {n}% win rate drop: {drops}",
];

pub(super) const REPORT: &str = "# Analyze-SGF Report";
const REPORT_LINES: [&str; 17] = [
    "{side}",
    "{side}:",
    "{text} ({side})",
    "{text} ({side}):",
    "* {text} ({n}%, {n}/{n})",
    "* {text} ({n}%, {n}/{n}): {drops}",
    "* Top {n} win rate drops: {drops}",
    "* Top {n} score drops: {drops}",
    "Good move: less than {n}% win rate loss",
    "Bad move: more than {n}% win rate loss",
    "Bad hot spot: more than {n}% win rate loss",
    "Variations added for the moves of more then {n}% win rate loss",
    "Maximum variations number for each move is {n}",
    "The maximum variation number for each move is {n}",
    "Analyzed by KataGo Parallel Analysis Engine ({n} max visits)",
    "Analyzed with KataGo Parallel Analysis Engine ({n} max visits)",
    REPORT,
];

fn find<'a>(templates: &[&str], lines: &[&'a str]) -> Option<Fit<'a>> {
    fits(templates, SIDES, lines).next().map(|(_, fit)| fit)
}

fn read(node: &Node) -> Option<Statement> {
    let item = |template| find(&[template], &node.lines);
    let sided = |templates: &[&str]| {
        let fit = find(templates, &node.lines)?;
        match fit.color(0) {
            Some(side) => Some((side, fit.number(1)?)),
            None => Some((item(VIEW)?.color(0)?, fit.number(0)?)),
        }
    };
    let (side, rate) = sided(&RATES)?;
    let lead = sided(&LEADS).and_then(|(side, lead)| Value::seen_by(side, None, Some(lead)).lead);
    let after = Value { lead, ..Value::seen_by(side, Some(rate / 100.0), None) };
    let standing = match (item(PROPOSAL), item(TOP_CHOICE)) {
        (Some(_), _) => Standing::Proposed,
        (_, Some(_)) => Standing::TopChoice,
        _ => Standing::Unknown,
    };
    let visits = item(VISITS).and_then(|visits| count(visits.text(0)));
    Some(Statement { after, standing, visits, ..Statement::default() })
}

pub(in crate::review) fn has_judged(lines: &[&str]) -> bool {
    find(&RATES, lines).is_some()
}

fn own_lines<'a>(lines: &[&'a str]) -> Vec<(usize, Fit<'a>)> {
    let lists_variations = || find(&[VARIATIONS], lines).and_then(|_| find(&[VARIATION], lines)).is_some();
    if !has_judged(lines) && !lists_variations() {
        return Vec::new();
    }
    let read = [VIEW, VISITS, PROPOSAL, TOP_CHOICE, VARIATIONS, VARIATION];
    fits(&[&RATES[..], &LEADS, &read, &OTHER_LINES].concat(), SIDES, lines).collect()
}

fn summary_lines<'a>(lines: &[&'a str]) -> Vec<(usize, Fit<'a>)> {
    let mut own = Vec::new();
    if find(&MOVES_LEFT[..2], lines).is_some() {
        own.extend(fits(&MOVES_LEFT, SIDES, lines));
    }
    let Some(first) = lines.iter().position(|line| bare(line) == REPORT) else { return own };
    let last = lines.iter().rposition(|line| line.starts_with("Analyzed ")).unwrap_or(0);
    own.extend(fits(&REPORT_LINES, SIDES, lines).filter(|(at, _)| (first..=last).contains(at)));
    // The game's details stand alone between the heading and Black's figures.
    if let Some(["", details, "", player]) = lines.get(first + 1..first + 5)
        && find(&REPORT_LINES[..4], &[player]).is_some()
    {
        own.extend(Fit::of("{details}", bare(details), SIDES).map(|fit| (first + 2, fit)));
    }
    own
}
