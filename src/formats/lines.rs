//! Lines, and the fields in them.

/// Trimmed lines, each with its offset. Unlike in `str::lines`, a bare CR also ends a line.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = at;
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let (line, ending) =
            rest.split_at(memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len()));
        at += line.len() + if ending.starts_with("\r\n") { 2 } else { 1 };
        Some((start, line.trim_ascii()))
    })
}

/// The trimmed field at `index`, or nothing.
pub(super) fn field(line: &str, separator: char, index: usize) -> &str {
    line.split(separator).nth(index).unwrap_or("").trim_ascii()
}

#[test]
fn every_line_ending_counts_once() {
    assert_eq!(lines("a\r\n b\r\rc\n").collect::<Vec<_>>(), [(0, "a"), (3, "b"), (6, ""), (7, "c")]);
}
