//! What every fuzz target does: read, navigate, edit, solve, lay out, draw, write, and read again.
//! The last bytes of the input steer.

use crate::figure::Style;
use crate::figure::kifu::{Kifu, Variations};
use crate::game::layout::{Layout, Room};
use crate::game::problem::{Attempt, Problem, Variety};
use crate::game::reading::{Offer, Reading};
use crate::game::{Cursor, Forward, Line, Properties, Survey, Way};
use crate::record::Edit;
use crate::{Collection, FigureOptions, Format, Game, ParseOptions, Point};

#[cfg(feature = "review")]
pub use crate::review::exercise::exercise_review;

/// Panics if anything does not hold.
pub fn exercise(bytes: &[u8], format: Option<Format>) {
    let options = ParseOptions { format, ..Default::default() };
    let Ok(collection) = Collection::parse_with(bytes, &options) else { return };
    collection.diagnostics().unwrap();
    let steering: Vec<u8> = bytes.iter().rev().take(24).copied().collect();
    for index in 0..collection.len().min(2) {
        if let Ok(game) = collection.game(index) {
            assert_eq!(collection.info(index).unwrap(), game.info());
            steer(game, &steering);
        }
    }
    let written = collection.to_sgf(&[]).unwrap();
    let again = Collection::parse(written.clone()).unwrap();
    assert_eq!(again.to_sgf(&[]).unwrap(), written);
    assert_eq!(again.diagnostics().unwrap(), [], "{written}");
}

fn steer(mut game: Game, steering: &[u8]) {
    let pick = steering.iter().map(|byte| usize::from(*byte)).sum::<usize>();
    match pick % 4 {
        0 => solve(&mut game, steering),
        1 => edit(&game, steering),
        #[cfg(feature = "edit")]
        2 if pick % 8 == 2 => {
            crate::edit::exercise::exercise(&mut game.clone(), &mut steering.iter().copied())
        }
        _ => read(&mut game, steering),
    }
    let mut fresh = game.clone();
    fresh.first();
    assert!(fresh.go_to(&game.path()));
    assert_eq!((fresh.board(), fresh.node()), (game.board(), game.node()));
    for node in Survey::of(game.tree()).skip(pick % 7).take(2) {
        assert!(fresh.go_to(&node.path));
        assert_eq!(fresh.node().move_number, node.move_number);
        assert_eq!(Properties::of(fresh.tree(), fresh.line().node(), false).0, node.properties.0);
    }
    draw(&game, pick / 4);
}

fn point_of(byte: u8) -> Point {
    Point::new(byte >> 5, byte & 3)
}

fn read(game: &mut Game, steering: &[u8]) {
    let offer = if steering[0] & 1 == 0 { Offer::Children } else { Offer::Siblings };
    let reading = Reading::of(game, Forward::AsRecorded, offer);
    let mut layout = Layout::default();
    let mut seen = (reading.line_identity(game), reading.summaries(game));
    for &byte in steering {
        match byte % 13 {
            0 => _ = game.prev(),
            1 => _ = game.enter_variation(usize::from(byte >> 6)),
            2 => _ = game.leave_variation(),
            3 => _ = game.go_to_move(u32::from(byte >> 3)),
            4 => _ = reading.follow_point(game, Some(point_of(byte))) || game.play(Some(point_of(byte))),
            5 => _ = game.discard_tried_moves(),
            6 => reading.back_to_game(game, (byte > 60).then_some(u32::from(byte >> 4))),
            7 => _ = reading.switch_variation(game, if byte > 99 { 1 } else { -1 }),
            8 => _ = reading.is_at_stray_move(game) && game.prev(),
            9 => reading.skip_moves(game, i32::from(byte % 5) - 1),
            10 => _ = layout.go_to(game, (byte >> 4).into(), byte & 3),
            _ => _ = game.next(),
        }
        let now = (reading.line_identity(game), reading.summaries(game));
        assert!(now.0 != seen.0 || now.1 == seen.1, "the line changed unannounced");
        seen = now;
        check_layout(&mut layout, game, reading);
    }
    let style = Style::read(&FigureOptions::default(), game).unwrap();
    game.live_figure(&style, &reading.choices(game), None);
    Collection::parse(game.record().to_marked_sgf("]\\")).unwrap();
}

/// No two nodes share a place, and the reader and their fork are always to be seen.
fn check_layout(layout: &mut Layout, game: &Game, reading: Reading) {
    layout.update(game, reading, Room { rows: 3, squeezed: 6 });
    let drawn = layout.window(game, 0..=u32::MAX);
    let places: std::collections::HashSet<_> = drawn.iter().map(|node| (node.column, node.row)).collect();
    assert!(places.len() == drawn.len() && layout.extent().rows <= 6);
    assert_eq!(drawn.iter().filter(|node| node.is_current).count(), 1);
    let current = drawn.iter().find(|node| node.is_current).unwrap();
    if reading.nearest_fork(game) == Some(game.line().depth()) && game.node().children.len() <= 4 {
        assert!(!current.is_folded);
    }
}

