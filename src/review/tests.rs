//! The samples are made up, in the shapes that each tool writes.

use super::exercise::exercise_review;
use super::loss::Grade;
use super::*;
use crate::edit::{Editor, Transform};
use crate::go::Size;
use crate::{Collection, Color, Move, Point};

/// Python's gzip and base64 of a search with Black at 55% and 1.25 ahead, and White's candidates in a jumbled order.
const SEARCH: &str = "H4sIAAAAAAACA12PMQ+CMBCF/wq5WckB1gRXHV2claHCDU2EI23FgfDfvdZELUvz3uXd964z9DyRg0M2\
    w6jdR7DtyIqq63qTwcsMVnsSj3nw4yTy2iwij1WSL1bpvfiBowGd3UBW7vAlhO1IOe0SCspoMs74cEyFuIIq8a5lS2fSnUxK2qL6\
    QQUm5hLf+KFmCR2W2ceWBLVmFXmp/tsVYlhuuR8f5ClEvH3S8gYogLKlNgEAAA==";

fn open(sgf: &str) -> (Game, Review) {
    let game = Collection::parse(sgf).unwrap().game(0).unwrap();
    let review = Review::new(&game);
    (game, review)
}

fn steps(sgf: &str) -> Vec<Evaluation> {
    open(sgf).0.analysis()
}

fn stripped(sgf: &str, analysis: bool, chat: bool) -> String {
    open(sgf).0.to_sgf_without(Unwanted { analysis, chat })
}

/// Each value's move number, win rate and lead.
fn values(sgf: &str) -> Vec<(u32, Option<f64>, Option<f64>)> {
    let known = steps(sgf).into_iter().filter(|step| step.value.is_known());
    known.map(|step| (step.move_number, step.value.win_rate, step.value.lead)).collect()
}

fn names(line: &[Move]) -> String {
    let name = |played: &Move| {
        let place = played.point.map_or("pass".into(), |point| Size::STANDARD.name_of(point));
        format!("{}{place}", played.color.letter())
    };
    line.iter().map(name).collect::<Vec<_>>().join(" ")
}

fn lines(step: &Evaluation) -> Vec<String> {
    step.candidates.iter().map(|candidate| names(&candidate.line)).collect()
}

fn kept(comment: &str) -> String {
    let (game, mut review) = open("(;)");
    review.fold(&game, comment, true, Audience::Everyone).kept
}

fn play(color: Color, x: u8, y: u8) -> Move {
    Move { color, point: Some(Point::new(x, y)) }
}

#[test]
fn katrain_is_unpacked_and_its_candidates_ordered() {
    let sgf = format!("(;KTV[1.0];B[pd]KT[][][{SEARCH}])");
    assert_eq!(values(&sgf), [(1, Some(0.55), Some(1.25))]);
    let step = &steps(&sgf)[0];
    assert_eq!(lines(step), ["WD4 BQ4 Wpass", "WC3", "Wpass"]);
    assert_eq!((step.candidates[0].visits, step.candidates[0].value.lead), (Some(300), Some(0.00002)));
}

#[test]
fn damaged_katrain_says_nothing_and_is_kept() {
    let flipped = |at: usize| {
        format!("{}{}{}", &SEARCH[..at], if &SEARCH[at..=at] == "A" { "B" } else { "A" }, &SEARCH[at + 1..])
    };
    for packed in [flipped(60), flipped(SEARCH.len() - 10), SEARCH[..80].into(), "?".into(), String::new()] {
        let sgf = format!("(;;B[pd]KT[][][{packed}];W[dd]SBKV[40])");
        assert_eq!(values(&sgf), [(2, Some(0.4), None)]);
        assert!(stripped(&sgf, false, true).contains(&packed));
    }
}

#[test]
fn unpacking_stops_at_its_limit() {
    let budget = formats::Budget::default();
    let [fitting, too_long] = [2 << 20, (2 << 20) + 1].map(|length| formats::packed::pack(&vec![0; length]));
    assert_eq!(budget.unpack(&too_long), None);
    assert_eq!((0..99).take_while(|_| budget.unpack(&fitting).is_some()).count(), 62);
    assert!(budget.is_used_up());
}

