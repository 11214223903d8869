use super::exhaustive::compare;
use super::library::GameId;
use super::*;
use crate::formats::diagram::symbols::symbol;
use crate::go::{Color, Point, Rect, Size};
use crate::sgf::value::{point_text, rect_text, size_text};
use crate::{Collection, ErrorKind};
use fastrand::Rng;

fn point_in(rng: &mut Rng, area: Rect) -> Point {
    Point::new(rng.u8(area.left..=area.right), rng.u8(area.top..=area.bottom))
}

fn area_on(rng: &mut Rng, size: Size, longest: u8) -> Rect {
    let from = point_in(rng, size.rect());
    let to = Point::new(from.x + rng.u8(..longest), from.y + rng.u8(..longest));
    Rect::between(from, to).within(size).unwrap()
}

/// Moves fall anywhere in one crowded part of the board, so there are captures, suicides and moves on stones.
fn random_game(rng: &mut Rng, size: Size, nodes: usize) -> String {
    let crowded =
        if rng.bool() && size.width.max(size.height) < 10 { size.rect() } else { area_on(rng, size, 7) };
    let result = rng.choice(["RE[B+R]", "RE[W+0.5]", "RE[0]", ""]).unwrap();
    let mut text = format!("(;SZ[{}]{result}{}", size_text(size), rng.choice(["", "", "HA[2]"]).unwrap());
    let mut open = 1;
    let is_only_moves = rng.bool();
    for node in 0..nodes {
        let color = rng.choice(["B", "W"]).unwrap();
        let point = point_text(point_in(rng, crowded));
        let setup =
            format!("{}[{}]", rng.choice(["AB", "AW", "AE"]).unwrap(), rect_text(area_on(rng, size, 3)));
        text += &match rng.u8(if is_only_moves { 7 } else { 0 }..40) {
            0 | 1 => format!("{}{setup}", if node == 0 { "" } else { ";" }),
            2 => format!(";{setup}{color}[{point}]"),
            3 => format!(";{color}[]"),
            4 => ";C[No move]".into(),
            5 => format!(";{color}[{point}]C[Comment]"),
            6 => format!("{color}[{point}]"),
            7 => format!(";{color}[{}]", point_text(point_in(rng, Size::square(52).rect()))),
            8 => {
                open += 1;
                format!("(;{color}[{point}]")
            }
            _ => format!(";{color}[{point}]"),
        };
    }
    for _ in 1..open {
        let mut node =
            || format!(";{}[{}]", rng.choice(["B", "W"]).unwrap(), point_text(point_in(rng, crowded)));
        text += &format!(")({}{}({})({}{}))", node(), node(), node(), node(), node());
    }
    text + ")"
}

/// A part of one of the game's positions, with some points made wild or wrong.
fn random_pattern(rng: &mut Rng, record: &str) -> String {
    let mut game = Collection::parse(record).unwrap().game(0).unwrap();
    game.last();
    game.go_to_depth(rng.usize(..=game.line().depth()));
    let size = game.board().size();
    let areas = (0..3).map(|_| match rng.u8(..12) {
        0 => size.rect(),
        kind => area_on(rng, size, 2 + kind / 2),
    });
    let area =
        areas.max_by_key(|area| area.points().any(|point| game.board().stone(point).is_some())).unwrap();
    let wildness = rng.choice([0, 0, 1, 5]).unwrap();
    let text = Pattern::text_of(size, area, |point| symbol(game.board().stone(point), 0));
    let blur = |symbol| match symbol {
        'X' | 'O' | '.' if rng.u8(..10) < wildness => {
            rng.choice("???AV*XO.".chars().collect::<Vec<_>>()).unwrap()
        }
        _ => symbol,
    };
    text.chars().map(blur).collect()
}

#[test]
fn the_index_agrees_with_looking_at_every_position() {
    let mut rng = Rng::with_seed(17);
    let mut found = 0;
    for _ in 0..600 {
        let most = rng.choice([3, 5, 5, 7, 7, 9, 9, 19, 52]).unwrap();
        let size = Size { width: rng.u8(1..=most), height: rng.u8(1..=most) };
        let sizes = [size, Size { width: size.height, height: size.width }, Size::square(size.width.min(9))];
        let record: String = sizes
            .map(|size| {
                let nodes = rng.usize(..if most > 19 { 25 } else { 90 });
                random_game(&mut rng, size, nodes)
            })
            .concat();
        found += compare(record.as_bytes(), &random_pattern(&mut rng, &record), rng.bool(), rng.bool());
    }
    assert!(found > 600, "only {found} hits were compared");
}

