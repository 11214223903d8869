use super::*;

fn kifu(sgf: &str, moves_per_figure: Option<u32>, variations: &str) -> Kifu {
    let game = crate::Collection::parse(sgf).unwrap().game(0).unwrap();
    let style = Style::read(&Default::default(), &game).unwrap();
    Kifu::of(&game, moves_per_figure, Variations::named(variations).unwrap(), &style)
}

/// Each as `caption|replaces|range`.
fn captions(kifu: &Kifu) -> Vec<String> {
    kifu.sheets
        .iter()
        .map(|sheet| format!("{}|{}|{}", sheet.figure.caption, sheet.replaces, sheet.range))
        .collect()
}

fn notes(sheet: &Sheet) -> Vec<String> {
    sheet.figure.notes.iter().map(Figure::note_text).collect()
}

fn label<'a>(sheet: &'a Sheet, point: &str) -> Option<&'a str> {
    sheet.figure.label(crate::sgf::value::point(point).unwrap())
}

#[test]
fn variations_follow_their_figure() {
    let kifu = kifu("(;C[Start];B[aa](;W[bb]C[Solid];B[cc];W[dd];B[ee])(;W[ss];B[rr]C[Worse]))", Some(3), "");
    assert_eq!(captions(&kifu), ["||1–3", "|2|1–2", "||4–5"]);
    let remarks: Vec<_> = kifu
        .sheets
        .iter()
        .flat_map(|sheet| &sheet.remarks)
        .map(|remark| (remark.number, &*remark.text))
        .collect();
    assert_eq!(remarks, [(0, "Start"), (2, "Solid"), (2, "Worse")]);
    assert_eq!((kifu.sheets[1].figure.moves, kifu.is_cut), (2, false));
}

#[test]
fn variations_can_be_left_out() {
    let sgf = "(;B[aa](;W[bb](;B[cc])(;B[dd]))(;W[ss](;B[rr])(;B[qq]C[Why])(;B[pp])))";
    assert_eq!(captions(&kifu(sgf, Some(9), "all")), ["||1–3", "|2|1–2", "|2 › 2|1", "|2 › 2|1", "|3|1"]);
    assert_eq!(captions(&kifu(sgf, Some(9), "none")), ["||1–3"]);
    assert_eq!(captions(&kifu(sgf, Some(9), "commented")), ["||1–3", "|2|1–2", "|2 › 2|1"]);
    assert_eq!(captions(&kifu(sgf, Some(9), "only-commented")), ["|2|1–2", "|2 › 2|1"]);
    assert!(Variations::named("some").is_err());
}

#[test]
fn captions_give_the_numbers_on_the_stones() {
    let sgf = "(;FG[256:Opening (41-42)];B[aa]MN[41](;W[bb];B[cc]FG[256:Fight];W[dd]MN[90];B[ee];W[ff]FG[])(;W[ss]))";
    assert_eq!(captions(&kifu(sgf, None, "")), ["Opening (41-42)||", "|42|1", "Fight||43, 90–91", "||92"]);
}

#[test]
fn a_figure_keeps_the_markup_of_all_its_moves() {
    let sgf =
        "(;LB[aa:R];B[bb]LB[cc:A][dd:B]TR[ee]CR[bb]C[x];W[cc]LB[dd:C][ff:7]SQ[gg]TB[hh];B[ee];W[ff]TW[ii])";
    let sheet = &kifu(sgf, None, "").sheets[0];
    assert_eq!(["aa", "cc", "dd"].map(|point| label(sheet, point)), [Some("R"), Some("2"), Some("C")]);
    assert_eq!(notes(sheet), ["triangle at 3", "B at C", "A at 2", "\"7\" at 4"]);
    let cell = |at| sheet.figure.cell(crate::Point::new(at, at));
    assert_eq!(
        (cell(6).mark(), cell(7).territory(), cell(8).territory()),
        (2, None, Some(crate::Color::White))
    );
}

#[test]
fn a_letter_has_one_meaning_in_a_figure() {
    let reused = kifu("(;;B[aa]LB[cc:A]C[x];W[bb]LB[cc:A]C[y];B[dd]LB[ee:A]C[z];W[ff]LB[gg:A])", None, "");
    assert_eq!(captions(&reused), ["||1–2", "||3–4"]);
    let counted = kifu("(;;B[aa]LB[cc:A]C[x];W[bb]LB[dd:A]C[y])", Some(9), "");
    assert_eq!((label(&counted.sheets[0], "cc"), label(&counted.sheets[0], "dd")), (Some("A"), Some("A")));
    let marked =
        kifu("(;;B[aa]CR[aa]C[x];W[bb]CR[bb]MA[aa]C[y];B[dd]MA[aa]C[z];W[ff]MA[aa][bb]C[w])", None, "");
    assert_eq!(captions(&marked), ["||1–3", "||4"]);
    let retaken = kifu("(;AB[ab]AW[aa][ca][bb];B[ba]LB[ee:A][ff:b];W[ff];B[gg];W[aa])", None, "");
    assert_eq!(notes(&retaken.sheets[0]), ["4 at c", "b at 2"]);
}
