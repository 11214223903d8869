use super::ladder::Ladders;
use super::network::tests::tiny_file;
use super::*;
use crate::review::Grade;
use crate::{Collection, Color, ErrorKind, Point};

fn game(sgf: &str) -> Game {
    let mut game = Collection::parse(sgf).unwrap().game(0).unwrap();
    game.last();
    game
}

fn engine() -> Engine {
    Engine::new(Network::read(tiny_file().as_bytes()).unwrap())
}

fn study(game: &Game, path: &str) -> Study {
    Review::new(game).study(game, path, 10, "net").unwrap()
}

fn query(sgf: &str) -> Query {
    let game = game(sgf);
    study(&game, &game.path()).query().unwrap()
}

#[test]
fn a_ladder_works_unless_a_stone_breaks_it() {
    let ladders = |extra: &str| Ladders::of(game(&format!("(;SZ[9]AB[cb][bc][db]AW[cc]{extra})")).board());
    let caught = ladders("");
    assert_eq!(caught.stones.points(), [Point::new(2, 2)]);
    assert_eq!(caught.starts[Color::White as usize].points(), [Point::new(2, 3)]);
    assert!(ladders("[gg]").stones.is_empty());
}

#[test]
fn only_stones_inside_a_living_group_count_as_dead() {
    let owners = |sgf: &str| area::areas(game(sgf).board()).map(|area| area.len());
    assert_eq!(owners("(;SZ[5]AB[ab:eb][ca]AW[aa])"), [25, 0]);
    assert_eq!(owners("(;SZ[5]AB[ab:eb]AW[cd])"), [10, 1]);
}

#[test]
fn a_query_has_the_last_legal_moves_and_all_that_is_owed() {
    assert_eq!(query("(;SZ[9];B[aa];W[bb];C[No move.];B[cc];W[dd];B[ee];W[ff];B[gg])").moves.len(), 5);
    for (sgf, moves) in
        [(";B[aa];B[bb]", 1), (";B[aa];W[aa];B[cc]", 1), (";B[aa];AW[bb];W[cc]", 1), (";B[aa];PL[B]", 0)]
    {
        assert_eq!(query(&format!("(;SZ[9]{sgf})")).moves.len(), moves, "{sgf}");
    }
    assert_eq!(query("(;SZ[9]RU[Chinese]HA[2]KM[0.5]AB[cc][gg])").komi, 2.5);
    assert_eq!(query("(;SZ[9]RU[Chinese]KM[3.75])").komi, 7.5);
    let capture = ";B[ba];W[aa];B[ab];W[ii];B[hh];W[gg];B[ff];W[ee])";
    assert_eq!(
        ["Japanese", "Chinese"].map(|rules| query(&format!("(;SZ[9]KM[6.5]RU[{rules}]{capture}")).komi),
        [5.5, 6.5]
    );
}

fn answer(visits: u32, moves: &[(&str, u32, f64)]) -> Answer {
    let info = |(order, &(name, visits, score_lead)): (usize, &(&str, u32, f64))| {
        let pv = vec![name.into()];
        MoveInfo {
            name: name.into(),
            order,
            visits,
            winrate: 0.5,
            score_lead,
            prior: 0.1,
            pv,
            confirmed: None,
        }
    };
    let root_info = RootInfo { winrate: 0.5, score_lead: 0.0, visits };
    Answer { root_info, move_infos: moves.iter().enumerate().map(info).collect(), ..Answer::default() }
}

#[test]
fn a_mistake_is_graded_only_once_the_deeper_search_confirms_it() {
    let game = game("(;SZ[9];B[aa]SBKV[1])");
    for (deep_lead, grade) in [(-7.0, Grade::BigMistake), (0.0, Grade::Accurate)] {
        let mut review = Review::new(&game);
        let mut study = study(&game, "0");
        let mut loss = |study: &Study| {
            review.insert_study(study);
            review.evaluations(&game)[1].loss.map(|loss| loss.grade)
        };
        study.compare_played_move();
        study.take(answer(10, &[("E5", 9, 0.0)]));
        assert_eq!(study.query().unwrap().allow_moves[0].moves, ["A9"]);
        study.take(answer(6, &[("A9", 5, -20.0)]));
        assert_eq!((loss(&study), study.query().unwrap().max_visits), (None, 100));
        study.take(answer(100, &[("E5", 49, 0.0), ("A9", 50, deep_lead)]));
        assert_eq!((loss(&study), study.query()), (Some(grade), None));
    }
}

#[test]
fn a_drop_in_the_graph_is_searched_deeply_at_once() {
    for (lead, visits) in [(-1, 10), (-5, 100)] {
        let mut study = study(&game(&format!("(;SZ[9]SBKS[0];B[aa]SBKS[{lead}])")), "0");
        study.compare_played_move();
        assert_eq!(study.query().unwrap().max_visits, visits);
    }
}

#[test]
fn a_review_keeps_comments_and_other_programs_numbers() {
    let game = game("(;SZ[5];B[cc]C[Mine.];W[bb]SBKV[12.5];B[dd];W[];B[])");
    let mut engine = engine();
    let reviewed = engine.review(&game, 4).unwrap();
    let text = reviewed.to_sgf(&[]);
    assert_eq!((text.matches("KT[").count(), reviewed.analysis().len()), (5, 6));
    assert!(text.contains("C[Mine.]KT[") && text.contains(";W[bb]SBKV[12.5];"), "{text}");
    assert!(!Collection::parse(&*text).unwrap().game(0).unwrap().is_repaired());
    assert_eq!(reviewed.analysis()[0].ownership.as_ref().map(|shares| shares.len()), Some(25));
    assert_eq!(engine.review(&reviewed, 2).unwrap().to_sgf(&[]), text);
    let deeper = engine.review(&reviewed, 200).unwrap();
    assert_eq!(deeper.to_sgf(&[]).matches("KT[").count(), 5);
    assert!(deeper.analysis()[0].source.as_ref().unwrap().visits >= 200);
    assert_eq!(Review::new(&reviewed).unreviewed(&reviewed, "other", 500, false).unwrap(), [""; 0]);
}

#[test]
fn the_tree_is_kept_from_one_move_to_the_next() {
    let mut game = game("(;SZ[5];B[cc])");
    let mut engine = engine();
    let best = engine.evaluate(&game, 300).unwrap().candidates.remove(0);
    game.play(best.played.point);
    assert_eq!(engine.evaluate(&game, 2).unwrap().source.map(|source| source.visits), best.visits);
    assert_eq!(engine.evaluate(&game, 1).unwrap().candidates[0].visits, None);
}

#[test]
fn no_candidate_is_illegal_and_no_board_is_too_odd() {
    let mut engine = engine();
    let ko = game("(;SZ[4]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb])");
    let candidates = engine.evaluate(&ko, 1).unwrap().candidates;
    assert!(candidates.iter().all(|candidate| ko.after_legal(candidate.played).is_ok()));
    assert!((candidates.iter().filter_map(|candidate| candidate.prior).sum::<f64>() - 1.0).abs() < 1e-4);
    for sgf in [
        "(;SZ[2]AB[aa:bb])",
        "(;SZ[2:19]RU[Chinese]KM[-900];B[aa];W[];B[];W[])",
        "(;SZ[3]AB[aa:cb]AW[ac:cc])",
    ] {
        assert!(engine.evaluate(&game(sgf), 60).unwrap().value.win_rate.is_some(), "{sgf}");
    }
    assert_eq!(engine.evaluate(&game("(;SZ[21])"), 1).unwrap_err().kind, ErrorKind::UnsupportedGame);
}
