//! The details of a record that is pasted or merged. A line gives each detail once, so those that have no place on it
//! are kept as words in a comment.

use super::draft::{Draft, prop_named};
use crate::sgf::{Kind, NodeId, Prop, Tree};
use std::rc::Rc;

const NAMES: [(Prop, &str); 23] = [
    (Prop::PB, "Black"),
    (Prop::BR, "Black’s rank"),
    (Prop::BT, "Black’s team"),
    (Prop::PW, "White"),
    (Prop::WR, "White’s rank"),
    (Prop::WT, "White’s team"),
    (Prop::RE, "Result"),
    (Prop::DT, "Date"),
    (Prop::EV, "Event"),
    (Prop::RO, "Round"),
    (Prop::PC, "Place"),
    (Prop::GN, "Name"),
    (Prop::RU, "Rules"),
    (Prop::KM, "Komi"),
    (Prop::HA, "Handicap"),
    (Prop::TM, "Seconds"),
    (Prop::OT, "Overtime"),
    (Prop::ON, "Opening"),
    (Prop::AN, "Annotator"),
    (Prop::US, "Entered by"),
    (Prop::SO, "Source"),
    (Prop::CP, "Copyright"),
    (Prop::GC, "Comment"),
];

/// Cheap to copy, since a merge carries them down every line.
#[derive(Clone, Default)]
pub(super) struct Details(Rc<Vec<(Prop, String)>>);

/// Whether two texts of one detail say the same.
pub(super) fn agree(one: &str, other: &str) -> bool {
    let number = crate::decimal::real;
    one.trim().eq_ignore_ascii_case(other.trim()) || number(one).is_some_and(|one| Some(one) == number(other))
}

impl Details {
    pub fn of(draft: &Draft) -> Self {
        let props =
            draft.entries.iter().map(|(name, _)| prop_named(name)).filter(|prop| prop.kind() == Kind::Info);
        props.map(|prop| (prop, draft.read_text(prop))).collect()
    }

    /// These, and those of a further node of the line.
    pub fn with(self, tree: &Tree, node: NodeId) -> Self {
        let props = tree.properties(node).map(|property| property.prop);
        let mut given = props.filter(|prop| prop.kind() == Kind::Info).peekable();
        if given.peek().is_none() {
            return self;
        }
        self.iter().cloned().chain(given.map(|prop| (prop, tree.text(node, prop)))).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Prop, String)> {
        self.0.iter()
    }

    pub fn get(&self, prop: Prop) -> Option<&str> {
        self.iter().find(|(given, _)| *given == prop).map(|(_, text)| text.as_str())
    }

    pub fn contradicts(&self, prop: Prop, text: &str) -> bool {
        self.get(prop).is_some_and(|given| !agree(given, text))
    }

    /// Whether these say all that the others do.
    pub fn include(&self, others: &Self) -> bool {
        others.iter().all(|(prop, text)| self.get(*prop).is_some_and(|given| agree(given, text)))
    }

    /// Adds them to the node's comment.
    pub fn note_in(&self, draft: &mut Draft) {
        let listed =
            NAMES.iter().filter_map(|(prop, name)| Some(format!("{name}: {}", self.get(*prop)?.trim())));
        let listed: Vec<_> = listed.collect();
        if !listed.is_empty() {
            draft.add_text(Prop::C, &format!("From the other record — {}", listed.join("; ")));
        }
    }

    /// Makes a node fit below a line with these details. If it contradicts one, it is of another game, and none of its
    /// details may mix with them.
    pub fn make_room_for(&self, draft: &mut Draft) {
        let own = Self::of(draft);
        if own.iter().any(|(prop, text)| self.contradicts(*prop, text)) {
            draft.remove_all(|prop| prop.kind() == Kind::Info);
            own.note_in(draft);
        } else {
            draft.remove_all(|prop| self.get(prop).is_some());
        }
    }
}

impl FromIterator<(Prop, String)> for Details {
    /// Blank ones say nothing.
    fn from_iter<Given: IntoIterator<Item = (Prop, String)>>(given: Given) -> Self {
        Self(Rc::new(given.into_iter().filter(|(_, text)| !text.trim().is_empty()).collect()))
    }
}