#[test]
fn only_so_many_candidates_are_read() {
    let list = "move D4 winrate 5000 pv D4 info ".repeat(500);
    assert_eq!(steps(&format!("(;;B[pd]LZ[x 50 9\n{list}])"))[0].candidates.len(), 100);
}

const KATRAIN: &str = "Move 2: W C3\nScore: B+1.2\nWin rate: W 55.0%\nEstimated point loss: 3.0\n\
    Predicted top move was D4 (W+1.8).\nPV: WD4 Q4\nTop policy move was D4 (25.4%).\n\u{3164}\u{200b}";

#[test]
fn katrain_comments_name_their_leaders_and_the_move_to_play_instead() {
    let sgf = format!("(;;B[pd];W[cq]C[{KATRAIN}])");
    assert_eq!(values(&sgf), [(2, Some(0.45), Some(1.2))]);
    let [before, after] = &steps(&sgf)[..] else { panic!() };
    assert_eq!((lines(before), before.candidates[0].value.lead), (vec!["WD4 BQ4".into()], Some(-1.8)));
    assert_eq!(after.loss, Some(Loss { points: Some(3.0), win_rate: None, grade: Grade::Mistake }));
    assert_eq!(after.better.as_ref(), before.candidates.first());
}

#[test]
fn katrain_comments_are_read_in_their_own_language() {
    for (text, rate, lead) in [
        ("手数1: B Q16\n目差：黒+2.0\n勝率：黒 60.0%\n最善手はD4 (黒+2.5)", 0.6, 2.0),
        ("手数 1: B Q16\n目差: 白+2.0\n胜率: 白 60.0%\n推荐最佳选点 D4 (黑+2.5).", 0.4, -2.0),
        (
            "1수: B Q16\n예상 집 차이: 흑+2.0\n승리 확률: 흑 60.0%\n예상한 최선의 수는 D4입니다(흑+2.5).",
            0.6,
            2.0,
        ),
        (
            "Zug 1: B Q16\nErgebnis: S+2.0\nGewinnrate: S 60.0%\nBestvorhergesagter Zug war D4 (S+2.5).",
            0.6,
            2.0,
        ),
        ("Coup 1: B Q16\nScore : B+2.0\nPronostic : B 60.0%\nLe coup attendu était D4 (N+2.5).", 0.4, -2.0),
    ] {
        let sgf = format!("(;;B[pd]C[{text}])");
        assert_eq!(values(&sgf), [(1, Some(rate), Some(lead))], "{text}");
        assert_eq!((lines(&steps(&sgf)[0]), kept(text)), (vec!["BD4".into()], String::new()), "{text}");
    }
}

#[test]
fn lizzie_rates_the_mover_and_leads_for_the_other() {
    let list = "move D4 visits 900 winrate 5600 scoreMean 0.90 pv D4 Q4 pvVisits 9 1 info move Z99 info \
        move C3 visits 1.5k winrate 5000 pv C3 info  ownership 0.1 move";
    let sgf = format!(
        "(;LZOP[b18 53.0 10 -0.5 9]\n;B[pd]LZ[b18 44.0 1.2k 0.9 15.0\n{list}];W[dd]LZ[0.7.4 61,5 2m\n])"
    );
    assert_eq!(
        values(&sgf),
        [(0, Some(0.47), Some(-0.5)), (1, Some(0.44), Some(-0.9)), (2, Some(0.385), None)]
    );
    let step = &steps(&sgf)[1];
    assert_eq!(lines(step), ["WD4 BQ4", "WC3"]);
    assert_eq!((step.candidates[0].value.win_rate, step.candidates[1].visits), (Some(0.44), Some(1500)));
    assert_eq!(values("(;;B[pd]LZ[0.7.4 50.0 0\n])"), []);
    assert_eq!(values("(;HA[2]AB[pd][dp]LZOP[b18 90.0 10];W[dd])"), [(0, Some(0.9), None)]);
}

