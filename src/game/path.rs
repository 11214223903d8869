//! Paths such as `30_2_5`: 30 steps along child 0, one into child 2, five along child 0.

use super::line::Turn;
use super::{Cursor, Game, Way};
use crate::decimal::integer;
use crate::sgf::Tree;

pub(crate) fn path_text(turns: &[Turn], depth: usize) -> String {
    let mut out = String::new();
    let mut reached = 0;
    for turn in turns {
        out.push_str(&format!("{}_{}_", turn.depth - 1 - reached, turn.index));
        reached = turn.depth;
    }
    out.push_str(&(depth as i32 - reached as i32).to_string());
    out
}

/// The turns that a path takes, and the depth at which it ends.
fn read_path(path: &str) -> Option<(Vec<Turn>, u32)> {
    let mut turns = Vec::new();
    let mut depth = 0u32;
    for (position, part) in path.split('_').enumerate() {
        let number = u32::try_from(integer(part)?).ok()?;
        let is_turn = position % 2 == 1;
        depth = depth.checked_add(if is_turn { 1 } else { number })?;
        if is_turn && number > 0 {
            turns.push(Turn { depth, index: number });
        }
    }
    Some((turns, depth))
}

impl Game {
    /// Where the cursor is, in a form that [`Self::go_to`] takes. The root is `0`.
    pub fn path(&self) -> String {
        self.cursor.path()
    }

    /// The path of the node that [`Self::last`] would go to.
    #[cfg(feature = "review")]
    pub(crate) fn end_of_line(&self) -> String {
        let mut cursor = self.cursor.clone();
        cursor.go_to_depth(self.tree(), usize::MAX, super::Forward::AsLastTaken);
        cursor.path()
    }

    /// Goes to a path. True if there is such a node, even if the cursor was already there.
    pub fn go_to(&mut self, path: &str) -> bool {
        self.cursor.go_to(self.record.tree(), path)
    }
}

impl Cursor {
    pub fn path(&self) -> String {
        path_text(&self.line().turns, self.line().depth())
    }

    pub fn go_to(&mut self, tree: &Tree, path: &str) -> bool {
        let Some((turns, depth)) = read_path(path) else { return false };
        // Only the part that differs from the cursor's line is walked.
        let line = self.line();
        let same_turns = turns.iter().zip(&line.turns).take_while(|(one, other)| one == other).count();
        let forks =
            [&turns, &line.turns].map(|turns| turns.get(same_turns).map_or(u32::MAX, |turn| turn.depth - 1));
        let shared = forks.into_iter().fold(depth.min(line.depth() as u32), u32::min);
        let mut turns = turns[same_turns..].iter().peekable();
        let mut node = line.nodes()[shared as usize];
        let mut ways = Vec::new();
        for reached in shared + 1..=depth {
            let index = turns.next_if(|turn| turn.depth == reached).map_or(0, |turn| turn.index);
            let Some(way) = Way::of(tree, node, index as usize) else { return false };
            node = way.node;
            ways.push(way);
        }
        self.back_to_depth(tree, shared as usize);
        for way in ways {
            self.take(tree, way);
        }
        true
    }
}
