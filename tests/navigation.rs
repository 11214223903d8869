//! The cursor, and the rules for `play`.
#![cfg(not(target_arch = "wasm32"))]
mod support;

use sgf_viewer::{Collection, Color};
use support::{game, point, random_record, stones};

const FORKED: &str = "(;SZ[9];B[aa](;W[bb];B[cc])(;W[dd];C[pause];B[ee](;W[ff])(;W[gg])))";

#[test]
fn the_cursor_remembers_where_it_went() {
    let mut game = game(FORKED);
    assert!(!game.prev() && !game.first() && !game.leave_variation() && !game.enter_variation(1));
    assert!(game.go_to("1_1_2_1_0") && game.go_to("1_1_2_1"));
    assert!(!game.next() && !game.last());
    assert!(game.first() && game.last());
    assert_eq!(game.path(), "1_1_2_1_0");
    assert!(game.go_to_move(2) && game.go_to_move(2));
    assert_eq!(game.path(), "1_1_0");
    assert!(
        !game.go_to_move(5)
            && !game.go_to("1_2_0")
            && !game.go_to("9")
            && !game.go_to("")
            && !game.go_to("-1")
    );
    assert!(game.go_to_move(3) && game.leave_variation());
    assert_eq!(game.path(), "1");
    assert!(game.last());
    assert_eq!(game.path(), "3");
}

#[test]
fn play_refuses_what_a_record_may_do() {
    let mut game = game("(;SZ[9]AB[ba][ab][bc][ih][hi]AW[ca][db][cc][bb])");
    assert!(game.play(point("cb")));
    assert!(!game.play(point("bb")), "ko");
    assert!(!game.play(point("ba")), "occupied");
    assert!(!game.play(point("ii")), "suicide");
    assert!(!game.play(point("jj")), "off the board");
    assert!(game.play(point("ee")) && game.play(None) && game.play(point("bb")));
    assert_eq!([Color::Black, Color::White].map(|color| game.board().captures(color)), [1, 1]);
}

#[test]
fn a_snapback_is_not_a_ko() {
    let mut game = game("(;SZ[9]AW[ca][ab][bb][cb]AB[da][db][ac][bc][cc])");
    assert!(game.play(point("aa")) && game.play(point("ba")) && game.play(point("aa")));
    assert_eq!(stones(&game, Color::White), [""; 0]);
}

#[test]
fn tried_moves_are_appended_and_can_be_discarded() {
    let mut game = game(FORKED);
    let recorded = game.to_sgf(&[]);
    assert!(game.play(point("aa")) && !game.node().tried && !game.discard_tried_moves());
    assert!(game.play(point("hh")) && game.play(point("ii")) && game.node().tried);
    assert_eq!(game.path(), "1_2_1");
    assert!(game.to_sgf(&[]).ends_with("(;W[hh];B[ii]))\n"));
    assert!(game.discard_tried_moves() && game.next());
    assert_eq!((game.path(), game.to_sgf(&[])), ("2".into(), recorded));
}

#[test]
fn clocks_last_and_annotations_do_not() {
    let mut game = game("(;;B[aa]BL[90.5]OB[3]TE[2]HO[1]V[-2.5];W[bb])");
    game.next();
    let annotations: Vec<_> =
        game.node().annotations.iter().map(|found| (found.id, found.emphasized)).collect();
    assert_eq!((annotations, game.node().value), (vec![("TE", true), ("HO", false)], Some(-2.5)));
    game.next();
    let node = game.node();
    assert_eq!(node.black_clock.map(|clock| (clock.seconds, clock.overtime)), Some((90.5, Some(3))));
    assert_eq!((node.white_clock, node.annotations), (None, vec![]));
}

#[test]
fn any_walk_gives_the_position_of_its_path() {
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let collection = Collection::parse(random_record(&mut random)).unwrap();
        let mut walker = collection.game(0).unwrap();
        for _ in 0..60 {
            match random.u8(..10) {
                0 | 1 => walker.next(),
                2 | 3 => walker.prev(),
                4 | 5 => walker.enter_variation(random.usize(..3)),
                6 => walker.leave_variation(),
                7 => walker.go_to_move(random.u32(..30)),
                8 => walker.last(),
                _ => walker.go_to(&format!("{}_{}_1", random.u8(..12), random.u8(..2))),
            };
            let mut fresh = collection.game(0).unwrap();
            assert!(fresh.go_to(&walker.path()));
            assert_eq!(
                (walker.board(), walker.node(), walker.to_play()),
                (fresh.board(), fresh.node(), fresh.to_play()),
                "{seed}"
            );
        }
    }
}

#[test]
fn legality_chains_and_the_way_back() {
    use sgf_viewer::Legality::*;
    let mut ko = game("(;SZ[9]AB[ba][ab][bc][ih][hi]AW[ca][db][cc][bb];B[cb])");
    ko.next();
    let found = ["ee", "ba", "ii", "bb", "jj"].map(|name| ko.legality(point(name).unwrap()));
    assert_eq!(found, [Legal, Occupied, Suicide, Ko, OffBoard]);

    let chain = game("(;AB[aa][ba]AW[ca])").board().chain(point("ba").unwrap()).unwrap();
    let names = |points: &[_]| points.iter().copied().map(support::name).collect::<Vec<_>>().join(" ");
    assert_eq!(
        (chain.color, names(&chain.stones), names(&chain.liberties)),
        (Color::Black, "aa ba".into(), "ab bb".into())
    );

    let mut game = game(FORKED);
    assert!(game.go_to("1_1_2_1_0") && game.to_main_line() && !game.to_main_line());
    assert!(game.path() == "1" && game.enter_variation(1) && game.last());
    assert_eq!(game.path(), "1_1_3");
}