#[test]
fn lizzie_comments_give_only_what_is_certain() {
    let chinese = "白棋 胜率: 61.9% (+11.9%)\n领先: 0.8  不确定度: 16.1\n(60B / 216 计算量)\n贴目: 7.5";
    let english = "Black's winrate: 44.0% (-1.5%)\nscoreMean: -0.9\n(net / 1.2k playouts)";
    let moves = format!(";B[pd]C[{english}];W[dd]C[{chinese}])");
    assert_eq!(values(&format!("(;{moves}")), [(1, Some(0.44), None), (2, Some(0.381), Some(-0.8))]);
    assert_eq!(values(&format!("(;DZ[KB]{moves}")), []);
    assert_eq!([kept(&format!("Mine.\n\n{chinese}\n\nToo.")), kept(english)], ["Mine.\n\nToo.", ""]);
}

#[test]
fn properties_that_are_for_black_are_taken_as_they_are() {
    let sgf = "(;V[2];B[aa]SBKV[38.25]SBKS[-1.4];W[bb]SBKV[38.3]OGSC[2]V[9];B[cc];W[dd]QLZV[800:0.42:7.5:LZ]\
        ;B[ee]QKGV[0:0.5:0:0::][800:4.2e-05:-1.3:14.2::KataGo];W[ff]SBKV[101]SBKS[x];B[gg]V[1e9])";
    let expected = [
        (0, None, Some(2.0)),
        (1, Some(0.3825), Some(-1.4)),
        (2, Some(0.383), Some(2.0)),
        (4, Some(0.42), None),
        (5, Some(0.000042), Some(-1.3)),
    ];
    assert_eq!(values(sgf), expected);
    assert_eq!(steps(sgf)[4].loss, None, "another engine's opinion");
}

#[test]
fn analyze_sgf_has_its_lead_in_the_comment_and_its_candidates_in_variations() {
    let list =
        |head, rate, lead| format!("C[{head}\n\n* Win rate: {rate}%\n* Score lead: {lead}\n* Visits: 16]");
    let sgf = format!(
        "(;;B[pd]{}SBKV[40.00](;W[aa]{})(;W[dp]{};B[pp]))",
        list("Move 1", "W 60.00", "W 0.90"),
        list("Move 2", "B 70.00", "B 5.10"),
        list("A variation of move 2", "W 61.00", "W 1.00"),
    );
    assert_eq!(values(&sgf), [(1, Some(0.4), Some(-0.9)), (2, Some(0.7), Some(5.1))]);
    assert_eq!(lines(&steps(&sgf)[0]), ["WD4 BQ4"]);
    assert_eq!(
        steps(&sgf)[1].loss,
        Some(Loss { points: Some(6.0), win_rate: Some(0.3), grade: Grade::BigMistake })
    );
    assert_eq!(kept("Mine\n\nThe proposed variations\n\n1. BC15 P16 (W 60.39%, W 0.84, 599 visits)"), "Mine");
    let early = "(;;W[po]C[As White:\n* Win rate: 0.96%\n* Score lead: -14.46])";
    assert_eq!(values(early), [(1, Some(0.9904), Some(14.46))]);
    assert_eq!(
        kept("Move 3\n\n* Win rate: W 60.00%\n* My own point\n\nBad moves left\n* Black bad moves: #9"),
        "* My own point"
    );
}

#[test]
fn katago_speaks_for_white_and_of_the_position_before() {
    let moves = ";B[aa]C[0.62 0.38 0.00 1.5 v=400 weight=1.00];W[bb]C[0.90 0.10 0.00 9.5 v=4];C[0.99 0.01 0.00 9 v=1 result=W+R])";
    let expected = [(0, Some(0.38), Some(-1.5)), (1, Some(0.1), Some(-9.5)), (2, Some(0.01), Some(-9.0))];
    assert_eq!(values(&format!("(;PB[a]PW[a]{moves}")), expected);
    assert_eq!(steps(&format!("(;PB[a]PW[a]{moves}"))[1].loss.unwrap().points, Some(8.0));
    assert_eq!(steps(&format!("(;PB[a]PW[b]{moves}"))[1].loss, None, "a match has two opinions");
}

