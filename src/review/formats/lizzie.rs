//! Lizzie and LizzieYzy: `LZ[engine rate visits lead⏎move D4 visits 900 winrate 5600 scoreMean 0.9 pv D4 Q4 info …]`.
//! The first line's rate is for the side that has just moved. Its lead, and the candidates, are for the other.

use super::{Format, MOST_CANDIDATES, Node, Statement, properties};
use crate::Error;
use crate::review::notation::{count, number};
use crate::review::turning::Turning;
use crate::review::{Candidate, Value};

pub(super) const FORMAT: Format = Format { properties: properties::LIZZIE, read, ..Format::NONE };

fn read(node: &Node) -> Option<Statement> {
    let engines = [("LZ", 0), ("LZOP", 0), ("LZ2", 1), ("LZOP2", 1)];
    engines.iter().find_map(|(name, engine)| evaluation(node, &node.value(name)?, *engine))
}

fn evaluation(node: &Node, text: &str, engine: u64) -> Option<Statement> {
    let (header, list) = text.split_once('\n').unwrap_or((text, ""));
    // A space at the start follows an engine without a name.
    let mut words = header.trim_ascii_end().split(' ').skip(1);
    let rate = number(words.next()?)? / 100.0;
    // Where it has not looked, Lizzie makes a rate up.
    let visits = count(words.next()?).filter(|visits| *visits > 0)?;
    let list: Vec<&str> = list.split_ascii_whitespace().take_while(|word| *word != "ownership").collect();
    let candidates: Vec<_> = list
        .split(|word| *word == "info")
        .filter_map(|words| candidate(node, words, engine))
        .take(MOST_CANDIDATES)
        .collect();
    let lead = match words.next() {
        Some(lead) => Value::seen_by(node.next, None, number(lead)).lead,
        None => candidates.first().and_then(|best| best.value.lead),
    };
    let after = Value { lead, engine, ..Value::seen_by(node.next.opponent(), Some(rate), None) };
    Some(Statement { after, candidates, visits: Some(visits), ..Statement::default() })
}

fn candidate(node: &Node, words: &[&str], engine: u64) -> Option<Candidate> {
    let from = |key| words.iter().copied().skip_while(move |word| *word != key).skip(1);
    let given = |key| number(from(key).next()?);
    let value = Value::seen_by(node.next, given("winrate").map(|rate| rate / 10_000.0), given("scoreMean"));
    Some(Candidate::new(
        node.setting.gtp.played(node.next, from("move").next()?)?,
        Value { engine, ..value },
        from("visits").next().and_then(count),
        node.setting.gtp.line(node.next, from("pv")),
    ))
}

/// No number names a colour, so only the points change.
pub(super) fn turn(turning: &Turning, _: &str, values: &mut [String]) -> Result<(), Error> {
    for value in values.iter_mut().filter(|_| !turning.swaps_colors()) {
        let Some(start) = value.find(['\r', '\n']) else { continue };
        let (header, list) = value.split_at(start);
        let (list, ownership) = list.split_at(list.find("ownership").unwrap_or(list.len()));
        let mut ownership: Vec<&str> = ownership.split_ascii_whitespace().collect();
        turning.grid(ownership.get_mut(1..).unwrap_or_default());
        *value = [header, &turning.moves(list), &ownership.join(" ")].concat();
    }
    Ok(())
}