#[test]
fn so_it_does_in_games_too_long_for_short_words() {
    let mut rng = Rng::with_seed(18);
    let mut found = 0;
    for nodes in [6000, 9000, 20_000] {
        let record = random_game(&mut rng, Size { width: 5, height: 4 }, nodes);
        for _ in 0..4 {
            found += compare(record.as_bytes(), &random_pattern(&mut rng, &record), true, false);
        }
    }
    assert!(found > 6);
}

#[test]
fn so_it_does_across_blocks_of_ids() {
    let mut rng = Rng::with_seed(20);
    let record: String = (0..200).map(|game| random_game(&mut rng, Size::square(5 + game % 3), 15)).collect();
    let found: usize = (0..8)
        .map(|_| compare(record.as_bytes(), &random_pattern(&mut rng, &record), true, rng.bool()))
        .sum();
    assert!(found > 100, "only {found} hits were compared");
}

#[test]
fn games_that_were_discarded_or_removed_leave_no_trace() {
    for kept in [1, 63, 64, 65] {
        let mut library = library_of(&"(;B[cc])".repeat(kept));
        let stage = |library: &mut Library, record: &str| {
            Importer::new(Collection::parse(record).unwrap(), "").step(library, u32::MAX);
        };
        stage(&mut library, &"(;SZ[9];B[cc])".repeat(100));
        assert_eq!(search(&library, "$$ X").hits.len(), kept);
        library.discard_staged();
        stage(&mut library, "(;B[dd])(;)");
        library.commit();
        library.remove(0);
        let ids: Vec<_> = search(&library, "$$ X").hits.iter().map(|hit| hit.id as usize).collect();
        assert_eq!(ids, Vec::from_iter(1..=kept));
    }
}

#[test]
fn a_position_is_found_by_the_pattern_made_of_it() {
    let mut rng = Rng::with_seed(19);
    for _ in 0..300 {
        let size = Size { width: rng.u8(1..=6), height: rng.u8(1..=6) };
        let record = random_game(&mut rng, size, 20);
        let mut game = Collection::parse(&*record).unwrap().game(0).unwrap();
        game.last();
        let size = game.board().size();
        let pattern =
            Pattern::text_of(size, area_on(&mut rng, size, 6), |point| symbol(game.board().stone(point), 0));
        assert_eq!(search(&library_of(&record), &pattern).hits.len(), 1, "{record}\n{pattern}");
    }
}

fn library_of(record: &str) -> Library {
    let mut library = Library::default();
    Importer::new(Collection::parse(record).unwrap(), "Spring.sgf").step(&mut library, u32::MAX);
    library.commit();
    library
}

fn search(library: &Library, pattern: &str) -> Search {
    let mut search = Search::new(Some(Pattern::read(pattern).unwrap()), true, Filter::default());
    search.step(library, u32::MAX).unwrap();
    search
}

fn admitted(library: &Library, [text, player, from, to]: [&str; 4]) -> Vec<GameId> {
    let mut search = Search::new(None, true, Filter::new(text, player, from, to).unwrap());
    search.step(library, u32::MAX).unwrap();
    search.hits.iter().map(|hit| hit.id).collect()
}

#[test]
fn a_first_line_of_points_is_a_row_and_not_a_title() {
    for (text, width, height) in [
        ("$$ X", 1, 1),
        ("$$ XO\n$$ OX", 2, 2),
        ("$$ X\n$$ O", 1, 2),
        ("$$B A title\n$$ X O", 2, 1),
        ("$$9\n$$ X\n", 1, 1),
        ("\n  $$\n  $$ | B a , |\n", 3, 1),
    ] {
        assert_eq!(Pattern::read(text).unwrap().size, Size { width, height }, "{text}");
    }
}

