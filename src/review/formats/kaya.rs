//! Kaya's `KA[{"w":0.52,"s":0.4,"v":64,"m":[{"m":"C3","p":0.4}]}]`: Black's win rate and lead after the node's move,
//! the visits, and the next moves, each with its probability.

use super::{Format, MOST_CANDIDATES, Node, Statement, properties};
use crate::Error;
use crate::review::turning::Turning;
use crate::review::value::rounded;
use crate::review::{Candidate, Value};
use crate::sgf::Type;
use crate::sgf::value::{escape, unescape};
use serde::Deserialize;
use serde_json::{Map, Value as Json};

pub(super) const FORMAT: Format = Format { properties: properties::KAYA, read, ..Format::NONE };

#[derive(Deserialize)]
struct Analysis {
    w: Option<f64>,
    s: Option<f64>,
    v: Option<f64>,
    #[serde(default)]
    m: Vec<Suggestion>,
}

#[derive(Deserialize)]
struct Suggestion {
    m: String,
    p: Option<f64>,
}

fn read(node: &Node) -> Option<Statement> {
    let Analysis { w, s, v, m } = serde_json::from_slice(node.value("KA")?.as_bytes()).ok()?;
    let candidate = |Suggestion { m, p }| {
        let candidate =
            Candidate::new(node.setting.gtp.played(node.next, &m)?, Value::default(), None, Vec::new());
        Some(Candidate { prior: p.filter(|prior| (0.0..=1.0).contains(prior)), ..candidate })
    };
    Some(Statement {
        candidates: m.into_iter().filter_map(candidate).take(MOST_CANDIDATES).collect(),
        visits: v.map(|visits| visits as u32),
        ..Statement::of_position(Value::new(w, s))
    })
}

fn turned(turning: &Turning, raw: &str) -> Option<String> {
    let mut analysis: Map<String, Json> =
        serde_json::from_slice(unescape(raw, Type::Opaque).as_bytes()).ok()?;
    // Any other key is of the board as it lay.
    analysis.retain(|key, _| matches!(&**key, "w" | "s" | "v" | "m"));
    for (key, field) in &mut analysis {
        match (&**key, field.as_f64().filter(|_| turning.swaps_colors())) {
            ("w", Some(rate)) => *field = rounded(1.0 - rate).into(),
            ("s", Some(lead)) => *field = (-lead).into(),
            ("m", _) => {
                for name in field.as_array_mut()?.iter_mut().filter_map(|suggestion| suggestion.get_mut("m"))
                {
                    *name = turning.moves(name.as_str()?).into();
                }
            }
            _ => {}
        }
    }
    Some(escape(std::str::from_utf8(&serde_json::to_vec(&analysis).ok()?).ok()?))
}

/// A value that is damaged says nothing, and so stays as it is.
pub(super) fn turn(turning: &Turning, _: &str, values: &mut [String]) -> Result<(), Error> {
    for value in values {
        if let Some(turned) = turned(turning, value) {
            *value = turned;
        }
    }
    Ok(())
}
