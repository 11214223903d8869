//! Repairs that need the finished tree or the board.

use super::Context;
use crate::diagnostic::{Code, Notes};
use crate::go::{Board, Color, PointSet, handicap_stones};
use crate::limits::Limit;
use crate::sgf::value::{self, list_text};
use crate::sgf::{NodeId, Prop, ROOT, Replay, Tree, Visit, Walk};
use crate::text::{contains_any, push_all};

pub(crate) fn whole_game(tree: &mut Tree, context: &mut Context, root_at: usize) -> Result<(), Limit> {
    if context.is_other_game {
        return Ok(());
    }
    if let Some(stones) = missing_handicap(tree) {
        tree.set(ROOT, Prop::AB, &list_text(stones));
        context.notes.add(Code::HandicapPlaced, root_at, "");
    }
    if context.needing_board.is_empty() { Ok(()) } else { repair_with_board(tree, context) }
}

#[cold]
#[inline(never)]
fn repair_with_board(tree: &mut Tree, context: &mut Context) -> Result<(), Limit> {
    let (mut pending, mut walk, mut replay) =
        (&context.needing_board[..], Walk::from(ROOT), Replay::before_root(tree));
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

/// The fixed handicap, if the game names one, sets up no stones and starts with White.
fn missing_handicap(tree: &Tree) -> Option<PointSet> {
    const OPENING_MOVES: usize = 100;
    let count = tree.integer(ROOT, Prop::HA).filter(|count| *count >= 2 && tree.move_at(ROOT).is_none())?;
    let (mut node, mut moves, mut played) = (Some(ROOT), 0, PointSet::default());
    while let Some(id) = node.filter(|_| moves < OPENING_MOVES) {
        match tree.move_at(id) {
            Some(first) if moves == 0 && first.color == Color::Black => return None,
            Some(next) => {
                moves += 1;
                next.point.map(|point| played.insert(point));
            }
            None if moves == 0 && (tree.has(id, Prop::AB) || tree.has(id, Prop::AW)) => return None,
            None => {}
        }
        node = tree.child(id, 0);
    }
    // Where servers differ, nobody can have played on the stones that were really there.
    let is_untouched = |stones: &PointSet| {
        let mut untouched = stones.clone();
        untouched.remove_all(&played);
        untouched == *stones
    };
    let is_top_left = count == 3
        && [Prop::US, Prop::PC].iter().any(|prop| contains_any(tree.raw(ROOT, *prop), "GoGoD|IGS|Tygem"));
    let usual = handicap_stones(tree.size, count, is_top_left).filter(|_| moves > 0)?;
    let other = handicap_stones(tree.size, count, !is_top_left)?;
    Some(if !is_untouched(&usual) && is_untouched(&other) { other } else { usual })
}

/// Drops the values that change nothing. A rectangle that changes any point stays whole.
fn drop_redundant_setup(tree: &mut Tree, id: NodeId, before: &Board, notes: &mut Notes, at: usize) {
    for prop in [Prop::AB, Prop::AW, Prop::AE] {
        let Some(property) = tree.get(id, prop) else { continue };
        let (mut kept, mut is_changed) = (String::new(), false);
        for raw in property.values() {
            if value::rect(raw).is_some_and(|rect| before.holds(rect, prop.color())) {
                notes.add_property(Code::RedundantSetup, at, property.name, raw);
                is_changed = true;
            } else {
                push_all(&mut kept, &["[", raw, "]"]);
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
    let (mut triangles, mut crosses) = (tree.points(id, Prop::TR), tree.points(id, Prop::MA));
    for rect in property.values().filter_map(value::rect) {
        for point in rect.points() {
            if board.stone(point).is_some() { &mut triangles } else { &mut crosses }.insert(point);
        }
    }
    tree.set(id, Prop::M, "");
    tree.set(id, Prop::TR, &list_text(triangles));
    tree.set(id, Prop::MA, &list_text(crosses));
}
