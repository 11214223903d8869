//! Telling a person's words from a program's and from chat.

use super::*;

#[test]
fn what_a_person_wrote_is_kept() {
    assert_eq!(kept(&format!("Magic box\n\u{3164}\u{3164}\n{KATRAIN}Later note")), "Magic box\n\nLater note");
    assert_eq!(kept(&format!("Before\n{KATRAIN}")), "Before");
    for prose in [
        "Win rate: B 55%",
        "Move 7\n\n\nis slow",
        "Black's winrate: 44% is too low",
        "0.5 0.5 0 1",
        "* Score it",
    ] {
        assert_eq!((kept(prose), values(&format!("(;C[{prose}])"))), (prose.into(), vec![]));
    }
}

#[test]
fn a_line_on_which_a_person_went_on_stays() {
    let lizzie = "黑棋 胜率: 38.2% (-11.8%)\n领先: -0.9 (-0.1) 不确定度: 16.1\n(60B / 69 计算量)\n";
    let list = "Move 3\n\n* Win rate: B 60.00%\n* KataGo top choice\n";
    for (above, last) in [(lizzie, "贴目: 7.5"), (list, "* Visits: 90"), (list, "* Sequence: BC3 D4")] {
        assert_eq!(kept(&format!("{above}{last}")), "");
        assert_eq!(kept(&format!("{above}{last} I was lost.")), format!("{last} I was lost."));
    }
    assert_eq!([kept("0.493\n7544\nSlow"), kept("0.5\n7544")], ["Slow", "0.5\n7544"]);
}

#[test]
fn a_line_that_only_looks_like_a_programs_is_a_persons() {
    let katrain = "Score: B+3.0\nWin rate: B 60.0%\n";
    let list = "* Win rate: B 52.00%\n";
    let lizzie = "Black's winrate: 44.0% (-1.5%)\n";
    for (above, own) in [
        (katrain, "Better to connect (B+5), which I missed."),
        (katrain, "Predicted top move was D4 (B+2.5), but why?"),
        (katrain, "PV: I never look at it"),
        (katrain, "My guess: 3.5"),
        (list, "* KataGo is wrong here, I prefer D4"),
        (list, "* Score this again after the ko"),
        (list, "1. Read the ladder (it works, 3 times)"),
        (lizzie, "lead: lost after the cut"),
        (lizzie, "(my idea / 2 tries)"),
    ] {
        assert_eq!(kept(&format!("{above}{own}")), own);
    }
}

#[test]
fn a_programs_annotations_go_with_its_text() {
    let (game, mut review) = open("(;;B[aa]BM[1]HO[1]C[* Win rate: B 60.00%];W[bb]BM[1]SBKV[70]C[Slow])");
    let plain = review.stripped(&game, Unwanted { analysis: true, chat: false }, &[]);
    assert!(plain.ends_with(";B[aa];W[bb]BM[1]C[Slow])\n"), "{plain}");
    assert!(review.stripped(&game, Unwanted { analysis: false, chat: true }, &[]).contains("BM[1]HO[1]"));
}

#[test]
fn chat_is_told_from_prose() {
    let heard = |sgf: &str| -> Vec<_> {
        let (game, mut review) = open(sgf);
        review.speakers(&game).map(|one| format!("{} {} {}", one.name, one.lines, one.is_player)).collect()
    };
    let kgs = "ann [3k?]: hi\nbob [-]: hello\nann: a note\nsee [1]: a book\nann [3k]: gg";
    let sgf = format!("(;PB[ann]C[{}])", kgs.replace(']', "\\]"));
    assert_eq!(heard(&sgf), ["ann 2 true", "bob 1 false"]);
    let (game, mut review) = open(&sgf);
    let only_bob = review.fold(&game, kgs, true, Audience::Only(&["bob".into()])).kept;
    assert_eq!(only_bob, "bob [-]: hello\nann: a note\nsee [1]: a book");

    let moves =
        ";B[aa]C[ann: hi\n];W[bb]C[Kid Ink: wow\n];B[cc]C[Note: slow];W[dd]C[Good.\n\n-- chat --\ncy: yes])";
    assert_eq!(
        heard(&format!("(;PB[ann]PC[OGS: x]{moves}")),
        ["Kid Ink 1 false", "ann 1 true", "cy 1 false"]
    );
    assert_eq!(heard(&format!("(;PB[ann]{moves}")), ["cy 1 false"]);
    let notes = "(;PB[ann]PC[OGS: x];B[aa]C[ann: hi\nNote: the centre is big\n];W[bb]C[My plan: run\n])";
    assert_eq!(heard(notes), ["ann 1 true"]);
    assert_eq!(heard("(;PB[ann]PC[OGS: x]C[ann: hi\nHomework: ten problems\nSensei: slow])"), ["ann 1 true"]);
}

#[test]
fn either_can_be_stripped() {
    let (game, mut review) = open(
        "(;KTV[1.0]XX[y];B[aa]SBKV[5]C[a [1k\\]: hi\nOwn \\] note\n0.5 0.5 0.0 1 v=9];W[bb]C[a [1k\\]: gg])",
    );
    let mut without = |analysis, chat| review.stripped(&game, Unwanted { analysis, chat }, &["XX"]);
    assert_eq!(without(true, true), "(;FF[4]CA[UTF-8]\n;B[aa]C[Own \\] note];W[bb])\n");
    assert!(without(true, false).ends_with(";B[aa]C[a [1k\\]: hi\nOwn \\] note];W[bb]C[a [1k\\]: gg])\n"));
    assert!(
        without(false, true).ends_with("KTV[1.0]\n;B[aa]SBKV[5]C[Own \\] note\n0.5 0.5 0.0 1 v=9];W[bb])\n")
    );
}
