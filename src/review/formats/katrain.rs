//! KaTrain's `KT[ownership][policy][search]`. The first two are 16-bit floats, one a point; the search is JSON.
//! Every number is for Black.

use super::packed::pack;
use super::{Format, MOST_CANDIDATES, Node, Statement, properties};
use crate::review::turning::Turning;
use crate::review::value::rounded;
use crate::review::{Candidate, Value};
use crate::{Error, ErrorKind};
use serde::Deserialize;
use serde_json::{Map, Value as Json};
use std::collections::BTreeMap;

pub(super) const FORMAT: Format = Format { properties: properties::KATRAIN, read, ..Format::NONE };

#[derive(Deserialize)]
struct Analysis<'a> {
    #[serde(borrow)]
    root: Option<Search<'a>>,
    #[serde(borrow, default)]
    moves: BTreeMap<&'a str, Search<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Search<'a> {
    winrate: Option<f64>,
    score_lead: Option<f64>,
    visits: Option<f64>,
    order: Option<f64>,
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
    let json = node.setting.budget.unpack(&node.values("KT").nth(2)?)?;
    let Analysis { root, moves } = serde_json::from_slice(&json).ok()?;
    let mut moves: Vec<_> = moves.into_iter().collect();
    // Stale entries share one place. Their names do not order them, since those change when the board turns.
    let rank = |search: &Search| {
        let merit = search.value().turned_to(node.next).win_rate.unwrap_or(0.0);
        (search.order.map_or(u32::MAX, |order| order as u32), !search.visits().unwrap_or(0), !merit.to_bits())
    };
    moves.sort_by_key(|(_, search)| rank(search));
    let gtp = &node.setting.gtp;
    let candidates = moves.iter().filter_map(|(name, search)| {
        let line = gtp.line(node.next, search.pv.iter().copied());
        Some(Candidate::new(gtp.played(node.next, name)?, search.value(), search.visits(), line))
    });
    Some(Statement {
        candidates: candidates.take(MOST_CANDIDATES).collect(),
        visits: root.as_ref().and_then(Search::visits),
        ..Statement::of_position(root.as_ref().map(Search::value).unwrap_or_default())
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
