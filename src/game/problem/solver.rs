//! Which side the student plays. `PL` is often left over from setting the stones up, so the lines may overrule it.

use super::Opening;
use super::answers::Answers;
use super::evidence::named_solver;
use super::keywords::has_keyword;
use super::phrases::Phrases;
use crate::Game;
use crate::go::Color;
use crate::sgf::Prop;

/// `ways` are the first moves from the cursor.
pub(super) fn solver(game: &Game, ways: &[Opening], phrases: Phrases) -> Color {
    let tree = game.tree();
    let top = game.line().node();
    let stated = game.to_play();
    let other = stated.opponent();
    let starts_of = |color| ways.iter().filter(move |way| way.played.color == color);
    // The opponent may have a choice of opening moves.
    let is_opponents_choice = starts_of(other).any(|way| has_keyword(tree, way.node, "CHOICE"));
    if starts_of(other).next().is_none() || is_opponents_choice {
        return stated;
    }
    if starts_of(stated).next().is_some() {
        let can_succeed = |color| {
            let answers = Answers::marked(tree, top, color, phrases);
            starts_of(color).any(|way| answers.at(way.node).leads_to_success())
        };
        return if !can_succeed(stated) && can_succeed(other) { other } else { stated };
    }
    // Any other fork is the solver's, and so is a move that nothing follows.
    if ways.len() > 1 || tree.child(ways[0].node, 0).is_none() {
        return other;
    }
    // The one first move is either the solver's or a lead-in.
    if let Some(named) =
        game.line().nodes().iter().rev().find_map(|node| named_solver(tree.raw(*node, Prop::C)))
    {
        return named;
    }
    let is_one_line = !tree.main_line(top).any(|node| tree.is_fork(node));
    let read = if is_one_line { Answers::below } else { Answers::marked };
    let fit = |color| read(tree, top, color, phrases).fit(tree, top, color);
    if fit(other) > fit(stated) { other } else { stated }
}
