//! Input built to be slow or deep. Anything quadratic or recursive would never finish these.
#![cfg(not(target_arch = "wasm32"))]
mod support;

use sgf_viewer::{Collection, Color, ErrorKind, Point};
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