#[test]
fn fox_values_a_position_by_its_first_candidate() {
    let sgf = "(;;B[pd](;W[dd](;B[aa](;W[bb])(;W[cc]C[/\"jueyi白99.0% | +10.0目以上]))(;B[pp]C[/\"jueyi黑47.0% - 6.5目]))\
        (;W[dp]C[/\"jueyi白55.0% | +1.5目];B[pp])(;W[dd]C[/\"jueyi白56.0%]))";
    assert_eq!(values(sgf), [(1, Some(0.45), Some(-1.5)), (2, Some(0.47), None), (3, Some(0.01), None)]);
    assert_eq!(lines(&steps(sgf)[0]), ["WD4 BQ4", "WD16"]);
    assert_eq!([kept("/\"jueyi黑47.0% - 3.75子"), kept("jueyi黑47.0%，好棋")], ["", "jueyi黑47.0%，好棋"]);
}

#[test]
fn go_review_partner_rates_its_own_choice() {
    let sgf = "(;(;B[pd]CBM[D4]VNWR[46.0%/54.0%];W[dd]CBM[Q4]BWWR[30.0%/70.0%]VNWR[1%/99%])\
        (;B[dp]VNWR[46.0%/54.0%]PLYO[12];W[pp]))";
    assert_eq!(values(sgf), [(0, Some(0.46), None), (1, Some(0.3), None)]);
    let all = steps(sgf);
    assert_eq!([lines(&all[0]), lines(&all[1])], [["BD4 WQ4"], ["WQ4"]]);
    assert_eq!((all[0].candidates[0].visits, all[1].loss.unwrap().grade), (Some(12), Grade::BigMistake));
}

#[test]
fn rated_variations_are_candidates_best_first() {
    let sgf = "(;;B[pd]SBKV[50](;W[aa]SBKV[70];B[bb])(;W[dp]SBKV[48];B[pp])(;W[jj])(;W[dd]SBKV[55]))";
    assert_eq!(lines(&steps(sgf)[0]), ["WD4 BQ4", "WD16", "WA19"]);
    assert_eq!(names(&steps(sgf)[1].better.as_ref().unwrap().line), "WD4 BQ4");
    let (game, mut review) = open(sgf);
    let aside = review.steps(&game, "1_3_0", usize::MAX);
    assert_eq!((aside[1].path.as_str(), aside[1].value.win_rate), ("1_3_0", Some(0.55)));
    assert_eq!(review.steps(&game, "0", 2).len(), 1);
}

#[test]
fn a_line_rated_only_in_its_comment_is_a_candidate_in_the_engines_order() {
    let sgf = "(;;B[pd]SBKV[50]C[0.500\n9](;W[aa]SBKV[70]C[0.700\n2]\
        (;B[dd]TE[1]SBKV[70]C[0.700\n800])(;B[cc]C[0.710\n5]))\
        (;W[dp]TE[1]C[0.490\n900];B[pp]C[0.491\n700])(;W[dd]C[0.480\n3]))";
    let all = steps(sgf);
    assert_eq!(lines(&all[0]), ["WD4 BQ4", "WD16"]);
    assert_eq!(lines(&all[1]), ["BD16", "BC17"]);
    let better = all[1].better.as_ref().unwrap();
    assert_eq!(
        (names(&better.line).as_str(), better.value.win_rate, better.visits),
        ("WD4 BQ4", Some(0.49), Some(900))
    );
}

