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
