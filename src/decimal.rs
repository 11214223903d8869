//! Numbers as records write them. Unlike `str::parse`, these refuse `inf`, `1e9` and `6.`, and can stop at a unit.

use crate::text::split_while;

/// The nearest count of hundredths, held to a range in which sums cannot overflow.
pub(crate) fn in_hundredths(value: f64) -> i32 {
    ((value * 100.0).round() as i32).clamp(-2_000_000_000, 2_000_000_000)
}

/// A count of hundredths as a decimal without trailing zeros.
pub(crate) fn hundredths(value: i32) -> String {
    let sign = if value < 0 { "-" } else { "" };
    let size = value.unsigned_abs();
    format!("{sign}{}.{:02}", size / 100, size % 100).trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// The number that `text` starts with, and the rest. Nine digits at most, so that sums cannot overflow.
pub(crate) fn leading_integer(text: &str) -> Option<(i32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok().filter(|_| digits.len() <= 9)?, rest))
}

/// `text` as an unsigned whole number.
pub(crate) fn integer(text: &str) -> Option<i32> {
    leading_integer(text).filter(|(_, rest)| rest.is_empty()).map(|(value, _)| value)
}

/// The signed decimal that `text` starts with, and the rest. Places after the ninth are ignored.
pub(crate) fn leading_real(text: &str) -> Option<(f64, &str)> {
    let (whole, rest) = split_while(text.strip_prefix(['+', '-']).unwrap_or(text), char::is_ascii_digit);
    let fraction = rest.strip_prefix('.').map(|rest| split_while(rest, char::is_ascii_digit));
    let (fraction, rest) = fraction.filter(|(digits, _)| !digits.is_empty()).unwrap_or(("", rest));
    let places = &fraction[..fraction.len().min(9)];
    // `parse::<f64>` would add a table of 10 kB, which does not compress, to every page with a game.
    let digits =
        whole.bytes().chain(places.bytes()).fold(0.0, |sum, digit| sum * 10.0 + f64::from(digit - b'0'));
    let divisor = 10_i32.pow(places.len() as u32) * if text.starts_with('-') { -1 } else { 1 };
    // Adding zero turns -0 into 0.
    (!whole.is_empty() && digits.is_finite()).then_some((digits / f64::from(divisor) + 0.0, rest))
}

pub(crate) fn real(text: &str) -> Option<f64> {
    leading_real(text).filter(|(_, rest)| rest.is_empty()).map(|(value, _)| value)
}

#[test]
fn only_plain_decimals_are_read() {
    assert_eq!(["-6.50", "+105.6", "0.1234567899"].map(real), [Some(-6.5), Some(105.6), Some(0.123456789)]);
    assert_eq!(["", "-", "6.", ".5", "inf", "NaN", "1e9", "+-1", &"9".repeat(400)].map(real), [None; 9]);
    assert!(real("-0").unwrap().is_sign_positive());
    assert_eq!(leading_real("6.5目"), Some((6.5, "目")));
    assert_eq!(["", "+1", "-1", "1234567890", "19 "].map(integer), [None; 5]);
    assert_eq!(leading_integer("019x"), Some((19, "x")));
}

#[test]
fn hundredths_have_no_trailing_zeros() {
    assert_eq!([-50, 375, 700, 1000, 5, 0].map(hundredths), ["-0.5", "3.75", "7", "10", "0.05", "0"]);
}