#[test]
fn a_boundary_goes_to_the_worse_grade() {
    let grade = |points, rate| Loss::of(points, rate).unwrap().grade;
    assert_eq!([-2.0, 0.5, 4.1 - 2.6, 3.0, 6.0, 12.0].map(|points| grade(Some(points), None)), Grade::ALL);
    assert_eq!([0.009, 0.01, 0.03, 0.06, 0.12, 0.24].map(|rate| grade(None, Some(rate))), Grade::ALL);
    assert_eq!(
        [grade(Some(1.0), Some(0.1)), grade(Some(1.0), Some(0.5))],
        [Grade::SmallLoss, Grade::Mistake]
    );
}

#[test]
fn a_report_counts_one_side_and_skips_gaps() {
    let all = steps("(;V[0];B[aa]V[-4];W[bb]V[-4];B[cc]V[-17];W[dd];B[ee]V[-40];W[ff]V[-38];B[gg]V[-39])");
    let black = Report::of(&all, Color::Black);
    let white = Report::of(&all, Color::White);
    assert_eq!(
        (black.grades, black.mean_points, black.worst),
        (vec![0, 1, 0, 1, 0, 1], Some(6.0), vec![3, 1])
    );
    assert_eq!((white.grades, white.mean_win_rate, white.worst), (vec![1, 0, 1, 0, 0, 0], None, vec![6]));
}

#[test]
fn a_guess_is_rated_only_if_the_file_has_it() {
    let (game, mut review) = open(
        "(;;B[pd]LZ[x 50 9\nmove D4 winrate 5000 pv D4 info move C3 winrate 4300 pv C3];W[aa]LZ[x 20 9])",
    );
    let mut lost =
        |x, y| review.rate(&game, "1", play(Color::White, x, y)).map(|loss| loss.win_rate.unwrap());
    assert_eq!([lost(3, 15), lost(2, 16), lost(0, 0), lost(9, 9)], [Some(0.0), Some(0.07), Some(0.3), None]);
}

#[test]
fn a_preview_captures_and_stops_at_an_illegal_move() {
    let black = Color::Black;
    let white = Color::White;
    let line =
        [play(white, 0, 0), play(black, 0, 1), play(white, 5, 5), play(black, 5, 5), play(white, 6, 6)];
    let (game, mut review) = open("(;;B[ba])");
    let preview = review.preview(&game, "1", &line).unwrap();
    assert_eq!(preview.numbers, [(Point::new(0, 1), 2), (Point::new(5, 5), 3)]);
    assert_eq!([0, 6].map(|at| preview.stones[at * 19 + at]), [0, 0]);
}

#[test]
fn the_plot_has_gaps_and_crosses_the_middle() {
    let (game, mut review) = open("(;SBKV[75];B[aa]SBKV[25];W[bb];B[cc]SBKV[100]SBKS[8])");
    let plot = Plot::of(&review.steps(&game, "0", 9), &review.move_numbers(&game, "0", 9));
    assert_eq!(plot.win_rate, "M0 500 2000 1500 2800 1500M5200 0 6000 0");
    assert_eq!(plot.white, "M0 1000 0 1000 1000 1000 2000 1500 2800 1500V1000z");
    assert_eq!(
        (&*plot.lead, plot.lead_scale, &*plot.big_mistakes),
        ("M5200 200 6000 200", 10, "M2000 1500h0")
    );
    let svg = review.graph_svg(&game, "0", "print", &str::to_uppercase).unwrap();
    assert!(svg.contains("<title>TITLE</title><desc>DESCRIPTION</desc>") && svg.contains(">LEAD<"), "{svg}");
    assert_eq!(review.graph_svg(&game, "0", "pink", &str::to_uppercase).unwrap_err().code(), "bad-option");
}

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

#[test]
fn a_long_line_is_read_in_slices_and_only_once() {
    let node = |at| format!(";B[]N[{at}]KT[][][{SEARCH}]");
    let sgf = format!("(;{})", (0..300).map(node).collect::<String>());
    let (mut game, mut review) = open(&sgf);
    assert!((2..10).contains(
        &std::iter::repeat_with(|| review.prepare(&game, "0")).take_while(|is_done| !is_done).count()
    ));
    game.go_to("7");
    game.edit(|editing| editing.set_comment("Seven")).unwrap();
    assert!(review.prepare(&game, "0"));
    assert_eq!(review.steps(&game, "0", usize::MAX).len(), 300);
}

