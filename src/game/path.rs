//! Paths such as `30_2_5`: 30 steps along child 0, one into child 2, five along child 0.

use super::line::Turn;
use super::{Game, Way};
use crate::sgf::ROOT;
use crate::text::{integer, push_numbers, split};

pub(crate) fn path_text(turns: &[Turn], depth: usize) -> String {
    let (mut out, mut reached) = (String::new(), 0);
    for turn in turns {
        push_numbers(&mut out, "%_%_", &[(turn.depth - 1 - reached) as i32, turn.index as i32]);
        reached = turn.depth;
    }
    push_numbers(&mut out, "%", &[depth as i32 - reached as i32]);
    out
}

impl Game {
    /// Where the cursor is, in a form that [`Self::go_to`] takes. The root is `0`.
    pub fn path(&self) -> String {
        path_text(&self.line().turns, self.line().depth())
    }

    /// Goes to a path. True if there is such a node, even if the cursor was already there.
    pub fn go_to(&mut self, path: &str) -> bool {
        let (mut node, mut ways) = (ROOT, Vec::new());
        for (position, part) in split(path, b'_').enumerate() {
            let Some(number) = integer(part) else { return false };
            let (steps, index) = if position % 2 == 0 { (number, 0) } else { (1, number as usize) };
            for _ in 0..steps {
                let Some(way) = Way::of(self.tree(), node, index) else { return false };
                node = way.node;
                ways.push(way);
            }
        }
        self.cursor.follow(self.record.tree(), &ways);
        true
    }
}
