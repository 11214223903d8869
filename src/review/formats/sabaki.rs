//! Sabaki and Ogatak: `SBKV[38.25]SBKS[-1.4]`, or `OGSC` for the lead. Both are Black's.

use super::{Format, Node, Statement};
use crate::Color;
use crate::review::Value;
use crate::review::notation::number;
use crate::text::{after_any, integer};

pub(super) const FORMAT: Format = Format { mark, ..Format::in_properties("SBKV SBKS OGSC OGWI OGWC", read) };

fn read(node: &Node) -> Option<Statement> {
    let given = |name| number(&node.value(name)?);
    let (rate, lead) = (given("SBKV").map(|rate| rate / 100.0), given("SBKS").or_else(|| given("OGSC")));
    Some(Statement::of_position(Value::seen_by(Color::Black, rate, lead)))
}

/// Some scripts that write `SBKV` repeat it as the comment, with the visits below: `0.493⏎7544`.
fn mark(lines: &[&str], flags: &mut [bool]) {
    if let [rate, visits, ..] = lines
        && after_any(rate, "0.|1.").is_some_and(|digits| digits.len() == 3 && integer(digits).is_some())
        && integer(visits).is_some()
    {
        flags[..2].fill(true);
    }
}