#[test]
fn a_review_follows_any_edits() {
    let sgf = "(;SZ[5:4]PB[ann]PC[OGS: x]LZOP[e 55 9];B[aa]SBKV[40]C[ann: hi\n];LZ[e 30 9\nmove C2 winrate 9 pv C2]\
        (;W[bb]V[3]C[bob [3k\\]: oh];B[cc]C[0.5 0.5 0 1 v=1])(;W[cb]V[-2]C[cy: ah\n]))";
    let mut random = fastrand::Rng::with_seed(22);
    for _ in 0..200 {
        let mut steering = std::iter::repeat_with(|| random.u8(..)).take(45);
        crate::edit::exercise::exercise(&mut open(sgf).0, &mut steering);
    }
}

#[test]
fn an_inserted_evaluation_counts_while_its_position_stands() {
    let (game, mut review) = open("(;SZ[9]V[9];B[aa]V[9];W[bb];B[cc])");
    let mut editor = Editor::new(game);
    for (path, lead) in [("1", 1.0), ("2", 5.0), ("3", 5.0)] {
        editor.go_to(path);
        let value = Value::new(None, Some(lead));
        let best = Candidate::new(play(editor.game().to_play(), 4, 4), value, Some(10), Vec::new());
        review.insert(editor.game(), value, vec![best]);
    }
    let all = review.evaluations(editor.game());
    assert_eq!((all[1].loss, all[2].loss.unwrap().points), (None, Some(4.0)));
    assert_eq!(all[2].better.as_ref().unwrap().played, play(Color::White, 4, 4));

    let mut leads = |editor: &Editor| -> Vec<_> {
        review.evaluations(editor.game()).iter().filter_map(|step| step.value.lead).collect()
    };
    editor.go_to("2");
    editor.edit(|game| game.set_comment("Slow.")).unwrap();
    assert_eq!(leads(&editor), [9.0, 1.0, 5.0, 5.0]);
    editor.edit(|game| game.replace_move(Some(Point::new(7, 7)))).unwrap();
    assert_eq!(leads(&editor), [9.0, 1.0]);
    editor.undo();
    assert_eq!(leads(&editor), [9.0, 1.0, 5.0, 5.0]);
    editor.edit(|game| game.set_detail("KM", "0.5")).unwrap();
    assert_eq!(leads(&editor), [9.0, 9.0]);
    editor.undo();
    editor.edit(|game| game.transform(Transform::SwapColors)).unwrap();
    assert_eq!(leads(&editor), [-9.0, -9.0]);
}

#[test]
fn mangled_reviews_never_panic() {
    let sample = format!(
        "(;SZ[9]PC[OGS: x]PB[a]LZOP[e 5 1k 2\nmove D4 winrate 9 pv D4 E5];B[aa]KT[][][{SEARCH}]C[a: hi\n](;W[bb]C[{KATRAIN}]\
        ;B[cc]CBM[D4]VNWR[4%/96%]C[0.5 0.5 0 1 v=1]QKGV[1:0.5:1e2:::])(;W[]C[/\"jueyi白5% | +1目\n* Win rate: W 6%]V[3]))"
    );
    let mut random = fastrand::Rng::with_seed(16);
    for _ in 0..3000 {
        let mut bytes = sample.clone().into_bytes();
        for _ in 0..random.usize(1..6) {
            let to = random.usize(..bytes.len());
            let from = random.usize(..bytes.len());
            let piece = bytes[from..bytes.len().min(from + random.usize(..30))].to_vec();
            bytes.splice(to..bytes.len().min(to + random.usize(..8)), piece);
        }
        exercise_review(&bytes);
    }
}
