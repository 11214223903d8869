//! The samples are made up, in the shapes that each tool writes.

mod comments;
mod reading;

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

const KATRAIN: &str = "Move 2: W C3\nScore: B+1.2\nWin rate: W 55.0%\nEstimated point loss: 3.0\n\
    Predicted top move was D4 (W+1.8).\nPV: WD4 Q4\nTop policy move was D4 (25.4%).\n\u{3164}\u{200b}";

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
