use super::*;
use crate::go::{Color, Point, Size, Start};

/// `X` and `O` live, `x` and `o` are dead, `+` is Black's and `-` White's. A space ends a row.
struct Picture(Vec<Vec<u8>>);

impl Picture {
    fn of(text: &str) -> Self {
        Self(text.split_whitespace().map(|row| row.bytes().collect()).collect())
    }

    fn position(&self) -> Position {
        let size = Size { width: self.0[0].len() as u8, height: self.0.len() as u8 };
        Position::new(size, &|point| match self.at(point) {
            b'X' | b'x' => Some(Color::Black),
            b'O' | b'o' => Some(Color::White),
            _ => None,
        })
    }

    fn at(&self, point: Point) -> u8 {
        self.0[usize::from(point.y)][usize::from(point.x)]
    }

    fn marked(&self, symbols: &str) -> PointSet {
        self.position().all.those(&|point| symbols.as_bytes().contains(&self.at(point)))
    }

    fn counted(&self, rules: &str) -> Count {
        count(&self.position(), [0, 0], terms(rules), Some(self.marked("xo")))
    }

    /// In all eight symmetries, with the colours either way.
    fn variants(&self) -> Vec<Self> {
        let swap =
            |symbol: &u8| b"XOxo+-".iter().position(|s| s == symbol).map_or(*symbol, |at| b"OXox-+"[at]);
        let mut rows = self.0.clone();
        let mut all = Vec::new();
        for step in 0..8 {
            if step % 2 == 0 {
                rows.reverse();
            } else {
                rows = (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect();
            }
            all.push(Self(rows.iter().map(|row| row.iter().map(swap).collect()).collect()));
            all.push(Self(rows.clone()));
        }
        all
    }
}

fn no_course() -> Result<Course, crate::Error> {
    unreachable!("neither a handicap nor a button")
}

fn terms(rules: &str) -> Terms<'_> {
    let course = || Ok(Course { start: Start::default(), first_to_pass: Color::Black });
    Terms::new(Given { rules: Some(rules), komi: None }, 0, Given::default(), course).unwrap()
}

/// The result at the end of a record, with no stone dead.
fn result_of(sgf: &str) -> String {
    let mut game = crate::Collection::parse(sgf).unwrap().game(0).unwrap();
    game.last();
    let info = game.info();
    let recorded = Given { rules: info.get("RU"), komi: info.komi() };
    let handicap = info.handicap().unwrap_or(0);
    let terms = Terms::new(recorded, handicap, Given::default(), || Ok(Course::of(&game))).unwrap();
    let position = Position::new(game.tree().size, &|point| game.board().stone(point));
    count(&position, [0, 0], terms, Some(PointSet::default())).result
}

/// Finished games, with their Japanese territory.
const FINISHED: [(&str, &str); 9] = [
    ("strays", "+++XO---- +o+XO--x- +++XO---- ++XXOO-x- +++XXO--- +o++XO--- +o+XXO--- +++XOO--- +++XO----"),
    ("a square of four", "++oX++++ ++oX++++ oooX++++ XXXXXXXX OOOOOOOO --------"),
    ("one eye and a false one", "+o+oX+X+X oooXXXXXX XXXXXOOOO OOOOOO--- ---------"),
    ("seki without eyes", "-OX.OX+ -OX.OX+ -OXXOX+ -OOOXX+ ---OX++ ---OX++"),
    ("seki with an eye each", ".X.O.OX+ XXXOOOX+ OOOXXXX+ --OOX+++ ---OX+++ ---OX+++"),
    ("an eye against none", "-Oxx-O-OX+ -OxxxOOOX+ -OOOOXXXX+ ----OX++++"),
    ("a false eye to fill", "++X.XO-- ++XXOO-- ++X.O--- ++XO---- ++XO----"),
    ("seki by a false eye", ".X.OX+++ OXOOX+++ .OOXX+++ OOXX++++ XXXXXXXX OOOOOOOO --------"),
    (
        "a stone that needs both dame",
        "+++++XO-- +++++XO-- ++XXXXO-- ++X.OXO-- ++XO.OO-- ++X.OO--- ++XOO---- ++XO----- ++XO-----",
    ),
];

