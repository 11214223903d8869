//! Two records as one tree. Shared moves get both records' comments; the others become variations.

mod compare;
mod details;
mod node;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::analysis::analysed_from;
use super::draft::{Draft, has_lines};
use super::other_details::Details;
use super::{Editing, Outcome, bad_edit};
use crate::Game;
use crate::sgf::value::{list_text, move_text};
use crate::sgf::{NodeId, Prop, ROOT, Tree};
use std::collections::{HashMap, HashSet, VecDeque};

/// A shared move is looked for beyond so many of our nodes that only comment.
const MOST_ASIDES: usize = 32;

/// Whether the node does nothing to the board.
fn is_idle(tree: &Tree, node: NodeId) -> bool {
    tree.move_at(node).is_none() && !tree.has_setup(node)
}

/// Nodes with the same key are one node of the merged tree.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    /// The move, and the stones that are set up.
    Effect([String; 4]),
    Comment(String),
    Properties(String),
}

fn key(tree: &Tree, node: NodeId) -> Key {
    if !is_idle(tree, node) {
        let stones =
            |prop| if tree.has(node, prop) { list_text(tree.points(node, prop)) } else { String::new() };
        let played = tree.move_at(node).map(move_text).unwrap_or_default();
        Key::Effect([played, stones(Prop::AB), stones(Prop::AW), stones(Prop::AE)])
    } else if tree.is_commented(node) {
        Key::Comment(tree.text(node, Prop::C))
    } else {
        Key::Properties(Draft::of(tree.node_text(node)).text())
    }
}

/// One of our nodes and its twin, whose children are still to be merged.
struct Pair {
    ours: NodeId,
    theirs: NodeId,
    /// Those of our line, above our node.
    above: Details,
}

/// Our nodes that one of theirs may be the twin of, each with the details above it.
type Candidates = HashMap<Key, VecDeque<(NodeId, Details)>>;

struct Merging<'a, 'game> {
    editing: &'a mut Editing<'game>,
    source: &'a Tree,
    is_same_game: bool,
    /// Our nodes that have a twin. None has two.
    matched: HashSet<NodeId>,
    pending: Vec<Pair>,
}

impl Merging<'_, '_> {
    /// The children of `parent`, and the moves that follow its asides.
    fn candidates(&self, parent: NodeId, mut details: Details) -> Candidates {
        let tree = self.editing.tree();
        let asides = tree.main_line(parent).skip(1).take_while(|node| is_idle(tree, *node)).take(MOST_ASIDES);
        let mut candidates = Candidates::new();
        for node in [parent].into_iter().chain(asides) {
            details = details.with(tree, node);
            for child in tree.children(node).filter(|child| node == parent || !is_idle(tree, *child)) {
                if !self.matched.contains(&child) {
                    candidates.entry(key(tree, child)).or_default().push_back((child, details.clone()));
                }
            }
        }
        candidates
    }

    fn pair(&mut self, ours: NodeId, theirs: NodeId, above: Details) -> Outcome {
        self.matched.insert(ours);
        self.absorb(ours, theirs, &above)?;
        self.pending.push(Pair { ours, theirs, above });
        Ok(())
    }

    /// Our first child, if it and their aside are one comment that somebody added to.
    fn reworded(&self, parent: NodeId, aside: NodeId) -> Option<NodeId> {
        let tree = self.editing.tree();
        let first =
            tree.child(parent, 0).filter(|first| is_idle(tree, *first) && !self.matched.contains(first))?;
        let [ours, theirs] = [tree.text(first, Prop::C), self.source.text(aside, Prop::C)];
        let are_comments = tree.is_commented(first) && self.source.is_commented(aside);
        (are_comments && (has_lines(&ours, &theirs) || has_lines(&theirs, &ours))).then_some(first)
    }

    /// Whether their node's only child is a lone comment, which may as well stand on the move before it.
    fn has_lone_comment(&self, parent: NodeId) -> bool {
        let source = self.source;
        source.child(parent, 0).is_some_and(|aside| {
            let is_last_aside = source.child(aside, 0).is_none_or(|next| !is_idle(source, next));
            !source.is_fork(parent)
                && is_last_aside
                && source.properties(aside).all(|property| property.prop == Prop::C)
        })
    }

    /// Puts a run of their asides between our node and its children.
    fn insert_asides(&mut self, parent: NodeId, asides: &[NodeId], mut details: Details) -> Outcome {
        let mut copies = Vec::new();
        let mut following = self.editing.children(parent);
        self.editing.set_children(parent, Vec::new())?;
        for _ in asides {
            let copy = self.editing.new_node("")?;
            self.editing.set_children(copy, std::mem::replace(&mut following, vec![copy]))?;
            copies.push(copy);
        }
        self.editing.set_children(parent, following)?;
        for (&copy, &aside) in copies.iter().rev().zip(asides) {
            if copy == copies[0] {
                return self.pair(copy, aside, details);
            }
            self.absorb(copy, aside, &details)?;
            details = details.with(self.editing.tree(), copy);
            self.add_variations(copy, self.source.children(aside).skip(1).collect(), &details)?;
        }
        Ok(())
    }

