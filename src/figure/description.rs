//! A figure in words, for those who cannot see it. The caller supplies the language.

use super::Figure;
use crate::game::MarkKind;
use crate::go::{Color, Point};

#[derive(Clone, Copy)]
pub(crate) enum Word {
    /// What is on a point, and the heading for such points.
    Stone(Option<Color>),
    /// An empty word leaves the mark unsaid.
    Mark(MarkKind),
    /// How to put a point's name, `$1`, with what it shows, `$2`.
    Entry,
}

pub(crate) type Words<'a> = &'a dyn Fn(Word) -> String;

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
        let mut out =
            format!("{}, {}", self.size.name_of(point), words(Word::Stone(self.cell(point).stone())));
        push_joined(&mut out, ", ", &self.features(point, words));
        out
    }

    /// Each side's stones, then the empty points that have something on them.
    pub fn describe(&self, words: Words) -> String {
        let mut out = String::new();
        let entry = words(Word::Entry);
        for stone in [Some(Color::Black), Some(Color::White), None] {
            let mut list = String::new();
            for point in self.region.points().filter(|point| self.cell(*point).stone() == stone) {
                match &*self.features(point, words) {
                    "" if stone.is_none() => {}
                    "" => push_joined(&mut list, ", ", &self.size.name_of(point)),
                    features => {
                        let named = entry.replace("$1", &self.size.name_of(point));
                        push_joined(&mut list, ", ", &named.replace("$2", features));
                    }
                }
            }
            if !list.is_empty() {
                push_joined(&mut out, ". ", &format!("{}: {list}", words(Word::Stone(stone))));
            }
        }
        out
    }
}
