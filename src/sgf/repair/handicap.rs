//! Handicap stones that a record counts but does not place.

use super::Context;
use crate::decimal::leading_integer;
use crate::diagnostic::Code;
use crate::go::{Board, Color, Journal, Move, PointSet, handicap_stones};
use crate::sgf::value::list_text;
use crate::sgf::{Prop, ROOT, Tree};
use crate::text::contains_any;

/// Places the fixed handicap, if the game names one, sets up no stones and starts with White.
pub(super) fn place_missing(tree: &mut Tree, context: &mut Context, root_at: usize) -> Option<()> {
    let count = tree.integer(ROOT, Prop::HA).filter(|count| *count >= 2 && tree.move_at(ROOT).is_none())?;
    let moves = moves_on_empty_board(tree).filter(|moves| moves[0].color == Color::White)?;
    if is_placed_by_white(&moves, count) {
        return None;
    }
    let year = leading_integer(tree.raw(ROOT, Prop::DT)).map(|(year, _)| year);
    let is_from =
        |names: &[&str]| [Prop::US, Prop::PC].iter().any(|prop| contains_any(tree.raw(ROOT, *prop), names));
    let expects_alternative = match count {
        3 => context.is_fox || is_from(&["GoGoD", "IGS", "Tygem"]),
        // Fox moved the side stones at the start of 2018.
        _ => context.is_fox && year.is_some_and(|year| year < 2018),
    };
    let expected = handicap_stones(tree.size, count, expects_alternative)?;
    let other = handicap_stones(tree.size, count, !expects_alternative)?;
    let clashes = moves_on_stones(tree, &expected, &moves);
    let stones =
        if clashes > 0 && moves_on_stones(tree, &other, &moves) < clashes { other } else { expected };
    tree.set(ROOT, Prop::AB, &list_text(stones));
    // Fox always uses fixed points. Elsewhere the stones may have been placed freely.
    context.notes.add(Code::HandicapPlaced.warning_if(!context.is_fox || clashes > 0), root_at, "");
    Some(())
}

/// Whether White starts with just that many stones, as in a free handicap whose colours were swapped.
fn is_placed_by_white(moves: &[Move], count: i32) -> bool {
    let stones = moves.iter().filter(|played| played.point.is_some());
    stones.take_while(|played| played.color == Color::White).count() == count as usize
}

/// The main line's moves, if it has any and no stone is set up before them.
fn moves_on_empty_board(tree: &Tree) -> Option<Vec<Move>> {
    const LONGEST_GAME: usize = 1000;
    let mut moves = Vec::new();
    for node in tree.main_line(ROOT) {
        match tree.move_at(node) {
            Some(_) if moves.len() == LONGEST_GAME => break,
            Some(played) => moves.push(played),
            None if moves.is_empty() && (tree.has(node, Prop::AB) || tree.has(node, Prop::AW)) => {
                return None;
            }
            None => {}
        }
    }
    (!moves.is_empty()).then_some(moves)
}

/// How many moves would land on a stone. With the handicap that was really there, none does.
fn moves_on_stones(tree: &Tree, handicap: &PointSet, moves: &[Move]) -> usize {
    let mut board = Board::new(tree.size);
    let mut journal = Journal::default();
    let mut stones = handicap.clone();
    while let Some(rect) = stones.take_rect() {
        board.set(rect, Some(Color::Black), &mut journal);
    }
    let mut clashes = 0;
    for played in moves {
        clashes += usize::from(played.point.is_some_and(|point| board.stone(point).is_some()));
        board.play(*played, &mut journal);
    }
    clashes
}
