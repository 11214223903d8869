//! Putting right a move in the middle of a game. What follows is kept, even where it can no longer be played.

use super::{Editing, Outcome, bad_edit, off_board, visit_below};
use crate::Game;
use crate::game::{Line, path_text};
use crate::go::{Board, Color, Legality, Move, Point};
use crate::sgf::value::{move_text, point_text};
use crate::sgf::{Kind, NodeId, Prop, Tree};
use std::ops::ControlFlow;

/// No more are listed.
const MOST_ILLEGAL: usize = 1000;

/// A move that the rules do not allow where it now stands. It stays in the record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct IllegalMove {
    /// Its node.
    pub path: String,
    /// Counted from the root.
    pub move_number: u32,
    /// The move itself.
    #[cfg_attr(target_arch = "wasm32", serde(rename = "move"))]
    pub played: Move,
    /// Why it is not allowed.
    pub reason: Legality,
}

/// The path of the move that put the stone on this point, unless it was set up.
pub fn path_of_stone(game: &Game, point: Point) -> Option<String> {
    let tree = game.tree();
    let line = game.line();
    let color = game.board().stone(point)?;
    let is_played = |node: NodeId| tree.move_at(node) == Some(Move { color, point: Some(point) });
    let is_set_up = |node: NodeId| tree.points(node, Prop::adding(color)).contains(point);
    let depth = line.nodes().iter().rposition(|node| is_played(*node) || is_set_up(*node))?;
    let turns = line.turns.partition_point(|turn| turn.depth as usize <= depth);
    is_played(line.nodes()[depth]).then(|| path_text(&line.turns[..turns], depth))
}

/// Whether territory is marked here or further down this line, which a correction here makes doubtful.
pub fn is_counted_ahead(game: &Game) -> bool {
    let tree = game.tree();
    tree.main_line(game.line().node()).any(|node| tree.has(node, Prop::TB) || tree.has(node, Prop::TW))
}

/// Reports each illegal move below the end of `line`, with the line up to it.
fn find_illegal(tree: &Tree, line: Line, mut found: impl FnMut(&Line, Move, Legality) -> ControlFlow<()>) {
    visit_below(tree, line, |line, way| {
        let fault =
            tree.move_at(way.node).and_then(|played| Some((played, line.after_legal(tree, played).err()?)));
        line.push(tree, way);
        fault.map_or(ControlFlow::Continue(()), |(played, reason)| found(line, played, reason))
    });
}

/// The illegal moves below the end of `line`, but for those at the nodes that are known.
fn list_illegal(tree: &Tree, line: Line, is_known: impl Fn(NodeId) -> bool) -> Vec<IllegalMove> {
    let mut list = Vec::new();
    find_illegal(tree, line, |line, played, reason| {
        if !is_known(line.node()) {
            let path = path_text(&line.turns, line.depth());
            list.push(IllegalMove { path, move_number: line.frame().move_number, played, reason });
        }
        if list.len() < MOST_ILLEGAL { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    list
}

/// Those of the whole game, as it now is.
pub fn illegal_moves(game: &Game) -> Vec<IllegalMove> {
    list_illegal(game.tree(), Line::at_root(game.tree()), |_| false)
}

fn require_legal(outcome: Result<Board, Legality>) -> Outcome {
    match outcome {
        Ok(_) | Err(Legality::Legal) => Ok(()),
        Err(Legality::OffBoard) => Err(off_board()),
        Err(Legality::Occupied) => Err(bad_edit("There is a stone on that point.").told_as("occupied", &[])),
        Err(Legality::Suicide) => Err(bad_edit("The stone would have no liberty.").told_as("suicide", &[])),
        Err(Legality::Ko) => Err(bad_edit("That move would retake a ko at once.").told_as("ko", &[])),
    }
}

impl Editing<'_> {
    /// Makes a change to the nodes from this depth on, and lists the moves there that it made illegal.
    pub(super) fn newly_illegal(
        &mut self,
        depth: usize,
        change: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome<Vec<IllegalMove>> {
        let above = |editing: &Self| editing.line_to(depth.saturating_sub(1));
        let mut was_illegal = vec![false; self.tree().len()];
        find_illegal(self.tree(), above(self), |line, _, _| {
            was_illegal[line.node() as usize] = true;
            ControlFlow::Continue(())
        });
        self.changing_positions(depth, change)?;
        Ok(list_illegal(self.tree(), above(self), |node| was_illegal.get(node as usize) == Some(&true)))
    }

    fn own_move(&self) -> Outcome<Move> {
        self.tree()
            .move_at(self.node())
            .ok_or_else(|| bad_edit("This node has no move.").told_as("refusedNoMove", &[]))
    }

    /// Puts a move between the cursor and all that follows, and goes to it. Without a colour, the players alternate.
    pub fn insert_move(&mut self, point: Option<Point>, color: Option<Color>) -> Outcome<Vec<IllegalMove>> {
        let alternating = self.own_move().map_or(self.game.to_play(), |last| last.color.opponent());
        let played = Move { color: color.unwrap_or(alternating), point };
        require_legal(self.game.after_legal(played))?;
        self.newly_illegal(self.game.line().depth() + 1, |editing| {
            let parent = editing.node();
            let node = editing.new_node(&move_text(played))?;
            let following = editing.children(parent);
            editing.set_children(parent, Vec::new())?;
            editing.set_children(node, following)?;
            editing.step_into(node)
        })
    }

    /// Moves the cursor's stone to another point.
    pub fn replace_move(&mut self, point: Option<Point>) -> Outcome<Vec<IllegalMove>> {
        let before = self.own_move()?;
        if before.point == point {
            return Ok(Vec::new());
        }
        let rules = || self.game.line().rules(self.tree());
        require_legal(self.board_before().after_legal_under(Move { point, ..before }, &rules))?;
        self.newly_illegal(self.game.line().depth(), |editing| {
            let place = point.map(point_text).unwrap_or_default();
            editing.amend(|draft| draft.set_named(before.color.letter(), vec![place]))
        })
    }

    /// Takes the cursor's move out from between the others. The cursor goes to the node before.
    pub fn remove_move(&mut self) -> Outcome<Vec<IllegalMove>> {
        self.own_move()?;
        let node = self.node();
        let index = self.game.line().child_index();
        let has_details = self.draft(node).has_any(|prop| prop.kind() == Kind::Info);
        self.newly_illegal(self.game.line().depth(), |editing| {
            let Some(parent) = editing.parent().filter(|_| !has_details) else {
                let is_of_move = |prop: Prop| {
                    matches!(prop.kind(), Kind::Move | Kind::OnMove | Kind::MoveJudgement | Kind::Count)
                };
                return editing.amend(|draft| draft.remove_all(is_of_move));
            };
            editing.drop_summaries_of(node)?;
            let mut siblings = editing.children(parent);
            siblings.splice(index..=index, editing.children(node));
            editing.set_children(node, Vec::new())?;
            editing.set_children(parent, siblings)
        })
    }
}
