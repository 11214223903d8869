use super::markers::without_keywords;
use super::*;
use crate::sgf::value::point;

/// Plays the solver's moves, with replies, and gives the verdict.
fn solve(sgf: &str, moves: &str) -> Verdict {
    let mut game = crate::Collection::parse(sgf).unwrap().game(0).unwrap();
    let problem = Problem::start(&mut game);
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
    let problem = Problem::start(&mut game);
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
    assert_eq!(without_keywords("RIGHT CHOICE It lives. COPYRIGHT"), "It lives. COPYRIGHT");
}
