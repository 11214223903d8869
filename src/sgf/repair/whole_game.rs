//! Repairs that need the finished tree or the board.

use super::{Context, handicap};
use crate::diagnostic::{Code, Notes};
use crate::go::Board;
use crate::limits::Limit;
use crate::sgf::value::{self, list_text};
use crate::sgf::{Kind, NodeId, Prop, ROOT, Replay, Tree, Visit, Walk};

pub(crate) fn whole_game(tree: &mut Tree, context: &mut Context, root_at: usize) -> Result<(), Limit> {
    handicap::place_missing(tree, context, root_at);
    if !context.needing_board.is_empty() {
        repair_with_board(tree, context)?;
    }
    if context.loose_counts.is_empty() { Ok(()) } else { move_counts_out_of_setup(tree, context) }
}

/// Hands a setup node's `MN` and clocks to the nodes after it. Splitting the node instead would change paths.
#[cold]
fn move_counts_out_of_setup(tree: &mut Tree, context: &mut Context) -> Result<(), Limit> {
    use Prop::{BL, MN, OB, OW, WL};
    let is_setup = |tree: &Tree, id| tree.properties(id).any(|property| property.prop.kind() == Kind::Setup);
    let mut pending: Vec<_> = context.loose_counts.iter().rev().map(|(id, at)| (*id, Some(*at))).collect();
    while let Some((id, at)) = pending.pop() {
        // Overtime goes only where its clock does.
        for (prop, rival) in [(MN, MN), (OB, BL), (OW, WL), (BL, BL), (WL, WL)] {
            let Some(property) = tree.get(id, prop).filter(|_| is_setup(tree, id)) else { continue };
            if let Some(at) = at {
                let is_lost = prop != MN && tree.child(id, 0).is_none();
                let finding = Code::MovePropertyInSetup.warning_if(is_lost);
                context.notes.add_property(finding, at, property.name, property.first());
            }
            let values = property.raw.to_owned();
            tree.set(id, prop, "");
            for child in tree.children(id).collect::<Vec<_>>() {
                if !tree.has(child, prop) && !tree.has(child, rival) {
                    tree.set(child, prop, &values);
                    Limit::TextBytes.check(tree.added_bytes())?;
                    // A child with counts of its own is still to come.
                    if context.loose_counts.binary_search_by_key(&child, |(node, _)| *node).is_err() {
                        pending.push((child, None));
                    }
                }
            }
        }
    }
    Ok(())
}

#[cold]
fn repair_with_board(tree: &mut Tree, context: &mut Context) -> Result<(), Limit> {
    let mut pending = &context.needing_board[..];
    let mut walk = Walk::from(ROOT);
    let mut replay = Replay::before_root(tree);
    while let [(next, at), rest @ ..] = pending {
        match walk.step(tree) {
            Some(Visit::Enter(id)) if id == *next => {
                drop_redundant_setup(tree, id, &replay.board, &mut context.notes, *at);
                replay.push(tree, id);
                convert_old_marks(tree, id, &replay.board, &mut context.notes, *at);
                Limit::TextBytes.check(tree.added_bytes())?;
                pending = rest;
            }
            Some(Visit::Enter(id)) => replay.push(tree, id),
            Some(Visit::Leave(_)) => replay.pop(tree),
            None => break,
        }
    }
    Ok(())
}

/// Drops the values that change nothing. A rectangle that changes any point stays whole.
fn drop_redundant_setup(tree: &mut Tree, id: NodeId, before: &Board, notes: &mut Notes, at: usize) {
    for prop in [Prop::AB, Prop::AW, Prop::AE] {
        let Some(property) = tree.get(id, prop) else { continue };
        let mut kept = String::new();
        let mut is_changed = false;
        for raw in property.values() {
            if value::rect(raw).is_some_and(|rect| before.holds(rect, prop.color())) {
                notes.add_property(Code::RedundantSetup, at, property.name, raw);
                is_changed = true;
            } else {
                kept.extend(["[", raw, "]"]);
            }
        }
        if is_changed {
            tree.set(id, prop, &kept);
        }
    }
}

/// FF[3]'s `M` is a triangle on a stone and a cross on an empty point.
fn convert_old_marks(tree: &mut Tree, id: NodeId, board: &Board, notes: &mut Notes, at: usize) {
    let Some(property) = tree.get(id, Prop::M) else { return };
    notes.add_property(Code::OldProperty, at, property.name, property.first());
    let mut triangles = tree.points(id, Prop::TR);
    let mut crosses = tree.points(id, Prop::MA);
    for rect in property.values().filter_map(value::rect) {
        for point in rect.points() {
            if board.stone(point).is_some() { &mut triangles } else { &mut crosses }.insert(point);
        }
    }
    tree.set(id, Prop::M, "");
    tree.set(id, Prop::TR, &list_text(triangles));
    tree.set(id, Prop::MA, &list_text(crosses));
}
