//! Searches a game with all its variations. They are indexed only for as long as that takes, so they cost no memory.
//!
//! Each is a line of its own, which starts with the position at its fork and goes on by first children.

use super::block::{AnyBlock, LANES};
use super::change_log::ChangeLog;
use super::matcher::{Found, Matcher};
use crate::Error;
use crate::game::{Turn, path_text};
use crate::go::Color;
use crate::sgf::{NodeId, ROOT, Replay, Tree, Visit, Walk};

/// The start of a line. The main line's is the root.
#[derive(Clone, Copy, Default)]
struct Fork {
    /// The line that it is on.
    line: u32,
    depth: u32,
    move_number: u32,
    /// Which child of the fork the line takes.
    child: u32,
}

/// A node between the root and where the walk is.
#[derive(Clone, Copy)]
struct Ancestor {
    line: u32,
    move_number: u32,
    children_entered: u32,
}

pub(super) struct VariationSearch {
    tree: Tree,
    winner: Option<Color>,
    walk: Walk,
    replay: Replay,
    ancestors: Vec<Ancestor>,
    /// For each line so far. A lane's id is an index into this.
    forks: Vec<Fork>,
    log: ChangeLog,
    block: Option<AnyBlock>,
    /// With its depth and its move number counted from the root.
    first: Option<Found>,
}

impl VariationSearch {
    pub fn new(tree: Tree, winner: Option<Color>) -> Self {
        Self {
            walk: Walk::from(ROOT),
            replay: Replay::before_root(&tree),
            tree,
            winner,
            ancestors: Vec::new(),
            forks: Vec::new(),
            log: ChangeLog::default(),
            block: None,
            first: None,
        }
    }

    /// Goes through a block's worth of lines. Returns whether any are left.
    pub fn step(&mut self, matcher: &mut Matcher) -> Result<bool, Error> {
        let enough = self.forks.len() + LANES;
        while self.forks.len() < enough {
            match self.walk.step(&self.tree) {
                Some(Visit::Enter(node)) => self.enter(node, matcher)?,
                Some(Visit::Leave(_)) => {
                    self.ancestors.pop();
                    self.replay.pop(&self.tree);
                }
                None => {
                    self.search_block(matcher);
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn enter(&mut self, node: NodeId, matcher: &mut Matcher) -> Result<(), Error> {
        let depth = self.ancestors.len().saturating_sub(1) as u32;
        let parent = self.ancestors.last_mut().map(|parent| {
            parent.children_entered += 1;
            Fork {
                line: parent.line,
                depth,
                move_number: parent.move_number,
                child: parent.children_entered - 1,
            }
        });
        let line = match parent {
            Some(Fork { child: 0, line, .. }) => line,
            _ => self.add_line(node, parent, matcher)?,
        };
        let move_number =
            parent.unwrap_or_default().move_number + u32::from(self.tree.move_at(node).is_some());
        self.ancestors.push(Ancestor { line, move_number, children_entered: 0 });
        self.replay.push(&self.tree, node);
        Ok(())
    }

    fn add_line(&mut self, node: NodeId, fork: Option<Fork>, matcher: &mut Matcher) -> Result<u32, Error> {
        self.log.record(&self.tree, fork.map(|_| (&self.replay.board, node)))?;
        if self.block.as_ref().is_some_and(|block| !block.can_take(&self.log)) {
            self.search_block(matcher);
        }
        let line = self.forks.len() as u32;
        self.forks.push(fork.unwrap_or_default());
        self.block.get_or_insert_with(|| AnyBlock::new(&self.log)).push(&self.log, line, self.winner);
        Ok(line)
    }

    fn search_block(&mut self, matcher: &mut Matcher) {
        let Some(block) = self.block.take() else { return };
        matcher.look_at(&block, u64::MAX >> (LANES - block.lanes().len()), &mut |mut found| {
            let fork = self.forks[found.id as usize];
            found.depth += fork.depth;
            found.move_number += fork.move_number;
            // A match on the main line is the game's own, however late it comes.
            if self.first.is_none_or(|first| first.id != 0 && found.depth < first.depth) {
                self.first = Some(found);
            }
        });
    }

    /// Once no step is left: the first match, with its path if that leaves the main line.
    pub fn finish(self) -> Option<(Found, Option<String>)> {
        let first = self.first?;
        let mut turns = Vec::new();
        let mut line = first.id;
        while line != 0 {
            let fork = self.forks[line as usize];
            turns.push(Turn { depth: fork.depth + 1, index: fork.child });
            line = fork.line;
        }
        turns.reverse();
        Some((first, (!turns.is_empty()).then(|| path_text(&turns, first.depth as usize))))
    }
}
