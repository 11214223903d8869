//! How a person gets about a game in the viewer. Unlike `Game::next`, this forgets a side line once it is left.

use super::choices::{Choice, Choices, labelled_alternatives};
use super::{Forward, Game};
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
    let is_commented = tree.is_commented(node);
    let is_fork = tree.is_fork(node);
    u32::from(Color::number(tree.move_at(node).map(|played| played.color)))
        | flag(is_commented, summary::COMMENTED)
        | flag(is_fork, summary::FORK)
        | flag(is_commented || is_fork, summary::LANDMARK)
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

    /// Whether the cursor is on a lone tried move, played where the record goes on.
    pub(crate) fn is_at_stray_move(self, game: &Game) -> bool {
        let tree = game.tree();
        let [.., parent, node] = *game.line().nodes() else { return false };
        let goes_on = |node| tree.child(node, 0).is_some_and(|next| !tree.is_tried(next));
        self.forward == Forward::AsRecorded
            && tree.is_tried(node)
            && tree.child(node, 0).is_none()
            && goes_on(parent)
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
        let alternatives = self.alternatives(game);
        let Some(fork) = self.offered_fork(game) else {
            return Choices { alternatives, ..Choices::default() };
        };
        Choices::at(tree, line.nodes()[fork], self.way_at(game, fork) as u32, line.node(), alternatives)
    }

    /// Where answers to the last move are offered, the author's letters may still stand for alternatives to it.
    fn alternatives(self, game: &Game) -> Vec<Choice> {
        match *game.line().nodes() {
            [.., parent, node] if self.offer == Offer::Children => {
                labelled_alternatives(game.tree(), parent, node)
            }
            _ => Vec::new(),
        }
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

    /// Takes the alternative that the author's letter at a point stands for; or else the variation offered there,
    /// whoever's move it is; or else the record's move there.
    pub fn follow_point(self, game: &mut Game, point: Option<Point>) -> bool {
        let tree = game.tree();
        let line = game.line();
        let is_lettered = self.alternatives(game).iter().any(|choice| choice.point() == point);
        let first = if is_lettered { Self::fork(game, true) } else { self.offered_fork(game) };
        for fork in [first, Some(line.depth())].into_iter().flatten() {
            let is_there = |child| tree.move_at(child).is_some_and(|played| played.point == point);
            // The move just played is one of its own alternatives, but a click on it asks for nothing.
            let is_another = |index: &usize| fork == line.depth() || *index != line.child_index();
            if let Some(index) = tree.children(line.nodes()[fork]).position(is_there).filter(is_another) {
                return Self::enter_at(game, fork, index);
            }
        }
        false
    }

    /// Goes back to `left`, the last node of the game as played that the reader was at. A reader who began in a
    /// variation goes to where that is offered.
    pub fn back_to_game(self, game: &mut Game, left: Option<NodeId>) {
        let tree = game.tree();
        let line = game.line();
        let remembered = tree.main_line(ROOT).position(|node| Some(node) == left);
        let left_by_choice = line.departure(tree).is_some_and(|depth| !tree.is_tried(line.nodes()[depth]));
        game.to_main_line();
        if let Some(depth) = remembered {
            game.go_to_depth(depth);
        } else if left_by_choice && self.offer == Offer::Siblings {
            // An alternative is chosen at the move that it replaces.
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
    fn with_no_place_remembered_back_is_where_the_variation_is_offered() {
        for (style, path) in [(0, "1"), (1, "2")] {
            let (mut game, reading) = read(&format!("(;ST[{style}];B[aa](;W[bb];B[cc])(;W[dd];B[ee]))"));
            game.go_to("1_1_1");
            reading.back_to_game(&mut game, None);
            assert!(game.path() == path && game.play(Some(Point::new(9, 9))));
            reading.back_to_game(&mut game, None);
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
    fn a_label_means_the_alternative_though_the_game_goes_there_next() {
        let (mut game, reading) = read("(;(;B[aa]LB[bb:A](;W[bb])(;W[cc]))(;B[bb]))");
        game.next();
        let Choices { list, alternatives, .. } = reading.choices(&game);
        let letters: Vec<_> = list.iter().chain(&alternatives).map(|choice| &choice.letter).collect();
        assert_eq!(letters, ["B", "C", "A"]);
        assert!(reading.follow_point(&mut game, Some(Point::new(1, 1))));
        assert_eq!(game.path(), "0_1_0");
    }

    #[test]
    fn labels_that_ask_for_the_next_move_mean_its_variations() {
        for (point, path) in [(1, "2"), (2, "1_1_0"), (3, "0_3_0")] {
            let (mut game, reading) =
                read("(;(;B[aa]LB[bb:A][cc:B][dd:C](;W[bb])(;W[cc]))(;B[bb])(;B[cc])(;B[dd]))");
            assert!(game.next() && reading.follow_point(&mut game, Some(Point::new(point, point))));
            assert_eq!(game.path(), path);
        }
    }

    #[test]
    fn only_a_lone_tried_move_beside_the_record_is_stray() {
        let (mut game, reading) = read("(;B[aa];W[bb])");
        let play =
            |game: &mut Game, at| game.play(Some(Point::new(at, at))) && reading.is_at_stray_move(game);
        assert!(play(&mut game, 5) && !play(&mut game, 6));
        assert!(game.prev() && !reading.is_at_stray_move(&game));
        assert!(game.go_to("1") && !reading.is_at_stray_move(&game) && !play(&mut game, 5));
    }

    #[test]
    fn letters_give_way_to_the_authors() {
        let (game, reading) = read("(;LB[ss:a][bb:C][dd:a long one](;B[aa])(;B[bb])(;W[bb])(;B[dd]))");
        let letters: Vec<_> = reading.choices(&game).list.into_iter().map(|choice| choice.letter).collect();
        assert_eq!(letters, ["B", "C", "D", "E"]);
    }
}
