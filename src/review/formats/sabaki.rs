//! Sabaki and Ogatak: `SBKV[38.25]SBKS[-1.4]`, or `OGSC` for the lead. Both are Black's.

use super::{Format, Node, Statement, bare, properties};
use crate::Error;
use crate::review::Value;
use crate::review::notation::number;
use crate::review::template::{Fit, LETTERS};
use crate::review::turning::Turning;

pub(super) const FORMAT: Format = Format { properties: properties::SABAKI, read, own_lines, ..Format::NONE };

fn read(node: &Node) -> Option<Statement> {
    let given = |name| number(&node.value(name)?);
    let rate = given("SBKV").map(|rate| rate / 100.0);
    let lead = given("SBKS").or_else(|| given("OGSC"));
    Some(Statement::of_position(Value::new(rate, lead)))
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
