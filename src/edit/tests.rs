use super::*;
use crate::go::{Color, Legality};
use crate::{Collection, MarkKind};

pub(super) fn open(sgf: &str, path: &str) -> Game {
    let mut game = Collection::parse(sgf).unwrap().game(0).unwrap();
    assert!(game.go_to(path));
    game
}

pub(super) fn at(name: &str) -> Point {
    crate::sgf::value::point(name).unwrap()
}

pub(super) fn text(game: &Game) -> String {
    game.to_sgf(&[]).replace("FF[4]CA[UTF-8]", "").replace(")\n", ")").replace("\n(", "(").replace("\n;", ";")
}

/// The file after an edit.
#[track_caller]
pub(super) fn edited<T>(sgf: &str, path: &str, edit: impl FnOnce(&mut Editing) -> Outcome<T>) -> String {
    let mut game = open(sgf, path);
    game.edit(edit).unwrap();
    text(&game)
}

#[track_caller]
pub(super) fn refusal<T>(sgf: &str, path: &str, edit: impl FnOnce(&mut Editing) -> Outcome<T>) -> String {
    open(sgf, path).edit(edit).err().unwrap().message
}

fn set(name: &str, value: &str) -> impl FnOnce(&mut Editing) -> Outcome {
    move |editing| editing.set_property(name, vec![Value::Text(value.into())])
}

#[test]
fn any_run_of_edits_reads_back_and_undoes() {
    let starts = [
        "(;SZ[5:4])",
        "(;SZ[7]HA[2]AB[ec][ce]XX[kept];W[aa]PB[Second node];B[bb](;W[ab]C[a])(;AE[aa]TR[aa:bb]))",
        "(;SZ[5]RU[NZ]V[0];B[aa]SBKV[40]C[Score: B+2.0\nWin rate: B 60.0%];C[x]LB[bb:A];W[bb]LZ[e 5 9\nmove A1 pv A1])",
        "(;SZ[4](;B[aa]PB[one];W[ba];B[];W[ab]BL[3])(;B[bb]PB[two]MN[9]))",
    ];
    for seed in 0..900 {
        let mut random = fastrand::Rng::with_seed(seed);
        exercise::exercise(
            &mut open(starts[seed as usize % starts.len()], "0"),
            &mut (0..180).map(|_| random.u8(..)),
        );
    }
}

#[test]
fn an_edit_that_changes_nothing_is_no_change() {
    let mut game = open("(;AB[aa:ab]TR[aa:ab]C[a\\:b]LB[aa:x:y];B[cc])", "0");
    let (_, change) = game
        .edit(|editing| {
            editing.set_stone(at("ab"), Some(Color::Black))?;
            editing.set_mark(at("ab"), Some(MarkKind::Triangle))?;
            editing.set_comment("a:b")?;
            editing.set_label(at("aa"), "x:y")?;
            editing.set_view(None)?;
            editing.promote()?;
            editing.play(Some(at("cc")))
        })
        .unwrap();
    assert!(change.is_none());
    assert_eq!(game.path(), "1");
}

#[test]
fn what_the_reader_would_repair_is_refused_with_its_cause() {
    assert!(refusal("(;SZ[9];B[aa])", "1", set("TR", "zz")).contains("TR[zz] is off the board"));
    assert!(refusal("(;SZ[9];B[aa])", "1", set("AB", "bb")).contains("together with a move"));
    assert!(refusal("(;SZ[9])", "0", set("SZ", "13")).contains("size"));
    assert!(refusal("(;SZ[9])", "0", set("GM", "2")).contains("for Go"));
    assert!(refusal("(;PB[a];B[aa])", "1", set("PB", "b")).contains("Another node"));
    assert!(refusal("(;;B[aa]PB[a])", "0", set("PB", "b")).contains("Another node"));
    assert!(refusal("(;)", "0", set("c", "")).contains("capital letters"));
    assert!(
        refusal("(;)", "0", |e| e.set_property("C", vec![Value::Raw("a];B[aa".into())])).contains("bare ]")
    );
    assert!(refusal("(;)", "0", |e| e.set_annotation("TE", true)).contains("there is none"));
}

