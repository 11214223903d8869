use crate::edit::tests::{edited, open, refusal, text};
use crate::{Collection, Severity};

fn merged(ours: &str, theirs: &str) -> String {
    edited(ours, "0", |editing| editing.merge(open(theirs, "0")))
}

#[test]
fn every_comment_is_there_once() {
    let ours = "(;PB[a];B[aa]C[Good]TR[aa];W[bb])";
    for sgf in [ours, "(;(;B[aa]C[one];W[bb])(;B[aa]C[two];W[cc])(;C[x];B[dd])(;C[y]))"] {
        assert_eq!(merged(sgf, sgf), sgf);
    }
    assert_eq!(
        merged(ours, "(;PB[A]PW[b];B[aa]C[Slow]SQ[aa][bb];C[An aside](;W[bb]BM[1];B[dd])(;W[cc]))"),
        "(;PB[a]PW[b];B[aa]C[Good\n\nSlow\n\nAn aside]TR[aa]SQ[bb](;W[bb]BM[1];B[dd])(;W[cc]))"
    );
    assert_eq!(merged("(;AB[aa];W[bb])", "(;;AB[aa]C[Start];W[bb]C[x])"), "(;AB[aa]C[Start];W[bb]C[x])");
    assert_eq!(merged("(;LB[aa:A]XX[x])", "(;LB[aa:B][bb:C]XX[y])"), "(;LB[aa:A/B][bb:C]XX[x][y])");
}

#[test]
fn another_board_or_start_is_refused() {
    assert!(refusal("(;AB[jj])", "0", |e| e.merge(open("(;AB[bb])", "0"))).contains("different positions"));
    assert!(refusal("(;SZ[9])", "0", |e| e.merge(open("(;)", "0"))).contains("19×19"));
}

#[test]
fn a_record_from_the_other_side_of_the_board_is_turned() {
    let ours = "(;SZ[9];B[cc];W[gg];B[cf];W[gc];B[ee];W[eg])";
    let theirs = "(;SZ[9];B[gg];W[cc];B[gd];W[cg];B[ee];W[ec]C[x]TR[aa]CBM[A9])";
    assert_eq!(merged(ours, theirs), ours.replace(")", "C[x]TR[ii]CBM[J1])"));
}

#[test]
fn nodes_without_moves_stay_nodes() {
    let ours = "(;;B[aa];W[bb])";
    for theirs in [
        "(;;B[aa](;W[bb])(;C[Dia 1]LB[cc:A])(;C[Dia 2]LB[cc:B]))",
        "(;;B[aa];C[Look]LB[cc:A];C[Again]LB[cc:B];W[bb]C[x])",
        "(;;B[aa];W[bb];C[one];C[two])",
    ] {
        assert_eq!([merged(ours, theirs), merged(theirs, ours)], [theirs; 2]);
    }
}

#[test]
fn details_are_given_only_to_the_same_game() {
    let ours = "(;PB[Ann];B[aa];W[bb])";
    assert_eq!(merged(ours, "(;;B[aa]GC[Notes]RE[B+R])"), "(;PB[Ann]GC[Notes]RE[B+R];B[aa];W[bb])");
    assert_eq!(
        merged(ours, "(;PB[Cy]DT[2020];B[aa];W[cc];B[dd]RE[W+1])"),
        "(;PB[Ann];B[aa](;W[bb])(;W[cc]C[From the other record — Black: Cy; Result: W+1; Date: 2020];B[dd]))"
    );
    assert_eq!(
        merged("(;PC[Home];B[aa])", "(;PC[Club];B[aa])"),
        "(;PC[Home]C[From the other record — Place: Club];B[aa])"
    );
    assert_eq!(merged("(;;B[aa]PB[Ann])", "(;;B[bb]PB[Cy])"), "(;(;B[aa]PB[Ann])(;B[bb]PB[Cy]))");
}

#[test]
fn numbers_for_another_komi_do_not_mix_with_ours() {
    let ours = "(;KM[7.5];B[aa]V[1];W[bb])";
    assert!(merged(ours, "(;KM[3.75];B[aa];W[bb]V[2])").ends_with("V[1];W[bb]V[2])"));
    assert!(merged(ours, "(;KM[0.5];B[aa];W[bb]V[9])").ends_with("V[1];W[bb])"));
}

/// A small tree in which every text is a word of its own. Records with one `prefix` share their moves often.
fn record(random: &mut fastrand::Rng, prefix: char, words: &mut Vec<String>) -> String {
    let mut sgf = String::from("(;SZ[9]");
    // The details that each open variation has given.
    let mut open = vec![Vec::new()];
    for _ in 0..random.usize(1..25) {
        for name in ["C", "C", "N", "LB", "XX", "PB", "EV", "GC"].into_iter().skip(random.usize(..9)).take(2)
        {
            let is_detail = ["PB", "EV", "GC"].contains(&name);
            let node = &sgf[sgf.rfind(';').unwrap()..];
            if !node.contains(name) && !open.concat().contains(&name) {
                words.push(format!("{prefix}{}.", words.len()));
                sgf +=
                    &format!("{name}[{}{}]", if name == "LB" { "ee:" } else { "" }, words[words.len() - 1]);
                open.last_mut().unwrap().extend(is_detail.then_some(name));
            }
        }
        match random.usize(..6) {
            0 if open.len() > 1 => {
                open.last_mut().unwrap().clear();
                sgf += ")(";
            }
            1 => {
                open.push(Vec::new());
                sgf += "(";
            }
            _ => {}
        }
        sgf += [";B[aa]", ";B[aa]", ";W[bb]", ";W[]", ";", ";"][random.usize(..6)];
    }
    sgf + &")".repeat(open.len())
}

#[test]
fn a_merge_keeps_every_word_of_both() {
    for seed in 0..3000 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut words = Vec::new();
        let [ours, theirs] = ['o', 't'].map(|prefix| record(&mut random, prefix, &mut words));
        let both = merged(&ours, &theirs);
        for word in words {
            assert_eq!(both.matches(&word).count(), 1, "{word} of {ours} and {theirs} in {both}");
        }
        let found = Collection::parse(&*both).unwrap().diagnostics().unwrap();
        assert!(found.iter().all(|one| one.severity != Severity::Warning), "{both}: {found:?}");
        assert_eq!(merged(&ours, &ours), text(&open(&ours, "0")));
    }
}
