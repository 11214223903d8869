//! The words of a still picture, in the caller's language.

use super::description::{Phrase, Word};
use super::{Figure, Note};
use crate::go::Color;

/// Gives a message by its key in `languages/`. Where it gives none, the words are English.
#[derive(Clone, Copy)]
pub(crate) struct PictureWords<'a>(pub &'a dyn Fn(&str) -> Option<String>);

/// A value may itself hold a `$2`, as a label can.
fn filled(message: &str, first: &str, second: &str) -> String {
    const SECOND: &str = "\0";
    message.replace("$2", SECOND).replace("$1", first).replace(SECOND, second)
}

impl PictureWords<'_> {
    fn message(self, key: &str, english: &str) -> String {
        self.0(key).unwrap_or_else(|| english.into())
    }

    /// For a figure that has no caption.
    pub fn title(self) -> String {
        self.message("pictureTitle", "Go diagram")
    }

    pub fn note(self, note: &Note) -> String {
        let Note { what, is_mark, at } = note;
        let translated = if *is_mark {
            self.0(&format!("{what}At")).map(|message| filled(&message, at, ""))
        } else {
            self.0(if at.is_empty() { "notePass" } else { "noteAt" })
                .map(|message| filled(&message, what, at))
        };
        translated.unwrap_or_else(|| Figure::note_text(note))
    }

    pub fn description(self, figure: &Figure) -> String {
        let text = figure.describe(&|word| match word {
            Word::Stone(Color::Black) => self.message("black", "Black"),
            Word::Stone(Color::White) => self.message("white", "White"),
            Word::Other(Phrase::Empty) => self.message("pictureLabels", "Labels"),
            Word::Other(Phrase::Entry) => filled(&self.message("noteAt", "$1 at $2"), "$2", "$1"),
            Word::Mark(_) => String::new(),
        });
        format!("{text}{}", if text.is_empty() { "" } else { ". " })
    }
}
