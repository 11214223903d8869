use super::*;
use crate::sgf::value::point;

/// Plays the solver's moves, with replies, and gives the verdict.
fn solve(sgf: &str, moves: &str) -> Verdict {
    let mut game = crate::Collection::parse(sgf).unwrap().game(0).unwrap();
    let problem = Problem::start(&mut game, 0, Variety(0), &|_| None);
    for name in moves.split(' ') {
        match problem.attempt(&mut game, point(name)) {
            Attempt::Refused => panic!("{name} was refused"),
            Attempt::Unlisted => return problem.verdict(&game, true),
            Attempt::Followed if problem.verdict(&game, false) == Verdict::Undecided => {
                problem.reply(&mut game, 0);
            }
            Attempt::Followed => {}
        }
    }
    problem.verdict(&game, false)
}

#[test]
fn conventions_for_marking_answers() {
    use Verdict::*;
    for (marker, verdict) in [
        ("C[RIGHT]", Correct),
        ("C[Nice.CHOICERIGHT]", Correct),
        ("C[COPYRIGHT a club]", Wrong),
        ("C[Correct!]", Correct),
        ("C[Also correct]", Correct),
        ("C[This is also correct.]", Correct),
        ("C[Almost correct]", Wrong),
        ("C[Incorrect]", Wrong),
        ("C[The other move is correct]", Wrong),
        ("C[正解]", Correct),
        ("C[不正解]", Wrong),
        ("N[정답]", Correct),
        ("TE[1]", Correct),
        ("GB[1]", Correct),
        ("GW[1]", Wrong),
        ("", Wrong),
        ("C[+]", Correct),
        ("C[+One eye.]", Correct),
        ("C[+3 for White]", Wrong),
        ("C[Correct. If you play elsewhere you fail.]", Correct),
        ("C[Correct Answer]", Correct),
        ("C[Successful kill]", Correct),
        ("C[Yes, this is correct.]", Correct),
        ("C[Correct was A.]", Wrong),
        ("C[Correct answer is A]", Wrong),
        ("C[Correct? No.]", Wrong),
        ("C[正解在A位]", Wrong),
        ("C[정답은 A]", Wrong),
        ("C[NOT RIGHT]", Wrong),
        ("C[Do you think this is correct? No]", Wrong),
        ("C[Successful escape. You failed.]", Wrong),
        ("C[Successful escape for White]", Unmarked),
        ("WV[]C[Correct]", Wrong),
        ("C[That is RIGHT, well done]", Correct),
        ("C[WRONG\n\nThe RIGHT move is A.]", Wrong),
        ("C[Wrong. The RIGHT move is A.]", Wrong),
        ("C[失败图\nThe RIGHT move is A.]", Wrong),
        ("C[Correct!\r\nA is the WRONG move.]", Correct),
        ("C[CORRECT\n\nIs it the only way? Yes.]", Correct),
        ("C[This is the correct move.]", Correct),
        ("C[This is correct? No.]", Wrong),
        ("C[You might say that is correct, but it is not.]", Wrong),
        ("C[RIGHTS reserved]", Wrong),
    ] {
        assert_eq!(solve(&format!("(;;AW[ee](;B[aa]{marker})(;B[bb]C[RIGHT]))"), "aa"), verdict, "{marker}");
    }
    assert_eq!(solve("(;PL[W](;W[aa]GW[1])(;W[bb]GB[1]))", "aa"), Correct);
    assert_eq!(solve("(;PL[W](;W[aa]GW[1])(;W[bb]GB[1]))", "bb"), Wrong);
}

#[test]
fn an_early_approval_does_not_end_the_problem() {
    let sgf = "(;;B[aa]TE[1];W[bb](;B[cc]C[Correct])(;B[dd]))";
    assert_eq!(solve(sgf, "aa"), Verdict::Undecided);
    assert_eq!(solve(sgf, "aa cc"), Verdict::Correct);
    assert_eq!(solve(sgf, "aa dd"), Verdict::Wrong);
    assert_eq!(solve(sgf, "aa ee"), Verdict::Wrong);
    assert_eq!(solve("(;(;B[aa]TE[1];W[bb];B[cc])(;B[dd]))", "aa cc"), Verdict::Correct);
}

