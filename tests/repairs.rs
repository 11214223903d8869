//! Each repair: what goes in, exactly what comes out, and the diagnostics.
//! These also pin the tree's shape, on which published paths depend.
#![cfg(not(target_arch = "wasm32"))]
mod support;

use sgf_viewer::Collection;
use support::{codes, written};

fn check(rows: &[(&str, &str, &str)]) {
    for (input, output, expected_codes) in rows {
        let collection = Collection::parse(*input).unwrap();
        assert_eq!(
            (written(&collection).as_str(), codes(&collection).join(" ").as_str()),
            (*output, *expected_codes),
            "{input}"
        );
        assert_eq!(codes(&Collection::parse(collection.to_sgf(&[]).unwrap()).unwrap()), [""; 0], "{input}");
    }
}

#[test]
fn structure() {
    check(&[
        ("Hi ;) (;) (see below)\n(;B[aa])\nBye [1]", "(;B[aa])", "text-outside-game"),
        ("[sgf](;C[x])[/sgf]", "(;C[x])", "text-outside-game"),
        ("((;B[aa]))", "(;B[aa])", "text-outside-game extra-parenthesis"),
        (";GM[1];B[aa](;W[bb])(;W[cc]))", "(;GM[1];B[aa](;W[bb])(;W[cc]))", "missing-parenthesis"),
        ("(;;B[aa](;W[bb]);W[cc])", "(;;B[aa](;W[bb])(;W[cc]))", "missing-parenthesis"),
        ("(;;B[aa]);W[bb])", "(;;B[aa];W[bb])", "extra-parenthesis"),
        ("(;SZ[9];B[aa](;W[bb]))(;W[cc]))", "(;SZ[9];B[aa](;W[bb])(;W[cc]))", "extra-parenthesis"),
        ("(;;B[aa]()((;W[bb])))", "(;;B[aa];W[bb])", "extra-parenthesis"),
        ("(;GM[1];B[aa]\n(;GM[1];B[bb])", "(;GM[1];B[aa])(;GM[1];B[bb])", "truncated"),
        ("(;;B[aa]C[one]W[bb]B[cc]B[dd])", "(;;B[aa]C[one];W[bb];B[cc];B[dd])", "missing-semicolon"),
        ("(;;B[aa] oops [bb];W[cc])", "(;;B[aa]OOPS[bb];W[cc])", "property-name"),
        ("(;;B[aa]-[bb];W;W[cc])", "(;;B[aa];;W[cc])", "stray-text"),
        ("(;sz[9];b[aa])", "(;SZ[9];B[aa])", "property-name"),
        ("(;;SZ[9]CA[x];B[aa])", "(;SZ[9];;B[aa])", "misplaced-root-property"),
        ("(;B[aa])\u{1a}", "(;B[aa])", ""),
    ]);
}

#[test]
fn truncation() {
    check(&[
        ("(;", "(;)", "truncated"),
        ("(;SZ[1", "(;)", "truncated"),
        ("(;;B[", "(;;)", "truncated"),
        ("(;;B[aa", "(;;B[aa])", "truncated"),
        ("(;C[half\\", "(;C[half])", "truncated"),
        ("(;(;B[aa])(;B[bb]C", "(;(;B[aa])(;B[bb]))", "stray-text truncated"),
    ]);
}

#[test]
fn brackets() {
    check(&[
        ("(;C[a [4k]: hi\nb [2d]: yo];B[aa])", "(;C[a [4k\\]: hi\nb [2d\\]: yo];B[aa])", "unescaped-bracket"),
        (
            "(;C[see [a] and [b] (not [c]); ok])",
            "(;C[see [a\\] and [b\\] (not [c\\]); ok])",
            "unescaped-bracket",
        ),
        ("(;C[One [4k] Two [3d]]PB[x])", "(;C[One [4k\\] Two [3d\\]]PB[x])", "unescaped-bracket"),
        ("(;C[x[1][2] y];B[aa])", "(;C[x[1\\][2\\] y];B[aa])", "unescaped-bracket"),
        ("(;C[smile :]) more];B[aa])", "(;C[smile :\\]) more];B[aa])", "unescaped-bracket"),
        ("(;C[[1] try B[cc] here])", "(;C[[1\\] try B[cc\\] here])", "unescaped-bracket"),
        ("(;SZ[9KM[1];B[aa;W[bb]TR[aa[bb])", "(;SZ[9]KM[1];B[aa];W[bb]TR[aa][bb])", "missing-bracket"),
        (
            "(;C[open [ only]XX[a[][b]Comment[x];B[aa])",
            "(;C[open [ only\n\nx]XX[a[][b];B[aa])",
            "repeated-property",
        ),
    ]);
}

