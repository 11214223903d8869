//! What the native integration tests share.
#![allow(dead_code)]

use sgf_viewer::{Collection, Color, Game, Point};

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub fn game(input: impl Into<Vec<u8>>) -> Game {
    Collection::parse(input).unwrap().game(0).unwrap()
}

pub fn name(point: Point) -> String {
    [point.x, point.y].iter().map(|line| char::from(LETTERS[usize::from(*line)])).collect()
}

pub fn point(name: &str) -> Option<Point> {
    let line = |index| LETTERS.iter().position(|letter| Some(letter) == name.as_bytes().get(index));
    Some(Point::new(line(0)? as u8, line(1)? as u8))
}

/// Sorted by name.
pub fn stones(game: &Game, color: Color) -> Vec<String> {
    let board = game.board();
    let points = (0..board.width()).flat_map(|x| (0..board.height()).map(move |y| Point::new(x, y)));
    let mut names: Vec<_> = points.filter(|point| board.stone(*point) == Some(color)).map(name).collect();
    names.sort();
    names
}

pub fn codes(collection: &Collection) -> Vec<&'static str> {
    let mut codes: Vec<_> = collection.diagnostics().unwrap().iter().map(|found| found.code).collect();
    codes.dedup();
    codes
}

/// The written text without the header and the line breaks that the writer adds.
pub fn written(collection: &Collection) -> String {
    collection
        .to_sgf(&[])
        .unwrap()
        .replace("FF[4]CA[UTF-8]", "")
        .replace("\n;", ";")
        .replace("\n(", "(")
        .trim_end()
        .into()
}

/// A valid record on a small board, so that stones are captured, with forks, setup, marks and awkward text.
pub fn random_record(random: &mut fastrand::Rng) -> String {
    let (width, height) = (random.u8(2..7), random.u8(2..7));
    let size = if width == height { format!("{width}") } else { format!("{width}:{height}") };
    let mut text = format!("(;FF[4]SZ[{size}]PB[Black]KM[6.5]");
    add_line(random, &mut text, (width, height), 3);
    text + ")"
}

fn add_line(random: &mut fastrand::Rng, text: &mut String, size: (u8, u8), depth: u8) {
    const WORDS: [&str; 12] = ["a", " ", "\\]", "\\\\", "[", ";", "(", ")", "B[", "\n", "碁", "\\\n"];
    for _ in 0..random.usize(1..12) {
        let at = name(Point::new(random.u8(..size.0), random.u8(..size.1)));
        let color = if random.bool() { "B" } else { "W" };
        *text += &match random.u8(..12) {
            0 => format!(";A{}[{at}]", ["B", "W", "E"][random.usize(..3)]),
            1 => format!(";PL[{color}]"),
            2 => format!(";{color}[]MN[{}]", random.u8(1..)),
            _ => format!(";{color}[{at}]"),
        };
        if random.u8(..4) == 0 {
            let words: String = (0..random.usize(..8)).map(|_| WORDS[random.usize(..WORDS.len())]).collect();
            *text += &format!("TR[{at}]C[{words}]XX[{words}][{words}]");
        }
    }
    for _ in 0..if depth > 0 { random.usize(..4) } else { 0 } {
        *text += "(";
        add_line(random, text, size, depth - 1);
        *text += ")";
    }
}
