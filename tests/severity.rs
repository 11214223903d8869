//! Which repairs a reader is told of.
#![cfg(not(target_arch = "wasm32"))]

use sgf_viewer::{Collection, Severity};

fn worst(input: impl Into<Vec<u8>>) -> Option<Severity> {
    Collection::parse(input).unwrap().diagnostics().unwrap().iter().map(|found| found.severity).max()
}

#[test]
fn a_repair_that_loses_and_guesses_nothing_is_a_note() {
    for input in [
        "(;TM[3h]KM[6,5]DT[2021/04/09])",
        "(;TM[30s/move])",
        "(;AP[GNU Go:3.8]AP[foxwq]KM[375]HA[2]\\r\\n;W[aa])",
        "(;AB[aa]AB[bb]AB[bb]C[a]C[b]KM[6.5]KM[6.5])",
        "(;KM[]ST[9]PM[7]LB[aa:A][aa:A])",
        "(;PB[One]SZ[9];B[aa]PB[One]SZ[9]FF[4])",
        "(TE[Cup]KO[6.5];b[aa]AW[bb]L[cc]C[a\tb]()))",
        "(;B[aa])\n//AI 52.3",
        "(;CA[GBK]C[碁盤の上])",
        "(;AB[aa]BL[600];B[bb])",
    ] {
        assert_eq!(worst(input), Some(Severity::Note), "{input}");
    }
}

#[test]
fn a_loss_or_a_guess_is_a_warning() {
    for input in [
        "(;B[aa]",
        "(;B[xyz])",
        "(;B[aa][bb])",
        "(;SZ[9];B[jj])",
        "(;SZ[99])",
        "(;SZ[9]AB[hh:zz])",
        "(;SZ[9]AB[aa,zz,bb])",
        "(;SZ[19];B[aa]SZ[9])",
        "(;RE[B+R]RE[W+R])",
        "(;PB[One];B[aa]PB[Two])",
        "(;LB[aa:A][aa:B])",
        "(;AB[aa]AW[aa])",
        "(;HA[2];W[aa])",
        "(;;B[aa] a remark ;W[bb])",
        "(;;B[aa]);W[bb])",
        "(;B[aa]) and then ;W[bb]",
        "(;;AB[aa]BL[3])",
    ] {
        assert_eq!(worst(input), Some(Severity::Warning), "{input}");
    }
    assert_eq!(worst(encoding_rs::GBK.encode("(;C[绝妙])").0), Some(Severity::Warning));
}

#[test]
fn a_flood_of_notes_hides_no_warning() {
    let noisy = format!("(;{}", ";V[1,5]".repeat(150));
    for text in [format!("{noisy};PL[X])"), format!("{}(;PL[X])", format!("{noisy})").repeat(12))] {
        let list = Collection::parse(text).unwrap().diagnostics().unwrap();
        let warnings: Vec<_> = list.iter().filter(|found| found.severity == Severity::Warning).collect();
        assert_eq!(warnings.iter().map(|found| found.code).collect::<Vec<_>>(), ["bad-value"]);
        assert!(matches!(list.len(), 101 | 1001));
    }
    let list = Collection::parse(format!("(;{})", ";PL[X]".repeat(101))).unwrap().diagnostics().unwrap();
    assert_eq!((list[100].code, list[100].severity), ("too-many-diagnostics", Severity::Warning));
}
