//! Paths such as `30_2_5`: 30 steps along child 0, one into child 2, five along child 0.

use super::{Game, Line};
use crate::sgf::ROOT;
use crate::text::{integer, push_numbers, split};

impl Line {
    pub fn path(&self) -> String {
        let (mut out, mut reached) = (String::new(), 0);
        for turn in &self.turns {
            push_numbers(&mut out, "%_%_", &[(turn.depth - 1 - reached) as i32, turn.index as i32]);
            reached = turn.depth;
        }
        push_numbers(&mut out, "%", &[self.depth() as i32 - reached as i32]);
        out
    }
}

impl Game {
    /// Where the cursor is, in a form that [`Self::go_to`] takes. The root is `0`.
    pub fn path(&self) -> String {
        self.line.path()
    }

    /// Goes to a path. True if there is such a node, even if the cursor was already there.
    pub fn go_to(&mut self, path: &str) -> bool {
        let (mut node, mut indices) = (ROOT, Vec::new());
        for (position, part) in split(path, b'_').enumerate() {
            let Some(number) = integer(part) else { return false };
            let (steps, index) = if position % 2 == 0 { (number, 0) } else { (1, number as u32) };
            for _ in 0..steps {
                let Some(child) = self.tree.child(node, index as usize) else { return false };
                node = child;
                indices.push(index);
            }
        }
        self.follow(&indices);
        true
    }

    /// Takes these children in turn from the root, undoing only the steps that differ.
    pub(crate) fn follow(&mut self, indices: &[u32]) {
        let shared = self.line.nodes().windows(2).zip(indices);
        let shared = shared
            .take_while(|(pair, index)| self.tree.child(pair[0], **index as usize) == Some(pair[1]))
            .count();
        self.go_to_depth(shared);
        for index in &indices[shared..] {
            self.enter_variation(*index as usize);
        }
    }
}
