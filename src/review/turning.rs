//! An engine's numbers turn and change sides with the record.

use super::formats::{self, Budget};
use super::notation::Gtp;
use super::template::{Fit, LETTERS};
use crate::Error;
use crate::go::{Color, Point, Size};
use crate::record::Transform;
use crate::sgf::{Prop, ROOT, Tree};

/// One transform of one game.
pub(crate) struct Turning {
    how: Transform,
    /// The board's, before the change.
    size: Size,
    gtp: Gtp,
    names: [String; 2],
    pub(super) budget: Budget,
}

impl Turning {
    pub fn new(tree: &Tree, how: Transform) -> Self {
        let names = [Prop::PB, Prop::PW].map(|prop| tree.text(ROOT, prop).trim().into());
        Self { how, size: tree.size, gtp: Gtp::of(tree.size), names, budget: Budget::default() }
    }

    pub fn swaps_colors(&self) -> bool {
        self.how == Transform::SwapColors
    }

    /// The players'.
    pub fn names(&self) -> [&str; 2] {
        [&self.names[0], &self.names[1]]
    }

    pub(super) fn point(&self, point: Point) -> Option<Point> {
        self.size.contains(point).then(|| self.how.point(point, self.size))
    }

    /// Turns each word that names a point, such as `Q16`.
    pub(super) fn moves(&self, text: &str) -> String {
        let is_gap = |letter: char| !letter.is_ascii_alphanumeric();
        let mut turned = String::with_capacity(text.len());
        for part in text.split_inclusive(is_gap) {
            let word = part.trim_end_matches(is_gap);
            let named = self.gtp.played(Color::Black, word).and_then(|played| self.point(played.point?));
            match named.filter(|_| !self.swaps_colors()) {
                Some(point) => turned.extend([&self.how.size(self.size).name_of(point), &part[word.len()..]]),
                None => turned.push_str(part),
            }
        }
        turned
    }

    /// Turns a list that starts with an item for each point, row by row. A shorter one is left alone.
    pub(super) fn grid<Item: Clone>(&self, items: &mut [Item]) {
        let area = usize::from(self.size.width) * usize::from(self.size.height);
        let Some(before) = items.get(..area).map(<[Item]>::to_vec) else { return };
        let width = usize::from(self.how.size(self.size).width);
        for (point, item) in self.size.rect().points().zip(before) {
            let Point { x, y } = self.how.point(point, self.size);
            items[usize::from(y) * width + usize::from(x)] = item;
        }
    }

    /// Turns each of the values that fits a template.
    pub(super) fn values(&self, templates: &[&str], values: &mut [String]) {
        for value in values {
            if let Some(fit) = Fit::of_any(templates, value.trim(), LETTERS) {
                *value = fit.turned(self);
            }
        }
    }

    /// Turns the raw values of a property, if it is an engine's. Returns its name, if that changes.
    pub fn property(&self, name: &str, values: &mut [String]) -> Result<Option<&'static str>, Error> {
        formats::turn(self, name, values)?;
        Ok(formats::for_other_color(name).filter(|_| self.swaps_colors()))
    }

    /// Turns the lines that programs wrote. A person's stay as they are.
    pub fn comment(&self, comment: &str) -> String {
        let lines = formats::lines_of(comment);
        let mut turned = String::new();
        let mut copied = 0;
        for (line, written) in lines.iter().zip(formats::program_lines(&lines)) {
            let Some(written) = written else { continue };
            let text = formats::bare(line);
            let start = text.as_ptr().addr() - comment.as_ptr().addr();
            turned.extend([&comment[copied..start], &written.fit.turned(self)]);
            copied = start + text.len();
        }
        turned + &comment[copied..]
    }
}