#[test]
fn lines_may_start_with_a_name_or_with_the_opponent() {
    assert_eq!(
        solve("(;(;N[a];B[dd])(;N[b];B[cc](;C[x];W[ee];B[ff]C[RIGHT])(;W[ff])))", "cc ff"),
        Verdict::Correct
    );
    assert_eq!(solve("(;PL[B];W[aa](;B[cc]C[RIGHT])(;B[dd]))", "cc"), Verdict::Correct);
}

#[test]
fn a_file_without_markers_gives_no_verdict() {
    assert_eq!(solve("(;(;B[aa];W[bb])(;B[cc]))", "aa"), Verdict::Unmarked);
    assert_eq!(solve("(;(;B[aa];W[bb])(;B[cc]))", "ss"), Verdict::Unmarked);
}

#[test]
fn force_notthis_and_choice() {
    let sgf = "(;C[FORCE](;B[ss]C[NOTTHIS])(;B[aa](;W[bb])(;W[cc];B[dd]C[RIGHT CHOICE])(;W[ee]C[CHOICE])))";
    let mut game = crate::Collection::parse(sgf).unwrap().game(0).unwrap();
    let problem = Problem::start(&mut game, 0, Variety(0), &|_| None);
    assert_eq!(problem.attempt(&mut game, point("ss")), Attempt::Refused);
    assert_eq!(problem.attempt(&mut game, point("jj")), Attempt::Refused);
    assert_eq!(problem.hint(&game).unwrap().point, point("aa"));
    assert_eq!(problem.attempt(&mut game, point("aa")), Attempt::Followed);
    for (random, path) in [(0, "0_1_0_1_0"), (1, "0_1_0_2_0"), (2, "0_1_0_1_0")] {
        assert!(problem.reply(&mut game, random));
        assert_eq!(game.path(), path);
        game.prev();
    }
    problem.show_solution(&mut game);
    game.last();
    assert_eq!(game.path(), "0_1_0_1_1");
}

#[test]
fn signs_are_hidden_but_never_cut_out_of_a_sentence() {
    for (comment, shown) in [
        ("RIGHT CHOICE It lives. COPYRIGHT", "It lives. COPYRIGHT"),
        ("Nice.CHOICERIGHT", "Nice."),
        ("Well doneRIGHT", "Well done"),
        (":-)RIGHT", ":-)"),
        ("RIGHT黑活", "黑活"),
        ("Dead. RIGHT Now try A.", "Dead. Now try A."),
        ("One\nFORCE\nTwo", "One\nTwo"),
        ("WRONG\n\nThe RIGHT move is A.", "The RIGHT move is A."),
        ("CORRECT\n\nIt lives.", "It lives."),
        ("Too easy NOTTHIS", "Too easy"),
    ] {
        assert_eq!(without_signs(comment), shown);
    }
    for words in [
        "Play on the RIGHT",
        "RIGHT side first.",
        "WRONG! Try again.",
        "WRONG ORDER",
        "That is the RIGHT CHOICE.",
        "FORCED",
        "请下在RIGHT边",
        "+8 points",
    ] {
        assert_eq!(without_signs(words), words);
    }
}

#[test]
fn a_plus_before_a_number_is_a_sign_unless_the_problem_has_other_signs() {
    for (other, verdict) in
        [("", Verdict::Correct), ("C[+]", Verdict::Correct), ("C[Correct]", Verdict::Wrong)]
    {
        assert_eq!(solve(&format!("(;(;B[aa]C[+8 points])(;B[bb]{other}))"), "aa"), verdict, "{other}");
    }
}

#[test]
fn a_file_that_gives_the_solver_no_choice_holds_its_answer() {
    use Verdict::*;
    let sgf = "(;;B[aa](;W[bb];B[cc];W[dd])(;W[cc];B[bb]))";
    assert_eq!(
        ["aa", "aa cc", "aa ss", "ss"].map(|moves| solve(sgf, moves)),
        [Undecided, Correct, Wrong, Wrong]
    );
    assert_eq!(solve("(;;B[aa];W[bb]C[Wrong])", "aa"), Wrong);
}

