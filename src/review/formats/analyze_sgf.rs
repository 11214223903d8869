//! analyze-sgf: a list in the comment, with `* Win rate: W 60.00%` and `* Score lead: W 0.90`.
//! Its early versions name the side once, as `As White:`. Candidates are variations with the same list.

use super::{Format, Node, Statement, ends_in_figure};
use crate::Color;
use crate::review::Value;
use crate::review::notation::{count, number, percentage};
use crate::review::statement::Standing;
use crate::text::{after, after_any, integer, leading_integer};

pub(super) const FORMAT: Format = Format::in_comments(read, mark);

const ITEMS: &str = "* Win rate|* Score |* Visits: |* Sequence: |* KataGo |* Black bad |* White bad ";
const HEADINGS: [&str; 4] = ["As Black:", "As White:", "Bad moves left", "The proposed variations"];

fn read(node: &Node) -> Option<Statement> {
    let item = |label| node.lines().find_map(|line| after(line, label));
    let named = item("As Black:").map(|_| Color::Black).or(item("As White:").map(|_| Color::White));
    let sided = |label| {
        let text = item(label)?;
        match text.split_once(' ') {
            Some((letter, figure)) => Some((Color::from_letter(letter)?, figure)),
            None => Some((named?, text)),
        }
    };
    let (side, rate) = sided("* Win rate: ")?;
    let lead = sided("* Score lead: ").and_then(|(side, lead)| Value::seen_by(side, None, number(lead)).lead);
    let after = Value { lead, ..Value::seen_by(side, percentage(rate), None) };
    let standing = match (item("A variation of move "), item("* KataGo top choice")) {
        (Some(_), _) => Standing::Proposed,
        (_, Some("")) => Standing::TopChoice,
        _ => Standing::Unknown,
    };
    Some(Statement { after, standing, visits: item("* Visits: ").and_then(count), ..Statement::default() })
}

fn is_variation(line: &str) -> bool {
    leading_integer(line).is_some() && line.ends_with(" visits)")
}

pub(in crate::review) fn has_judged(lines: &[&str]) -> bool {
    lines.iter().any(|line| line.starts_with("* Win rate: "))
}

fn is_of_list(line: &str) -> bool {
    let is_whole = ends_in_figure(line) || line.ends_with(" choice") || line.ends_with("pass");
    (after_any(line, ITEMS).is_some() && is_whole)
        || HEADINGS.contains(&line)
        || after_any(line, "Move |A variation of move ").and_then(integer).is_some()
        || is_variation(line)
}

fn mark(lines: &[&str], flags: &mut [bool]) {
    let find = |start| lines.iter().position(|line| line.starts_with(start));
    if let (Some(first), Some(last)) = (find("# Analyze-SGF Report"), find("Analyzed by ")) {
        let is_whole = lines[last].trim_end_matches('.').ends_with(')');
        flags.get_mut(first..last + usize::from(is_whole)).unwrap_or_default().fill(true);
    }
    let lists_variations =
        find("The proposed variations").is_some() && lines.iter().any(|line| is_variation(line));
    if lists_variations || has_judged(lines) {
        for (line, flag) in lines.iter().zip(flags) {
            *flag |= is_of_list(line);
        }
    }
}
