//! q5Go, for Black: `QLZV[visits:rate:komi:engine]` and `QKGV[visits:rate:lead:deviation:komi:engine]`.

use super::{Format, Node, Statement};
use crate::Color;
use crate::review::Value;
use crate::review::notation::{count, fingerprint, number};
use crate::text::field;

pub(super) const FORMAT: Format = Format::in_properties("QKGV QLZV", read);

/// There is a value for each engine. The first sound one counts.
fn read(node: &Node) -> Option<Statement> {
    let with_lead = node.values("QKGV").find_map(|text| evaluation(&text, true));
    with_lead.or_else(|| node.values("QLZV").find_map(|text| evaluation(&text, false)))
}

fn evaluation(text: &str, has_lead: bool) -> Option<Statement> {
    let part = |index| field(text, b':', index);
    let visits = count(part(0)).filter(|visits| *visits > 0)?;
    let value = Value::seen_by(Color::Black, number(part(1)), number(part(2)).filter(|_| has_lead));
    let after = Value { engine: fingerprint(part(if has_lead { 5 } else { 3 })), ..value };
    after.is_known().then(|| Statement { after, visits: Some(visits), ..Statement::default() })
}