#[test]
fn finished_games_are_counted_the_same_from_every_side() {
    for (name, text) in FINISHED {
        for picture in Picture::of(text).variants() {
            let position = picture.position();
            let counted = count(&position, [0, 0], terms("Japanese"), None);
            assert_eq!(counted.dead.points(), picture.marked("xo").points(), "{name}");
            assert_eq!(counted.tallies[0].territory.points(), picture.marked("+o").points(), "{name}");
            assert_eq!(counted.tallies[1].territory.points(), picture.marked("-x").points(), "{name}");
            assert_eq!(counted.neutral.points(), picture.marked(".").points(), "{name}");
            assert_eq!(counted.unsettled.points(), [], "{name}");
        }
    }
}

#[test]
fn area_counts_eyes_in_seki_and_false_eyes() {
    let seki = Picture::of(FINISHED[4].1).counted("Chinese");
    assert_eq!(seki.neutral.points(), [Point::new(2, 0)]);
    assert_eq!(seki.tallies.map(|tally| tally.score), [2600, 2100]);
    assert!(Picture::of(FINISHED[6].1).counted("AGA").tallies[0].territory.contains(Point::new(3, 0)));
}

#[test]
fn eyes_that_only_look_false_count() {
    let dragon = Picture::of("+XXXXXX XOOOOOX XO-O-OX XOOOOOX XXXXXX+");
    let counted = count(&dragon.position(), [0, 0], terms("Japanese"), None);
    assert!(counted.dead.is_empty());
    assert_eq!(counted.tallies[0].territory, dragon.marked("+"));
}

#[test]
fn benson_needs_two_vital_regions() {
    let picture = Picture::of("+X+oX.O.O XXXXX.OOO .........");
    assert_eq!(benson::proven(&picture.position(), Color::Black), picture.marked("X+o"));
    let one_eye = Picture::of(".X... XX... ..... .....");
    assert!(benson::proven(&one_eye.position(), Color::Black).is_empty());
}

#[test]
fn what_is_unfinished_is_pointed_out() {
    let gap = Picture::of("...XO--- ...XO--- ....O--- ...XO--- ...XO---");
    assert_eq!(gap.counted("Japanese").unsettled, gap.marked(".X"));

    let eyeless = Picture::of("++++XO-- +O++XO-- ++++XO-- ++++XO--").counted("Japanese");
    assert!(eyeless.unsettled.contains(Point::new(1, 1)));

    let opening = Picture::of(
        "......... ......... ..X...O.. ......... ......... ......... ..O...X.. ......... .........",
    );
    let counted = count(&opening.position(), [0, 0], terms("Japanese"), None);
    assert!(counted.dead.is_empty());
    assert!(opening.marked(".").is_within(&counted.unsettled));
}

#[test]
fn a_click_takes_the_stones_that_share_a_region() {
    let picture = Picture::of(FINISHED[0].1);
    let position = picture.position();
    let none = PointSet::default();
    let dead = toggled(&position, &none, Point::new(1, 1));
    assert_eq!(dead, picture.marked("o"));
    assert_eq!(toggled(&position, &dead, Point::new(7, 3)), picture.marked("xo"));
    assert_eq!(toggled(&position, &dead, Point::new(1, 6)), none);
    assert_eq!(toggled(&position, &dead, Point::new(0, 0)), dead);

    // Through a gap in the wall, the click does not spread to a living group.
    let leaky = Picture::of(".o..XO-O- o...XOOOO .....O--- ....XO---");
    assert_eq!(toggled(&leaky.position(), &none, Point::new(1, 0)), leaky.marked("o"));
}

