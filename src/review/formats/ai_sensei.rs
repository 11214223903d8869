//! AI Sensei. A mistake's comment says what it lost and who is then ahead, and a variation beside it has the AI's move.
//! The root's comment lists the mistakes.

use super::{Format, Node, Statement, fits};
use crate::review::Value;
use crate::review::statement::Standing;
use crate::review::template::{Fit, Sides};

pub(super) const FORMAT: Format = Format { read, own_lines, ..Format::NONE };
pub(super) const SUMMARY: Format = Format { own_lines: table_lines, is_summary: true, ..Format::NONE };

const SIDES: Sides = &[["Black", "White"]];

pub(super) const LEADS: [&str; 2] = ["{side} is ahead by {n} points.", "{side} is ahead by {n} point."];
pub(super) const EVEN: &str = "The game is even.";
pub(super) const PROPOSAL: &str = "I would play here.";
const LOSSES: [&str; 2] =
    ["This move is {n} points worse than the AI move.", "This move is {n} point worse than the AI move."];
pub(super) const TABLE_HEAD: &str = "Player Move Loss Score";
const TABLE: [&str; 4] =
    ["Mistakes:", TABLE_HEAD, "{side} {n} {n} {letter}+{n} points", "{side} {n} {n} Even game"];

fn first<'a>(templates: &[&str], lines: &[&'a str]) -> Option<Fit<'a>> {
    fits(templates, SIDES, lines).next().map(|(_, fit)| fit)
}

/// A person may well write that the game is even, so that counts only beside another of its sentences.
fn lead(lines: &[&str]) -> Option<Value> {
    if let Some(lead) = first(&LEADS, lines) {
        return Some(Value::seen_by(lead.color(0)?, None, lead.number(1)));
    }
    first(&[EVEN], lines)?;
    first(&[PROPOSAL, LOSSES[0], LOSSES[1]], lines).map(|_| Value::new(None, Some(0.0)))
}

fn read(node: &Node) -> Option<Statement> {
    let after = lead(&node.lines)?;
    if first(&[PROPOSAL], &node.lines).is_some() {
        // The AI's move loses nothing, so it stands for the position that it is played in.
        return Some(Statement {
            after,
            before: after,
            standing: Standing::Proposed,
            ..Statement::default()
        });
    }
    let points_lost = first(&LOSSES, &node.lines).and_then(|loss| loss.number(0));
    Some(Statement { points_lost, ..Statement::of_position(after) })
}

fn own_lines<'a>(lines: &[&'a str]) -> Vec<(usize, Fit<'a>)> {
    if lead(lines).is_none() {
        return Vec::new();
    }
    let verdict = first(&LOSSES, lines).map_or(&[][..], |_| &["Mistake!"]);
    fits(&[&LEADS[..], &LOSSES, &[EVEN, PROPOSAL], verdict].concat(), SIDES, lines).collect()
}

fn table_lines<'a>(lines: &[&'a str]) -> Vec<(usize, Fit<'a>)> {
    first(&[TABLE_HEAD], lines).map_or_else(Vec::new, |_| fits(&TABLE, SIDES, lines).collect())
}
