//! KataGo's own games: `C[0.62 0.38 0.00 1.5 v=400]` is White's wins, Black's wins, no result, and White's lead.
//! It is the search that chose the move, so it is of the position before it.

use super::{Format, Node, Statement, bare};
use crate::Color;
use crate::review::Value;
use crate::review::template::{Fit, LETTERS};

pub(super) const FORMAT: Format = Format { read, own_lines, is_before_move: |_, _| true, ..Format::NONE };

pub(super) const SEARCH: &str = "{share} {share} {n} {lead} v={n}";

fn search(line: &str) -> Option<Fit<'_>> {
    let (_, settings) = line.split_once(" v=")?;
    let mut template = String::from(SEARCH);
    for word in settings.split(' ').skip(1).take(4) {
        template += match word.split_once('=')? {
            ("rv", _) => " rv={n}",
            ("weight", _) => " weight={n}",
            ("result", result) if result.starts_with(['B', 'W']) => " result={letter}+{text}",
            ("result", _) => " result={text}",
            _ => return None,
        };
    }
    let fit = Fit::of(&template, line, LETTERS).filter(|_| line.is_ascii())?;
    let chances = fit.number(0)? + fit.number(1)? + fit.number(2)?;
    ((chances - 1.0).abs() < 0.03).then_some(fit)
}

fn read(node: &Node) -> Option<Statement> {
    let fit = node.lines.iter().find_map(|line| search(bare(line)))?;
    let value = Value::new(fit.number(1), fit.number(3).map(|lead| -lead));
    // In a match, each side's engine gives its own opinion.
    let mover = node.played.map_or(node.next, |played| played.color);
    let engine = if node.setting.has_two_players { Color::number(Some(mover)).into() } else { 0 };
    Some(Statement { before: Value { engine, ..value }, ..Statement::default() })
}

fn own_lines<'a>(lines: &[&'a str]) -> Vec<(usize, Fit<'a>)> {
    let is_settings = |line: &str| line.bytes().all(|byte| byte.is_ascii_graphic());
    let settings = |line| Fit::of("startTurnIdx={text}", line, LETTERS).filter(|_| is_settings(line));
    let fit = |line| search(line).or_else(|| settings(line));
    lines.iter().enumerate().filter_map(|(at, line)| Some((at, fit(bare(line))?))).collect()
}
