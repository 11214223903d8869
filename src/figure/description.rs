//! A figure in words, for those who cannot see it. The caller supplies the language.

use super::Figure;
use crate::game::MarkKind;
use crate::go::{Color, Point};

#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(untagged))]
pub enum Word {
    /// What is on a point, and the heading for such points.
    Stone(Color),
    /// An empty word leaves the mark unsaid.
    Mark(MarkKind),
    Other(Phrase),
}

#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "lowercase"))]
pub enum Phrase {
    /// As `Word::Stone`, where there is none.
    Empty,
    /// How to put a point's name, `$1`, with what it shows, `$2`.
    Entry,
}

fn stone_word(stone: Option<Color>) -> Word {
    stone.map_or(Word::Other(Phrase::Empty), Word::Stone)
}

pub type Words<'a> = &'a dyn Fn(Word) -> String;

fn push_joined(out: &mut String, separator: &str, part: &str) {
    if !part.is_empty() {
        out.extend([if out.is_empty() { "" } else { separator }, part]);
    }
}

impl Figure {
    fn features(&self, point: Point, words: Words) -> String {
        let cell = self.cell(point);
        let mut out = self.label(point).unwrap_or("").to_owned();
        for kind in cell.mark_kinds().into_iter().flatten() {
            push_joined(&mut out, ", ", &words(Word::Mark(kind)));
        }
        out
    }

    pub fn describe_point(&self, point: Point, words: Words) -> String {
        let mut out = format!("{}, {}", self.name_of(point), words(stone_word(self.cell(point).stone())));
        push_joined(&mut out, ", ", &self.features(point, words));
        out
    }

    /// Each side's stones, then the empty points that have something on them.
    pub fn describe(&self, words: Words) -> String {
        let mut out = String::new();
        let entry = words(Word::Other(Phrase::Entry));
        for stone in [Some(Color::Black), Some(Color::White), None] {
            let mut list = String::new();
            for point in self.region.points().filter(|point| self.cell(*point).stone() == stone) {
                match &*self.features(point, words) {
                    "" if stone.is_none() => {}
                    "" => push_joined(&mut list, ", ", &self.name_of(point)),
                    features => {
                        let named = entry.replace("$1", &self.name_of(point));
                        push_joined(&mut list, ", ", &named.replace("$2", features));
                    }
                }
            }
            if !list.is_empty() {
                push_joined(&mut out, ". ", &format!("{}: {list}", words(stone_word(stone))));
            }
        }
        out
    }
}
