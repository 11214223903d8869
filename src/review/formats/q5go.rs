//! q5Go, for Black: `QLZV[visits:rate:komi:engine]` and `QKGV[visits:rate:lead:deviation:komi:engine]`.

use super::{Format, Node, Statement, properties};
use crate::Error;
use crate::review::Value;
use crate::review::notation::{count, fingerprint, number};
use crate::review::turning::Turning;

pub(super) const FORMAT: Format = Format { properties: properties::Q5GO, read, ..Format::NONE };

/// There is a value for each engine. The first sound one counts.
fn read(node: &Node) -> Option<Statement> {
    let with_lead = node.values("QKGV").find_map(|text| evaluation(&text, true));
    with_lead.or_else(|| node.values("QLZV").find_map(|text| evaluation(&text, false)))
}

fn evaluation(text: &str, has_lead: bool) -> Option<Statement> {
    let part = |index| text.split(':').nth(index).unwrap_or("").trim_ascii();
    let visits = count(part(0)).filter(|visits| *visits > 0)?;
    let value = Value::new(number(part(1)), number(part(2)).filter(|_| has_lead));
    let after = Value { engine: fingerprint(part(if has_lead { 5 } else { 3 })), ..value };
    after.is_known().then(|| Statement { after, visits: Some(visits), ..Statement::default() })
}

pub(super) fn turn(turning: &Turning, name: &str, values: &mut [String]) -> Result<(), Error> {
    let fields: &[&str] = if name == "QKGV" {
        &["{n}", "{rate}", "{lead}", "{n}", "{lead}"]
    } else {
        &["{n}", "{rate}", "{lead}"]
    };
    for value in values {
        let mut parts: Vec<String> = value.split(':').map(String::from).collect();
        for (part, field) in parts.chunks_mut(1).zip(fields) {
            turning.values(&[field], part);
        }
        *value = parts.join(":");
    }
    Ok(())
}
