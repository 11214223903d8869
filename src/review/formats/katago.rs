//! KataGo's own games: `C[0.62 0.38 0.00 1.5 v=400]` is White's wins, Black's wins, no result, and White's lead.
//! It is the search that chose the move, so it is of the position before it.

use super::{Format, Node, Statement};
use crate::Color;
use crate::review::Value;
use crate::review::notation::number;

pub(super) const FORMAT: Format = Format::in_comments(read, mark);

fn value_in(line: &str) -> Option<Value> {
    let mut words = line.split_ascii_whitespace();
    let mut next = || number(words.next()?);
    let (white, black, void, lead) = (next()?, next()?, next()?, next()?);
    let is_sound = (white + black + void - 1.0).abs() < 0.03
        && words.next()?.starts_with("v=")
        && words.all(|word| word.contains('='));
    is_sound.then(|| Value::seen_by(Color::Black, Some(black), Some(-lead)))
}

fn read(node: &Node) -> Option<Statement> {
    // In a match, each side's engine gives its own opinion.
    let mover = node.played.map_or(node.next, |played| played.color);
    let engine = if node.setting.has_two_players { Color::number(Some(mover)).into() } else { 0 };
    Some(Statement { before: Value { engine, ..node.lines().find_map(value_in)? }, ..Statement::default() })
}

fn mark(lines: &[&str], flags: &mut [bool]) {
    for (line, flag) in lines.iter().zip(flags) {
        *flag |= value_in(line).is_some() || (line.starts_with("startTurnIdx=") && !line.contains(' '));
    }
}
