//! A tree as FF[4] text.

use super::scan::scan;
use super::value::line_break_length;
use super::{NodeId, Prop, ROOT, Tree, Type, Visit, Walk};

const LINE_LENGTH: usize = 72;

/// Appends the game to `out`, without the properties named in `omit`.
pub(crate) fn write_tree(tree: &Tree, omit: &[&str], out: &mut String) {
    let mut walk = Walk::from(ROOT);
    // For each open node, whether it started a variation.
    let mut parentheses: Vec<bool> = Vec::new();
    let mut line_start = out.len();
    let mut is_after_fork = true;
    while let Some(visit) = walk.step(tree) {
        match visit {
            Visit::Enter(id) => {
                if id != ROOT
                    && (is_after_fork || out.len() - line_start >= LINE_LENGTH || parentheses.len() == 1)
                {
                    out.push('\n');
                    line_start = out.len();
                }
                out.push_str(if is_after_fork { "(;" } else { ";" });
                write_node(tree, id, omit, out);
                parentheses.push(is_after_fork);
                is_after_fork = tree.is_fork(id);
            }
            Visit::Leave(_) => {
                out.push_str(if parentheses.pop() == Some(true) { ")" } else { "" });
                is_after_fork = true;
            }
        }
    }
    out.push('\n');
}

fn write_node(tree: &Tree, id: NodeId, omit: &[&str], out: &mut String) {
    if id == ROOT {
        out.push_str("FF[4]CA[UTF-8]");
    }
    for property in tree.properties(id) {
        let is_rewritten = id == ROOT && matches!(property.prop, Prop::FF | Prop::CA);
        // Without these two, the record would be of another game.
        let is_omitted = omit.contains(&property.name) && !matches!(property.prop, Prop::SZ | Prop::GM);
        if is_rewritten || is_omitted {
            continue;
        }
        out.push_str(property.name);
        for raw in property.values() {
            out.push('[');
            match property.prop.value_type() {
                Type::Labels | Type::Figure => push_with_line_feeds(&with_one_bare_colon(raw, false), out),
                // A version seldom has a colon; a program's name may.
                _ if property.prop == Prop::AP => push_with_line_feeds(&with_one_bare_colon(raw, true), out),
                _ => push_with_line_feeds(raw, out),
            }
            out.push(']');
        }
    }
}

/// Escapes every `:` of a composed value but the first or the last, which joins its two parts.
fn with_one_bare_colon(raw: &str, is_last: bool) -> String {
    let mut bare = Vec::new();
    let mut is_escaped = false;
    for (at, byte) in raw.bytes().enumerate() {
        if byte == b':' && !is_escaped {
            bare.push(at);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    let joint = if is_last { bare.last() } else { bare.first() };
    let mut out = String::new();
    let mut copied = 0;
    for at in bare.iter().filter(|at| Some(*at) != joint) {
        out.extend([&raw[copied..*at], "\\"]);
        copied = *at;
    }
    out + &raw[copied..]
}

fn push_with_line_feeds(mut raw: &str, out: &mut String) {
    loop {
        let mut at = 0;
        let length = loop {
            at = scan(raw.as_bytes(), at, 0xf8, 0x08);
            match line_break_length(&raw.as_bytes()[at..]) {
                0 if at < raw.len() => at += 1,
                0 => return out.push_str(raw),
                length => break length,
            }
        };
        out.extend([&raw[..at], "\n"]);
        raw = &raw[at + length..];
    }
}
