//! Figures, through `$$` text and SVG.
#![cfg(not(target_arch = "wasm32"))]
mod support;

use sgf_viewer::{ErrorKind, FigureOptions};
use support::game;

fn options(moves: &str, crop: &str) -> FigureOptions {
    let mut options = FigureOptions::default();
    (options.moves, options.crop) = (Some(moves.into()), Some(crop.into()));
    options
}

/// The visible texts of an SVG, in order.
fn texts(svg: &str) -> Vec<&str> {
    svg.split("</text>")
        .filter_map(|before| before.rsplit_once('>'))
        .map(|(_, text)| text)
        .filter(|text| !text.is_empty())
        .collect()
}

const KO: &str = "AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb]MN[188];W[ee];B[];W[bb];B[dd];W[ed];B[cb])";

#[test]
fn moves_that_cannot_be_drawn_become_notes() {
    let svg = |root: &str| game(format!("(;SZ[5]{root}{KO}")).to_svg(&options("1-7", "")).unwrap();
    assert_eq!(texts(&svg("")), ["188", "192", "a", "193", "189", "190 passes,", "191 at a,", "194 at 188"]);
    assert_eq!(texts(&svg("PM[2]FG[261:Dia]")), ["88", "92", "93", "89", "Dia"]);
    assert_eq!(texts(&svg("PM[0]")), [""; 0]);
    assert_eq!(
        texts(&svg("FG[3:Dia]")),
        ["194", "192", "193", "189", "188 at 194,", "190 passes,", "191 at B4"]
    );
    assert!(texts(&svg("FG[256:]")).starts_with(&["A", "5", "B"]));
}

#[test]
fn an_open_range_ends_at_the_next_figure() {
    let game = game("(;SZ[5];B[aa];W[bb];B[cc]FG[257:Two];W[dd])");
    assert_eq!(texts(&game.to_svg(&options("1-", "")).unwrap()), ["1", "2"]);
    assert_eq!(texts(&game.to_svg(&options("3-", "")).unwrap()), ["3", "4", "Two"]);
}

#[test]
fn numbers_on_a_position() {
    let mut game = game("(;SZ[5];B[aa];W[ba](;B[ee])(;B[cc];W[ab];B[dd]))");
    game.go_to("2_1_2");
    for (numbers, expected) in [
        ("true", &["3", "5", "2", "4"][..]),
        ("2", &["5", "4"]),
        ("variation", &["1", "3", "2"]),
        ("false", &[]),
    ] {
        let mut options = FigureOptions::default();
        options.numbers = Some(numbers.into());
        assert_eq!(texts(&game.to_svg(&options).unwrap()), expected, "{numbers}");
    }
}

#[test]
fn crops() {
    let mut corner = game("(;VW[aa:cb]DD[ca]AB[bb]FF[4];B[aa];VW[]DD[])");
    corner.next();
    assert_eq!(corner.to_diagram(&options("", "")).unwrap(), "$$W\n$$ +-------\n$$ | X . ?\n$$ | . X .\n");
    assert_eq!(corner.to_diagram(&options("", "b18:A19")).unwrap(), "$$W\n$$ +-----\n$$ | X .\n$$ | . X\n");
    assert_eq!(corner.to_diagram(&options("", "auto")).unwrap().lines().count(), 2 + 6);
    assert_eq!(corner.to_diagram(&options("", "none")).unwrap().lines().count(), 3 + 19);
    corner.next();
    assert_eq!(corner.to_diagram(&options("", "")).unwrap().lines().count(), 3 + 19);
    assert!(
        game("(;AB[jr])")
            .to_diagram(&options("", "auto"))
            .unwrap()
            .ends_with("$$ . . X . .\n$$ . . . . .\n$$ ----------\n")
    );
}

#[test]
fn a_diagram_is_written_as_it_was_read() {
    let text = "$$Wcm21 Ko (25 at 21)\n$$ +-----------\n$$ | . X O , a\n$$ | X 1 2 O _\n$$ | ? X Q + T\n$$ | . . . 3 4\n$$ [a|Page]\n$$ {AR 1:1 3:4}\n";
    assert_eq!(game(text).to_diagram(&FigureOptions::default()).unwrap(), text);
}

