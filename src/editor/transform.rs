//! Turning a whole game, or swapping its colours.

use super::draft::{Draft, prop_named};
use super::{Editing, Outcome};
use crate::go::{Color, Point, Size};
use crate::record::Rework;
use crate::sgf::value::{self, size_text};
use crate::sgf::{Prop, ROOT, Walk};
use crate::text::real;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Transform {
    /// A quarter turn clockwise.
    Rotate,
    /// Left becomes right.
    FlipHorizontal,
    FlipVertical,
    SwapColors,
}

impl Transform {
    /// `size` is the board's before the change.
    pub(super) fn point(self, Point { x, y }: Point, size: Size) -> Point {
        match self {
            Self::Rotate => Point::new(size.height - 1 - y, x),
            Self::FlipHorizontal => Point::new(size.width - 1 - x, y),
            Self::FlipVertical => Point::new(x, size.height - 1 - y),
            Self::SwapColors => Point::new(x, y),
        }
    }

    pub(super) fn size(self, size: Size) -> Size {
        if self == Self::Rotate { Size { width: size.height, height: size.width } } else { size }
    }
}

/// `None` for a value that favours neither colour.
fn for_other_color(prop: Prop, raw: &str) -> Option<String> {
    let other = |letter: &str| Some(Color::from_letter(&letter.to_ascii_uppercase())?.opponent().letter());
    match prop {
        Prop::PL => other(raw).map(str::to_owned),
        Prop::RE => {
            let (winner, margin) =
                raw.split_once('+').map_or((raw, String::new()), |(a, b)| (a, format!("+{b}")));
            Some(format!("{}{margin}", other(winner.trim())?))
        }
        // Komi follows too, so that a count still gives the result.
        Prop::KM | Prop::V if real(raw)? != 0.0 => Some(
            raw.strip_prefix('-').map_or_else(|| format!("-{}", raw.trim_start_matches('+')), str::to_owned),
        ),
        // "Black or empty" and "White or empty".
        Prop::WIKIWILD => match raw.split_once(':')? {
            (point, "A") => Some(format!("{point}:V")),
            (point, "V") => Some(format!("{point}:A")),
            _ => None,
        },
        _ => None,
    }
}

fn transformed(mut draft: Draft, how: Transform, size: Size) -> Draft {
    for (name, values) in &mut draft.entries {
        let prop = prop_named(name);
        for raw in values {
            let changed = match how {
                Transform::SwapColors => for_other_color(prop, raw),
                Transform::Rotate if prop == Prop::SZ => Some(size_text(how.size(size))),
                _ => value::moved(raw, prop.value_type(), size, &|point| how.point(point, size)),
            };
            if let Some(changed) = changed {
                *raw = changed;
            }
        }
        if let Some(other) = prop.for_other_color().filter(|_| how == Transform::SwapColors) {
            *name = other.name().to_owned();
        }
    }
    draft
}

impl Editing<'_> {
    pub fn transform(&mut self, how: Transform) -> Outcome {
        let (size, mut walk) = (self.tree().size, Walk::from(ROOT));
        if how.size(size) != size {
            self.rework(Rework::Size(how.size(size)));
        }
        while let Some(node) = walk.next_node(self.tree()) {
            self.write_unchecked(node, &transformed(self.draft(node), how, size))?;
        }
        Ok(())
    }
}