#[test]
fn the_lines_overrule_a_stray_pl() {
    use Color::*;
    for (lines, solver) in [
        (";B[aa]", Black),
        (";B[aa];W[bb];B[cc]", Black),
        (";B[aa];W[bb];B[cc]C[+]", Black),
        (";B[aa];W[bb]GB[1]", Black),
        ("C[Black to kill.];B[aa];W[bb]C[+]", Black),
        (";B[aa](;W[bb];B[cc]C[+])(;W[cc])", Black),
        (";B[aa];W[bb](;B[cc];W[dd]C[+])(;B[dd];W[cc])", Black),
        ("(;W[aa]C[If White were first])(;B[aa]C[RIGHT])", Black),
        (";B[aa];W[bb]", White),
        (";B[aa];W[bb]C[+]", White),
        ("C[白先];B[aa];W[bb];B[cc]C[+]", White),
        (";B[aa](;W[bb];B[cc]C[RIGHT])(;W[cc];B[bb])", White),
        (";B[aa](;W[bb];B[cc])(;W[cc];B[bb])", White),
        ("(;B[aa]C[CHOICE];W[bb]C[RIGHT])(;B[bb]C[CHOICE];W[aa]C[RIGHT])", White),
    ] {
        assert_eq!(varied(&format!("(;PL[W]{lines})"), 0, 0).1, solver, "{lines}");
    }
}

#[test]
fn a_heading_must_be_played_out() {
    use Verdict::*;
    for heading in ["C[正解图]", "C[正解]", "C[Correct Answer]", "N[Correct]", "C[정해도]"] {
        let sgf = format!("(;(;B[aa]{heading};W[bb](;B[cc])(;B[dd])(;B[ee]C[Wrong]))(;B[ff]))");
        let verdicts = ["aa", "aa cc", "aa dd", "aa ee", "aa ss", "ff"].map(|moves| solve(&sgf, moves));
        assert_eq!(verdicts, [Undecided, Correct, Unmarked, Wrong, Wrong, Wrong], "{heading}");
    }
    assert_eq!(solve("(;;B[aa];W[bb];B[cc]C[正解];W[dd];B[ee])", "aa cc"), Correct);
    assert_eq!(solve("(;;B[aa]C[Correct];W[bb];B[cc])", "aa"), Correct);
    assert_eq!(solve("(;;B[aa]C[Correct];W[bb](;B[cc])(;B[dd]C[Wrong]))", "aa"), Undecided);
}

#[test]
fn what_a_file_implies_of_its_unmarked_lines() {
    use Verdict::*;
    let verdicts = |sgf| ["aa", "bb", "cc"].map(|moves| solve(sgf, moves));
    assert_eq!(verdicts("(;(;B[aa]WV[];W[ee])(;B[bb];W[ee])(;B[cc]))"), [Wrong, Correct, Correct]);
    assert_eq!(verdicts("(;(;B[aa])(;B[bb]C[Also correct])(;B[cc]))"), [Correct, Correct, Wrong]);
    assert_eq!(verdicts("(;(;B[aa])(;B[bb]C[Also correct])(;B[cc]C[Correct]))"), [Wrong, Correct, Correct]);
    assert_eq!(verdicts("(;(;B[aa]C[Wrong];W[ee])(;B[bb]C[Also correct])(;B[cc]))"), [Wrong, Correct, Wrong]);
}

#[test]
fn the_reply_is_one_that_is_played_out_unless_the_first_refutes() {
    assert_eq!(solve("(;;B[aa](;W[bb])(;W[cc];B[dd]C[RIGHT]))", "aa dd"), Verdict::Correct);
    assert_eq!(solve("(;;B[aa](;W[bb]C[Wrong])(;W[cc];B[dd]C[RIGHT]))", "aa"), Verdict::Wrong);
}

#[test]
fn a_fork_outweighs_pl_and_a_hint_is_never_forbidden() {
    assert_eq!(solve("(;PL[W](;B[aa]C[Correct])(;B[bb]))", "aa"), Verdict::Correct);
    let mut game = crate::Collection::parse("(;(;B[ss]C[NOTTHIS])(;B[aa]))").unwrap().game(0).unwrap();
    assert_eq!(Problem::start(&mut game, 0, Variety(0), &|_| None).hint(&game).unwrap().point, point("aa"));
}

