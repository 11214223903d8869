//! The comments of Lizzie and LizzieYzy: `Black's winrate: 44.0% (-1.5%)`, a lead, and `(net / 1.2k playouts)`.
//! The lead is for the colour that the first line names.

use super::{Format, Node, Statement, bare};
use crate::review::Value;
use crate::review::template::{Fit, Sides};

pub(super) const FORMAT: Format = Format { read, own_lines, ..Format::NONE };

pub(super) const SIDES: Sides = &[["Black", "White"], ["黑棋", "白棋"], ["黒", "白"], ["흑", "백"]];

pub(super) const RATE_LABELS: [&str; 7] =
    ["'s winrate", "winrate", "win rate", "胜率", "勝率", "の勝率", "승률"];
/// A setting takes the komi out of the lead, and only these labels show that it has not.
const EXACT_LEAD_LABELS: [&str; 2] = ["领先", "領先"];
const LEAD_LABELS: [&str; 8] = ["scoreMean", "lead", "领先", "領先", "盘面", "盤面", "目差", "리드"];
const DEVIATION_LABELS: [&str; 4] = ["stdev", "不确定度", "不確定度", "標準偏差"];
const VISIT_LABELS: [&str; 5] = ["playouts", "visits", "计算量", "計算量", "訪問数"];
const KOMI_LABELS: [&str; 5] = ["komi", "贴目", "貼目", "コミ", "덤"];

/// The one of `labels` that the line has.
fn label_in(line: &str, labels: &[&'static str]) -> Option<&'static str> {
    let line = line.to_ascii_lowercase();
    labels
        .iter()
        .copied()
        .filter(|label| line.contains(&label.to_ascii_lowercase()))
        .max_by_key(|label| label.len())
}

/// A figure may be followed by how much it has changed.
fn with_change<'a>(start: &str, change: &str, end: &str, line: &'a str) -> Option<Fit<'a>> {
    Fit::of_any(&[&format!("{start} {change}{end}"), &format!("{start}{end}")], line, SIDES)
}

fn rate(line: &str) -> Option<Fit<'_>> {
    SIDES.as_flattened().iter().find(|side| line.starts_with(**side))?;
    with_change(&format!("{{side}} {}: {{n}}%", label_in(line, &RATE_LABELS)?), "({n}%)", "", line)
}

fn lead<'a>(line: &'a str, labels: &[&'static str]) -> Option<Fit<'a>> {
    let deviation = label_in(line, &DEVIATION_LABELS).map(|label| format!(" {label}: {{n}}"));
    with_change(&format!("{}: {{n}}", label_in(line, labels)?), "({n})", &deviation.unwrap_or_default(), line)
}

fn visits(line: &str) -> Option<Fit<'_>> {
    Fit::of(&format!("({{text}} / {{n}} {})", label_in(line, &VISIT_LABELS)?), line, SIDES)
}

fn komi(line: &str) -> Option<Fit<'_>> {
    let start = format!("{}: {{lead}}", label_in(line, &KOMI_LABELS)?);
    let ends = ["", " pda: {n}", " 激进度: {n}"];
    ends.iter().find_map(|end| Fit::of(&[&start, *end].concat(), line, SIDES))
}

fn read(node: &Node) -> Option<Statement> {
    // There, each comment is a move late.
    if node.setting.is_lizzie_engine_game {
        return None;
    }
    let mut lines = node.lines.iter().map(|line| bare(line));
    let rate = lines.find_map(rate)?;
    let lead = lines.next().and_then(|line| lead(line, &EXACT_LEAD_LABELS)?.number(0));
    Some(Statement::of_position(Value::seen_by(rate.color(0)?, Some(rate.number(1)? / 100.0), lead)))
}

fn own_lines<'a>(lines: &[&'a str]) -> Vec<(usize, Fit<'a>)> {
    let mut own: Vec<(usize, Fit)> = Vec::new();
    for (at, line) in lines.iter().map(|line| bare(line)).enumerate() {
        let is_in_block = own.last().is_some_and(|(last, _)| last + 1 == at);
        let next = || lead(line, &LEAD_LABELS).or_else(|| visits(line)).or_else(|| komi(line));
        own.extend(rate(line).or_else(|| is_in_block.then(next)?).map(|fit| (at, fit)));
    }
    own
}
