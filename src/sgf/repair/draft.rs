//! A node while it is being repaired: one entry for each value.

use crate::diagnostic::{Finding, Notes};
use crate::sgf::{Kind, Prop};
use std::borrow::Cow;

#[derive(Clone)]
pub(crate) struct Entry<'a> {
    pub prop: Prop,
    pub name: Cow<'a, str>,
    /// Raw: still escaped.
    pub value: Cow<'a, str>,
    pub at: usize,
    /// Whether the file writes the name before this value.
    pub is_first: bool,
    pub is_dropped: bool,
}

impl Entry<'_> {
    pub fn note(&self, notes: &mut Notes, finding: impl Into<Finding>) {
        notes.add_property(finding, self.at, &self.name, &self.value);
    }
}

#[derive(Default)]
pub(crate) struct Draft<'a> {
    pub entries: Vec<Entry<'a>>,
    /// Whether the node's text in the file no longer serves.
    pub is_changed: bool,
    pub starts_property: bool,
    /// Game details that could not be kept as such, for the game comment. Raw.
    pub leftovers: String,
}

impl<'a> Draft<'a> {
    pub fn clear(&mut self) {
        self.entries.clear();
        self.is_changed = false;
    }

    pub fn find(&self, prop: Prop) -> Option<usize> {
        self.entries.iter().position(|entry| entry.prop == prop && !entry.is_dropped)
    }

    /// The first value of a property, or nothing.
    pub fn value(&self, prop: Prop) -> &str {
        self.find(prop).map_or("", |index| &self.entries[index].value)
    }

    pub fn has_move(&self) -> bool {
        self.find(Prop::B).or(self.find(Prop::W)).is_some()
    }

    /// Whether the node already has a move, and a different one.
    pub fn has_other_move(&self, entry: &Entry) -> bool {
        let earlier = self.entries.iter().rfind(|earlier| earlier.prop.kind() == Kind::Move);
        earlier.is_some_and(|earlier| earlier.prop != entry.prop || earlier.value != entry.value)
    }

    pub fn drop(&mut self, index: usize, notes: &mut Notes, finding: impl Into<Finding>) {
        self.entries[index].note(notes, finding);
        self.entries[index].is_dropped = true;
        self.is_changed = true;
    }

    /// Drops a game detail, but keeps its words for the game comment.
    pub fn move_to_comment(&mut self, index: usize, notes: &mut Notes, finding: Finding) {
        let entry = &self.entries[index];
        let separator = if self.leftovers.is_empty() { "" } else { "\n" };
        self.leftovers.extend([separator, &entry.name, ": ", &entry.value]);
        self.drop(index, notes, finding);
    }

    pub fn set(&mut self, index: usize, value: String) {
        self.entries[index].value = Cow::Owned(value);
        self.is_changed = true;
    }

    pub fn rename(&mut self, index: usize, prop: Prop) {
        let entry = &mut self.entries[index];
        (entry.prop, entry.name) = (prop, Cow::Borrowed(prop.name()));
        self.is_changed = true;
    }

    /// Adds a value at the end; `gather` puts it with the others of its property.
    pub fn add(&mut self, prop: Prop, value: String, at: usize) {
        let name = Cow::Borrowed(prop.name());
        let value = Cow::Owned(value);
        self.entries.push(Entry { prop, name, value, at, is_first: false, is_dropped: false });
        self.is_changed = true;
    }

    /// The entries that are left, as a node's text. Those of one property must be next to each other.
    pub fn text(&self) -> String {
        let mut out = String::new();
        let mut previous = "";
        for entry in self.entries.iter().filter(|entry| !entry.is_dropped) {
            if entry.name != previous {
                previous = &entry.name;
                out.push_str(previous);
            }
            out.extend(["[", &entry.value, "]"]);
        }
        out
    }
}
