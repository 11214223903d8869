//! Sabaki and Ogatak: `SBKV[38.25]SBKS[-1.4]`, or `OGSC` for the lead. Both are Black's.

use super::{Format, Node, Statement, bare, properties};
use crate::Error;
use crate::review::Value;
use crate::review::notation::{count, number};
use crate::review::statement::Standing;
use crate::review::template::{Fit, LETTERS};
use crate::review::turning::Turning;

pub(super) const FORMAT: Format = Format { properties: properties::SABAKI, read, own_lines, ..Format::NONE };

fn read(node: &Node) -> Option<Statement> {
    let given = |name| number(&node.value(name)?);
    let rate = given("SBKV").map(|rate| rate / 100.0);
    let lead = given("SBKS").or_else(|| given("OGSC"));
    let value = Value::new(rate, lead);
    if own_lines(&node.lines).is_empty() {
        return Some(Statement::of_position(value));
    }
    // Only the game's moves have the property. The engine's lines have the comment alone.
    let standing = match (value.is_known(), node.value("TE")) {
        (false, _) => Standing::Proposed,
        (true, Some(_)) => Standing::TopChoice,
        (true, None) => Standing::Unknown,
    };
    let after = value.or(Value::new(number(bare(node.lines[0])), None));
    Some(Statement { after, standing, visits: count(bare(node.lines[1])), ..Statement::default() })
}

pub(super) fn turn(turning: &Turning, name: &str, values: &mut [String]) -> Result<(), Error> {
    match name {
        "SBKV" => turning.values(&["{percent}"], values),
        "SBKS" | "OGSC" => turning.values(&["{lead}"], values),
        _ => {}
    }
    Ok(())
}

/// Some scripts that write `SBKV` repeat it as the comment, with the visits below: `0.493⏎7544`.
/// They mark the engine's first choice with `TE`.
fn own_lines<'a>(lines: &[&'a str]) -> Vec<(usize, Fit<'a>)> {
    let [rate, visits, ..] = lines else { return Vec::new() };
    let rate = bare(rate);
    let visits = bare(visits);
    let is_rate = matches!(rate.as_bytes(), [b'0' | b'1', b'.', _, _, b'0'..=b'9']);
    let is_count = visits.bytes().all(|digit| digit.is_ascii_digit());
    match (Fit::of("{rate}", rate, LETTERS), Fit::of("{n}", visits, LETTERS)) {
        (Some(rate), Some(visits)) if is_rate && is_count => vec![(0, rate), (1, visits)],
        _ => Vec::new(),
    }
}
