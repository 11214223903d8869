use super::*;
use crate::go::{Color, Legality};
use crate::{Collection, MarkKind};

fn open(sgf: &str, path: &str) -> Game {
    let mut game = Collection::parse(sgf).unwrap().game(0).unwrap();
    assert!(game.go_to(path));
    game
}

fn at(name: &str) -> Point {
    crate::sgf::value::point(name).unwrap()
}

fn text(game: &Game) -> String {
    game.to_sgf(&[]).replace("FF[4]CA[UTF-8]", "").replace(")\n", ")").replace("\n(", "(").replace("\n;", ";")
}

/// The file after an edit.
#[track_caller]
fn edited<T>(sgf: &str, path: &str, edit: impl FnOnce(&mut Editing) -> Outcome<T>) -> String {
    let mut game = open(sgf, path);
    game.edit(edit).unwrap();
    text(&game)
}

#[track_caller]
fn refusal<T>(sgf: &str, path: &str, edit: impl FnOnce(&mut Editing) -> Outcome<T>) -> String {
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
        "(;SZ[4](;B[aa]PB[one];W[ba];B[];W[ab]BL[3])(;B[bb]PB[two]MN[9]))",
    ];
    for seed in 0..900 {
        let mut random = fastrand::Rng::with_seed(seed);
        exercise::exercise(&mut open(starts[seed as usize % 3], "0"), &mut (0..180).map(|_| random.u8(..)));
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
    assert_eq!([next_label(&game, Series::Letters), next_label(&game, Series::Numbers)], ["B", "2"]);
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
    let (illegal, _) = game.edit(|editing| editing.paste(branch.tree())).unwrap();
    assert_eq!((text(&game), game.path()), ("(;SZ[5];B[ee](;W[aa])(;W[dd];B[ee]))".into(), "1_1_0".into()));
    assert_eq!(illegal.iter().map(|found| &*found.path).collect::<Vec<_>>(), ["1_1_1"]);
    assert!(refusal("(;SZ[9])", "0", |e| e.paste(branch.tree())).contains("5×5"));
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
fn a_merge_has_every_comment_once() {
    let merged = |ours: &str, theirs: &str| edited(ours, "0", |editing| editing.merge(open(theirs, "0")));
    let ours = "(;PB[a];B[aa]C[Good]TR[aa];W[bb])";
    for sgf in [ours, "(;(;B[aa]C[one];W[bb])(;B[aa]C[two];W[cc])(;C[x];B[dd])(;C[y]))"] {
        assert_eq!(merged(sgf, sgf), sgf);
    }
    assert_eq!(
        merged(ours, "(;PB[A]PW[b];B[aa]C[Slow]SQ[aa][bb];C[An aside](;W[cc])(;W[bb]BM[1];B[dd]))"),
        "(;PB[a]PW[b];B[aa]C[Good\n\nSlow\n\nAn aside]TR[aa]SQ[bb](;W[bb]BM[1];B[dd])(;W[cc]))"
    );
    assert_eq!(merged("(;AB[aa];W[bb])", "(;;AB[aa]C[Start];W[bb]C[x])"), "(;AB[aa]C[Start];W[bb]C[x])");
    assert!(refusal("(;AB[jj])", "0", |e| e.merge(open("(;AB[bb])", "0"))).contains("different positions"));
    assert!(refusal("(;SZ[9])", "0", |e| e.merge(open("(;)", "0"))).contains("19×19"));
}

#[test]
fn a_record_from_the_other_side_of_the_board_is_turned_to_merge() {
    let ours = "(;SZ[9];B[cc];W[gg];B[cf];W[gc];B[ee];W[eg])";
    let theirs = open("(;SZ[9];B[gg];W[cc];B[gd];W[cg];B[ee];W[ec]C[x]TR[aa])", "0");
    assert_eq!(edited(ours, "0", |editing| editing.merge(theirs)), ours.replace(")", "C[x]TR[ii])"));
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
