//! String helpers that never panic and keep `core::fmt`, float parsing and Unicode tables out of the wasm.

/// `text[start..end]`, or nothing if that is not a valid range.
#[inline]
pub(crate) fn slice(text: &str, start: usize, end: usize) -> &str {
    text.get(start..end).unwrap_or("")
}

pub(crate) fn tail(text: &str, start: usize) -> &str {
    slice(text, start, text.len())
}

#[inline(never)]
pub(crate) fn trim(text: &str) -> &str {
    text.trim_ascii()
}

pub(crate) fn find(haystack: &[u8], needle: &str) -> Option<usize> {
    let needle = needle.as_bytes();
    let first = *needle.first()?;
    haystack.windows(needle.len()).position(|window| window[0] == first && window == needle)
}

pub(crate) fn contains(text: &str, needle: &str) -> bool {
    find(text.as_bytes(), needle).is_some()
}

/// Whether `text` contains one of the `|`-separated `words`.
pub(crate) fn contains_any(text: &str, words: &str) -> bool {
    split(words, b'|').any(|word| contains(text, word))
}

#[inline(never)]
pub(crate) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.strip_prefix(prefix)
}

/// What follows the first of the `|`-separated `words` that `text` starts with.
pub(crate) fn after_any<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    split(words, b'|').find_map(|word| after(text, word))
}

/// The text before and after the first `separator`.
#[inline(never)]
pub(crate) fn cut(text: &str, separator: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|byte| byte == separator)?;
    Some((slice(text, 0, at), tail(text, at + 1)))
}

/// The leading bytes that pass `test`, and the rest.
#[inline(never)]
pub(crate) fn take_while(text: &str, test: fn(&u8) -> bool) -> (&str, &str) {
    let end = text.bytes().take_while(test).count();
    (slice(text, 0, end), tail(text, end))
}

pub(crate) struct Split<'a> {
    rest: Option<&'a str>,
    separator: u8,
}

impl<'a> Iterator for Split<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest?;
        let parts = cut(rest, self.separator);
        self.rest = parts.map(|(_, rest)| rest);
        Some(parts.map_or(rest, |(first, _)| first))
    }
}

pub(crate) fn split(text: &str, separator: u8) -> Split<'_> {
    Split { rest: Some(text), separator }
}

/// The trimmed field at `index`, or nothing.
pub(crate) fn field(text: &str, separator: u8, index: usize) -> &str {
    trim(split(text, separator).nth(index).unwrap_or(""))
}

/// Trimmed lines, each with its offset. LF, CRLF and CR all end a line.
pub(crate) struct Lines<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = (usize, &'a str);

    #[inline(never)]
    fn next(&mut self) -> Option<Self::Item> {
        let start = self.at;
        let (line, rest) = take_while(tail(self.text, start), |byte| !matches!(byte, b'\n' | b'\r'));
        self.at += line.len() + if after(rest, "\r\n").is_some() { 2 } else { 1 };
        (start < self.text.len()).then(|| (start, trim(line)))
    }
}

pub(crate) fn lines(text: &str) -> Lines<'_> {
    Lines { text, at: 0 }
}

#[inline(never)]
pub(crate) fn push_char(out: &mut String, character: char) {
    out.push(character);
}

#[inline(never)]
pub(crate) fn push(out: &mut String, text: &str) {
    out.push_str(text);
}

#[inline(never)]
pub(crate) fn push_all(out: &mut String, parts: &[&str]) {
    for part in parts {
        push(out, part);
    }
}

#[inline(never)]
pub(crate) fn concat(parts: &[&str]) -> String {
    let mut out = String::new();
    push_all(&mut out, parts);
    out
}

#[inline(never)]
pub(crate) fn owned(text: &str) -> String {
    concat(&[text])
}

#[inline(never)]
pub(crate) fn lowercase(text: &str) -> String {
    let mut out = owned(text);
    out.make_ascii_lowercase();
    out
}

pub(crate) fn replace(mut text: &str, from: &str, to: &str) -> String {
    let mut out = String::new();
    while let Some(at) = find(text.as_bytes(), from) {
        push_all(&mut out, &[slice(text, 0, at), to]);
        text = tail(text, at + from.len());
    }
    push(&mut out, text);
    out
}

/// Appends `template` with each `%` replaced by the next of `numbers`.
#[inline(never)]
pub(crate) fn push_numbers(out: &mut String, template: &str, numbers: &[i32]) {
    let mut numbers = numbers.iter();
    for part in split(template, b'%') {
        push(out, part);
        let Some(&number) = numbers.next() else { continue };
        if number < 0 {
            push(out, "-");
        }
        let magnitude = number.unsigned_abs();
        let mut place = 1;
        while magnitude / place >= 10 {
            place *= 10;
        }
        while place > 0 {
            push_char(out, char::from(b'0' + (magnitude / place % 10) as u8));
            place /= 10;
        }
    }
}