#[test]
fn setup_is_the_least_that_gives_the_position() {
    let stone = |name, color| move |editing: &mut Editing| editing.set_stone(at(name), color);
    assert_eq!(edited("(;AB[aa:ac]C[x])", "0", stone("ab", Some(Color::White))), "(;AB[aa][ac]C[x]AW[ab])");
    assert_eq!(edited("(;AB[aa])", "0", stone("aa", None)), "(;)");
    assert_eq!(edited("(;;B[aa];W[bb])", "1", stone("aa", None)), "(;;B[aa](;W[bb])(;AE[aa]))");
    assert_eq!(edited("(;;B[aa];AE[aa]C[x])", "2", stone("aa", Some(Color::Black))), "(;;B[aa];C[x])");
}

#[test]
fn a_handicap_and_its_stones_come_and_go_together() {
    assert_eq!(edited("(;SZ[9];W[aa])", "0", |e| e.set_detail("HA", "2")), "(;SZ[9]HA[2]AB[gc][cg];W[aa])");
    assert_eq!(edited("(;SZ[9]HA[2]AB[gc];W[aa])", "0", |e| e.set_stone(at("gc"), None)), "(;SZ[9];W[aa])");
}

#[test]
fn fixed_stones_follow_the_handicap() {
    let with = |sgf: &str, count| edited(&format!("(;SZ[9]{sgf})"), "0", |e| e.set_detail("HA", count));
    for (sgf, count, expected) in [
        ("", "2", "HA[2]AB[gc][cg]"),
        ("HA[4]AB[cc][gc][cg][gg];W[aa];B[bb]", "2", "HA[2]AB[gc][cg];W[aa];B[bb]"),
        ("HA[2]AB[cc][gg];W[aa]", "3", "HA[3]AB[cc][cg][gg];W[aa]"),
        ("HA[2]AW[gc][cg]PL[B]", "3", "HA[3]AW[gc][cg][gg]PL[B]"),
        ("HA[2]AB[gc][cg]PL[W]", "0", "HA[0]"),
        ("HA[2]AB[gc][cg];W[aa];B[bb]", "", "AB[gc][cg];W[aa];B[bb]"),
        ("HA[2]AB[aa][bb];W[cc]", "3", "HA[3]AB[aa][bb];W[cc]"),
        (";B[aa];B[bb]", "2", "HA[2];B[aa];B[bb]"),
    ] {
        assert_eq!(with(sgf, count), format!("(;SZ[9]{expected})"));
    }
    let game = "(;SZ[9]HA[2]AB[gc][cg];W[gg])";
    assert!(refusal(game, "0", |e| e.set_detail("HA", "3")).contains("move 1 would be played on a stone"));
    assert!(refusal(game, "0", |e| e.set_detail("HA", "12")).contains("no fixed points"));
}

#[test]
fn a_swap_states_what_the_record_left_to_defaults() {
    let swapped = |sgf| edited(sgf, "0", |e| e.transform(Transform::SwapColors));
    assert_eq!(swapped("(;AB[aa]BC[jp])"), "(;AW[aa]WC[jp]PL[W])");
    assert_eq!(swapped("(;HA[2]AB[aa][bb])"), "(;HA[2]AW[aa][bb]PL[B])");
    assert_eq!(swapped("(;(;B[aa])(;AB[bb];C[x]))"), "(;(;W[aa])(;AW[bb]PL[W];C[x]))");
    assert_eq!(swapped("(;RU[scoreAREAkomi7];B[aa])"), "(;RU[scoreAREAkomi7]KM[-7];W[aa])");
    assert_eq!(swapped("(;HA[2];B[qd];B[dq];W[dd])"), "(;HA[2];W[qd];W[dq];B[dd])");
    assert_eq!(swapped("(;HA[2]RU[Chinese]KM[0.5];B[qd];W[dd])"), "(;RU[Chinese]KM[-2.5];W[qd];B[dd])");
}

