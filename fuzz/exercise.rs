//! What every fuzz target does: read, navigate, draw, write, and read again.

use sgf_viewer::{Collection, FigureOptions, Format, Game, ParseOptions, Point};

pub fn exercise(bytes: &[u8], format: Format) {
    let mut options = ParseOptions::default();
    options.format = Some(format);
    let Ok(collection) = Collection::parse_with(bytes, &options) else { return };
    collection.diagnostics().unwrap();
    for index in 0..collection.len().min(3) {
        if let Ok(game) = collection.game(index) {
            assert_eq!(collection.info(index).unwrap(), game.info());
            wander(game, bytes);
        }
    }
    let written = collection.to_sgf(&[]).unwrap();
    let again = Collection::parse(written.clone()).unwrap();
    assert_eq!(again.to_sgf(&[]).unwrap(), written);
    assert_eq!(again.diagnostics().unwrap(), [], "{written}");
}

/// The last bytes of the input steer the cursor.
fn wander(mut game: Game, bytes: &[u8]) {
    for &byte in bytes.iter().rev().take(24) {
        match byte % 9 {
            0 => game.prev(),
            1 => game.enter_variation(usize::from(byte >> 6)),
            2 => game.leave_variation(),
            3 => game.last(),
            4 => game.go_to_move(u32::from(byte >> 3)),
            5 => game.play(Some(Point::new(byte >> 5, byte & 3))),
            6 => game.discard_tried_moves(),
            _ => game.next(),
        };
    }
    let mut fresh = game.clone();
    fresh.first();
    assert!(fresh.go_to(&game.path()));
    assert_eq!((fresh.board(), fresh.node()), (game.board(), game.node()));

    let mut options = FigureOptions::default();
    options.moves = bytes.len().is_multiple_of(2).then(|| "1-".into());
    options.crop = bytes.len().is_multiple_of(3).then(|| "auto".into());
    options.numbers = bytes.len().is_multiple_of(5).then(|| "variation".into());
    game.to_svg(&options).unwrap();
    Collection::parse(game.to_diagram(&options).unwrap()).unwrap();
}
