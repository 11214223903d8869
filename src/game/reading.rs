//! How a person gets about a game in the viewer. Unlike `Game::next`, this forgets a side line once it is left.

use super::choices::Choices;
use super::{Forward, Game, labels_of};
use crate::constants::summary;
use crate::go::{Color, Point};
use crate::sgf::{NodeId, Prop, ROOT, Tree};

/// Which variations to offer at a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Offer {
    Nothing,
    /// Answers to its move.
    Children,
    /// Alternatives to its move.
    Siblings,
}

#[derive(Clone, Copy)]
pub struct Reading {
    forward: Forward,
    offer: Offer,
}

/// The bits of `constants::summary` for a node.
pub(crate) fn summary_of(tree: &Tree, node: NodeId) -> u32 {
    let flag = |is_set, bit| if is_set { bit } else { 0 };
    u32::from(Color::number(tree.move_at(node).map(|played| played.color)))
        | flag(tree.is_commented(node), summary::COMMENTED)
        | flag(tree.is_fork(node), summary::FORK)
        | flag(tree.is_tried(node), summary::TRIED)
}

impl Reading {
    /// `ST` says which variations to offer; where it is absent, `preferred` does.
    pub(crate) fn of(game: &Game, forward: Forward, preferred: Offer) -> Self {
        let offer = match game.tree().integer(ROOT, Prop::ST).filter(|_| preferred != Offer::Nothing) {
            Some(style) if style & 1 == 1 => Offer::Siblings,
            Some(_) => Offer::Children,
            None => preferred,
        };
        Self { forward, offer }
    }

    /// The nodes of the current line, after the cursor's.
    pub(crate) fn ahead(self, game: &Game) -> impl Iterator<Item = NodeId> {
        let after = move |node: &NodeId| Some(game.cursor.way_on(game.tree(), *node, self.forward)?.node);
        std::iter::successors(Some(game.line().node()), after).skip(1)
    }

    /// Differs whenever the current line does.
    pub(crate) fn line_identity(self, game: &Game) -> [u32; 3] {
        let tree = game.tree();
        let line = game.line();
        let last_turn = line.turns.last().map_or(ROOT, |turn| line.nodes()[turn.depth as usize]);
        let course = match self.forward {
            Forward::AsLastTaken => game.cursor.taken_version,
            Forward::AsRecorded => last_turn,
        };
        [game.record.revision(), course, tree.is_tried(line.node()).into()]
    }

    /// A summary of each node of the current line.
    pub fn summaries(self, game: &Game) -> Vec<u32> {
        let nodes = game.line().nodes().iter().copied().chain(self.ahead(game));
        nodes.map(|node| summary_of(game.tree(), node)).collect()
    }

    pub fn go_to_depth(self, game: &mut Game, depth: usize) {
        game.cursor.go_to_depth(game.record.tree(), depth, self.forward);
    }

    /// Goes on or back by so many moves, or as far as the line goes.
    pub fn skip_moves(self, game: &mut Game, count: i32) {
        let number = game.line().frame().move_number.saturating_add_signed(count);
        let depth = game.cursor.depth_of_move(game.tree(), number, self.forward);
        self.go_to_depth(game, depth.unwrap_or(usize::MAX));
    }

    /// Goes to the nearest comment or fork, or else to that end of the line.
    pub fn go_to_landmark(self, game: &mut Game, is_onward: bool) {
        let line = game.line();
        let is_landmark = |node| summary_of(game.tree(), node) & summary::LANDMARK != 0;
        let depth = match is_onward {
            true => {
                self.ahead(game).position(is_landmark).map_or(usize::MAX, |steps| line.depth() + 1 + steps)
            }
            false => line.nodes()[..line.depth()].iter().rposition(|node| is_landmark(*node)).unwrap_or(0),
        };
        self.go_to_depth(game, depth);
    }

    /// The depth of the cursor's node or of its parent, if that is a fork.
    fn fork(game: &Game, is_parent: bool) -> Option<usize> {
        let depth = game.line().depth().checked_sub(is_parent.into())?;
        game.tree().is_fork(game.line().nodes()[depth]).then_some(depth)
    }

    fn offered_fork(self, game: &Game) -> Option<usize> {
        Self::fork(game, self.offer == Offer::Siblings).filter(|_| self.offer != Offer::Nothing)
    }

    /// The fork whose variations are offered; where none are, one that the cursor is at or just after.
    pub(crate) fn nearest_fork(self, game: &Game) -> Option<usize> {
        self.offered_fork(game).or_else(|| Self::fork(game, self.offer != Offer::Siblings))
    }

    /// The index of the child that the current line takes at a fork.
    pub(crate) fn way_at(self, game: &Game, fork: usize) -> usize {
        let line = game.line();
        match fork < line.depth() {
            true => line.child_index(),
            false => {
                game.cursor.way_on(game.tree(), line.node(), self.forward).map_or(0, |way| way.index as usize)
            }
        }
    }

    pub(crate) fn choices(self, game: &Game) -> Choices {
        let tree = game.tree();
        let line = game.line();
        let at =
            |fork: usize| Choices::at(tree, line.nodes()[fork], self.way_at(game, fork) as u32, line.node());
        self.offered_fork(game).map(at).unwrap_or_default()
    }

    fn enter_at(game: &mut Game, fork: usize, index: usize) -> bool {
        if game.tree().child(game.line().nodes()[fork], index).is_none() {
            return false;
        }
        game.go_to_depth(fork);
        game.enter_variation(index)
    }

