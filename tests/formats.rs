//! GIB, NGF, UGF, and `$$` diagrams as people type them.
#![cfg(not(target_arch = "wasm32"))]
mod support;

use sgf_viewer::{Collection, ErrorKind, Format};
use support::{codes, written};

fn translated(input: impl Into<Vec<u8>>, format: Format) -> (String, Vec<&'static str>) {
    let collection = Collection::parse(input).unwrap();
    assert_eq!(collection.format(), format);
    (written(&collection).replace("(;GM[1]SZ[19]", "(;"), codes(&collection))
}

#[test]
fn gib() {
    let text = include_str!("samples/game.gib");
    let expected = "(;PB[솔바람]BR[3급]PW[otter]WR[1K]KM[0.5]RE[W+3.5]DT[2021-04-09]TM[600]OT[3x30 byo-yomi]HA[3]AB[dd][pd][dp];W[pq];B[];W[cd])";
    assert_eq!(translated(text, Format::Gib), (expected.into(), vec![]));
    assert_eq!(
        translated(encoding_rs::EUC_KR.encode(&text.replace('\n', "\r\n")).0, Format::Gib),
        (expected.into(), vec![])
    );
    let (cut, found) = translated(&text[..text.len() - 8], Format::Gib);
    assert!(cut.ends_with(";W[pq];B[])"));
    assert_eq!(found, ["bad-line", "truncated"]);
}

#[test]
fn ngf() {
    let text = include_str!("samples/game.ngf");
    let expected = "(;GN[Club night]PW[otter]WR[9P]PB[grey heron]BR[6D*]PC[example.org]KM[6.5]DT[2021-04-09]RE[B+T];B[pd];W[cp];B[])";
    assert_eq!(translated(text, Format::Ngf), (expected.into(), vec![]));
    for (words, result) in [
        ("Black wins by 2.5!", "B+2.5"),
        ("White wins by  resign!", "W+R"),
        ("120수 백 3집반승", "W+3.5"),
        ("黑胜3/4子", "B+0.75"),
        ("白胜1又1/4子", "W+1.25"),
        ("黑胜２ ３/４子", "B+2.75"),
        ("黑胜二又四分之三子", "B+2.75"),
        ("白胜半子", "W+0.5"),
        ("白胜1子半", "W+1.5"),
        ("黑胜 共250手", "B+"),
        ("adjourned", "adjourned"),
    ] {
        assert!(
            translated(text.replace("White loses on time", words), Format::Ngf)
                .0
                .contains(&format!("RE[{result}]"))
        );
    }
    let old = "GICup\nGIotter 1d\nGIheron 2d\nGI\nGI\nGI2006-9-5\nGI19\nGI0\nGI0\nGI6\nGI1\nPMABBQEEQ\nIDB[1] 黑中盘胜[EndTxt]";
    assert_eq!(
        translated(old, Format::Ngf).0,
        "(;EV[Cup]PW[otter]WR[1d]PB[heron]BR[2d]KM[6.5]DT[2006-09-05]RE[B+R];B[pd])"
    );
}

#[test]
fn ugf() {
    let text = include_str!("samples/game.ugf");
    let expected = "(;PB[こだま]BR[3k]PW[otter]WR[1k]GN[Cup final]RU[Japanese]DT[2021-04-09]KM[-5.5]RE[W+R]\
        ;B[pd]C[A star point.]LB[dp:A](;W[cd];B[])(;W[dp]C[Or [here\\].]))";
    assert_eq!(translated(encoding_rs::SHIFT_JIS.encode(text).0, Format::Ugf), (expected.into(), vec![]));
    assert!(translated(text.replace("CoordinateType=IGS", ""), Format::Ugf).0.contains(";B[pp]"));
}

#[test]
fn ugf_teams_results_and_stray_comments() {
    let read = |lines: &str| translated(format!("[Header]\n{lines}"), Format::Ugf);
    assert_eq!(
        read("PlayerB=heron,3k\nPlayerB2=crane,1d\nWMemb1=otter,\nPlayerW2=mink\nCommentator=owl").0,
        "(;PB[heron & crane]BR[3k & 1d]PW[otter & mink]AN[owl])"
    );
    for (winner, result) in [("N1,E", "Void"), ("N1,", "Void"), ("B,F2", "B+F"), ("O,", "Both lose")] {
        assert_eq!(read(&format!("Winner={winner}")).0, format!("(;RE[{result}])"));
    }
    assert_eq!(
        read("[Data]\nAA,B1,1,0\n[Figure]\n.Text,1\none\n.#,2,2,A\n.Text,9\nlost\n.Text,1\ntwo\n.#,3,3,B"),
        ("(;GC[lost];B[aa]C[one\n\ntwo]LB[bb:A][cc:B])".into(), vec!["detail-moved"])
    );
}

#[test]
fn a_short_row_takes_no_stone_from_another() {
    let whole = "$$\n$$ | . 1 X O .\n$$ | . X 2 a .\n$$ | . . . . .";
    let (record, warnings) = translated(whole.strip_suffix(" .").unwrap(), Format::Diagram);
    assert_eq!(record, translated(whole, Format::Diagram).0);
    assert_eq!(warnings.len(), 1);
}