pub(crate) fn numbered(template: &str, numbers: &[i32]) -> String {
    let mut out = String::new();
    push_numbers(&mut out, template, numbers);
    out
}

pub(crate) fn digits(number: i32) -> String {
    numbered("%", &[number])
}

/// The nearest count of hundredths, held to a range in which sums cannot overflow.
pub(crate) fn in_hundredths(value: f64) -> i32 {
    ((value * 100.0 + if value < 0.0 { -0.5 } else { 0.5 }) as i32).clamp(-2_000_000_000, 2_000_000_000)
}

/// A count of hundredths as a decimal without trailing zeros.
pub(crate) fn hundredths(value: i32) -> String {
    let (whole, tenths, last) = ((value / 100).abs(), (value / 10 % 10).abs(), (value % 10).abs());
    let mut out = owned(if value < 0 { "-" } else { "" });
    match (tenths, last) {
        (0, 0) => push_numbers(&mut out, "%", &[whole]),
        (_, 0) => push_numbers(&mut out, "%.%", &[whole, tenths]),
        _ => push_numbers(&mut out, "%.%%", &[whole, tenths, last]),
    }
    out
}

/// The number that `text` starts with, and the rest. Nine digits at most, so that sums cannot overflow.
pub(crate) fn leading_integer(text: &str) -> Option<(i32, &str)> {
    let (digits, rest) = take_while(text, u8::is_ascii_digit);
    let value = || digits.bytes().fold(0, |sum, digit| sum * 10 + i32::from(digit - b'0'));
    (1..=9).contains(&digits.len()).then(|| (value(), rest))
}

/// `text` as an unsigned whole number.
pub(crate) fn integer(text: &str) -> Option<i32> {
    leading_integer(text).filter(|(_, rest)| rest.is_empty()).map(|(value, _)| value)
}

/// The signed decimal that `text` starts with, and the rest.
pub(crate) fn leading_real(text: &str) -> Option<(f64, &str)> {
    let (whole, rest) = take_while(after_any(text, "+|-").unwrap_or(text), u8::is_ascii_digit);
    let (fraction, rest) = match after(rest, ".").map(|rest| take_while(rest, u8::is_ascii_digit)) {
        Some((fraction, rest)) if !fraction.is_empty() => (fraction, rest),
        _ => ("", rest),
    };
    let (mut value, mut divisor) = (0.0, if after(text, "-").is_some() { -1.0 } else { 1.0 });
    for digit in whole.bytes() {
        value = value * 10.0 + f64::from(digit - b'0');
    }
    for digit in fraction.bytes().take(9) {
        value = value * 10.0 + f64::from(digit - b'0');
        divisor *= 10.0;
    }
    (!whole.is_empty() && value.is_finite()).then_some((value / divisor + 0.0, rest))
}

pub(crate) fn real(text: &str) -> Option<f64> {
    leading_real(text).filter(|(_, rest)| rest.is_empty()).map(|(value, _)| value)
}

/// The offset of the first byte at or after `from` that, masked, equals `pattern`; else the length.
/// Reads eight bytes at a time, because comments are most of a large file.
#[inline(always)]
pub(crate) fn scan(bytes: &[u8], mut from: usize, mask: u8, pattern: u8) -> usize {
    const ONES: u64 = u64::MAX / 255;
    while let Some(chunk) = bytes.get(from..).and_then(<[u8]>::first_chunk::<8>) {
        let word = (u64::from_le_bytes(*chunk) & (ONES * u64::from(mask))) ^ (ONES * u64::from(pattern));
        let zeros = word.wrapping_sub(ONES) & !word & (ONES << 7);
        if zeros != 0 {
            return from + (zeros.trailing_zeros() / 8) as usize;
        }
        from += 8;
    }
    while from < bytes.len() && bytes[from] & mask != pattern {
        from += 1;
    }
    from.min(bytes.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_and_written() {
        assert_eq!(real("-6.50"), Some(-6.5));
        assert_eq!(real("105.6"), Some(105.6));
        assert_eq!(real("6."), None);
        assert_eq!(integer("1234567890"), None);
        assert_eq!([hundredths(-50), hundredths(375), hundredths(700)], ["-0.5", "3.75", "7"]);
        assert_eq!(numbered("%,%", &[i32::MIN, 0]), "-2147483648,0");
    }

    #[test]
    fn scan_finds_a_byte_at_every_offset() {
        for at in 0..20 {
            let mut bytes = [0xe5; 20];
            bytes[at] = b']';
            assert_eq!(scan(&bytes, 0, 0xff, b']'), at);
            assert_eq!(scan(&bytes, at + 1, 0xff, b']'), 20);
        }
    }
}
