//! KaTrain's `KT[ownership][policy][search]`. The first two are 16-bit floats, one a point; the search is JSON.
//! Every number is for Black.

use super::packed::pack;
use super::{Format, MOST_CANDIDATES, Node, Setting, Statement, properties};
use crate::review::notation::fingerprint;
use crate::review::turning::Turning;
use crate::review::value::rounded;
use crate::review::{Candidate, Source, Value};
use crate::{Color, Error, ErrorKind};
use half::f16;
use serde::Deserialize;
use serde_json::{Map, Value as Json};
use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) const FORMAT: Format = Format { properties: properties::KATRAIN, read, ..Format::NONE };

#[derive(Deserialize)]
struct Analysis<'a> {
    #[serde(borrow)]
    root: Option<Search<'a>>,
    #[serde(borrow, default)]
    moves: BTreeMap<&'a str, Search<'a>>,
    /// This and `confirmed` are our engine's.
    network: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Search<'a> {
    winrate: Option<f64>,
    score_lead: Option<f64>,
    visits: Option<f64>,
    order: Option<f64>,
    prior: Option<f64>,
    #[serde(default)]
    confirmed: bool,
    #[serde(borrow, default)]
    pv: Vec<&'a str>,
}

impl Search<'_> {
    fn value(&self) -> Value {
        Value::new(self.winrate, self.score_lead)
    }

    fn visits(&self) -> Option<u32> {
        self.visits.map(|visits| visits as u32)
    }
}

fn read(node: &Node) -> Option<Statement> {
    read_values(&node.values("KT").take(3).collect::<Vec<_>>(), node.next, node.setting)
}

fn ownership(packed: &str, setting: &Setting) -> Option<Arc<[f32]>> {
    let bytes = setting.budget.unpack(packed)?;
    setting
        .ownership(bytes.as_chunks::<2>().0.iter().map(|float| f16::from_le_bytes(*float).to_f32()).collect())
}

pub(in crate::review) fn read_values(values: &[String], next: Color, setting: &Setting) -> Option<Statement> {
    let json = setting.budget.unpack(values.get(2)?)?;
    let Analysis { root, moves, network } = serde_json::from_slice(&json).ok()?;
    let engine = network.as_deref().map_or(0, fingerprint);
    let mut moves: Vec<_> = moves.into_iter().collect();
    // Stale entries share one place. Their names do not order them, since those change when the board turns.
    let rank = |search: &Search| {
        let merit = search.value().turned_to(next).win_rate.unwrap_or(0.0);
        (search.order.map_or(u32::MAX, |order| order as u32), !search.visits().unwrap_or(0), !merit.to_bits())
    };
    moves.sort_by_key(|(_, search)| rank(search));
    let gtp = &setting.gtp;
    let candidates = moves.iter().filter_map(|(name, search)| {
        let line = gtp.line(next, search.pv.iter().copied());
        let candidate = Candidate::new(
            gtp.played(next, name)?,
            Value { engine, ..search.value() },
            search.visits(),
            line,
        );
        Some(Candidate { prior: search.prior.filter(|prior| (0.0..=1.0).contains(prior)), ..candidate })
    });
    let visits = root.as_ref().and_then(Search::visits);
    Some(Statement {
        candidates: candidates.take(MOST_CANDIDATES).collect(),
        visits,
        ownership: ownership(&values[0], setting),
        source: network.map(|network| Source { network, visits: visits.unwrap_or(0) }),
        confirmed: moves
            .iter()
            .find(|(_, search)| search.confirmed)
            .and_then(|(name, _)| gtp.played(next, name)),
        ..Statement::of_position(Value { engine, ..root.as_ref().map(Search::value).unwrap_or_default() })
    })
}

fn turn_search(turning: &Turning, search: &mut Json) {
    let Json::Object(search) = search else { return };
    // These describe the board as it lay, and KaTrain does not read them back.
    search.retain(|key, _| !matches!(&**key, "symHash" | "thisHash" | "ownership"));
    for (key, field) in search {
        *field = match (&**key, &*field) {
            ("move" | "isSymmetryOf", Json::String(name)) => turning.moves(name).into(),
            ("pv", Json::Array(line)) => {
                line.iter().filter_map(Json::as_str).map(|name| turning.moves(name)).collect()
            }
            _ if !turning.swaps_colors() => continue,
            ("currentPlayer", player) => if player == "B" { "W" } else { "B" }.into(),
            ("winrate" | "rawWinrate" | "lcb", rate) => rate.as_f64().map(|rate| rounded(1.0 - rate)).into(),
            ("scoreLead" | "scoreMean" | "scoreSelfplay" | "rawLead" | "rawScoreSelfplay", points)
            | ("utility" | "utilityLcb", points) => points.as_f64().map(|points| -points).into(),
            _ => continue,
        };
    }
}

fn turned_analysis(turning: &Turning, json: &[u8]) -> Option<Vec<u8>> {
    let mut analysis: Map<String, Json> = serde_json::from_slice(json).ok()?;
    if let Some(root) = analysis.get_mut("root") {
        turn_search(turning, root);
    }
    if let Some(Json::Object(moves)) = analysis.get_mut("moves") {
        for (name, mut search) in std::mem::take(moves) {
            turn_search(turning, &mut search);
            moves.insert(turning.moves(&name), search);
        }
    }
    serde_json::to_vec(&analysis).ok()
}

fn turned_floats(turning: &Turning, mut bytes: Vec<u8>, is_for_black: bool) -> Vec<u8> {
    let (floats, _) = bytes.as_chunks_mut::<2>();
    turning.grid(floats);
    if is_for_black && turning.swaps_colors() {
        floats.iter_mut().for_each(|[_, high]| *high ^= 0x80);
    }
    bytes
}

/// A value that is damaged says nothing, and so stays as it is.
pub(super) fn turn(turning: &Turning, name: &str, values: &mut [String]) -> Result<(), Error> {
    for (part, value) in values.iter_mut().take(3).enumerate().filter(|_| name == "KT") {
        let turned = turning.budget.unpack(value).and_then(|bytes| match part {
            2 => turned_analysis(turning, &bytes),
            _ => Some(turned_floats(turning, bytes, part == 0)),
        });
        if turning.budget.is_used_up() {
            let message = "Too large: the limit is 128 MiB of KaTrain’s analysis a game.";
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        if let Some(bytes) = turned {
            *value = pack(&bytes);
        }
    }
    Ok(())
}
