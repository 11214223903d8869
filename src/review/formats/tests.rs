//! Holds `Record::may_have_review` to the readers, with comments that are made from their own templates.

use super::*;
use crate::Collection;
use crate::review::exercise::has_findings;
use crate::sgf::value::escape;

fn filled(template: &str, side: &str) -> String {
    let numbers = ["{n}", "{lead}"].iter().fold(template.to_owned(), |text, hole| text.replace(hole, "0"));
    let holes = [("{side}", side), ("{letter}", "B"), ("{moves}", "D4"), ("{share}", "0.5"), ("{text}", "x")];
    holes.iter().fold(numbers, |text, (hole, filling)| text.replace(hole, filling))
}

/// For each way in which a reader first knows a comment for its tool's, the least that it needs.
fn comments() -> Vec<String> {
    let mut all: Vec<String> = Vec::new();
    for (rate, sides) in katrain_comment::RATES {
        let rates = sides.as_flattened().iter().map(|side| filled(rate, side));
        all.extend(rates.map(|rate| format!("Move 1: B D4\n{rate}")));
    }
    for side in lizzie_comment::SIDES.as_flattened() {
        for label in lizzie_comment::RATE_LABELS {
            all.extend(["", " (-1.5%)"].map(|change| format!("{side} {label}: 44.0%{change}")));
        }
    }
    all.extend(fox::WITH_LEAD.iter().chain(&fox::WITHOUT_LEAD).map(|template| filled(template, "白")));
    all.extend(
        analyze_sgf::RATES.iter().chain(&analyze_sgf::MOVES_LEFT[..2]).map(|template| filled(template, "")),
    );
    all.push(filled(&[analyze_sgf::VARIATIONS, analyze_sgf::VARIATION].join("\n"), ""));
    all.push(format!("{}\nAnalyzed by hand", analyze_sgf::REPORT));
    all.push(filled(katago::SEARCH, ""));
    all.extend(["Black", "White"].map(|side| filled(ai_sensei::LEADS[0], side)));
    all.extend([ai_sensei::TABLE_HEAD.into(), format!("{}\n{}", ai_sensei::PROPOSAL, ai_sensei::EVEN)]);
    all.extend([END, SEPARATOR, "startTurnIdx=0", "0.493\n7544", "-- chat --\nann: hi"].map(String::from));
    all.extend(["3k", "3d?", "9p", "-", "?"].map(|rank| format!("ann [{rank}]: hi")));
    all
}

/// Whether a review finds something there, which the signs must then have foretold.
fn is_found(root: &str, node: &str) -> bool {
    let game = Collection::parse(format!("(;{root};B[aa]{node})")).unwrap().game(0).unwrap();
    let is_found = has_findings(&game);
    assert!(game.record().may_have_review() || !is_found, "{node}");
    is_found
}

#[test]
fn whatever_a_reader_finds_has_a_sign() {
    for name in FORMATS.iter().flat_map(|format| format.properties).filter(|name| !name.ends_with('2')) {
        assert!(is_found("", &format!("{name}[1]")), "{name}");
    }
    assert!(is_found("PC[OGS: x]", "C[ann: hi\n]"));
    for comment in comments() {
        let raw = escape(&comment);
        assert!(is_found("", &format!("C[{raw}]")), "{comment}");
        // Templates allow other spaces, capitals and colons, and SGF allows an escape anywhere.
        for raw in [
            raw.replace(' ', ""),
            raw.replace(' ', " \u{3000}"),
            raw.replace(':', " ："),
            raw.replace('\n', "\r"),
            raw.replace('%', "k%"),
            raw.to_uppercase(),
            format!("Mine.\n\u{a0}{raw}."),
            format!("{raw}\u{200b}"),
            comment.chars().flat_map(|letter| ['\\', letter, '\\', '\n']).collect(),
        ] {
            is_found("", &format!("C[{raw}]"));
        }
    }
}

#[test]
fn a_sign_is_seen_at_the_end_of_a_long_record() {
    let moves = ";W[]C[A long remark, of which there are many.]".repeat(6000);
    assert!(is_found("", &format!("{moves};B[]SBKV[50]")));
    assert!(is_found("", &format!("{moves};B[]C[ann [3k\\]: hi]")));
}

#[test]
fn prose_is_no_sign() {
    for comment in
        ["Black: 50% of pros play here", "About 50%.", "Bad move", "See [1\\]: a book", "0.5 points"]
    {
        let game = Collection::parse(format!("(;KM[6.5]XY[1];B[aa]C[{comment}])")).unwrap().game(0).unwrap();
        assert!(!game.record().may_have_review(), "{comment}");
    }
}

