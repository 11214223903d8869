//! Any run of edits, for the property test and the fuzzers.

use super::{Editing, Outcome, Stroke, Transform, Value, branch_text};
use crate::go::{Color, Point};
use crate::review::exercise::Follower;
use crate::{Collection, Game, MarkKind, Severity};

const TEXTS: [&str; 12] =
    ["", "]", "\\", "a:b", "x\\\ny", "[B[aa]];(", "1", "2026/1/2", "aa", "aa:bb", "黒先\r\n", " RIGHT "];
const NAMES: [&str; 20] = [
    "C", "N", "B", "W", "AB", "AE", "PL", "TR", "LB", "AR", "PB", "HA", "KM", "SZ", "GM", "MN", "BM", "VW",
    "XYZ", "AP",
];

fn reopened(sgf: &str) -> Game {
    Collection::parse(sgf).unwrap().game(0).unwrap()
}

fn one_edit(editing: &mut Editing, [kind, first, second]: [u8; 3], other: &Game) -> Outcome {
    let [point, to] = [first, second].map(|byte| Point::new(byte % 5, byte / 5 % 4));
    let text = TEXTS[usize::from(second) % TEXTS.len()];
    let name = NAMES[usize::from(first) % NAMES.len()];
    let color = [None, Some(Color::Black), Some(Color::White)][usize::from(second % 3)];
    let place = Some(point).filter(|_| second % 8 > 0);
    let turns =
        [Transform::Rotate, Transform::FlipHorizontal, Transform::FlipVertical, Transform::SwapColors];
    match kind % 28 {
        0 => editing.set_property(name, vec![Value::Text(text.into())]),
        1 => editing.set_property(name, vec![Value::Pair("aa".into(), text.into())]),
        2 => editing
            .set_property(name, (second % 2 == 0).then(|| Value::Raw(text.into())).into_iter().collect()),
        3 => editing.set_comment(text),
        4 => editing.set_detail(["PB", "DT", "KM", "GC", "RE"][usize::from(first % 5)], text),
        5 => editing.set_detail("HA", ["", "2", "3"][usize::from(first % 3)]),
        6 => {
            editing.set_annotation(["TE", "BM", "DO", "GB", "UC", "HO"][usize::from(first % 6)], second > 50)
        }
        7 => editing.set_stone(point, color),
        8 => editing.set_turn(color.unwrap_or(Color::White)),
        9 => editing.set_mark(
            point,
            color.map(|_| {
                [MarkKind::Cross, MarkKind::BlackTerritory, MarkKind::Circle][usize::from(first % 3)]
            }),
        ),
        10 => editing.set_label(point, text),
        11 => editing.set_line(
            point,
            to,
            [None, Some(Stroke::Line), Some(Stroke::Arrow)][usize::from(first % 3)],
        ),
        12 => editing.clear_point(point),
        13 => editing.set_view(place.map(|point| (point, to))),
        14 => editing.set_dimmed(point, second > 80),
        15 => editing.remove_node(),
        16 => editing.promote(),
        17 => editing.shift_variation(isize::from(first % 3) - 1),
        18 => editing.paste(other).map(drop),
        19 => editing.merge(other.clone()).map(drop),
        20 => editing.insert_move(place, color).map(drop),
        21 => editing.replace_move(place).map(drop),
        22 => editing.remove_move().map(drop),
        23 => editing.transform(turns[usize::from(first % 4)]),
        24 => editing.set_verdict(color.map(|color| color == Color::Black)),
        _ => editing.play(place).map(drop),
    }
}

/// The file reads without a warning, and as the game that is shown.
fn check_reads_back(game: &Game) {
    let sgf = game.to_sgf(&[]);
    let mut found = Collection::parse(&*sgf).unwrap().diagnostics().unwrap();
    // An edit can make idle what a later node has: a stone that is there already, or a blank detail.
    found.retain(|one| {
        one.severity == Severity::Warning || !["redundant-setup", "repeated-detail"].contains(&one.code)
    });
    assert_eq!(found, [], "{sgf}");
    let mut again = reopened(&sgf);
    assert!(again.go_to(&game.path()), "{sgf}");
    assert_eq!(
        (again.board(), again.node(), again.info()),
        (game.board(), game.node(), game.info()),
        "{sgf}"
    );
}

/// Three bytes make an edit. Panics if anything does not hold.
pub fn exercise(game: &mut Game, steering: &mut dyn Iterator<Item = u8>) {
    let mut steps = Vec::new();
    let mut other = game.clone();
    let mut follower = Follower::new(game);
    while let (Some(kind), Some(first), Some(second)) = (steering.next(), steering.next(), steering.next()) {
        match kind % 11 {
            0 => drop(game.go_to_depth(usize::from(first % 6))),
            1 => other = if first % 2 == 0 { game.clone() } else { reopened(&branch_text(game)) },
            _ => {}
        }
        let before = (game.to_sgf(&[]), game.path());
        // Some steps hold two edits, of which the second starts where the first left the cursor.
        let edits =
            [[kind, first, second], [first, second, kind]].into_iter().take(1 + usize::from(second % 5 == 0));
        match game.edit(|editing| { edits }.try_for_each(|bytes| one_edit(editing, bytes, &other))) {
            Ok(((), Some(step))) => steps.push((step, before)),
            Ok(((), None)) => assert_eq!(game.to_sgf(&[]), before.0),
            Err(error) => assert_eq!((error.code(), (game.to_sgf(&[]), game.path())), ("bad-edit", before)),
        }
        check_reads_back(game);
        follower.check(game);
    }
    let edited = game.to_sgf(&[]);
    for (step, before) in steps.iter_mut().rev() {
        step.revert(game);
        assert_eq!(&(game.to_sgf(&[]), game.path()), before);
    }
    follower.check(game);
    for (step, _) in &mut steps {
        step.revert(game);
    }
    assert_eq!(game.to_sgf(&[]), edited);
    check_reads_back(game);
}
