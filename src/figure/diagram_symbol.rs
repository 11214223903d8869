//! The one `$$` symbol that a point of a figure gets, and what that leaves out.

use super::Figure;
use crate::constants::cell;
use crate::formats::diagram::symbols::{MARKS, symbol};
use crate::go::{Point, PointSet};

/// More would say nothing new.
const MOST_POINTS_NAMED: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "lowercase"))]
pub enum Omitted {
    Labels,
    Marks,
    Territory,
    Dimming,
}

/// One kind of thing that the notation could not hold.
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Omission {
    pub kind: Omitted,
    /// The names of its first points, and then `…` if there are more.
    pub points: Vec<String>,
}

/// Spells the points of one diagram.
pub(super) struct Speller<'a> {
    pub figure: &'a Figure,
    /// The points that show a move.
    pub numbered: &'a PointSet,
    pub first_number: i32,
}

impl Speller<'_> {
    /// The symbol, and the one thing that it shows besides the stone.
    fn choose(&self, point: Point) -> (u8, Option<Omitted>) {
        let cell = self.figure.cell(point);
        let label = self.figure.label(point).unwrap_or("");
        let plain = symbol(cell.stone(), cell.mark());
        if cell.has(cell::HOLE) {
            (b'+', None)
        } else if !cell.has(cell::VISIBLE) {
            (b'_', None)
        } else if let Some(number) = label.parse::<i32>().ok().filter(|_| self.numbered.contains(point)) {
            (b'0' + (number - self.first_number + 1).rem_euclid(10) as u8, Some(Omitted::Labels))
        } else if let Some((_, letter)) = self.figure.wildcards.iter().find(|(at, _)| *at == point) {
            (*letter, Some(Omitted::Dimming))
        } else if (1..=MARKS.len()).contains(&cell.mark()) {
            (plain, Some(Omitted::Marks))
        } else if cell.stone().is_some() {
            (plain, None)
        } else if let Some(letter) = self.letter_for(label) {
            (letter, Some(Omitted::Labels))
        } else if cell.has(cell::DIM) {
            (b'?', Some(Omitted::Dimming))
        } else {
            (if cell.has(cell::STAR) { b',' } else { plain }, None)
        }
    }

    /// A capital is written small, unless that would make it another point's label.
    fn letter_for(&self, label: &str) -> Option<u8> {
        match *label.as_bytes() {
            [letter @ (b'a'..=b'z' | b'*')] => Some(letter),
            [capital @ b'A'..=b'Z'] => Some(capital.to_ascii_lowercase())
                .filter(|small| !self.figure.labels.iter().any(|other| other.text.as_bytes() == [*small])),
            _ => None,
        }
    }

    pub fn symbol(&self, point: Point) -> u8 {
        self.choose(point).0
    }

    pub fn add_omissions(&self, point: Point, omissions: &mut Vec<Omission>) {
        let cell = self.figure.cell(point);
        let shown = self.choose(point).1;
        for (kind, bits) in [
            (Omitted::Labels, cell::LABEL),
            (Omitted::Marks, cell::MARK),
            (Omitted::Territory, cell::TERRITORY),
            (Omitted::Dimming, cell::DIM),
        ] {
            if !cell.has(bits) || shown == Some(kind) {
                continue;
            }
            let name = self.figure.size.name_of(point);
            match omissions.iter_mut().find(|omission| omission.kind == kind) {
                None => omissions.push(Omission { kind, points: vec![name] }),
                Some(Omission { points, .. })
                    if points.contains(&name) || points.len() > MOST_POINTS_NAMED => {}
                Some(Omission { points, .. }) if points.len() == MOST_POINTS_NAMED => points.push("…".into()),
                Some(Omission { points, .. }) => points.push(name),
            }
        }
    }
}
