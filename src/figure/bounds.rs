//! The most that a figure holds, so that its size does not depend on the file's. The record keeps the rest.

/// In characters.
pub(super) const LONGEST_LABEL: usize = 40;
pub(super) const LONGEST_CAPTION: usize = 1000;
/// A note names a point with a longer label by its coordinates.
pub(super) const LONGEST_LABEL_IN_NOTE: usize = 8;
pub(super) const MOST_NOTES: usize = 500;
pub(super) const MOST_LINES: usize = 2000;

pub(super) fn shortened(text: &str, characters: usize) -> String {
    text.char_indices()
        .nth(characters)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