#[test]
fn a_book_in_one_tree_is_a_list_of_problems() {
    let sgf = "(;C[Book](;AB[aa]C[One];B[bb]C[+Good];W[cc]C[Oh])(;N[Chapter](;AW[dd])(;AW[ee];W[ff])))";
    let open = |page| {
        let mut game = crate::Collection::parse(sgf).unwrap().game(0).unwrap();
        (Problem::start(&mut game, page, Variety(0), &|_| None), game)
    };
    let pages = [0, 1, 2].map(open).map(|(problem, game)| (problem.pages, problem.has_moves, game.path()));
    assert_eq!(pages, [(3, true, "1".into()), (3, false, "0_1_1".into()), (3, true, "0_1_0_1_0".into())]);
    let (problem, mut game) = open(0);
    assert_eq!(problem.comment(&game), "Book\n\nOne");
    problem.attempt(&mut game, point("bb"));
    problem.reply(&mut game, 0);
    assert_eq!(problem.comment(&game), "Good\n\nOh");
}

/// The problem as the student sees it, and the solver.
fn varied(sgf: &str, page: usize, variety: u8) -> (String, Color) {
    let mut game = crate::Collection::parse(sgf).unwrap().game(0).unwrap();
    let original = game.to_sgf(&[]);
    let solver = Problem::start(&mut game, page, Variety(variety), &|_| None).solver;
    let shown = game.to_sgf(&[]).replace("FF[4]CA[UTF-8]", "").replace('\n', "");
    assert_eq!(game.record().to_marked_sgf(""), original);
    game.revert_temporary_edits();
    assert_eq!(game.to_sgf(&[]), original);
    (shown, solver)
}

#[test]
fn a_problem_is_turned_and_recoloured() {
    let sgf = "(;SZ[5]AB[aa:ba]PL[B]LB[ab:A]AR[aa:ac]C[Black to play];B[ca]GB[1];W[])";
    let expected = "(;SZ[5]AW[ad:ae]PL[W]LB[be:A]AR[ae:ce]C[White to play];W[ac]GW[1];B[])";
    assert_eq!(varied(sgf, 0, 13), (expected.into(), Color::White));
    assert_eq!(varied("(;SZ[5:3];B[ab])", 0, 5).0, "(;SZ[5:3];B[eb])");
    let book = "(;SZ[5](;AB[aa]C[On the left];B[ab])(;AB[ba];B[bb]))";
    assert_eq!(varied(book, 1, 1).0, "(;SZ[5](;AB[aa]C[On the left];B[ab])(;AB[da];B[db]))");
}

#[test]
fn words_and_scores_stay_true() {
    for (properties, first_move) in [
        ("C[Black lives on the left]", "W[aa]"),
        ("C[黑先]", "B[ea]"),
        ("C[The gro\\\nup at A\\\n1]", "W[aa]"),
        ("LB[cc:Black]", "B[ea]"),
        ("KM[6.5]", "B[ea]"),
        ("PB[Shusaku]", "B[ea]"),
        ("PB[Black]KM[0.00]LB[cc:B]", "W[ea]"),
        ("C[Les pierres vivent]", "B[aa]"),
    ] {
        let shown = varied(&format!("(;SZ[5]{properties};B[aa]C[RIGHT])"), 0, 9).0;
        assert!(shown.contains(&format!(";{first_move}")), "{shown}");
    }
}

#[test]
fn tried_moves_are_kept_and_are_no_answers() {
    let tried_at_end = |sgf: &str| {
        let mut game = crate::Collection::parse(sgf).unwrap().game(0).unwrap();
        game.last();
        let _ = game.play(point("ee"));
        game.first();
        let _ = game.play(point("ff"));
        game.first();
        let problem = Problem::start(&mut game, 0, Variety(1), &|_| None);
        assert!(["[ee]", "[ff]"].iter().all(|tried| game.record.to_sgf(&[]).contains(tried)));
        (game, problem)
    };
    assert!(!tried_at_end("(;AB[aa])").1.has_moves);
    assert_eq!(tried_at_end("(;(;AB[aa])(;AB[bb]))").1.pages, 2);
    let (mut game, problem) = tried_at_end("(;;AW[bb];B[aa])");
    assert_eq!(problem.attempt(&mut game, point("ff")), Attempt::Unlisted);
    assert_eq!(problem.attempt(&mut game, point("aa")), Attempt::Followed);
    assert_eq!(problem.verdict(&game, false), Verdict::Correct);
}