#[test]
fn suicide_is_recorded_where_the_rules_allow_it() {
    let legality = |rules, point| {
        open(&format!("(;SZ[5]RU[{rules}]AB[aa]AW[ab][bb][ca][de][ed])"), "0").legality(at(point))
    };
    assert_eq!([legality("NZ", "ba"), legality("Ing", "ba")], [Legality::Legal; 2]);
    assert_eq!([legality("Japanese", "ba"), legality("NZ", "ee")], [Legality::Suicide; 2]);
    let mut game = open("(;SZ[5]RU[NZ]AB[aa]AW[ab][bb][ca];B[dd];W[aa])", "1");
    let (illegal, _) = game.edit(|editing| editing.replace_move(Some(at("ba")))).unwrap();
    assert_eq!((illegal.len(), game.board().captures(Color::White)), (0, 2));
}

#[test]
fn the_numbers_of_a_position_that_no_longer_arises_go() {
    let sgf =
        "(;SZ[5]V[0];B[aa]V[1](;W[bb]V[2]C[Mine\nScore: B+2.0\nWin rate: B 60.0%];B[cc]V[3])(;W[dd]V[4]))";
    let with = |line: &str| format!("(;SZ[5]V[0];B[aa]V[1]{line})");
    assert_eq!(
        edited(sgf, "2", |e| e.replace_move(Some(at("ee")))),
        with("(;W[ee]C[Mine];B[cc])(;W[dd]V[4])")
    );
    assert_eq!(edited(sgf, "2", set("W", "ee")), with("(;W[ee]C[Mine];B[cc])(;W[dd]V[4])"));
    assert_eq!(edited(sgf, "2", |e| e.remove_move()), with("(;B[cc])(;W[dd]V[4])"));
    assert_eq!(
        edited(sgf, "1", |e| e.insert_move(Some(at("ee")), None)),
        with(";W[ee](;W[bb]C[Mine];B[cc])(;W[dd])")
    );
    assert!(!edited(sgf, "0", |e| e.set_stone(at("ee"), Some(Color::Black))).contains("V["));
    assert_eq!(edited(sgf, "2", |e| e.set_mark(at("aa"), Some(MarkKind::Cross))).matches("V[").count(), 5);

    let before_the_move = "(;;B[aa]CBM[D4]BWWR[40%/60%];W[bb]CBM[Q4])";
    assert_eq!(edited(before_the_move, "1", |e| e.replace_move(None)), "(;;B[]CBM[D4]BWWR[40%/60%];W[bb])");
    let summary = "(;;B[aa]C[* Win rate: B 60.00%\nBad moves left\n* White bad moves: #2];W[bb]V[9])";
    assert_eq!(edited(summary, "2", |e| e.remove_node()), "(;;B[aa]C[* Win rate: B 60.00%])");
}

#[test]
fn a_pasted_branch_keeps_its_numbers_only_on_its_own_position() {
    let branch = open(&branch_text(&open("(;;B[aa];W[bb]V[2]C[x])", "2")), "0");
    assert_eq!(edited("(;;B[aa])", "1", |e| e.paste(&branch)), "(;;B[aa];W[bb]V[2]C[x])");
    assert_eq!(edited("(;;B[cc])", "1", |e| e.paste(&branch)), "(;;B[cc];W[bb]C[x])");
}

#[test]
fn a_pasted_branch_keeps_its_details() {
    let branch = open(&branch_text(&open("(;;B[aa]PB[Cy]KM[6];W[bb]RE[B+R])", "1")), "0");
    let pasted = |sgf| edited(sgf, "0", |e| e.paste(&branch));
    assert_eq!(pasted("(;KM[6.0])"), "(;KM[6.0];B[aa]PB[Cy];W[bb]RE[B+R])");
    assert_eq!(
        pasted("(;PB[Ann])"),
        "(;PB[Ann];B[aa]C[From the other record — Black: Cy; Komi: 6];W[bb]RE[B+R])"
    );
}

