//! Files that are not records, and records inside other things.
#![cfg(not(target_arch = "wasm32"))]
mod support;

use sgf_viewer::{Collection, ErrorKind, Format};
use support::written;

fn refusal(input: impl Into<Vec<u8>>) -> String {
    let error = Collection::parse(input).map(|opened| written(&opened)).unwrap_err();
    assert_eq!(error.kind, ErrorKind::NoGame);
    error.message
}

#[test]
fn the_refusal_says_what_the_file_seems_to_be() {
    for (input, what) in [
        (&b"\x89PNG\r\n(;B[aa])"[..], "a PNG picture"),
        (b"\xff\xd8\xff\xe0(;B[aa])", "a JPEG picture"),
        (b"PK\x03\x04(;GM[1];B[aa])", "a zip archive"),
        (b"\x01\x02\x03\x04(;C[\x01]\x05", "binary data"),
        (b"<html><title>Not found</title><script>for(;C[i];N[i]++)f(B[ab])</script>", "titled “Not found”"),
        (b"<html><script>\n$$('a').each(f);\n$$('b').each(g);\nfor(;B[ab];)i++</script>", "a web page"),
        (b"{\"error\": \"(;X[1])\"}", "JSON"),
        (b"var a=function(){for(;;M[a]=1);SZ[1]=0}", "a script"),
    ] {
        assert!(refusal(input).contains(what), "{what}");
    }
}

#[test]
fn random_bytes_with_the_start_of_a_game_in_them_hold_none() {
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut bytes: Vec<u8> = (0..3000).map(|_| random.u8(..)).collect();
        let start = [b'(', b';', random.u8(b'A'..=b'Z'), b'['];
        bytes[1000..1004].copy_from_slice(&start);
        refusal(bytes);
    }
}

#[test]
fn a_quoted_record_opens() {
    let long = format!("(;C[{}];B[aa])", "word ".repeat(200));
    for (before, record, after) in [
        ("<html><script>for(;i[0];)f()</script><pre>", "(;SZ[9];B[aa])", "</pre>"),
        ("<html><script>var sgf = '", "(;PB[One]PW[Two])", "';</script>"),
        ("I am looking for ", "(;B[pd];W[qf])", "."),
        ("Entry is\n$$ 20 for adults\n", "(;B[pd])", ""),
        ("Hello,\n", "(;XY[\nPMABBQEEQ\n$$ . X .\n]SZ[9])", ""),
        ("Hello,\n", &long, ""),
        ("\0\x08game.sgf\0\0\0TEXT\0\x01", "(;GM[1];B[aa])", "\0\0"),
    ] {
        let collection = Collection::parse([before, record, after].concat()).unwrap();
        assert_eq!((collection.format(), written(&collection).as_str()), (Format::Sgf, record));
    }
    assert_eq!(written(&Collection::parse("You wrote:\n> (;B[pd]\n> ;W[qf])").unwrap()), "(;B[pd];W[qf])");
    assert_eq!(
        Collection::parse("Like so:\n$$ A cut\n$$ . X .\n$$ . O .").unwrap().format(),
        Format::Diagram
    );
}
