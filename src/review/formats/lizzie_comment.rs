//! The comments of Lizzie and LizzieYzy: `Black's winrate: 44.0% (-1.5%)`, a lead, and `(net / 1.2k playouts)`.

use super::{Format, Node, Statement, ends_in_figure, labelled};
use crate::Color;
use crate::review::Value;
use crate::review::notation::{number, percentage};
use crate::text::after_any;

pub(super) const FORMAT: Format = Format::in_comments(read, mark);

const RATE_LABELS: [&str; 5] = ["winrate", "win rate", "胜率", "勝率", "승률"];
const LEAD_LABELS: [&str; 6] = ["scoreMean", "lead", "领先", "領先", "盘面", "盤面"];
const KOMI_LABELS: [&str; 4] = ["komi", "Komi", "贴目", "貼目"];

fn rate_in(line: &str) -> Option<(Color, f64)> {
    let (label, rest) = labelled(line)?;
    let (side, label) = match after_any(label, "Black's|Black|黑棋|黒の|黒|흑") {
        Some(label) => (Color::Black, label),
        None => (Color::White, after_any(label, "White's|White|白棋|白の|白|백")?),
    };
    let (rate, change) = rest.split_once(' ').unwrap_or((rest, "()"));
    let is_sound = RATE_LABELS.contains(&label.trim_ascii()) && change.trim_ascii().starts_with('(');
    Some((side, percentage(rate)?)).filter(|_| is_sound && change.ends_with(')'))
}

/// The figure after one of these labels.
fn figure(line: &str, labels: &[&str]) -> Option<f64> {
    let (_, rest) = labelled(line).filter(|(label, _)| labels.contains(label))?;
    number(rest.split_ascii_whitespace().next()?)
}

fn read(node: &Node) -> Option<Statement> {
    // There, each comment is a move late.
    if node.setting.is_lizzie_engine_game {
        return None;
    }
    let mut lines = node.lines();
    let (side, rate) = lines.find_map(rate_in)?;
    // A setting takes the komi out of the lead, and only the Chinese labels show whether it has.
    let lead = lines.next().and_then(|line| figure(line, &["领先", "領先"]));
    Some(Statement::of_position(Value::seen_by(side, Some(rate), lead)))
}

fn mark(lines: &[&str], flags: &mut [bool]) {
    let mut is_in_block = false;
    for (line, flag) in lines.iter().zip(flags) {
        let goes_on = || {
            let has_figure = figure(line, &LEAD_LABELS).or(figure(line, &KOMI_LABELS)).is_some();
            (line.starts_with('(') && line.ends_with(')') && line.contains(" / "))
                || (has_figure && ends_in_figure(line))
        };
        is_in_block = rate_in(line).is_some() || (is_in_block && goes_on());
        *flag |= is_in_block;
    }
}