#[test]
fn typing_in_a_long_comment_keeps_only_the_letters() {
    let mut comment = "x".repeat(10_000);
    let mut game = open(&format!("(;C[{comment}])"), "0");
    for _ in 0..50 {
        comment.insert(5000, 'y');
        game.edit(|editing| editing.set_comment(&comment)).unwrap();
    }
    assert_eq!((game.record().edited_bytes, game.tree().added_bytes()), (50, 0));
}

#[test]
fn a_detail_is_changed_where_the_file_gives_it() {
    let name = |editing: &mut Editing| editing.set_detail("PB", "new");
    assert_eq!(edited("(;;PB[old];B[aa])", "2", name), "(;;PB[new];B[aa])");
    assert_eq!(edited("(;;PB[old];B[aa])", "0", name), "(;PB[new];;B[aa])");
    assert_eq!(
        edited("(;(;B[aa]PB[a])(;B[bb];W[cc]))", "0_1_1", name),
        "(;(;B[aa]PB[a])(;B[bb]PB[new];W[cc]))"
    );
    assert!(refusal("(;(;B[aa]PB[a])(;B[bb]PB[b]))", "0", name).contains("Several"));
    assert_eq!(edited("(;)", "0", |e| e.set_detail("DT", "25 Dec 2026")), "(;DT[2026-12-25])");
}

#[test]
fn markup_replaces_its_rivals_and_leaves_the_rest() {
    let sgf = "(;TR[aa:ab]LB[aa:A][bb:B]LN[aa:bb]AR[cc:aa][bb:cc])";
    assert_eq!(edited(sgf, "0", |e| e.clear_point(at("aa"))), "(;TR[ab]LB[bb:B]AR[bb:cc])");
    assert_eq!(
        edited("(;LN[aa:bb])", "0", |e| e.set_line(at("bb"), at("aa"), Some(Stroke::Arrow))),
        "(;AR[bb:aa])"
    );
    assert_eq!(edited("(;;B[aa]TE[2]GB[1])", "1", |e| e.set_annotation("DO", true)), "(;;B[aa]GB[1]DO[])");
    assert_eq!(edited("(;VW[aa:cc];B[aa])", "1", |e| e.set_view(None)), "(;VW[aa:cc];B[aa]VW[])");
    assert_eq!(edited("(;DD[aa];B[bb])", "1", |e| e.set_dimmed(at("bb"), true)), "(;DD[aa];B[bb]DD[aa][bb])");
    let game = open("(;LB[aa:a][bb:C][cc:1])", "0");
    assert_eq!([next_label(&game, Series::Letter), next_label(&game, Series::Number)], ["B", "2"]);
}

#[test]
fn branches_are_ordered_copied_and_pasted() {
    let sgf = "(;SZ[5](;B[aa])(;B[bb](;W[cc])(;W[dd];B[ee])))";
    assert_eq!(edited(sgf, "0_1_0_1_1", |e| e.promote()), "(;SZ[5](;B[bb](;W[dd];B[ee])(;W[cc]))(;B[aa]))");
    assert_eq!(
        edited(sgf, "0_1_0_1_1", |e| e.shift_variation(-1)),
        "(;SZ[5](;B[aa])(;B[bb](;W[dd];B[ee])(;W[cc])))"
    );
    assert_eq!(edited(sgf, "0_1_0", |e| e.remove_node()), "(;SZ[5];B[aa])");
    let branch = open(&branch_text(&open(sgf, "0_1_0_1_0")), "0");
    let mut game = open("(;SZ[5];B[ee];W[aa])", "1");
    let (illegal, _) = game.edit(|editing| editing.paste(&branch)).unwrap();
    assert_eq!((text(&game), game.path()), ("(;SZ[5];B[ee](;W[aa])(;W[dd];B[ee]))".into(), "1_1_0".into()));
    assert_eq!(illegal.iter().map(|found| &*found.path).collect::<Vec<_>>(), ["1_1_1"]);
    assert!(refusal("(;SZ[9])", "0", |e| e.paste(&branch)).contains("5×5"));
}

