//! Notes on moves that cannot be drawn, such as "5 at 1" and "6 takes ko". Whatever is in doubt stays text.

use super::header::Header;
use super::picture::Picture;
use super::symbols::meaning;
use crate::decimal::leading_integer;
use crate::go::{Board, Journal, Move, Point, Rect};
use crate::text::{split_while, strip_any};

/// Ten moves can be drawn; notes can add five.
pub(super) const MOST_MOVES: usize = 15;

pub(super) type Moves = [Option<Point>; MOST_MOVES];

#[derive(Clone, Copy)]
pub(super) enum Place {
    /// Where the move with this number was played.
    At(i32),
    /// The only ko that can be taken.
    Ko,
}

/// In English, and in the languages that the viewer writes its own notes in.
const AT: &[&str] = &["at ", "on ", "@", "=", "＝", "…", "auf ", "en ", "à ", "в "];

/// What follows a move's number, if it makes a note.
fn place(text: &str) -> Option<Place> {
    let taken = strip_any(text, &[" takes", " retakes", " captures", " recaptures"]);
    let ko = taken.and_then(|rest| strip_any(rest, &[" ko", " the ko"]));
    let rest = ko.or(taken).or(strip_any(text, &[" connects", " fills"])).unwrap_or(text);
    let Some(target) = strip_any(rest.trim_ascii(), AT).map(str::trim_ascii) else {
        let word_goes_on = ko?.bytes().next().is_some_and(|byte| byte.is_ascii_alphabetic());
        return (!word_goes_on && !ko?.starts_with(" threat")).then_some(Place::Ko);
    };
    let (number, rest) = leading_integer(target.strip_prefix(['B', 'W']).unwrap_or(target))?;
    // "3-3", "3,4" and "2nd line" name points; but in "5 at 1,8 at 2" another note begins.
    let is_point = match rest.as_bytes() {
        [b',', b'0'..=b'9', ..] => strip_any(split_while(rest, |c| *c != ' ').1.trim_ascii(), AT).is_none(),
        [b'-' | b'.' | b':' | b'/', b'0'..=b'9', ..] | [b'a'..=b'z', ..] => true,
        _ => strip_any(rest, &["–", " - "]).and_then(leading_integer).is_some(),
    };
    (!is_point).then_some(Place::At(number))
}

/// The next note in a text: its move's number, its place, and the text after that number.
pub(super) fn next_note(mut text: &str) -> Option<(i32, Place, &str)> {
    while !text.is_empty() {
        let start = split_while(text, |c| !c.is_ascii_digit()).1;
        text = split_while(start, |c| c.is_ascii_digit() || *c == '-').1;
        if let Some((number, rest)) = leading_integer(start)
            && let Some(place) = place(rest)
        {
            return Some((number, place, text));
        }
    }
    None
}

/// Adds the moves that the title's notes give, where the board allows them.
pub(super) fn add_noted_moves(moves: &mut Moves, header: &Header, picture: &Picture) {
    let index_of = |number: i32| (number - header.first_number) as usize;
    let mut places = [None; MOST_MOVES];
    let mut title = header.title;
    while let Some((number, place, rest)) = next_note(title) {
        if let Some(slot) = places.get_mut(index_of(number)) {
            slot.get_or_insert(place);
        }
        title = rest;
    }
    let mut board = Board::new(picture.size);
    let journal = &mut Journal::default();
    for point in picture.region.points() {
        board.set(Rect::at(point), meaning(picture.symbol(point)).0, journal);
    }
    for index in 0..MOST_MOVES {
        let color = header.color_of(index);
        let noted = match places[index] {
            Some(Place::At(number)) => moves[..index].get(index_of(number)).copied().flatten(),
            Some(Place::Ko) => {
                let mut ko = None;
                let mut count = 0;
                for point in picture.region.points() {
                    if board.after_legal(Move { color, point: Some(point) }).is_ok_and(|after| after.has_ko())
                    {
                        (ko, count) = (Some(point), count + 1);
                    }
                }
                ko.filter(|_| count == 1)
            }
            None => None,
        };
        moves[index] = moves[index].or(noted.filter(|point| board.stone(*point).is_none()));
        // A move that is not shown was played elsewhere.
        board.play(Move { color, point: moves[index] }, journal);
    }
}
