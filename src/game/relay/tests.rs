use crate::{Collection, Game, Point};
use fastrand::Rng;
use std::collections::BTreeSet;

fn open(sgf: &str) -> Game {
    Collection::parse(sgf).unwrap().game(0).unwrap()
}

fn at(sgf: &str, path: &str) -> Game {
    let mut game = open(sgf);
    assert!(game.go_to(path));
    game
}

const THREE_MOVES: &str = "(;SZ[9];B[aa];W[bb];B[cc])";

#[test]
fn a_reader_at_the_end_follows_and_any_other_stays() {
    let later = open("(;SZ[9];B[aa];W[bb];B[cc];W[dd];B[ee])");
    for (path, follows, after) in [("3", true, "5"), ("3", false, "3"), ("2", true, "2"), ("0", true, "0")] {
        let mut game = at(THREE_MOVES, path);
        assert_eq!((game.update(&later, follows), game.path()), (Some(true), after.into()));
    }
}

#[test]
fn a_reader_of_the_main_line_stays_on_it_when_it_becomes_a_variation() {
    let later = open("(;SZ[9];B[aa](;W[ff];B[gg];W[hh])(;W[bb];B[cc]))");
    for (path, after) in [("3", "4"), ("2", "2")] {
        let mut game = at(THREE_MOVES, path);
        game.update(&later, true);
        assert_eq!(game.path(), after);
    }
}

#[test]
fn a_reader_of_a_variation_stays_in_it_wherever_it_goes() {
    let mut game = at("(;SZ[9](;B[aa])(;B[bb];W[cc]))", "0_1_1");
    game.update(&open("(;SZ[9](;B[ee])(;B[dd])(;B[bb];W[cc]))"), true);
    assert_eq!(game.path(), "0_2_1");
    game.update(&open("(;SZ[9];B[ee])"), true);
    assert_eq!(game.path(), "0");
}

#[test]
fn an_update_makes_only_the_edits_that_it_needs() {
    let moves = ";B[];W[]".repeat(500);
    for (later, edits) in [
        (format!("(;B[aa]{moves})"), 0),
        (format!("(;B[bb]{moves})"), 1),
        (format!("(;B[aa]C[A note]{moves})"), 1),
        (format!("(;B[aa]{moves};B[cc])"), 2),
        ("(;B[aa])".into(), 1),
    ] {
        let mut game = open(&format!("(;B[aa]{moves})"));
        assert_eq!(game.update(&open(&later), true), Some(edits > 0));
        assert_eq!(game.record.revision(), edits);
    }
}

#[test]
fn a_tried_move_that_is_then_played_joins_the_record() {
    let mut game = at(THREE_MOVES, "3");
    assert!(game.play(Some(Point::new(3, 3))) && game.play(Some(Point::new(8, 8))));
    let later = open("(;SZ[9];B[aa];W[bb];B[cc];W[dd];B[ee])");
    game.update(&later, true);
    assert_eq!(game.path(), "4_1_0");
    assert!(game.discard_tried_moves());
    assert_eq!((game.path(), game.to_sgf(&[])), ("4".into(), later.to_sgf(&[])));
}

#[test]
fn tried_moves_keep_the_moves_that_are_taken_back_from_under_them() {
    let mut game = at(THREE_MOVES, "2");
    assert!(game.play(Some(Point::new(8, 8))));
    game.update(&open("(;SZ[9];B[aa];W[ii])"), true);
    assert_eq!(game.to_sgf(&[]), open("(;SZ[9];B[aa](;W[ii])(;W[bb];B[ii]))").to_sgf(&[]));
    assert_eq!(game.path(), "1_1_1");
}

#[test]
fn another_size_of_board_is_another_game() {
    let mut game = at(THREE_MOVES, "3");
    assert_eq!(game.update(&open("(;SZ[13];B[aa])"), true), None);
    assert_eq!((game.path(), game.to_sgf(&[])), ("3".into(), open(THREE_MOVES).to_sgf(&[])));
}

/// What a relay's source holds. The board is small, so that moves often coincide.
#[derive(Default)]
struct Source {
    text: String,
    children: Vec<Source>,
}