fn analysis(sgf: &str) -> Vec<crate::review::Evaluation> {
    Collection::parse(sgf).unwrap().game(0).unwrap().analysis()
}

fn stripped(sgf: &str) -> String {
    let unwanted = crate::review::Unwanted { analysis: true, chat: false };
    Collection::parse(sgf).unwrap().game(0).unwrap().to_sgf_without(unwanted)
}

#[test]
fn ai_sensei_gives_a_loss_and_a_better_move() {
    let mistake =
        "Mistake!\n\nThis move is 8.1 points worse than the AI move.\n\nBlack is ahead by 8.1 points.";
    let table = "Mistakes:\n\nPlayer\tMove\tLoss \tScore\n\nWhite\t 2\t 8.1\tB+8.1 points";
    let better = "I would play here.\n\nThe game is even.";
    let sgf =
        format!("(;SZ[9]C[{table}];B[ee]C[The game is even.](;W[ba]C[{mistake}\nOops.])(;W[cc]C[{better}]))");
    let last = analysis(&sgf).pop().unwrap();
    assert_eq!(last.loss.and_then(|loss| loss.points), Some(8.1));
    assert_eq!(last.better.and_then(|better| better.played.point), Some(crate::Point::new(2, 2)));
    let comments: Vec<_> =
        stripped(&sgf).split("C[").skip(1).map(|rest| rest[..rest.find(']').unwrap()].to_owned()).collect();
    assert_eq!(comments, ["The game is even.", "Oops."]);
}

#[test]
fn lizzie_may_have_any_name_and_ownership_for_the_side_to_play() {
    for name in ["", "b18", "Whole-game deep analysis", "KataGo 1.15 fast", "net 2"] {
        let sgf = format!(
            "(;SZ[2];B[aa]LZ[{name} 44.0 1.2k 0.9 15.0 wrn=0.04\nmove B1 visits 9 pv B1 ownership -1 0.5 0 1])"
        );
        let step = analysis(&sgf).remove(0);
        assert_eq!((step.value.win_rate, step.value.lead), (Some(0.44), Some(-0.9)), "{name}");
        assert_eq!(step.ownership.as_deref(), Some(&[1.0, -0.5, 0.0, -1.0][..]));
    }
}

#[test]
fn no_break_spaces_in_an_engines_value_are_spaces() {
    let value = "b18 44.0 9 0.9\nmove B1 visits 9 pv B1 ownership -1 0.5 0 1".replace(' ', "\u{a0}");
    let step = analysis(&format!("(;SZ[2];B[aa]LZ[{value}])")).remove(0);
    assert_eq!(step.value.win_rate, Some(0.44));
    assert_eq!(step.ownership.as_deref(), Some(&[1.0, -0.5, 0.0, -1.0][..]));

    let game = Collection::parse("(;SZ[2])").unwrap().game(0).unwrap();
    let mut values = [value];
    turn(&Turning::new(game.tree(), crate::record::Transform::FlipHorizontal), "LZ", &mut values).unwrap();
    assert_eq!(values[0], "b18 44.0 9 0.9\nmove A1 visits 9 pv A1 ownership 0.5 -1 1 0");
}

#[test]
fn stripping_leaves_no_tools_property() {
    assert!(
        stripped("(;GRP[1];B[aa]KTSID[1]KA[{}]ARD[3]MRD[4]BKMV[yes]EVAL[5%]RAVE[6%])")
            .ends_with("8]\n;B[aa])\n")
    );
}

#[test]
fn kayas_numbers_turn_with_the_board() {
    let game = Collection::parse("(;SZ[9])").unwrap().game(0).unwrap();
    let turned = |how| {
        let mut values = [r#"{"m":[{"m":"C3","p":0.4}\],"s":2.5,"w":0.75}"#.to_owned()];
        kaya::turn(&Turning::new(game.tree(), how), "KA", &mut values).unwrap();
        let step = analysis(&format!("(;SZ[9]KA[{}])", values[0])).remove(0);
        (
            step.value.win_rate,
            step.value.lead,
            step.candidates[0].played.point.map(|point| (point.x, point.y)),
        )
    };
    assert_eq!(turned(crate::record::Transform::SwapColors), (Some(0.25), Some(-2.5), Some((2, 6))));
    assert_eq!(turned(crate::record::Transform::FlipHorizontal), (Some(0.75), Some(2.5), Some((6, 6))));
}
