//! Fox's Fine Art. Each candidate is a variation whose first move has `C[/"jueyi白55.0% | +1.5目]`, for that colour.

use super::{Format, Node, Statement};
use crate::Color;
use crate::review::Value;
use crate::review::notation::number;
use crate::review::statement::Standing;
use crate::text::after;

pub(super) const FORMAT: Format = Format::in_comments(read, mark);

/// The value, and what follows its rate.
fn tag(line: &str) -> Option<(Value, &str)> {
    let rest = after(line.trim_start_matches(['/', '"']), "jueyi")?;
    let (side, rest) = match after(rest, "黑") {
        Some(rest) => (Color::Black, rest),
        None => (Color::White, after(rest, "白")?),
    };
    let (rate, rest) = rest.split_once('%')?;
    // After a dash comes the komi; and `10.0目以上` is only a bound.
    let lead = after(rest.trim_ascii(), "|").and_then(|lead| number(lead.strip_suffix('目')?));
    Some((Value::seen_by(side, Some(number(rate)? / 100.0), lead), rest))
}

/// The first candidate's value stands for the position that it is played in.
fn read(node: &Node) -> Option<Statement> {
    let (value, _) = node.lines().find_map(tag)?;
    Some(Statement { after: value, before: value, standing: Standing::Proposed, ..Statement::default() })
}

fn mark(lines: &[&str], flags: &mut [bool]) {
    let is_figure = |character: char| character.is_ascii_digit() || " |+-.目子以上".contains(character);
    for (line, flag) in lines.iter().zip(flags) {
        *flag |= tag(line).is_some_and(|(_, rest)| rest.chars().all(is_figure));
    }
}
