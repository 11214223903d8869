//! Sabaki and Ogatak: `SBKV[38.25]SBKS[-1.4]`, or `OGSC` for the lead. Both are Black's.

use super::{Format, Node, Statement};
use crate::Color;
use crate::review::Value;
use crate::review::notation::number;

pub(super) const FORMAT: Format = Format::in_properties("SBKV SBKS OGSC OGWI OGWC", read);

fn read(node: &Node) -> Option<Statement> {
    let given = |name| number(&node.value(name)?);
    let (rate, lead) = (given("SBKV").map(|rate| rate / 100.0), given("SBKS").or_else(|| given("OGSC")));
    Some(Statement::of_position(Value::seen_by(Color::Black, rate, lead)))
}