impl Source {
    fn node_text(random: &mut Rng) -> String {
        let point = format!("[{}{}]", random.char('a'..='c'), random.char('a'..='c'));
        match random.u8(..12) {
            0 => "C[No move]".into(),
            1 => "W[]".into(),
            2..7 => format!("B{point}"),
            _ => format!("W{point}"),
        }
    }

    fn change(&mut self, random: &mut Rng) {
        let mut node = self;
        while !node.children.is_empty() && random.u8(..8) > 0 {
            let index = if random.bool() { 0 } else { random.usize(..node.children.len()) };
            node = &mut node.children[index];
        }
        let added = Self { text: Self::node_text(random), children: Vec::new() };
        match (random.u8(..12), node.children.first_mut()) {
            (0, _) => drop(node.children.pop()),
            (1, _) => random.shuffle(&mut node.children),
            (2 | 3, Some(first)) => first.text = added.text,
            (4, Some(first)) => first.text += &format!("C[é{}]", random.u8(..)),
            (5, Some(first)) => node.children = std::mem::take(&mut first.children),
            (6, _) => node.children = vec![Self { children: std::mem::take(&mut node.children), ..added }],
            _ => node.children.push(added),
        }
    }

    fn sgf(&self) -> String {
        format!("(;{}{})", self.text, self.children.iter().map(Self::sgf).collect::<String>())
    }
}

fn wander(game: &mut Game, random: &mut Rng) {
    match random.u8(..12) {
        0..2 => game.prev(),
        2..5 => game.enter_variation(random.usize(..3)),
        5..8 => game.play(Some(Point::new(random.u8(..3), random.u8(..3)))),
        8 => game.discard_tried_moves(),
        9 => game.to_main_line(),
        _ => game.last(),
    };
}

fn moves_to_cursor(game: &Game) -> String {
    format!("{:?}", game.line().nodes().iter().map(|node| game.tree().move_at(*node)).collect::<Vec<_>>())
}

/// The moves that lead to each node, or to each tried one.
fn lines(game: &Game, only_tried: bool) -> BTreeSet<String> {
    let mut copy = game.clone();
    let nodes = game.survey().filter(|listed| !only_tried || game.tree().is_tried(listed.node));
    nodes.map(|listed| copy.go_to(&listed.path).then(|| moves_to_cursor(&copy)).unwrap()).collect()
}

#[test]
fn after_any_change_the_record_is_the_later_one_and_no_tried_move_is_lost() {
    for seed in 0..300 {
        let random = &mut Rng::with_seed(seed);
        let mut source = Source { text: "SZ[3]".into(), children: Vec::new() };
        let mut game = open(&source.sgf());
        let mut replica = Game::replica();
        let mut patched = None;
        for _ in 0..30 {
            (0..random.u8(..4)).for_each(|_| source.change(random));
            (0..random.u8(..5)).for_each(|_| wander(&mut game, random));
            let later = open(&source.sgf());
            let tried = lines(&game, true);
            let tried_place = game.tree().is_tried(game.line().node()).then(|| moves_to_cursor(&game));
            assert!(game.update(&later, true).is_some(), "{seed}");
            assert_eq!(game.clone().update(&later, true), Some(false), "{seed}");

            let mut recorded = game.clone();
            recorded.discard_tried_moves();
            assert_eq!(recorded.to_sgf(&[]), later.to_sgf(&[]), "{seed}");
            assert!(lines(&game, false).is_superset(&tried), "{seed}");
            assert!(tried_place.is_none_or(|place| place == moves_to_cursor(&game)), "{seed}");

            let mut fresh = Game::new(game.record.clone());
            assert!(fresh.go_to(&game.path()), "{seed}");
            assert_eq!(
                (fresh.node(), fresh.position().stones),
                (game.node(), game.position().stones),
                "{seed}"
            );

            if let Some(patch) = game.patch_since(patched) {
                patched = replica.apply_patch(&patch);
            }
            assert_eq!(replica.to_sgf(&[]), game.to_sgf(&[]), "{seed}");
        }
    }
}
