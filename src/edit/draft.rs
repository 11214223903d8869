//! One node's properties, taken apart to be changed. They keep their order.

use crate::go::{Point, Rect};
use crate::sgf::value::{self, escape, point_text};
use crate::sgf::{Prop, Properties, Type};

#[derive(Clone, Default, PartialEq)]
pub(super) struct Draft {
    /// Each name with its raw values, without their brackets.
    pub entries: Vec<(String, Vec<String>)>,
}

pub(super) fn prop_named(name: &str) -> Prop {
    Prop::named(name.as_bytes())
}

/// Text as a raw value that reads back the same, as far as SGF allows: it has no tabs, and only `Text` has lines.
pub(super) fn raw_text(text: &str, value_type: Type) -> String {
    let line_break = if matches!(value_type, Type::Text | Type::Opaque) { "\n" } else { " " };
    let text = text.replace("\r\n", "\n").replace(['\r', '\n'], line_break);
    if value_type == Type::Opaque { text.replace('\\', "\\\\").replace(']', "\\]") } else { escape(&text) }
}

/// Whether `whole` has the lines of `part`, one after another.
pub(super) fn has_lines(whole: &str, part: &str) -> bool {
    part.trim().is_empty() || format!("\n{}\n", whole.trim()).contains(&format!("\n{}\n", part.trim()))
}

impl Draft {
    pub fn of(text: &str) -> Self {
        let entry = |property: crate::sgf::Property| {
            (property.name.to_owned(), property.values().map(str::to_owned).collect())
        };
        Self { entries: Properties::of(text).map(entry).collect() }
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for (name, values) in &self.entries {
            text.push_str(name);
            for value in values {
                text.extend(["[", value, "]"]);
            }
        }
        text
    }

    pub fn named(&self, name: &str) -> &[String] {
        self.entries.iter().find(|entry| entry.0 == name).map_or(&[], |entry| &entry.1)
    }

    pub fn values(&self, prop: Prop) -> &[String] {
        self.named(prop.name())
    }

    pub fn has_any(&self, test: impl Fn(Prop) -> bool) -> bool {
        self.entries.iter().any(|(name, _)| test(prop_named(name)))
    }

    /// No values remove the property.
    pub fn set_named(&mut self, name: &str, values: Vec<String>) {
        match self.entries.iter().position(|entry| entry.0 == name) {
            Some(at) if values.is_empty() => drop(self.entries.remove(at)),
            Some(at) => self.entries[at].1 = values,
            None if values.is_empty() => {}
            None => self.entries.push((name.to_owned(), values)),
        }
    }

    pub fn set(&mut self, prop: Prop, values: Vec<String>) {
        self.set_named(prop.name(), values);
    }

    pub fn remove(&mut self, prop: Prop) {
        self.set(prop, Vec::new());
    }

    pub fn remove_all(&mut self, test: impl Fn(Prop) -> bool) {
        self.entries.retain(|(name, _)| !test(prop_named(name)));
    }

    pub fn read_text(&self, prop: Prop) -> String {
        self.values(prop).first().map(|raw| value::unescape(raw, prop.value_type())).unwrap_or_default()
    }

    /// No text removes the property.
    pub fn set_text(&mut self, prop: Prop, text: &str) {
        if text.is_empty() {
            self.remove(prop);
        } else if text != self.read_text(prop) {
            self.set(prop, vec![raw_text(text, prop.value_type())]);
        }
    }

    /// Adds a paragraph, unless one of the two texts has all of the other.
    pub fn add_text(&mut self, prop: Prop, text: &str) {
        let own = self.read_text(prop);
        if has_lines(text, &own) && !has_lines(&own, text) {
            self.set_text(prop, text);
        } else if !has_lines(&own, text) {
            self.set_text(prop, &format!("{}\n\n{text}", own.trim_end()));
        }
    }

    pub fn points(&self, prop: Prop) -> impl Iterator<Item = Point> {
        self.values(prop).iter().filter_map(|raw| value::rect(raw)).flat_map(Rect::points)
    }

    pub fn has_point(&self, prop: Prop, point: Point) -> bool {
        self.values(prop).iter().any(|raw| value::rect(raw).is_some_and(|rect| rect.contains(point)))
    }

    /// Puts a point into `chosen`, and takes it out of the other `rivals`.
    pub fn place(&mut self, point: Point, chosen: Option<Prop>, rivals: &[Prop]) {
        for &prop in rivals {
            let is_wanted = Some(prop) == chosen;
            if self.has_point(prop, point) != is_wanted {
                let others = self.points(prop).filter(|other| *other != point);
                self.set(prop, others.chain(is_wanted.then_some(point)).map(point_text).collect());
            }
        }
    }
}
