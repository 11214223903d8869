//! Records of other games are refused by name, never repaired, and written back as they were.
#![cfg(not(target_arch = "wasm32"))]

use sgf_viewer::{Collection, Color, ErrorKind};

const GO: &str = "(;FF[4]CA[UTF-8]SZ[9]\n;B[aa])\n";
const OTHERS: [(&str, &str); 12] = [
    ("chess (GM[3])", "(;GM[3]SZ[8]KM[?];W[e2e4]AB[Ka1];B[tt])"),
    ("Othello", "(;GaMe[2]C[a][b]B[c][d];CA[Big5]W[e]B[f])"),
    ("Hex", "(;AP[HexGui:0.9]FF[4]GM[11]SZ[11];B[f6];W[swap-pieces](;B[a10]C[tab\there])(;B[resign]))"),
    ("Blokus Duo", "(;GM[Blokus Duo]PB[Ann];B[e9,d10,e10];W[j4,i5])"),
    ("Blokus", "(\r\n;GM[Blokus]\r\n A1[a20][b19,c19]PL[2]\r\n;2[t20];3[t1]C[Good.];4[a1]\r\n)"),
    ("Hive", "(;\nGM[27]VV[1]RE[Ann won]\nP0[id \"Ann\"]\n; P0[1 dropb wG1 N 13 \\\\bA1]\n; P1[2 done]\n)"),
    ("another game (GM[99])", "(;GM[99]C[Ann [2k]: hi :) ];B[x])"),
    ("五子棋", "(;CA[utf-8]GM[五子棋];B[hh])"),
    ("Hex", "(;FF[4]EV[hex.mc.2021.mar.1.2]SZ[11]SO[http://www.littlegolem.com];W[ef];B[swap])"),
    ("Twixt", "(;FF[4]EV[twixt]SZ[24]SO[https://www.littlegolem.net];b[kg];r[ki])"),
    ("Conhex", "(;FF[CONHEX]EV[conhex.ch.2.1.1]SO[https://www.littlegolem.net];B[J3];R[H5])"),
    ("another game", "(;FF[4]EV[null]SZ[13]SO[http://www.littlegolem.com];W[ma];B[jd])"),
];

fn written(input: impl Into<Vec<u8>>, omit: &[&str]) -> String {
    Collection::parse(input).unwrap().to_sgf(omit).unwrap()
}

#[test]
fn each_is_refused_by_name_and_kept_beside_go() {
    for (name, record) in OTHERS {
        let text = format!("{record}\n{GO}{record}\n{record}\n{GO}");
        let collection = Collection::parse(text.clone()).unwrap();
        let opens: Vec<_> = (0..collection.len()).map(|index| collection.game(index).is_ok()).collect();
        assert_eq!(opens, [false, true, false, false, true], "{record}");
        let error = collection.game(2).err().unwrap();
        assert_eq!(error.kind, ErrorKind::UnsupportedGame);
        assert!(error.message.starts_with(&format!("This is a record of {name}")), "{error}");
        assert_eq!(collection.to_sgf(&[]).unwrap(), text);
        assert_eq!(collection.diagnostics().unwrap(), []);
    }
}

#[test]
fn go_opens_however_it_is_named() {
    for header in [
        "GM[Go]",
        "GM[Go (Baduk)]",
        "GM[围棋]",
        "GM[]",
        "GM[0]",
        "GM[?]",
        "GM[1SZ[19]",
        "GM[SZ[19]",
        "C[Not (;GM[2\\]).]",
        "EV[hex.club.2021]",
        "EV[go19.ch.3.1.2]SO[http://www.littlegolem.com]",
        "EV[null]KM[6.5]SO[http://www.littlegolem.com]",
        "EV[Spring league, no. 3]SO[http://www.littlegolem.com]",
    ] {
        let mut game = Collection::parse(format!("(;{header};B[pd])")).unwrap().game(0).expect(header);
        assert!(game.go_to_move(1), "{header}");
    }
}

#[test]
fn details_are_listed() {
    let collection = Collection::parse("(;GM[27]RE[Ann won]P0[id \"Ann\"]PB[A\\]n]; P0[done])").unwrap();
    let info = collection.info(0).unwrap();
    assert_eq!((info.result(), info.name(Color::Black)), (Some("Ann won"), Some("A]n")));
}

#[test]
fn the_charset_stays_true() {
    assert_eq!(written(&b"(;GM[2]CA[latin1]PB[Ren\xe9])"[..], &[]), "(;GM[2]CA[UTF-8]PB[René])\n");
    assert_eq!(written("(;GM[2]PB[René])", &[]), "(;CA[UTF-8]GM[2]PB[René])\n");
}

#[test]
fn properties_can_be_omitted_but_not_those_that_name_the_game() {
    let omit = ["C", "GM", "EV", "SO", "P"];
    assert_eq!(written("(;GM[27]EV[Cup]C[a][b]P0[c];Comment [d]P1[e])", &omit), "(;GM[27]P0[c];P1[e])\n");
    assert_eq!(written(OTHERS[8].1, &omit).trim_end(), OTHERS[8].1);
}

#[test]
fn damage_to_one_is_written_once_and_for_all() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let mut bytes = OTHERS[random.usize(..OTHERS.len())].1.as_bytes().to_vec();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..bytes.len());
            bytes[at] = b"()[];\\ A1"[random.usize(..9)];
        }
        let Ok(collection) = Collection::parse(bytes.clone()) else { continue };
        if collection.len() == 1 && collection.game(0).is_err() {
            let text = collection.to_sgf(&[]).unwrap();
            let again = Collection::parse(text.clone()).unwrap();
            let found = (again.to_sgf(&[]).unwrap(), again.diagnostics().unwrap());
            assert_eq!(found, (text, vec![]), "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn a_record_that_is_cut_short_does_not_take_in_the_next() {
    assert_eq!(written(format!("(;GM[2];B[d3]{GO}"), &[]), format!("(;GM[2];B[d3])\n{GO}"));
    for (_, record) in OTHERS {
        for (end, _) in record.char_indices().skip(1) {
            let Ok(cut) = Collection::parse(&record[..end]) else { continue };
            let text = cut.to_sgf(&[]).unwrap() + GO;
            let again = Collection::parse(text.clone()).unwrap();
            assert_eq!(again.game_to_sgf(again.len() - 1, &[]).unwrap(), GO, "{text}");
            assert_eq!(again.to_sgf(&[]).unwrap(), text);
        }
    }
    let cut = Collection::parse("(;GM[2](;B[d").unwrap();
    assert_eq!(cut.diagnostics().unwrap()[0].code, "truncated");
}
