//! Fox's Fine Art. Each candidate is a variation whose first move has `C[/"jueyi白55.0% | +1.5目]`, for that colour.

use super::{Format, Node, Statement, fits};
use crate::review::Value;
use crate::review::statement::Standing;
use crate::review::template::{Fit, Sides};

pub(super) const FORMAT: Format = Format { read, own_lines, ..Format::NONE };

const SIDES: Sides = &[["黑", "白"]];

pub(super) const WITH_LEAD: [&str; 2] = ["/\"jueyi{side}{n}% | {n}目", "jueyi{side}{n}% | {n}目"];
/// `10.0目以上` is only a bound, and after a dash comes the komi.
pub(super) const WITHOUT_LEAD: [&str; 8] = [
    "/\"jueyi{side}{n}%",
    "/\"jueyi{side}{n}% | {n}目以上",
    "/\"jueyi{side}{n}% - {lead}目",
    "/\"jueyi{side}{n}% - {lead}子",
    "jueyi{side}{n}%",
    "jueyi{side}{n}% | {n}目以上",
    "jueyi{side}{n}% - {lead}目",
    "jueyi{side}{n}% - {lead}子",
];

/// The first candidate's value stands for the position that it is played in.
fn read(node: &Node) -> Option<Statement> {
    let (at, tag) = own_lines(&node.lines).into_iter().next()?;
    let lead = fits(&WITH_LEAD, SIDES, &node.lines[at..=at]).next().and_then(|(_, tag)| tag.number(2));
    let value = Value::seen_by(tag.color(0)?, Some(tag.number(1)? / 100.0), lead);
    Some(Statement { after: value, before: value, standing: Standing::Proposed, ..Statement::default() })
}

fn own_lines<'a>(lines: &[&'a str]) -> Vec<(usize, Fit<'a>)> {
    if !lines.iter().any(|line| line.contains("jueyi")) {
        return Vec::new();
    }
    fits(&[&WITH_LEAD[..], &WITHOUT_LEAD].concat(), SIDES, lines).collect()
}
