//! The values and candidates that are read from each tool's files.

use super::*;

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
