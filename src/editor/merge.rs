//! Two records of one game as one tree. Shared moves get both records' comments; the others become variations.

use super::draft::{Draft, prop_named};
use super::markup::MARKS;
use super::{Editing, Outcome, Transform, bad_edit, check};
use crate::Game;
use crate::game::{Line, Way};
use crate::go::{Board, Move, PointSet};
use crate::sgf::{Kind, NodeId, Prop, ROOT, Tree, Type};
use std::collections::BTreeSet;

/// The nodes that only lead up to the first move or fork, and the position that they set up.
fn preamble(tree: &Tree) -> (Vec<NodeId>, Board) {
    let mut line = Line::at_root(tree);
    while let Some(way) = Way::of(tree, line.node(), 0)
        && !tree.is_fork(line.node())
        && tree.move_at(way.node).is_none()
    {
        line.push(tree, way);
    }
    (line.nodes().to_vec(), line.board().clone())
}

fn opening(tree: &Tree) -> Vec<Move> {
    tree.main_line(ROOT).filter_map(|node| tree.move_at(node)).take(100).collect()
}

/// Each player writes a game down from their own side of the board. Returns the turns that make it agree best.
fn best_turns(ours: &Tree, theirs: &Tree) -> Option<&'static [Transform]> {
    use Transform::{FlipHorizontal as Across, FlipVertical as Down, Rotate};
    const WAYS: [&[Transform]; 8] = [
        &[],
        &[Across, Down],
        &[Across],
        &[Down],
        &[Rotate],
        &[Rotate, Across, Down],
        &[Rotate, Across],
        &[Rotate, Down],
    ];
    /// Two different games can begin alike once one of them is turned.
    const CONVINCING: usize = 6;
    let ((_, our_start), (_, their_start)) = (preamble(ours), preamble(theirs));
    let (our_moves, their_moves) = (opening(ours), opening(theirs));
    let agreement = |turns: &[Transform]| {
        let turn =
            |start| turns.iter().fold(start, |(point, size), how| (how.point(point, size), how.size(size)));
        let is_in_place = |point| {
            let (moved, size) = turn((point, theirs.size));
            size == ours.size && their_start.stone(point) == our_start.stone(moved)
        };
        let turned = their_moves
            .iter()
            .map(|played| Move { point: played.point.map(|point| turn((point, theirs.size)).0), ..*played });
        let shared = turned.zip(&our_moves).take_while(|(one, other)| one == *other).count();
        let counted = if turns.is_empty() || shared >= CONVINCING { shared + 1 } else { 0 };
        theirs.size.rect().points().all(is_in_place).then_some(counted)
    };
    WAYS.into_iter()
        .rev()
        .filter_map(|turns| Some((agreement(turns)?, turns)))
        .max_by_key(|found| found.0)
        .map(|found| found.1)
}

/// What a node does to the board.
fn effect(tree: &Tree, node: NodeId) -> (Option<Move>, [PointSet; 3]) {
    (tree.move_at(node), [Prop::AB, Prop::AW, Prop::AE].map(|prop| tree.points(node, prop)))
}

fn is_idle(tree: &Tree, node: NodeId) -> bool {
    tree.move_at(node).is_none() && !tree.has_setup(node)
}

/// Both texts, unless one has all of the other.
fn joined(ours: &str, theirs: &str) -> String {
    let has =
        |whole: &str, part: &str| format!("\n{}\n", whole.trim()).contains(&format!("\n{}\n", part.trim()));
    match () {
        _ if theirs.trim().is_empty() || has(ours, theirs) => ours.to_owned(),
        _ if ours.trim().is_empty() || has(theirs, ours) => theirs.to_owned(),
        _ => format!("{}\n\n{theirs}", ours.trim_end()),
    }
}

