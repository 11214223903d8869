//! From a place in a record to the question that an engine is asked about it.

use super::position::{HISTORY, check_size};
use super::protocol::Query;
use crate::Error;
use crate::count::{Course, Given, Terms};
use crate::game::{Cursor, GameInfo};
use crate::go::{Color, Move, Scoring};
use crate::sgf::Tree;

/// KataGo takes no more.
const GREATEST_KOMI: f32 = 150.0;

/// Takes the cursor back over the last moves, as far as they were legal and played by turns, and returns those.
fn rewind(tree: &Tree, cursor: &mut Cursor) -> Vec<Move> {
    let mut next = cursor.line().to_play(tree);
    let mut moves = Vec::new();
    for _ in 0..HISTORY * 4 {
        let node = cursor.line().node();
        let index = cursor.line().child_index();
        let played = tree.move_at(node);
        let is_out_of_turn = played.is_some_and(|played| played.color == next);
        if moves.len() == HISTORY || tree.has_setup(node) || is_out_of_turn || !cursor.prev(tree) {
            break;
        }
        let Some(played) = played else { continue };
        if cursor.line().board().after_legal(played).is_err() {
            cursor.enter(tree, index);
            break;
        }
        next = played.color;
        moves.insert(0, played);
    }
    moves
}

/// It leaves the cursor a few moves earlier. Rules are taken as Japanese or Chinese, by how they count.
pub(super) fn query_at(tree: &Tree, cursor: &mut Cursor) -> Result<Query, Error> {
    check_size(tree.size)?;
    let line = cursor.line();
    let to_play = line.to_play(tree);
    let info = GameInfo::along(tree, line.info_nodes());
    let recorded = Given { rules: info.get("RU"), komi: info.komi() };
    let course = || Ok(Course::along(tree, line));
    let terms = Terms::new(recorded, info.handicap().unwrap_or(0), Given::default(), course)?;

    let moves = rewind(tree, cursor);
    let board = cursor.line().board();
    let is_area = terms.rules.scoring == Scoring::Area;
    let prisoners = board.captures(Color::White) as f32 - board.captures(Color::Black) as f32;
    let komi = terms.komi as f32 / 100.0 + terms.compensation as f32 + if is_area { 0.0 } else { prisoners };
    let mut query = Query {
        board_x_size: board.width(),
        board_y_size: board.height(),
        rules: if is_area { "chinese" } else { "japanese" }.into(),
        komi: ((komi * 2.0).round() / 2.0).clamp(-GREATEST_KOMI, GREATEST_KOMI),
        initial_stones: Vec::new(),
        initial_player: moves.first().map_or(to_play, |first| first.color).letter().into(),
        moves: Vec::new(),
        max_visits: 1,
        allow_moves: Vec::new(),
    };
    let named = |played: Move| (played.color.letter().into(), query.name_of(played));
    let stones =
        tree.size.rect().points().filter_map(|at| Some(Move { color: board.stone(at)?, point: Some(at) }));
    (query.initial_stones, query.moves) =
        (stones.map(named).collect(), moves.into_iter().map(named).collect());
    Ok(query)
}