    fn add_variations(&mut self, parent: NodeId, originals: Vec<NodeId>, details: &Details) -> Outcome {
        if !originals.is_empty() {
            let mut children = self.editing.children(parent);
            for original in originals {
                let copy = self.editing.copy_branch(self.source, original, details)?;
                self.matched.insert(copy);
                children.push(copy);
            }
            self.editing.set_children(parent, children)?;
        }
        Ok(())
    }

    /// Finds a place on our line for the asides that their line goes on with. False if they are a variation.
    fn place_asides(&mut self, pair: &Pair, first: NodeId, candidates: &Candidates) -> Outcome<bool> {
        let source = self.source;
        let details = pair.above.clone().with(self.editing.tree(), pair.ours);
        let asides: Vec<_> = source.main_line(first).take_while(|node| is_idle(source, *node)).collect();
        let Some(&last) = asides.last() else { return Ok(false) };
        let is_shared =
            |node: NodeId| candidates.get(&key(source, node)).is_some_and(|twins| !twins.is_empty());
        if let Some(twin) = self.reworded(pair.ours, first) {
            self.pair(twin, first, details)?;
        } else if self.has_lone_comment(pair.theirs) && self.editing.tree().child(pair.ours, 0).is_some() {
            self.pair(pair.ours, first, pair.above.clone())?;
        } else if source.children(last).any(|node| !is_idle(source, node) && is_shared(node)) {
            self.insert_asides(pair.ours, &asides, details)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn merge_children(&mut self, pair: Pair) -> Outcome {
        let source = self.source;
        let Some(first) = source.child(pair.theirs, 0) else { return Ok(()) };
        let mut candidates = self.candidates(pair.ours, pair.above.clone());
        let mut new = Vec::new();
        for child in source.children(pair.theirs) {
            match candidates.get_mut(&key(source, child)).and_then(VecDeque::pop_front) {
                Some((twin, above)) => self.pair(twin, child, above)?,
                None => new.push(child),
            }
        }
        if new.first() == Some(&first) && self.place_asides(&pair, first, &candidates)? {
            new.remove(0);
        }
        let details = pair.above.with(self.editing.tree(), pair.ours);
        self.add_variations(pair.ours, new, &details)
    }

    /// Pairs the roots; or, if the records set up their position in different steps, the last of those.
    fn start(&mut self) -> Outcome {
        let setup = |tree: &Tree| {
            let (mut nodes, _) = compare::preamble(tree);
            nodes.truncate(nodes.iter().rposition(|node| !is_idle(tree, *node)).unwrap_or(0) + 1);
            let steps = nodes.iter().filter(|node| !is_idle(tree, **node));
            let steps: Vec<_> = steps.map(|node| (*node == ROOT, key(tree, *node))).collect();
            (nodes, steps)
        };
        let (ours, our_steps) = setup(self.editing.tree());
        let (theirs, their_steps) = setup(self.source);
        if our_steps == their_steps {
            return self.pair(ROOT, ROOT, Details::default());
        }
        let mut above = Details::default();
        for (depth, &node) in ours.iter().enumerate().take(ours.len() - 1) {
            if let Some(&original) = theirs.get(depth) {
                self.absorb(node, original, &above)?;
            }
            above = above.with(self.editing.tree(), node);
        }
        let last = ours[ours.len() - 1];
        for &original in theirs.iter().skip(ours.len() - 1) {
            self.absorb(last, original, &above)?;
        }
        self.pending.push(Pair { ours: last, theirs: theirs[theirs.len() - 1], above });
        Ok(())
    }
}

impl Editing<'_> {
    /// Adds another record's moves, comments and markup. Returns whether it had to be turned first.
    pub fn merge(&mut self, mut other: Game) -> Outcome<bool> {
        let Some(turns) = compare::best_turns(self.tree(), other.tree()) else {
            self.require_same_board(other.tree())?;
            let cause = "The two records start from different positions, so they are not of one game.";
            return Err(bad_edit(cause).told_as("refusedOtherStart", &[]));
        };
        other.edit(|editing| turns.iter().try_for_each(|how| editing.transform(*how)))?;
        // Beside ours, numbers for another komi would show gains and losses that never were.
        if compare::has_other_komi(self.tree(), other.tree())
            && analysed_from(self.tree(), ROOT).next().is_some()
        {
            other.edit(|editing| editing.drop_analysis_from(ROOT))?;
        }
        let is_same_game = compare::is_same_game(self.tree(), other.tree());
        other.edit(|editing| match is_same_game {
            true => editing.move_details_to_root(self.tree()),
            false => editing.move_details_to_parting(self.tree()),
        })?;
        let source = other.tree();
        let mut merging =
            Merging { editing: self, source, is_same_game, matched: HashSet::new(), pending: Vec::new() };
        merging.start()?;
        while let Some(pair) = merging.pending.pop() {
            merging.merge_children(pair)?;
        }
        self.game.catch_up();
        Ok(!turns.is_empty())
    }
}