/// Adds what one of their properties says. Where the two records disagree, ours stands.
fn add_property(ours: &mut Draft, theirs: &Draft, name: &str) {
    let prop = prop_named(name);
    let add_text =
        |ours: &mut Draft, to| ours.set_text(to, &joined(&ours.read_text(to), &theirs.read_text(prop)));
    match prop.value_type() {
        _ if matches!(prop.kind(), Kind::Move | Kind::Root) || prop.changes_stones() => {}
        _ if MARKS.contains(&prop) => {
            for point in theirs.points(prop) {
                if !MARKS.iter().any(|mark| ours.has_point(*mark, point)) {
                    ours.place(point, Some(prop), &[prop]);
                }
            }
        }
        _ if ours.named(name).iter().all(String::is_empty) => {
            ours.set_named(name, theirs.named(name).to_vec())
        }
        Type::Text => add_text(ours, prop),
        _ if prop == Prop::N && ours.read_text(prop) != theirs.read_text(prop) => add_text(ours, Prop::C),
        Type::Labels | Type::PointPairs => {
            let place = |raw: &String| {
                raw.bytes().take(if prop.value_type() == Type::Labels { 2 } else { 5 }).collect::<Vec<_>>()
            };
            let mut values = ours.values(prop).to_vec();
            let taken: Vec<_> = values.iter().map(place).collect();
            values.extend(theirs.values(prop).iter().filter(|raw| !taken.contains(&place(raw))).cloned());
            ours.set(prop, values);
        }
        _ => {}
    }
}

impl Editing<'_> {
    fn absorb(&mut self, node: NodeId, theirs: &Draft) -> Outcome {
        let mut ours = self.draft(node);
        for (name, _) in &theirs.entries {
            let (prop, mut both) = (prop_named(name), ours.clone());
            add_property(&mut both, theirs, name);
            // A new detail is taken only where it cannot be a line's second.
            let is_new_detail = prop.kind() == Kind::Info && ours.read_text(prop).is_empty();
            let has_place = || !is_new_detail || (node == ROOT && self.holders_from(ROOT, prop).is_empty());
            if both != ours && has_place() && check::replacement(self.tree(), node, &both).is_ok() {
                ours = both;
            }
        }
        self.write_unchecked(node, &ours)
    }

    /// Our node that does what theirs does, looking past nodes that do nothing to the board. Of several, each
    /// is matched once before any is matched again.
    fn twin(
        &self,
        parent: NodeId,
        source: &Tree,
        original: NodeId,
        matched: &BTreeSet<NodeId>,
    ) -> Option<NodeId> {
        let (tree, wanted, mut pending) = (self.tree(), effect(source, original), vec![parent]);
        while let Some(node) = pending.pop() {
            let is_twin = |child: &NodeId| tree.move_at(*child) == wanted.0 && effect(tree, *child) == wanted;
            if let Some(found) = tree.children(node).filter(is_twin).min_by_key(|twin| matched.contains(twin))
            {
                return Some(found);
            }
            pending.extend(tree.children(node).filter(|child| is_idle(tree, *child)));
        }
        None
    }

    pub fn merge(&mut self, mut other: Game) -> Outcome {
        let Some(turns) = best_turns(self.tree(), other.tree()) else {
            self.require_same_board(other.tree())?;
            return Err(bad_edit(
                "The two records start from different positions, so they are not of one game.",
            ));
        };
        other.edit(|editing| turns.iter().try_for_each(|how| editing.transform(*how)))?;
        let source = other.tree();
        let ((ours, _), (theirs, _)) = (preamble(self.tree()), preamble(source));
        for (depth, &node) in theirs.iter().enumerate() {
            self.absorb(ours[depth.min(ours.len() - 1)], &Draft::of(source.node_text(node)))?;
        }
        let below = |parent: NodeId, original: NodeId| {
            source.children(original).map(move |child| (parent, child)).collect::<Vec<_>>().into_iter().rev()
        };
        let mut pending: Vec<_> = below(ours[ours.len() - 1], theirs[theirs.len() - 1]).collect();
        let mut matched = BTreeSet::new();
        while let Some((parent, original)) = pending.pop() {
            // A node that only comments on the move before it has no twin to be found by.
            let is_aside = is_idle(source, original) && self.tree().child(parent, 0).is_some();
            match self.twin(parent, source, original, &matched).or(is_aside.then_some(parent)) {
                Some(twin) => {
                    matched.insert(twin);
                    self.absorb(twin, &Draft::of(source.node_text(original)))?;
                    pending.extend(below(twin, original));
                }
                None => {
                    let branch = self.copy_branch(source, original)?;
                    self.add_child(parent, branch);
                }
            }
        }
        Ok(())
    }
}
