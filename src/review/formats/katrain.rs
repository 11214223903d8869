//! KaTrain's `KT[ownership][policy][search]`. Only the search is unpacked: JSON, with every number for Black.

use super::json::Json;
use super::packed::unpack;
use super::{Format, Node, Statement};
use crate::Color;
use crate::review::{Candidate, Value};
use crate::sort::sorted_indices;

pub(super) const FORMAT: Format = Format::in_properties("KT KTV", read);

const MOST_BYTES_A_NODE: usize = 2 << 20;
const MOST_BYTES_A_GAME: usize = 128 << 20;

fn read(node: &Node) -> Option<Statement> {
    let unpacked = &node.setting.unpacked;
    let limit = MOST_BYTES_A_NODE.min(MOST_BYTES_A_GAME.saturating_sub(unpacked.get()));
    let text = unpack(&node.values("KT").nth(2)?, limit, unpacked)?;
    let (mut statement, mut moves) = (Statement::default(), Vec::new());
    for (key, part) in Json::of(&text).members() {
        match key {
            "root" => {
                let root = Search::of(part);
                (statement.after, statement.visits) = (root.value, root.visits);
            }
            "moves" => {
                moves.extend(part.members().filter_map(|(name, search)| candidate(node, name, search)))
            }
            _ => {}
        }
    }
    let order = sorted_indices(moves.len(), &|a, b| moves[a].0 < moves[b].0);
    statement.candidates = order.into_iter().map(|at| moves[at].1.clone()).collect();
    Some(statement)
}

/// With its place in the engine's order.
fn candidate(node: &Node, name: &str, search: Json) -> Option<(f64, Candidate)> {
    let (gtp, search) = (&node.setting.gtp, Search::of(search));
    let line = gtp.line(node.next, search.line.items().map_while(Json::text));
    Some((search.order, Candidate::new(gtp.played(node.next, name)?, search.value, search.visits, line)))
}

struct Search<'a> {
    value: Value,
    visits: Option<u32>,
    order: f64,
    line: Json<'a>,
}

impl<'a> Search<'a> {
    fn of(object: Json<'a>) -> Self {
        let (mut rate, mut lead, mut visits, mut order, mut line) = (None, None, None, None, Json::of(""));
        for (key, part) in object.members() {
            match key {
                "winrate" => rate = part.number(),
                "scoreLead" => lead = part.number(),
                "visits" => visits = part.number().map(|visits| visits as u32),
                "order" => order = part.number(),
                "pv" => line = part,
                _ => {}
            }
        }
        Self {
            value: Value::seen_by(Color::Black, rate, lead),
            visits,
            order: order.unwrap_or(f64::MAX),
            line,
        }
    }
}