#[test]
fn a_pattern_that_would_need_a_guess_is_refused() {
    for (text, line, cause) in [
        ("X O", 1, "start with $$"),
        ("$$ A title", 1, "no rows"),
        ("$$ X ! O\n$$ . . .", 1, "wildcards"),
        ("$$ X O\n$$ X", 2, "too short"),
        ("$$\n$$ X 1", 2, "numbered"),
        ("$$ X O\n\n$$ X O", 3, "one diagram"),
    ] {
        let error = Pattern::read(text).unwrap_err();
        assert_eq!((error.kind, error.line), (ErrorKind::BadDiagram, Some(line)), "{text}");
        assert!(error.message.contains(cause), "{}", error.message);
    }
}

const PEOPLE: &str = "(;PB[Lee Se-dol]PW[Gu Li]DT[2014-01-26]EV[Jubango 10])
    (;;PB[Ōtake Hideo]PW[Łukasz Groß]DT[1975]EV[Jubango 9];B[aa])
    (;PB[이세돌]PW[Elias Lee]DT[Played on 1975-06-30,07-01])(;PW[ＧＯ Seigen]PB[ゴトウ])";

#[test]
fn names_match_whatever_their_accents_case_and_order() {
    let library = library_of(PEOPLE);
    for (player, ids) in [
        ("SEDOL, lee", &[0][..]),
        ("se dol", &[0]),
        ("lee", &[0, 2]),
        ("li", &[0]),
        ("lee gu", &[]),
        ("hideo otake", &[1]),
        ("gross lukasz", &[1]),
        ("Séigen go", &[3]),
        ("세돌", &[2]),
        ("세도", &[]),
        ("コトウ", &[]),
        ("ｺﾞﾄｳ", &[3]),
    ] {
        assert_eq!(admitted(&library, ["", player, "", ""]), ids, "{player}");
    }
    assert_eq!(admitted(&library, ["gu jubango lee spring", "", "", ""]), [0]);
    assert_eq!(library.entry(1).unwrap().info.name(Color::Black), Some("Ōtake Hideo"));
}

#[test]
fn a_date_counts_if_it_may_be_in_the_range() {
    let library = library_of(PEOPLE);
    assert_eq!(admitted(&library, ["", "", "1975-07", ""]), [0, 1]);
    assert_eq!(admitted(&library, ["", "", "", "1975"]), [1, 2]);
    assert_eq!(admitted(&library, ["", "", "2014-01-26", "2014-01-26"]), [0]);
    assert_eq!(admitted(&library, ["", "", "2014/1/26", "2014.1"]), [0]);
    assert_eq!(Filter::new("", "", "2014-13", "").err().map(|error| error.kind), Some(ErrorKind::BadOption));
}

#[test]
fn sorting_reads_numbers_and_puts_blanks_last() {
    let library = library_of(PEOPLE);
    assert_eq!(library.sorted(&[0, 1, 2, 3], Column::Event, false).unwrap(), [1, 0, 2, 3]);
    assert_eq!(library.sorted(&[0, 1, 2, 3], Column::Date, true).unwrap(), [0, 2, 1, 3]);
    assert_eq!(library.sorted(&[0, 1, 2, 3], Column::WhiteName, false).unwrap(), [2, 3, 0, 1]);
}

fn tree_of(library: &Library, pattern: &str, options: TreeOptions) -> String {
    let mut search = Search::new(Some(Pattern::read(pattern).unwrap()), true, Filter::default());
    search.grow_tree(options).unwrap();
    while search.step(library, 2).unwrap() < library.id_count() {}
    let tree = search.tree().unwrap();
    let pieces = std::iter::repeat_with(|| tree.next_text(2).unwrap()).take_while(|text| !text.is_empty());
    pieces.collect::<String>().replace('\n', "")
}

#[test]
fn an_opening_tree_takes_every_corner_and_counts_each_game_once() {
    // In the first game White plays on the star point, in the second corner. In the last, Black does in two.
    let library = library_of("(;;B[cd];W[pp])(;;B[dd])(;;B[pd];W[qc];B[dp])");
    let empty = format!("$$ +----------{}", "\n$$ | . . . . .".repeat(5));
    let options = TreeOptions { moves: 1, least_games: 2, comment: "$1".into() };
    assert!(tree_of(&library, &empty, options).ends_with("C[3];B[dd]C[3])"));
    let empty_row = "\n$$ | . . . . .";
    let played = format!("$$ +----------{}\n$$ | . . . X .{empty_row}", empty_row.repeat(3));
    assert_eq!(search(&library, &played).hits.len(), 3);
    let star = search(&library, &empty).continuations()[0];
    assert_eq!(
        (star.color, star.point, star.tally.count, star.games),
        (Color::Black, Point::new(3, 3), 3, 2)
    );
}