#[test]
fn a_correction_keeps_what_follows_and_names_what_it_made_illegal() {
    let mut game = open("(;SZ[5];B[aa]C[x];W[bb];B[bb](;W[cc])(;W[dd];B[cc]))", "1");
    let (illegal, _) = game.edit(|editing| editing.replace_move(Some(at("cc")))).unwrap();
    let found: Vec<_> = illegal.iter().map(|found| (&*found.path, found.move_number, found.reason)).collect();
    assert_eq!(found, [("4", 4, Legality::Occupied), ("3_1_1", 5, Legality::Occupied)]);
    assert!(text(&game).starts_with("(;SZ[5];B[cc]C[x];W[bb]"));

    let insert_two = |editing: &mut Editing| {
        editing.insert_move(Some(at("dd")), None)?;
        editing.insert_move(None, None)
    };
    assert_eq!(edited("(;;B[aa](;W[bb])(;W[cc]))", "1", insert_two), "(;;B[aa];W[dd];B[](;W[bb])(;W[cc]))");
    let fork = "(;(;B[aa](;W[bb])(;W[cc]))(;B[dd]))";
    assert_eq!(edited(fork, "1", |e| e.remove_move()), "(;(;W[bb])(;W[cc])(;B[dd]))");
    assert!(
        refusal("(;;B[aa];W[bb])", "2", |e| e.replace_move(Some(at("aa")))).contains("stone on that point")
    );
    assert_eq!(path_of_stone(&open(fork, "1_1_0"), at("aa")).as_deref(), Some("1"));
    let counted = "(;;B[aa](;W[bb];TW[cc])(;W[cc]))";
    assert_eq!(["1", "1_1_0"].map(|path| is_counted_ahead(&open(counted, path))), [true, false]);
}

#[test]
fn transforms_take_the_markup_and_the_result_along() {
    let sgf =
        "(;SZ[4:3]KM[6.5]RE[W+0.5]PB[b]AB[aa:ba]VW[aa:cb];W[da]LB[ab:x\\:y]AR[aa:bb]GW[1]WL[9]XX[aa];B[tt])";
    assert_eq!(
        edited(sgf, "2", |e| e.transform(Transform::Rotate)),
        "(;SZ[3:4]KM[6.5]RE[W+0.5]PB[b]AB[ca:cb]VW[ba:cc];W[cd]LB[ba:x\\:y]AR[ca:bb]GW[1]WL[9]XX[aa];B[tt])"
    );
    assert_eq!(
        edited(sgf, "0", |e| e.transform(Transform::SwapColors)),
        "(;SZ[4:3]KM[-6.5]RE[B+0.5]PW[b]AW[aa:ba]VW[aa:cb];B[da]LB[ab:x\\:y]AR[aa:bb]GB[1]BL[9]XX[aa];W[tt])"
    );
    for (how, times) in [(Transform::Rotate, 4), (Transform::FlipHorizontal, 2), (Transform::SwapColors, 2)] {
        assert_eq!(edited(sgf, "1", |e| (0..times).try_for_each(|_| e.transform(how))), sgf);
    }
}

#[test]
fn a_verdict_replaces_the_one_before() {
    let sgf = "(;;B[aa]C[NOTTHIS CHOICE Try again]WV[])";
    assert_eq!(marked_verdict(&open(sgf, "1")), Some(false));
    assert_eq!(edited(sgf, "1", |e| e.set_verdict(Some(true))), "(;;B[aa]C[Try again\nCHOICE RIGHT])");
    assert_eq!(edited("(;;B[aa]C[RIGHT])", "1", |e| e.set_verdict(None)), "(;;B[aa])");
    assert_eq!(
        edited("(;;B[aa]C[CORRECT\n\nKo.])", "1", |e| e.set_verdict(Some(false))),
        "(;;B[aa]C[Ko.\nWRONG])"
    );
    for words in
        ["Play on the RIGHT side; the WRONG order loses.", "WRONG again!", "+8 points", "No CHOICE here."]
    {
        for is_right in [true, false] {
            let sgf = format!("(;;B[aa]C[{words}])");
            let marked = edited(&sgf, "1", |e| e.set_verdict(Some(is_right)));
            assert_eq!(marked_verdict(&open(&marked, "1")), Some(is_right), "{marked}");
            assert_eq!(edited(&marked, "1", |e| e.set_verdict(None)), sgf);
        }
    }
}

