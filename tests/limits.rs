//! Input built to be slow or deep. Anything quadratic or recursive would never finish these.
#![cfg(not(target_arch = "wasm32"))]
mod support;

use sgf_viewer::{Collection, Color, ErrorKind, FigureOptions, Point};
use support::game;

#[test]
fn a_million_nested_variations() {
    let mut game = game(format!("(;{}{})", "(;B[])(;W[]".repeat(1_000_000), ")".repeat(1_000_000)));
    while game.enter_variation(1) {}
    assert_eq!(game.node().move_number, 1_000_000);
    assert_eq!(game.to_sgf(&[]).matches('(').count(), 2_000_001);
    while game.prev() {}
}

#[test]
fn a_hundred_thousand_properties_in_a_node() {
    let name = |index: u32| {
        (0..4).map(|place| char::from(b'A' + (index / 26_u32.pow(place) % 26) as u8)).collect::<String>()
    };
    let properties: String =
        (0..100_000).map(|index| format!("{}[{index}]C[x]AB[aa]", name(index % 99_999))).collect();
    assert_eq!(game(format!("(;{properties})")).property("AAAA"), ["0", "99999"]);
}

#[test]
fn many_games_whose_only_value_is_never_closed() {
    assert_eq!(Collection::parse("(;B[aa)".repeat(100_000)).unwrap().len(), 100_000);
}

#[test]
fn an_endless_name_with_endless_values() {
    let collection =
        Collection::parse(format!("(;C[kept]{}{})", "Ab".repeat(200_000), "[]".repeat(200_000))).unwrap();
    assert_eq!(
        (support::written(&collection).as_str(), support::codes(&collection)),
        ("(;C[kept])", vec!["stray-text"])
    );
}

#[test]
fn a_comment_with_200_000_stray_brackets() {
    for piece in ["]", "] x ", "[x] ", "] (", "[[]x"] {
        let comment = format!("[x{}.", piece.repeat(200_000));
        assert_eq!(game(format!("(;C[{comment}];B[aa])")).node().comment, comment, "{piece}");
    }
}

#[test]
fn whole_board_setup_repeated() {
    let mut game = game(format!("(;SZ[52]{})", ";AB[aa:ZZ];AE[aa:ZZ]".repeat(100_000)));
    game.last();
    for step in 0..200_000 {
        assert_eq!(game.board().stone(Point::new(51, 51)), (step % 2 == 1).then_some(Color::Black));
        assert!(game.prev());
    }
}

#[test]
fn a_hundred_thousand_texts_for_one_move() {
    let texts: String = (0..100_000).map(|index| format!(".Text,1\n{index}\n")).collect();
    let mut game = game(format!("[Header]\n[Data]\nAA,B1,1,0\n[Figure]\n{texts}"));
    assert!(game.next() && game.node().comment.ends_with("99998\n\n99999"));
}

#[test]
fn a_page_full_of_things_that_start_like_a_game() {
    assert_eq!(Collection::parse("for(;C[".repeat(100_000)).err().unwrap().kind, ErrorKind::NoGame);
}

#[test]
fn every_child_of_a_very_wide_fork() {
    let mut game = game(format!("(;{})", "(;B[])".repeat(300_000)));
    for index in (0..300_000).rev() {
        assert!(game.enter_variation(index) && game.prev() && game.next() && game.prev());
    }
    assert!(game.play(Some(Point::new(0, 0))) && game.prev() && game.enter_variation(300_000));
    assert!(game.discard_tried_moves() && !game.enter_variation(300_000));
}

#[test]
fn a_long_line_of_tried_moves() {
    let mut game = game("(;)");
    assert!((0..100_000).all(|_| game.play(None)) && game.discard_tried_moves());
    assert_eq!(game.path(), "0");
}

#[test]
fn many_passes_as_diagrams() {
    let game = game(format!("(;SZ[2]C[{}]{})", "x".repeat(1 << 20), ";B[];W[]".repeat(100_000)));
    let mut options = FigureOptions::default();
    options.moves = Some("1-".into());
    assert_eq!(game.to_diagram(&options).unwrap().matches("$$B").count(), 20_000);
}

#[test]
fn a_figure_is_bounded_whatever_the_record_holds() {
    let long = "x".repeat(100_000);
    let points: Vec<_> =
        (0..361).map(|at| support::name(Point::new((at % 19) as u8, (at / 19) as u8))).collect();
    let on_each = |text: &str| points.iter().map(|point| format!("[{point}:{text}]")).collect::<String>();
    let arrows: String = points.iter().map(|to| on_each(to)).collect();
    for record in [
        format!("(;AB[aa]{}LB[aa:{long}])", ";W[aa]".repeat(500)),
        format!("(;FG[0:{long}]WIKILINK{}LB{}AR{arrows})", on_each(&long[..1900]), on_each(&long[..1900])),
        format!("$$\n{}$$ [a|{}]", format!("$$ {}\n", "a ".repeat(52)).repeat(52), &long[..1900]),
    ] {
        let mut options = FigureOptions::default();
        options.moves = Some("1-".into());
        let size = game(record).to_svg(&options).unwrap().len();
        assert!(size < 600_000, "{size}");
    }
}

#[test]
fn past_the_limits() {
    assert_eq!(Collection::parse(vec![0; (256 << 20) + 1]).err().unwrap().kind, ErrorKind::TooLarge);
    assert_eq!(Collection::parse("(;)".repeat(1_000_000)).unwrap().len(), 1_000_000);
    assert_eq!(Collection::parse("(;)".repeat(1_000_001)).err().unwrap().kind, ErrorKind::TooLarge);
    let long = Collection::parse(format!("(;PB[x]{})", ";".repeat(5_000_000))).unwrap();
    assert_eq!(long.info(0).unwrap().name(Color::Black), Some("x"));
    assert_eq!(long.game(0).err().unwrap().kind, ErrorKind::TooLarge);
    let wide = Collection::parse(format!("(;XX{})", "[]".repeat(2_000_001))).unwrap();
    assert_eq!(wide.game(0).err().unwrap().kind, ErrorKind::TooLarge);
}
