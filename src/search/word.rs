//! The index's unit: a number with a tag of two bits.

use crate::go::{Color, Move, Point};

/// A change is a depth with a stone's `Color::number`. A word with its top bit set is instead where a list of them starts.
/// Ordinary games fit in 16 bits a word.
pub(super) trait Word: Copy + Ord + Into<u32> {
    const LISTED: u32;
    /// A depth that no node has.
    const NEVER: u32 = (Self::LISTED - 1) >> 2;
    fn of(value: u32) -> Self;
    /// The later of two changes, where a list counts as the earliest. For `min`, it counts as the latest.
    fn later(self, other: Self) -> Self;
}

impl Word for u16 {
    const LISTED: u32 = 1 << 15;
    #[inline(always)]
    fn of(value: u32) -> Self {
        value as Self
    }
    #[inline(always)]
    fn later(self, other: Self) -> Self {
        (self as i16).max(other as i16) as Self
    }
}

impl Word for u32 {
    const LISTED: u32 = 1 << 31;
    #[inline(always)]
    fn of(value: u32) -> Self {
        value
    }
    #[inline(always)]
    fn later(self, other: Self) -> Self {
        (self as i32).max(other as i32) as Self
    }
}

#[inline(always)]
pub(super) fn list_start<W: Word>(word: W) -> Option<u32> {
    word.into().checked_sub(W::LISTED)
}

/// The column of a pass.
const NO_COLUMN: u32 = 63;

#[inline(always)]
pub(super) fn tagged<W: Word>(number: u32, tag: u32) -> W {
    W::of(number << 2 | tag)
}

#[inline(always)]
pub(super) fn untag<W: Word>(word: W) -> (u32, u32) {
    (word.into() >> 2, word.into() & 3)
}

#[inline(always)]
pub(super) fn color_of(stone: u32) -> Option<Color> {
    (stone != 0).then_some(if stone == 1 { Color::Black } else { Color::White })
}

#[inline(always)]
pub(super) fn move_word(played: Option<Move>) -> u16 {
    let place = played.and_then(|played| played.point);
    let place = place.map_or(NO_COLUMN, |point| u32::from(point.y) << 6 | u32::from(point.x));
    tagged(place, Color::number(played.map(|played| played.color)).into())
}

#[inline(always)]
pub(super) fn word_move(word: u16) -> Option<Move> {
    let (place, stone) = untag(word);
    let point = (place != NO_COLUMN).then_some(Point::new(place as u8 & 63, (place >> 6) as u8));
    Some(Move { color: color_of(stone)?, point })
}