#[test]
fn values() {
    check(&[
        ("(;C[a\tb]LB[aa:c\x0bd])", "(;C[a b]LB[aa:c d])", "text-whitespace"),
        ("(;SZ[9x9];B[ c c];W[GG];B[E5];W[pass])", "(;SZ[9];B[cc];W[gg];B[ee];W[])", "corrected-value"),
        (
            "(;SZ[9]AB[cc:aa][dd:dd][hh:zz]AW[ee,ff])",
            "(;SZ[9]AB[aa:cc][dd][hh:ii]AW[ee][ff])",
            "corrected-value",
        ),
        ("(;PL[white]GB[]HO[7]FG[1]V[1,5]SZ[99])", "(;PL[W]GB[1]HO[2]FG[1:]V[1.5]SZ[52])", "corrected-value"),
        ("(;SZ[0]PL[X]AR[aa:aa]KM[];B[xyz])", "(;;)", "bad-value"),
        ("(;SZ[9]TR[jj]LB[jj:A]LN[aa:jj])", "(;SZ[9])", "off-board"),
        ("(;SZ[x]SZ[2];B[cc])", "(;SZ[2];B[])", "bad-value off-board-move"),
        ("(;SZ[9];B[jj])", "(;SZ[9];B[])", "off-board-move"),
        ("(;TB[][aa]DD[bb][]VW[]FF[4])", "(;TB[aa]DD[bb]VW[])", "bad-value"),
    ]);
}

#[test]
fn game_details() {
    check(&[
        ("(;KM[黒6目半]TM[1h30m]HA[二子])", "(;KM[6.5]TM[5400]HA[2])", "corrected-value"),
        ("(;KM[３.７５子]DT[9 April 2021])", "(;KM[7.5]DT[2021-04-09])", "corrected-value"),
        ("(;DT[2021年4月9日]TM[30 min each])", "(;DT[2021-04-09]TM[1800])", "corrected-value"),
        ("(;DT[04/09/2021]RE[a long story])", "(;DT[04/09/2021]RE[a long story])", ""),
        ("(;DT[2021-03,04])", "(;DT[2021-03,04])", ""),
        (
            "(;GC[Old]KM[reverse 5]TM[1,800]HA[?])",
            "(;GC[Old\nKM: reverse 5\nTM: 1,800\nHA: ?])",
            "detail-moved",
        ),
        ("(;PB[One]PB[Two]PW[]PW[Three])", "(;PB[One]PW[Three]GC[PB: Two])", "repeated-property"),
        ("(;PB[One];B[aa]PB[Two]RE[B+R])", "(;PB[One];B[aa]RE[B+R])", "repeated-detail"),
        ("(;(;B[aa]PB[One])(;B[bb]PB[Two]))", "(;(;B[aa]PB[One])(;B[bb]PB[Two]))", ""),
    ]);
}

#[test]
fn restrictions() {
    check(&[
        ("(;;C[x]W[bb]N[n]AB[aa])", "(;;N[n]AB[aa];C[x]W[bb])", "setup-with-move"),
        ("(;SZ[9]PB[x]B[bb]AW[aa])", "(;SZ[9]PB[x]AW[aa];B[bb])", "setup-with-move"),
        ("(;;KO[]BM[1]TE[2]DO[]IT[]C[x])", "(;;C[x])", "annotation-without-move"),
        ("(;B[aa]GB[1]GW[1]DO[]IT[])", "(;B[aa]GB[1]DO[])", "conflicting-annotation"),
        ("(;AB[aa][aa]LB[aa:A][aa:B]LN[aa:bb][bb:aa])", "(;AB[aa]LB[aa:B]LN[aa:bb])", "repeated-point"),
        (
            "(;AB[aa:ca]AW[ba]TB[dd]TW[dd]CR[ee]SL[ee])",
            "(;AB[aa][ca]AW[ba]TW[dd]SL[ee])",
            "conflicting-point",
        ),
        ("(;AE[cc];B[aa];AB[aa][bb]AE[cc])", "(;;B[aa];AB[bb])", "redundant-setup"),
        ("(;(;B[aa])(;AB[aa]))", "(;(;B[aa])(;AB[aa]))", ""),
        ("(;AB[aa]XX[1]AB[bb]XX[2];B[cc]B[cc])", "(;AB[aa][bb]XX[1][2];B[cc])", "repeated-property"),
    ]);
}

