//! What the readers of free text need beyond `str`'s own methods.

pub(crate) fn contains_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

pub(crate) fn starts_with_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.starts_with(word))
}

/// What follows the first of `words` that `text` starts with.
pub(crate) fn strip_any<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| text.strip_prefix(word))
}

/// The leading characters that pass `test`, and the rest.
pub(crate) fn split_while(text: &str, test: fn(&char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|character| !test(&character)).unwrap_or(text.len()))
}