#[test]
fn text_and_links_cannot_break_out_of_an_svg() {
    let text = "$$ <script>\"&\n$$ a b c d e\n$$ [a|javascript:alert(1)]\n$$ [b|Some\"Page]\n$$ [c|#1]\n$$ [d|HTTPS://example.org/?a&b]\n$$ [e| data:text/html,x]";
    let mut options = FigureOptions::default();
    options.wiki = Some("/wiki/".into());
    let svg = game(text).to_svg(&options).unwrap();
    let links: Vec<_> = svg.split("href=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(links, ["/wiki/Some&#34;Page", "#1", "HTTPS://example.org/?a&#38;b"]);
    assert!(svg.contains("<title>&#60;script&#62;&#34;&#38;</title>") && !svg.contains("<script"));
}

#[test]
fn a_title_has_links() {
    let svg = |title: &str, wiki: &str| {
        let mut options = FigureOptions::default();
        options.wiki = Some(wiki.into());
        let svg = game(format!("$$ {title}\n$$ . . . . X . . .")).to_svg(&options).unwrap();
        svg.replace(" text-decoration=\"underline\"", "")
    };
    let linked = svg("A [Ko] [[x|#1] [y|data:x] [", "/w/");
    assert!(linked.contains(r#"role="group"><title>A Ko [x [y|data:x] [</title>"#), "{linked}");
    assert!(
        linked.contains(r##">A <a href="/w/Ko">Ko</a> [<a href="#1">x</a> [y|data:x] [</text>"##),
        "{linked}"
    );
    assert!(svg("A [remark]", "").contains(r#"role="img"><title>A [remark]</title>"#));
    let wrapped = svg("See [a page with a name that fills more than one line|A&B] now", "");
    assert_eq!(wrapped.matches(r#"<a href="A&#38;B">"#).count(), 2);
    assert_eq!(wrapped.matches("</a>").count(), 2);
    assert!(wrapped.contains("line</a> now</text>"));
}

/// Each text of an SVG with its place, in reading order.
fn layout(svg: &str) -> String {
    let number = |text: &str, name: &str| -> i32 {
        text.split(name).nth(1).unwrap().split('"').next().unwrap().parse().unwrap()
    };
    let mut placed: Vec<_> = (svg.split("<text").skip(1).zip(texts(svg)))
        .map(|(element, text)| ((number(element, " y=\"") + 5) / 40, number(element, " x=\""), text))
        .collect();
    placed.sort_unstable();
    let rows = placed.chunk_by(|a, b| a.0 == b.0);
    rows.map(|row| row.iter().map(|text| text.2).collect::<String>()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_turned_picture_keeps_its_names_and_its_crop() {
    let game = game("(;SZ[5]LB[aa:p][ba:q][ca:r][ab:s][bb:t][cb:u])");
    for (orientation, expected) in [
        ("0", "ABC 5pqr 4stu"),
        ("90", "45 Asp Btq Cur"),
        ("180", "CBA 4uts 5rqp"),
        ("270", "54 Cru Bqt Aps"),
        ("mirrored", "CBA 5rqp 4uts"),
        ("90 mirrored", "54 Aps Bqt Cru"),
        ("180 mirrored", "ABC 4stu 5pqr"),
        ("270 mirrored", "45 Cur Btq Asp"),
    ] {
        let mut options = options("", "A5:C4");
        options.coordinates = Some(true);
        options.orientation = Some(orientation.into());
        let svg = game.to_svg(&options).unwrap();
        assert_eq!(layout(&svg), expected, "{orientation}");
        assert!(svg.contains("p at A5"));
        assert!(game.to_diagram(&options).unwrap().contains("| p q r"));
    }
}

#[test]
fn coordinates_notes_and_descriptions_share_a_style() {
    let game = game("(;SZ[30]PM[1];B[uB];W[aa];AE[uB])");
    for (style, expected) in [
        ("letters", ["V", "3", "1 at V3"]),
        ("numbers", ["21", "28", "1 at 21-28"]),
        ("japanese", ["21", "二十八", "1 at 21-二十八"]),
        ("sgf", ["u", "B", "1 at uB"]),
    ] {
        let mut options = options("1-", "V3:V3");
        options.coordinates = Some(true);
        options.coordinate_style = Some(style.into());
        assert_eq!(texts(&game.to_svg(&options).unwrap()), expected);
        options.crop = None;
        let corner = ["A30", "1-1", "1-一", "aa"].map(|name| format!("White: 2 at {name}."));
        let svg = game.to_svg(&options).unwrap();
        assert!(corner.iter().any(|name| svg.contains(name)));
        assert_eq!(svg.contains(&corner[0]), style == "letters");
    }
}

#[test]
fn bad_options_are_named() {
    for (moves, crop, cause) in [("9-2", "", "moves"), ("5-6", "", "no move 5"), ("", "A1:Z99", "crop")] {
        let error = game("(;;B[aa])").to_svg(&options(moves, crop)).unwrap_err();
        assert!(error.kind == ErrorKind::BadOption && error.message.contains(cause), "{error}");
    }
}

/// The rows of each diagram, without spaces and edges.
fn rows(text: &str) -> Vec<String> {
    let points = |line: &str| line.replace(['$', ' ', '|'], "");
    let of_one =
        |one: &str| one.lines().filter(|line| line.contains('|')).map(points).collect::<Vec<_>>().join("/");
    text.split("\n\n").map(of_one).collect()
}

#[test]
fn setup_is_never_lost_from_diagram_text() {
    for (nodes, expected) in [
        (";B[aa];W[bb];AB[cc]AW[ac]TR[cc]", &["1../.2./O.Y"][..]),
        (";AB[cc]TR[cc]", &[".../.../..Y"]),
        (";AB[cc]TR[cc];B[aa]", &["1../.../..Y"]),
        (";B[aa];AW[cc]SQ[cc];W[bb]", &["1../.../...", "X../.1./..@"]),
        (";B[aa];W[bb];AE[aa]", &["1../.2./...", ".../.O./..."]),
        // Drawn from the start, the stone would be captured.
        (";B[ba];W[cc];B[ab];AW[aa]", &[".1./3../..2", "OX./X../..O"]),
    ] {
        let text = game(format!("(;SZ[3]{nodes})")).to_diagram(&options("1-", "")).unwrap();
        assert_eq!(rows(&text), expected, "{nodes}");
    }
}

#[test]
fn a_range_that_ends_at_the_cursor_has_its_setup() {
    let mut game = game("(;SZ[3];B[aa];W[bb];AB[cc];AW[ac];B[ca])");
    for (path, expected) in
        [("2", "1../.2./..."), ("3", "1../.2./..X"), ("4", "1../.2./O.X"), ("5", "1../.2./...")]
    {
        game.go_to(path);
        assert_eq!(rows(&game.to_diagram(&options("1-2", "")).unwrap()), [expected], "{path}");
    }
}

#[test]
fn a_figure_shows_no_erased_stone_and_names_a_covered_mark() {
    let svg = |nodes: &str| game(format!("(;SZ[3]{nodes})")).to_svg(&options("1-", "")).unwrap();
    assert_eq!(texts(&svg(";B[aa];W[bb];AE[aa]")), ["2", "1 at A3"]);
    assert_eq!(texts(&svg(";B[aa];AE[aa];W[aa]")), ["2", "1 at 2"]);
    assert_eq!(texts(&svg(";B[aa]TR[aa]")), ["1", "triangle at 1"]);
    assert_eq!(texts(&svg(";B[aa]CR[aa]")), ["1"]);
}

#[test]
fn a_diagram_has_a_position_before_its_moves_and_keeps_its_wildcards() {
    let game = game("$$ | A V *\n$$ | . 1 a");
    assert_eq!(rows(&game.to_diagram(&options("", "")).unwrap()), ["AV*/.1a"]);
    assert_eq!(rows(&game.to_diagram(&options("none", "")).unwrap()), ["AV*/..a"]);
}

#[test]
fn words_beside_a_diagram_join_its_title() {
    for (lines, title) in [
        ("| . X . see this\n$$ | . O 1\n$$ | a . .", "see this"),
        ("| . X .\n$$ | . O 1 a good move\n$$ | a . .   Black is dead.", "a good move; Black is dead."),
        ("| . X .\n$$ | . O 1 好棋\n$$ | a . .\n$$ 2 elsewhere", "好棋; 2 elsewhere"),
        ("|.X. 2 at 9\n$$ |.O1\n$$ |a..\n$$ 4 at 3-3", "2 at 9; 4 at 3-3"),
        ("| . X .\n$$ | . O 1\n$$ | a . .\n$$ [a|Ko], not [big]", "not [big]"),
        ("| . X . OK\n$$ | . O 1 ← !\n$$ | a . .", "OK; ← !"),
        ("| . X . one\n$$ | . O 1 a second\n$$ | a . . B wins", "one; a second; B wins"),
    ] {
        let text = game(format!("$$B\n$$ {lines}")).to_diagram(&options("", "")).unwrap();
        assert_eq!(text.lines().next().unwrap(), format!("$$B {title}"));
        assert_eq!(rows(&text.replace("$$ [a|Ko]\n", "")), [".X./.O1/a.."], "{lines}");
    }
    let compact = game("$$B\n$$ .X.\n$$ abc\n$$ Xa.").to_diagram(&options("", "")).unwrap();
    assert_eq!(compact, "$$B\n$$ . X .\n$$ a b c\n$$ X a .\n");
    let close = game("$$B\n$$ XaX\n$$ ObO").to_diagram(&options("", "")).unwrap();
    assert_eq!(close, "$$B\n$$ X a X\n$$ O b O\n");
}
