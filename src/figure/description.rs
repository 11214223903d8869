//! A figure in words, for those who cannot see it. The caller supplies the language.

use super::Figure;
use crate::game::MarkKind;
use crate::go::{Color, Point};
use crate::text::{concat, push_all, replace};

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
        push_all(out, &[if out.is_empty() { "" } else { separator }, part]);
    }
}

impl Figure {
    fn features(&self, point: Point, words: Words) -> String {
        let (cell, mut out) = (self.cell(point), concat(&[self.label(point).unwrap_or("")]));
        for kind in cell.mark_kinds().into_iter().flatten() {
            push_joined(&mut out, ", ", &words(Word::Mark(kind)));
        }
        out
    }

    pub fn describe_point(&self, point: Point, words: Words) -> String {
        let mut out =
            concat(&[&self.size.name_of(point), ", ", &words(Word::Stone(self.cell(point).stone()))]);
        push_joined(&mut out, ", ", &self.features(point, words));
        out
    }

    /// Each side's stones, then the empty points that have something on them.
    pub fn describe(&self, words: Words) -> String {
        let (mut out, entry) = (String::new(), words(Word::Entry));
        for stone in [Some(Color::Black), Some(Color::White), None] {
            let mut list = String::new();
            for point in self.region.points().filter(|point| self.cell(*point).stone() == stone) {
                match &*self.features(point, words) {
                    "" if stone.is_none() => {}
                    "" => push_joined(&mut list, ", ", &self.size.name_of(point)),
                    features => {
                        let named = replace(&entry, "$1", &self.size.name_of(point));
                        push_joined(&mut list, ", ", &replace(&named, "$2", features));
                    }
                }
            }
            if !list.is_empty() {
                push_joined(&mut out, ". ", &concat(&[&words(Word::Stone(stone)), ": ", &list]));
            }
        }
        out
    }
}