#[test]
fn diagrams_as_people_type_them() {
    let plain = "$$W Cut\n$$ +------\n$$ | . X 1\n$$ | 2 O .";
    let expected = translated(plain, Format::Diagram);
    assert_eq!(expected, ("(;GN[Cut]FG[773:Cut]PL[W]VW[aa:cb]AB[ba]AW[bb];W[ca];B[ab])".into(), vec![]));
    for typed in [
        plain.replace("$$", "    $$"),
        plain.replace("$$", "> > $$"),
        plain.replace('\n', "\r\n"),
        plain.replace(' ', "\u{a0}"),
        plain.replace("------", "———"),
        plain.replace("| . X 1", "|.X1"),
        plain.replace("X 1", "X O1"),
        format!("\u{feff}[go]{plain}[/go]"),
        format!("[go]\n{plain}\n[/go]\n"),
    ] {
        assert_eq!(translated(typed.clone(), Format::Diagram), expected, "{typed}");
    }
    for (header, start) in [
        ("$$Black to play\n", "(;GN[Black to play]FG[773:Black to play]PL[B]"),
        ("$$White to play\n", "(;GN[White to play]FG[773:White to play]PL[W]"),
        ("$$corner\n", "(;GN[corner]FG[773:corner]PL[B]"),
        ("$$cW\n", "(;FG[772:]PL[W]VW[aa:cb]"),
        ("", "(;FG[773:]PL[B]VW[aa:cb]"),
    ] {
        let text = translated(plain.replace("$$W Cut\n", header), Format::Diagram).0;
        assert!(text.starts_with(start), "{text}");
    }
    assert!(translated("$$ X . O\n$$ . . .", Format::Diagram).0.contains("VW[ii:kj]AB[ii]AW[ki]"));
    assert_eq!(Collection::parse(format!("{plain}\n\n{plain}\n{plain}")).unwrap().len(), 3);
    assert!(translated("$$B . X .\n$$ . . .", Format::Diagram).0.contains("GN[. X .]"));
}

#[test]
fn faults_in_diagrams_name_their_line() {
    let collection = Collection::parse("$$\n$$ . . .\n$$ . X\n$$ . é .\n$$ {AR 1:1 9:9}").unwrap();
    let found: Vec<_> =
        collection.diagnostics().unwrap().iter().map(|found| (found.code, found.line)).collect();
    assert_eq!(found, [("uneven-row", 3), ("bad-value", 4), ("bad-line", 5)]);
    for (text, line) in [
        ("\n$$B Title only".into(), 2),
        (format!("$$\n$$ . .\n$$ {}", ". ".repeat(53)), 3),
        ("$$99\n$$ . X".to_string(), 1),
    ] {
        let error = Collection::parse(text).err().unwrap();
        assert_eq!((error.kind, error.line), (ErrorKind::BadDiagram, Some(line)));
    }
}

#[test]
fn another_format_quoted_in_a_comment_is_still_sgf() {
    let collection =
        Collection::parse("(;C[\n$$ . X .\n[Header]\nPMABBQEEQ\n];B[aa])".replace("[Header]", "[Header\\]"))
            .unwrap();
    assert_eq!(collection.format(), Format::Sgf);
}

/// The moves of a diagram of a ko, in which Black 1 takes, and 2 and 3 are a threat and its answer.
fn moves_with_notes(title: &str, last_line: &str) -> String {
    let text = format!(
        "$$B {title}\n$$ +-----------\n$$ | . X O . . .\n$$ | X O 1 O . .\n$$ | . X O . . .\n$$ | 2 3 . 5 6 .\n$$ {last_line}"
    );
    let mut game = sgf_viewer::Collection::parse(text).unwrap().game(0).unwrap();
    let mut moves = Vec::new();
    while game.next() {
        let node = game.node();
        let point = node.played.unwrap().point.unwrap();
        if ![1, 2, 3, 5, 6].contains(&node.display_number) {
            moves.push(format!("{}:{},{}", node.display_number, point.x, point.y));
        }
    }
    moves.join(" ")
}

#[test]
fn ko_notes_are_played_where_they_are_clear() {
    for (title, moves) in [
        ("4 takes ko", "4:1,1"),
        ("W4 retakes the ko, B7 at B1", "4:1,1 7:2,1"),
        ("10 at 4,7 at 1 (4 takes ko)", "4:1,1 7:2,1 10:1,1"),
        ("10 en 4,7 à 1 (4 takes ko)", "4:1,1 7:2,1 10:1,1"),
        ("10 auf 4, 7 в 1 (4 takes ko)", "4:1,1 7:2,1 10:1,1"),
        ("4 takes ko; 7=1", "4:1,1 7:2,1"),
        ("4 takes ko; 7 at 1-1", "4:1,1"),
        ("4 takes ko; 7 on 1st line", "4:1,1"),
        ("4 takes ko; 3-7 at 1", "4:1,1"),
        ("4 takes ko threats", ""),
        ("4 at 3-3", ""),
        // The stone is still there, or is not there yet.
        ("4 at 3", ""),
        ("4 at 6", ""),
        // Black has no ko to take.
        ("7 takes ko", ""),
    ] {
        assert_eq!(moves_with_notes(title, ""), moves, "{title}");
    }
    assert_eq!(moves_with_notes("A ko", "4 takes ko, 7 at 1"), "4:1,1 7:2,1");
}

#[test]
fn a_noted_move_gets_no_letter() {
    let text =
        "$$B 4 takes ko\n$$ +---------\n$$ | . X O . .\n$$ | X O 1 O .\n$$ | . X O . .\n$$ | 2 3 . . .";
    let game = sgf_viewer::Collection::parse(text).unwrap().game(0).unwrap();
    let svg = game.to_svg(&Default::default()).unwrap();
    let texts: Vec<_> = svg.split("</text>").filter_map(|part| part.rsplit('>').next()).collect();
    assert_eq!(texts, ["1", "3", "2", "4 takes ko", ""]);
}