#[test]
fn new_games() {
    let setup =
        Setup { width: Some(9.0), handicap: Some(2.0), komi: Some(0.5), rules: "]".into(), height: None };
    assert_eq!(setup.text().unwrap(), "(;GM[1]SZ[9]HA[2]AB[gc][cg]KM[0.5]RU[\\]])");
    assert!(Setup { height: Some(5.0), ..setup }.text().unwrap_err().message.contains("9×5"));
    assert!(Setup { width: Some(53.0), ..Default::default() }.text().is_err());
    assert_eq!(position_text(&open("(;SZ[3];B[ba];W[aa];B[ab])", "3")), "(;GM[1]SZ[3]AB[ba][ab]PL[W])");
}

#[test]
fn a_day_that_no_calendar_has_is_refused() {
    let is_refused = |text: &&str| open("(;)", "0").edit(|e| e.set_detail("DT", text)).is_err();
    let impossible = [
        "2026-02-31", "2026-02-29", "1900-02-29", "31 February 2026", "31 February", "31/04/2026",
        "2026-13-01", "2026-02-27,30", "2026-01-31,02-30", "2026年2月30日", "32.1.2026",
    ];
    let possible = [
        "2024-02-29",
        "2000-02-29",
        "29 Feb",
        "03/04/2026",
        "1941-42",
        "2026-01-31,02-01,02",
        "Spring 1846",
        "1846",
        "2026-05,06",
        "2026-01-05,1999",
    ];
    assert_eq!(impossible.iter().find(|text| !is_refused(text)), None);
    assert_eq!(possible.into_iter().find(is_refused), None);
}

#[test]
fn setup_that_is_taken_back_leaves_no_node() {
    let sgf = "(;SZ[9];B[aa];W[bb])";
    let turns = |e: &mut Editing| e.set_turn(Color::Black).and_then(|()| e.set_turn(Color::White));
    let at = Point::new(4, 4);
    let stones = |e: &mut Editing| e.set_stone(at, Some(Color::Black)).and_then(|()| e.set_stone(at, None));
    assert_eq!([edited(sgf, "1", turns), edited(sgf, "1", stones)], [sgf, sgf]);
}

#[test]
fn a_line_overtakes_only_what_was_recorded_and_taken_back() {
    for (nodes, first_recorded, overtakes) in [
        ("(;W[bb])(;W[cc])", 1, true),
        ("(;W[bb])(;W[cc])", 3, false),
        ("(;W[bb];B[];W[])(;W[cc])", 1, true),
        ("(;W[bb];B[];W[];B[])(;W[cc];B[];W[])", 1, false),
        ("(;W[bb];B[];W[];B[])(;W[cc];B[];W[];B[])", 1, true),
        ("(;W[bb]C[Good])(;W[cc])", 1, false),
        ("(;W[bb]C[Good])(;W[cc];B[])", 1, true),
        ("(;W[bb]C[RIGHT])(;W[cc];B[])", 1, false),
        ("(;W[bb]TW[ee])(;W[cc];B[])", 1, false),
    ] {
        let mut game = open(&format!("(;SZ[9];B[aa]{nodes})"), "1_1_0");
        game.last();
        assert_eq!(overtakes_main_line(&game, first_recorded), overtakes, "{nodes}");
    }
}

#[test]
fn new_words_keep_a_comments_verdict() {
    for (comment, shown, rewritten) in [
        ("Dead.\nRIGHT", "Dead.", "New\nRIGHT"),
        ("FORCE WRONG", "FORCE", "New\nWRONG"),
        ("+Dead", "Dead", "+ New"),
        ("CORRECT\nDead", "Dead", "CORRECT\nNew"),
        ("The RIGHT side ", "The RIGHT side ", "New"),
        ("NOTTHIS", "NOTTHIS", "New"),
    ] {
        assert_eq!([without_verdict(comment), with_verdict_of(comment, "New")], [shown, rewritten]);
    }
}