    /// Takes one of the variations offered.
    pub fn choose(self, game: &mut Game, index: usize) -> bool {
        self.offered_fork(game).is_some_and(|fork| Self::enter_at(game, fork, index))
    }

    /// Takes the variation after or before the current one.
    pub fn switch_variation(self, game: &mut Game, step: isize) -> bool {
        let Some(fork) = self.nearest_fork(game) else { return false };
        Self::enter_at(game, fork, self.way_at(game, fork).wrapping_add_signed(step))
    }

    /// Takes the variation offered at a point, whoever's move it is, or else the record's move there; or else,
    /// where the author has labelled the point, the alternative to the last move that is played there.
    pub fn follow_point(self, game: &mut Game, point: Option<Point>) -> bool {
        let tree = game.tree();
        let line = game.line();
        let labels = tree.get(line.node(), Prop::LB).map(labels_of).unwrap_or_default();
        let is_labelled = labels.iter().any(|label| Some(label.point) == point);
        let last_fork = Self::fork(game, true).filter(|_| is_labelled && self.offer != Offer::Nothing);
        for fork in [self.offered_fork(game), Some(line.depth()), last_fork].into_iter().flatten() {
            let is_there = |child| tree.move_at(child).is_some_and(|played| played.point == point);
            // The move just played is one of its own alternatives, but a click on it asks for nothing.
            let is_another = |index: &usize| fork == line.depth() || *index != line.child_index();
            if let Some(index) = tree.children(line.nodes()[fork]).position(is_there).filter(is_another) {
                return Self::enter_at(game, fork, index);
            }
        }
        false
    }

    /// Goes back to where the reader was when they left the game as played.
    pub fn back_to_game(self, game: &mut Game) {
        let tree = game.tree();
        let line = game.line();
        let left_by_choice = line.departure(tree).is_some_and(|depth| !tree.is_tried(line.nodes()[depth]));
        game.to_main_line();
        // An alternative is chosen at the move that it replaces.
        if left_by_choice && self.offer == Offer::Siblings {
            game.next();
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    fn read(sgf: &str) -> (Game, Reading) {
        let game = crate::Collection::parse(sgf).unwrap().game(0).unwrap();
        let reading = Reading::of(&game, Forward::AsRecorded, Offer::Children);
        (game, reading)
    }

    #[test]
    fn back_on_the_main_line_forward_is_the_game() {
        let (mut game, reading) = read("(;;B[aa](;W[bb];B[cc]C[end])(;W[dd]))");
        let main_line = reading.summaries(&game);
        assert!(game.go_to("1_1_0") && reading.summaries(&game).len() == 3 && game.prev());
        assert_eq!(reading.summaries(&game), main_line);
        reading.go_to_depth(&mut game, usize::MAX);
        assert!(game.path() == "3" && game.play(Some(Point::new(9, 9))) && game.prev());
        reading.skip_moves(&mut game, 10);
        assert_eq!((game.path(), reading.summaries(&game)), ("3".into(), main_line));
    }

    #[test]
    fn back_to_the_game_is_where_the_reader_left_it() {
        for (style, path) in [(0, "1"), (1, "2")] {
            let (mut game, reading) = read(&format!("(;ST[{style}];B[aa](;W[bb];B[cc])(;W[dd];B[ee]))"));
            game.go_to("1_1_1");
            reading.back_to_game(&mut game);
            assert!(game.path() == path && game.play(Some(Point::new(9, 9))));
            reading.back_to_game(&mut game);
            assert_eq!(game.path(), path);
        }
    }

    #[test]
    fn the_arrows_switch_the_fork_that_is_shown() {
        for (style, path) in [(0, "1_1_0"), (1, "0_1_0")] {
            let (mut game, reading) = read(&format!("(;ST[{style}](;B[aa](;W[bb])(;W[cc]))(;B[dd]))"));
            assert!(game.next() && reading.switch_variation(&mut game, 1));
            assert_eq!(game.path(), path);
            assert!(!reading.switch_variation(&mut game, 1) && reading.switch_variation(&mut game, -1));
        }
    }

    #[test]
    fn alternatives_keep_their_letters_on_each_others_boards() {
        let (mut game, reading) = read("(;ST[1](;B[aa]LB[ss:A][bb:B][cc:C])(;B[bb])(;B[cc]))");
        for path in ["1", "0_1_0", "0_2_0"] {
            assert!(game.go_to(path));
            let letters: Vec<_> =
                reading.choices(&game).list.into_iter().map(|choice| choice.letter).collect();
            assert_eq!(letters, ["D", "B", "C"]);
        }
    }

    #[test]
    fn a_label_leads_to_the_alternative_that_it_marks() {
        let (mut game, reading) = read("(;(;B[aa]LB[bb:A];W[dd])(;B[bb])(;B[cc]))");
        assert!(game.next() && !reading.follow_point(&mut game, Some(Point::new(2, 2))));
        assert!(reading.follow_point(&mut game, Some(Point::new(1, 1))));
        assert_eq!(game.path(), "0_1_0");
    }

    #[test]
    fn letters_give_way_to_the_authors() {
        let (game, reading) = read("(;LB[ss:a][bb:C][dd:a long one](;B[aa])(;B[bb])(;W[bb])(;B[dd]))");
        let letters: Vec<_> = reading.choices(&game).list.into_iter().map(|choice| choice.letter).collect();
        assert_eq!(letters, ["B", "C", "D", "E"]);
    }
}
