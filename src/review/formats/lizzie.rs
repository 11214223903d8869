//! Lizzie and LizzieYzy: `LZ[engine rate visits lead⏎move D4 visits 900 winrate 5600 scoreMean 0.9 pv D4 Q4 info …]`.
//! The first line's rate is for the side that has just moved. Its lead, the candidates and the `ownership`
//! after them are for the other.

use super::{Format, MOST_CANDIDATES, Node, Statement, properties};
use crate::review::notation::{count, number};
use crate::review::turning::Turning;
use crate::review::{Candidate, Value};
use crate::{Color, Error};

pub(super) const FORMAT: Format = Format { properties: properties::LIZZIE, read, ..Format::NONE };

fn read(node: &Node) -> Option<Statement> {
    let engines = [("LZ", 0), ("LZOP", 0), ("LZ2", 1), ("LZOP2", 1)];
    engines.iter().find_map(|(name, engine)| evaluation(node, &node.value(name)?, *engine))
}

fn evaluation(node: &Node, text: &str, engine: u64) -> Option<Statement> {
    let (header, list) = text.split_once('\n').unwrap_or((text, ""));
    // A space at the start follows an engine without a name. A name may have several words, and even numbers.
    let words: Vec<&str> = header.trim_ascii_end().split(' ').skip(1).collect();
    let is_start = |pair: &[&str]| {
        let is_count =
            count(pair[1]).is_some() && (!pair[1].contains(['.', ',']) || number(pair[1]).is_none());
        pair[0].contains(['.', ',']) && number(pair[0]).is_some() && is_count
    };
    let start = words.windows(2).position(is_start).unwrap_or(0);
    // LizzieYzy Next adds settings, such as `wrn=0.04`.
    let mut words = words[start..].iter().copied().filter(|word| !word.contains('='));
    let rate = number(words.next()?)? / 100.0;
    // Where it has not looked, Lizzie makes a rate up.
    let visits = count(words.next()?).filter(|visits| *visits > 0)?;
    let (list, ownership) = list.split_once("ownership").unwrap_or((list, ""));
    let sign = if node.next == Color::Black { 1.0 } else { -1.0 };
    let ownership = ownership.split_ascii_whitespace().map_while(number).map(|share| sign * share as f32);
    let ownership = node.setting.ownership(ownership.collect());
    let list: Vec<&str> = list.split_ascii_whitespace().collect();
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
    Some(Statement { after, candidates, visits: Some(visits), ownership, ..Statement::default() })
}

fn candidate(node: &Node, words: &[&str], engine: u64) -> Option<Candidate> {
    let from = |key| words.iter().copied().skip_while(move |word| *word != key).skip(1);
    let given = |key| number(from(key).next()?);
    let value = Value::seen_by(node.next, given("winrate").map(|rate| rate / 10_000.0), given("scoreMean"));
    let candidate = Candidate::new(
        node.setting.gtp.played(node.next, from("move").next()?)?,
        Value { engine, ..value },
        from("visits").next().and_then(count),
        node.setting.gtp.line(node.next, from("pv")),
    );
    let prior = given("prior").map(|prior| prior / 10_000.0).filter(|prior| (0.0..=1.0).contains(prior));
    Some(Candidate { prior, ..candidate })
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