#[test]
fn a_hit_in_a_variation_has_its_path_and_the_main_line_comes_first() {
    let library = library_of(
        "(;;B[aa](;W[bb])(;W[cc](;B[dd])(;B[jj];W[jk])))(;;B[aa](;W[ss];B[jj];W[jk])(;AB[jj]AW[jk]))(;B[jj])",
    );
    let mut query = Query { pattern: Some("$$ X O".into()), ..Query::default() };
    let found = |query: &Query| {
        Vec::from_iter(
            library.search(query).unwrap().hits.iter().map(|hit| (hit.id, hit.path(), hit.move_number)),
        )
    };
    assert_eq!(found(&query), [(1, "4".into(), 4)]);
    query.variations = true;
    assert_eq!(found(&query), [(0, "1_1_0_1_1".into(), 4), (1, "4".into(), 4)]);
}

#[test]
fn a_pattern_goes_on_a_board_and_comes_back_the_same() {
    for (text, lines) in [
        ("$$ X O\n$$ ? V", (19, 19)),
        ("$$ +----\n$$ | * A\n$$ | . X", (19, 19)),
        ("$$ +---+\n$$ | . X |\n$$ | . . |\n$$ +---+", (2, 2)),
        ("$$ +-----+\n$$ | . X . |\n$$ | . . . |\n$$ +-----+", (3, 2)),
        ("$$ | . X . . . |", (5, 5)),
    ] {
        let pattern = Pattern::read(text).unwrap();
        let board = QueryBoard::of_pattern(&pattern).unwrap();
        assert_eq!((board.size.width, board.size.height), lines, "{text}");
        assert_eq!(Pattern::read(&board.pattern()).unwrap(), pattern, "{text}");
    }
}

#[test]
fn a_move_on_a_query_board_takes_stones_and_is_never_refused() {
    let corners = [Some(Point::new(0, 0)), Some(Point::new(2, 1))];
    let mut board = QueryBoard::new(Size { width: 3, height: 2 }, b"OX?...".into(), corners).unwrap();
    board.play(Color::Black, Point::new(0, 1));
    assert_eq!(board.symbols, b".X?X..");
    board.play(Color::White, Point::new(0, 0));
    assert_eq!(board.symbols, b"OX?X..");
}

#[test]
fn an_opening_tree_joins_lines_that_are_the_same_when_turned() {
    let library = library_of(
        "(;SZ[9]RE[B+R];B[cc];W[ee];B[dc];W[ad])(;SZ[9]RE[B+R];W[gg];W[gf];B[if])(;SZ[9]RE[B+R];B[cg];W[bh])",
    );
    let pattern = "$$ +--------\n$$ | . . . .\n$$ | . . . .\n$$ | . . X .\n$$ | . . . .";
    let tree = |least_games| {
        tree_of(&library, pattern, TreeOptions { moves: 5, least_games, comment: "$1 $2]$3".into() })
    };
    let root = r"(;FF[4]CA[UTF-8]GM[1]SZ[9]AB[cc]VW[aa:dd]C[3 2\]1]";
    assert_eq!(tree(2), [root, r";B[dc]C[2 1\]1])"].concat());
    let forks = r"(;B[dc]C[2 1\]1](;W[ad]C[1 1\]0])(;W[da]C[1 0\]1]))(;W[bb]C[1 1\]0]))";
    assert_eq!(tree(1), [root, forks].concat());
}

#[test]
fn a_move_in_the_root_is_a_next_move_of_the_empty_board() {
    let record = "(;SZ[3]B[bb];W[aa])(;SZ[3];B[bb])";
    let board = |middle| format!("$$ -------\n$$ | . . . |\n$$ | . {middle} . |\n$$ | . . . |\n$$ -------");
    let library = library_of(record);
    assert_eq!(search(&library, &board('.')).continuations()[0].games, 2);
    let places: Vec<_> =
        search(&library, &board('X')).hits.iter().map(|hit| (hit.path(), hit.move_number)).collect();
    assert_eq!(places, [("0".into(), 1), ("1".into(), 1)]);
    assert_eq!(compare(record.as_bytes(), &board('.'), true, true), 2);
}