fn solve(game: &mut Game, steering: &[u8]) {
    let before = game.record().to_marked_sgf("");
    let variety = Variety(steering.last().map_or(0, |byte| byte % 32));
    let problem = Problem::start(game, 1, variety, &|clause| Some(format!("verdict{clause}")));
    for &byte in steering.iter().take(6) {
        let point = problem.hint(game).filter(|_| byte > 60).map_or(Some(point_of(byte)), |best| best.point);
        let attempt = problem.attempt(game, point);
        problem.verdict(game, attempt == Attempt::Unlisted);
        problem.comment(game);
        problem.reply(game, byte.into());
    }
    problem.show_solution(game);
    game.revert_temporary_edits();
    assert_eq!(game.record().to_marked_sgf("").replace('\n', ""), before.replace('\n', ""));
}

/// A cursor survives any edits, and their inverses bring the text back.
fn edit(game: &Game, steering: &[u8]) {
    const TEXTS: [&str; 4] = ["B[aa]", "AW[ab]C[x]", "", "W[]MN[7]"];
    let mut record = game.record().clone();
    let mut inverses = Vec::new();
    let mut cursor = Cursor::at_root(&record);
    for &byte in steering {
        cursor.go_to_depth(record.tree(), usize::from(byte % 11), Forward::AsLastTaken);
        cursor.enter(record.tree(), usize::from(byte & 1));
        let parent = u32::from(byte >> 2) % record.tree().len() as u32;
        let properties = TEXTS[usize::from(byte) % 4];
        let mut children: Vec<_> = record.tree().children(parent).collect();
        match byte % 5 {
            0 => children.push(record.add_node(properties, false).unwrap()),
            1 => children.truncate(usize::from(byte & 1)),
            // Most of these have a parent already, and are refused.
            2 => children.insert(0, u32::from(byte) % record.tree().len() as u32),
            _ => children.reverse(),
        }
        let before = record.revision();
        let inverse = match byte % 5 {
            4 if parent > 0 => record.set_text(parent, properties),
            _ => record.apply(Edit::Children { parent, children }),
        };
        assert_eq!(inverse.is_some(), record.revision() > before);
        inverses.extend(inverse);
        cursor.catch_up(&record);
        let mut replayed = Line::at_root(record.tree());
        for &node in &cursor.line().nodes()[1..] {
            let index = record.tree().children(replayed.node()).position(|child| child == node).unwrap();
            replayed.push(record.tree(), Way { node, index: index as u32 });
        }
        assert_eq!(
            (replayed.board(), replayed.child_index()),
            (cursor.line().board(), cursor.line().child_index())
        );
    }
    while let Some(inverse) = inverses.pop() {
        record.apply(inverse).unwrap();
    }
    assert_eq!(record.to_sgf(&[]), game.to_sgf(&[]));
}

fn draw(game: &Game, pick: usize) {
    let options = FigureOptions {
        moves: pick.is_multiple_of(2).then(|| "1-".into()),
        crop: pick.is_multiple_of(3).then(|| "auto".into()),
        numbers: pick.is_multiple_of(5).then(|| "variation".into()),
        coordinates: pick.is_multiple_of(4).then_some(true),
        coordinate_style: Some(["letters", "numbers", "japanese", "sgf"][pick / 4 % 4].into()),
        orientation: Some(["0", "90", "180 mirrored", "270"][pick / 3 % 4].into()),
        ..Default::default()
    };
    match pick % 7 {
        0 | 1 => drop(Kifu::of(
            game,
            pick.is_multiple_of(2).then_some(5),
            Variations::All,
            &Style::read(&options, game).unwrap(),
        )),
        2..=4 => drop(game.to_svg(&options).unwrap()),
        _ => drop(Collection::parse(game.to_diagram(&options).unwrap()).unwrap()),
    }
}

#[test]
fn random_records_and_random_steering() {
    for seed in 0..1500 {
        let mut random = fastrand::Rng::with_seed(seed);
        let pieces = [
            ";B[aa]", ";W[ba]", ";B[ab]", ";W[]", "(;B[bb]", "(;W[ca]", "(;AB[cc]", ")(;B[ac]", ")(;W[bb]",
            "C[RIGHT]",
        ];
        let text: String = (0..random.usize(..40)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let steering: Vec<u8> = (0..24).map(|_| random.u8(..)).collect();
        steer(Collection::parse(format!("(;SZ[4]{text}")).unwrap().game(0).unwrap(), &steering);
    }
}

/// Searches a record for a pattern, and checks the result. The pattern comes first, and the record starts at `(`.
#[cfg(feature = "search")]
pub fn exercise_pattern(bytes: &[u8]) {
    let (pattern, record) =
        bytes.split_at(bytes.iter().position(|byte| *byte == b'(').unwrap_or(bytes.len()));
    crate::search::exhaustive::compare(
        record,
        &String::from_utf8_lossy(pattern),
        bytes.len().is_multiple_of(2),
        bytes.len() % 4 < 2,
    );
}