#[test]
fn old_formats_and_dialects() {
    check(&[
        ("(;FF[3]VW[aa][ii]KI[13])", "(;VW[aa:ii]KM[6.5])", "old-property"),
        ("(;FF[4]VW[aa][ii])", "(;VW[aa][ii])", ""),
        ("(;;B[aa]L[cc][dd]M[aa][bb]TE[1]BM[1])", "(;;B[aa]LB[cc:A][dd:B]IT[]TR[aa]MA[bb])", "old-property"),
        ("(;AP[foxwq]KM[50])", "(;AP[foxwq]KM[0.5])", "dialect"),
        ("(;KM[375 ])", "(;KM[7.5])", "corrected-value dialect"),
        ("(;KM[50])", "(;KM[50])", ""),
        ("(;US[GoGoD95]KM[3.75])", "(;US[GoGoD95]KM[7.5])", "dialect"),
        ("(;TE[Cup]RD[2021-04-09]KO[6.5]HD[0])", "(;EV[Cup]DT[2021-04-09]KM[6.5]HA[0])", "dialect"),
        ("(;RD[x]HD[y])", "(;RD[x]HD[y])", ""),
        ("(;HA[3];W[qf])", "(;HA[3]AB[pd][dp][pp];W[qf])", "handicap-placed"),
        ("(;HA[3];W[pp])", "(;HA[3]AB[dd][pd][dp];W[pp])", "handicap-placed"),
        ("(;HA[2];B[pd];B[dp];W[qf])", "(;HA[2];B[pd];B[dp];W[qf])", ""),
    ]);
}

#[test]
fn fox_places_its_own_handicap() {
    check(&[
        ("(;AP[foxwq]HA[3];W[qf])", "(;AP[foxwq]HA[3]AB[dd][pd][dp];W[qf])", "handicap-placed"),
        (
            "(;GN[]AP[GNU Go:3.8]HA[3];W[qf])",
            "(;GN[]AP[GNU Go:3.8]HA[3]AB[dd][pd][dp];W[qf])",
            "handicap-placed",
        ),
        (
            "(;AP[foxwq]DT[2017]HA[7];W[qf])",
            "(;AP[foxwq]DT[2017]HA[7]AB[dd][jd][pd][jj][dp][jp][pp];W[qf])",
            "handicap-placed",
        ),
        (
            "(;AP[foxwq]DT[2017]HA[6];W[jd])",
            "(;AP[foxwq]DT[2017]HA[6]AB[dd][pd][dj][pj][dp][pp];W[jd])",
            "handicap-placed",
        ),
        // The stone is taken, and only then is its point played on.
        (
            "(;AP[foxwq]HA[3];W[cd];W[ed];W[dc];W[de];W[dd])",
            "(;AP[foxwq]HA[3]AB[dd][pd][dp];W[cd];W[ed];W[dc];W[de];W[dd])",
            "handicap-placed",
        ),
    ]);
}

#[test]
fn what_other_programs_would_refuse() {
    check(&[
        (
            r"(;AP[My:App:1]FG[1:a:b]LB[aa:1:2][bb:\\:\:])",
            r"(;AP[My\:App:1]FG[1:a\:b]LB[aa:1\:2][bb:\\\:\:])",
            "",
        ),
        ("(;ST[9]PM[7];ST[-1]PM[2])", "(;;PM[2])", "bad-value misplaced-root-property"),
        (
            "(;AB[aa]MN[5]BL[9]OB[2];PL[W](;W[bb])(;W[cc]BL[7]))",
            "(;AB[aa];PL[W](;W[bb]MN[5]OB[2]BL[9])(;W[cc]BL[7]MN[5]))",
            "move-property-in-setup",
        ),
        ("(;HA[2];W[aa];W[bb];B[cc])", "(;HA[2];W[aa];W[bb];B[cc])", ""),
        ("(;HA[2]WL[9];W[aa])", "(;HA[2]AB[pd][dp];W[aa]WL[9])", "handicap-placed move-property-in-setup"),
        ("(;BL[9];MN[4];B[aa])", "(;BL[9];MN[4];B[aa])", ""),
    ]);
}

#[test]
fn diagnostics_have_places_and_are_capped() {
    let collection = Collection::parse("(;B[aa])\r\n(;C[碁]\r  PL[X])").unwrap();
    let found = &collection.diagnostics().unwrap()[0];
    assert_eq!((found.game, found.line, found.column), (Some(1), 3, 3));
    assert_eq!(found.message, "PL[X] cannot be understood and was dropped.");
    assert_eq!(collection.game_diagnostics(0).unwrap(), []);

    let flooded = format!("(;{})", ";PL[X]".repeat(250));
    let list = Collection::parse(flooded.clone()).unwrap().diagnostics().unwrap();
    assert_eq!((list.len(), list[100].message.as_str()), (101, "150 more repairs are not listed."));
    let list = Collection::parse(flooded.repeat(20)).unwrap().diagnostics().unwrap();
    assert_eq!((list.len(), list[1000].message.as_str()), (1001, "4000 more repairs are not listed."));
}

#[test]
fn the_writer_uses_line_feeds_and_omits_on_request() {
    let collection = Collection::parse("(;CA[latin1]FF[3]SZ[9]C[a\r\nb\rc\\\r\nd];B[aa]BL[3]XX[1])").unwrap();
    assert_eq!(
        collection.to_sgf(&["BL", "XX", "SZ"]).unwrap(),
        "(;FF[4]CA[UTF-8]SZ[9]C[a\nb\nc\\\nd]\n;B[aa])\n"
    );
}
