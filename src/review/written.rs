//! Reads back what the core wrote. That needs no repairs, which keeps them out of this module.

use crate::go::Size;
use crate::sgf::value::{board_size, closing_bracket};
use crate::sgf::{Prop, ROOT, Tree};
use std::sync::Arc;

pub(super) fn read(sgf: String) -> Tree {
    let source = Arc::new(sgf);
    let bytes = source.as_bytes();
    let mut tree = Tree::new(source.clone(), 0);
    let mut at = 0;
    let mut current = ROOT;
    let mut forks = Vec::new();
    let mut node_start = None;
    while let Some(&byte) = bytes.get(at) {
        if let Some(start) = node_start.take_if(|_| matches!(byte, b'(' | b')' | b';')) {
            current = tree.append_span(current, start, at);
        }
        match byte {
            b'[' => at = closing_bracket(bytes, at + 1),
            b';' => node_start = Some(at + 1),
            b'(' => forks.push(current),
            b')' => current = forks.pop().unwrap_or(ROOT),
            _ => {}
        }
        at += 1;
    }
    if tree.len() == 0 {
        tree.append(ROOT, "");
    }
    let is_board = |size: &Size| [size.width, size.height].iter().all(|side| (1..=Size::MAX).contains(side));
    tree.size = board_size(tree.raw(ROOT, Prop::SZ)).filter(is_board).unwrap_or(Size::STANDARD);
    tree
}