#[test]
fn spelled_out_rules_decide_the_result() {
    for (details, moves, result) in [
        ("KM[7.5]RU[koPOSITIONALscoreAREAtaxNONEsui1]", "", "B+1.5"),
        ("KM[7.5]RU[koSIMPLEscoreTERRITORYtaxSEKIsui0]", "", "W+0.5"),
        ("RU[koSIMPLEscoreAREAtaxNONEsui0komi5.5]", "", "B+3.5"),
        ("KM[7]RU[koSIMPLEscoreAREAtaxNONEsui0button1]", ";B[];W[];B[]", "B+2.5"),
        ("KM[7]RU[aga-button]", ";W[];B[];W[]", "B+1.5"),
        ("KM[7]RU[aga-button]", ";B[aa]", "B+1.5"),
        ("HA[3]KM[0.5]RU[koSIMPLEscoreAREAtaxNONEsui0]", "", "B+8.5"),
        ("HA[3]KM[0.5]RU[koSIMPLEscoreAREAtaxNONEsui0whbN-1]", "", "B+6.5"),
        (r#"HA[3]KM[0.5]RU[{"scoring": "AREA", "whiteHandicapBonus": "N"}]"#, "", "B+5.5"),
    ] {
        assert_eq!(
            result_of(&format!("(;SZ[9]{details}AB[ea:ei][bb][cc]AW[fa:fi]{moves})")),
            result,
            "{details}"
        );
    }
}

#[test]
fn rules_may_tax_eyes_in_seki_and_every_group() {
    let scores = |picture: &Picture, rules| picture.counted(rules).tallies.map(|tally| tally.score / 100);
    let seki = Picture::of(FINISHED[4].1);
    assert_eq!(scores(&seki, "scoreAREAtaxSEKI"), [25, 20]);
    assert_eq!(scores(&seki, "stone_scoring"), [23, 18]);
    assert_eq!(scores(&seki, "scoreTERRITORYtaxSEKI"), [12, 8]);
    assert_eq!(scores(&seki, "scoreTERRITORYtaxNONE"), [13, 9]);
    let split = Picture::of(&"++XO--OX++ ".repeat(5));
    assert_eq!(scores(&split, "stone_scoring"), [26, 18]);
    assert_eq!(scores(&split, "ancient-territory"), [16, 8]);
}

#[test]
fn the_opponent_of_the_handicap_stones_is_compensated() {
    let walls = ";AB[ea:ei]AW[fa:fi]";
    let swapped = ";AW[ea:ei]AB[fa:fi]";
    for (record, with_colors_swapped, margin) in [
        (format!("KM[0.5]{walls}"), format!("KM[-0.5]{swapped}"), "6.5"),
        (format!("KM[2.25]{walls}"), format!("KM[-2.25]{swapped}"), "2.5"),
        (walls.to_owned(), format!("PL[B]{swapped}"), "7"),
        (format!("AB[aa][bb];W[ii]{walls}"), format!("AW[aa][bb];B[ii]{swapped}"), "7"),
        (format!(";B[aa];B[bb];W[ii]{walls}"), format!(";W[aa];W[bb];B[ii]{swapped}"), "7"),
        (format!(";B[aa];W[];B[bb];W[ii]{walls}"), format!(";W[aa];B[];W[bb];B[ii]{swapped}"), "7"),
    ] {
        let results =
            [&record, &with_colors_swapped].map(|rest| result_of(&format!("(;SZ[9]HA[2]RU[cn]{rest})")));
        assert_eq!(results, [format!("B+{margin}"), format!("W+{margin}")], "{record}");
    }
}

#[test]
fn unknown_rules_are_named() {
    assert_eq!(terms("Uchikomi").unknown_rules, Some("Uchikomi"));
    assert_eq!(terms("jp").unknown_rules, None);
}

#[test]
fn a_records_komi_may_be_in_stones_but_a_callers_is_in_points() {
    let komi = |komi| Given { rules: None, komi: Some(komi) };
    assert_eq!(Terms::new(komi(3.75), 0, Given::default(), no_course).unwrap().komi, 750);
    assert_eq!(Terms::new(komi(6.5), 0, komi(3.75), no_course).unwrap().komi, 375);
    assert_eq!(Terms::new(komi(6.5), 0, komi(f64::NAN), no_course).unwrap_err().code(), "bad-option");
}

#[test]
fn only_ing_breaks_a_tie() {
    let even = Picture::of("+XO- XXOO +XO-");
    assert_eq!(["Japanese", "NZ", "Ing"].map(|rules| even.counted(rules).result), ["0", "0", "B+"]);
}

#[test]
fn any_position_is_shared_out_once() {
    let mut random = fastrand::Rng::with_seed(15);
    for round in 0..60 {
        let most = if round % 20 == 0 { 52 } else { 9 };
        let width = random.usize(1..=most);
        let height = random.usize(1..=most);
        let gaps = random.usize(2..9);
        let mut row = || (0..width).map(|_| b"XO......."[random.usize(..gaps)]).collect();
        let position = Picture((0..height).map(|_| row()).collect()).position();
        let counted = count(&position, [0, 0], terms(["Japanese", "Chinese"][round % 2]), None);
        let [black, white] = &counted.tallies;
        let parts = [
            &black.territory,
            &white.territory,
            &counted.neutral,
            &position.occupied().without(&counted.dead),
        ];
        assert_eq!(parts.iter().map(|part| part.len()).sum::<usize>(), width * height);
        assert_eq!(parts.iter().fold(PointSet::default(), |all, part| all.or(part)), position.all);
        assert!(counted.dead.is_within(&position.occupied()));
    }
}
