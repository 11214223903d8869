//! Whether bytes can be in the charset that a file names. It is believed unless they plainly cannot.

use super::labels::{Charset, Family};
use super::mend::{length_with_lost_bytes, mend};
use super::platform;

const SAMPLE_BYTES: usize = 8000;

/// The first nodes and lines that are not all ASCII. No charset here has `;` or a line feed as a trail byte.
pub(super) fn sample(bytes: &[u8]) -> Vec<u8> {
    let pieces = bytes.split_inclusive(|byte| matches!(byte, b';' | b'\n'));
    let mut sample = Vec::new();
    for piece in pieces.filter(|piece| !piece.is_ascii()) {
        let start = piece.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(40);
        sample.extend(piece[start..].iter().take(SAMPLE_BYTES - sample.len()));
        if sample.len() == SAMPLE_BYTES {
            break;
        }
    }
    sample
}

fn count(text: &str, test: fn(char) -> bool) -> usize {
    text.chars().filter(|character| test(*character)).count()
}

/// In Latin script, what is not ASCII stands alone, but for a pair of small letters or quotation marks, as in `été`.
fn is_unlike_latin(bytes: &[u8], at: usize) -> bool {
    let near = &bytes[at.saturating_sub(2)..bytes.len().min(at + 3)];
    let allowed = if matches!(bytes[at], 0x91..=0x94 | 0xa0 | 0xab | 0xbb | 0xdf..) { 2 } else { 1 };
    !bytes[at].is_ascii() && near.iter().filter(|byte| !byte.is_ascii()).count() > allowed
}

/// A little damage is allowed for, such as a name that was cut off inside a character.
pub(super) fn fits(sample: &[u8], charset: &Charset) -> bool {
    let text = platform::decode(&charset.name, &mend(sample, charset.family));
    let mut broken = count(&text, |character| matches!(character, '\u{fffd}' | '\u{80}'..='\u{9f}'));
    let sound = count(&text, |character| !character.is_ascii()) - broken;
    match charset.family {
        Family::Utf8 => {
            // Damage that an earlier program wrote down, as U+FFFD or with a `?`, is a sign of UTF-8.
            let is_marked = |rest: &[u8]| {
                rest.starts_with("\u{fffd}".as_bytes()) || length_with_lost_bytes(rest).is_some()
            };
            broken = broken.saturating_sub((0..sample.len()).filter(|at| is_marked(&sample[*at..])).count());
            // Two bytes of another charset are often UTF-8 by chance; three seldom are.
            let long = count(&text, |character| character >= '\u{800}' && character != '\u{fffd}');
            let letters = count(&text, |character| matches!(character, 'À'..='ſ' | 'А'..='ё'));
            2 * broken <= 2 * long + letters && 2 * broken <= sound
        }
        // Programs say Latin-1 of any text, and any bytes are valid in it.
        Family::Latin => 2 * (0..sample.len()).filter(|at| is_unlike_latin(sample, *at)).count() <= sound,
        _ => 4 * broken <= sound,
    }
}

/// Whether this UTF-8 is more likely a name in the double-byte charset that the file says it is in.
pub(super) fn is_utf8_by_chance(text: &str, declared: &Charset) -> bool {
    let touches_letter = |pair: &[u8]| {
        (pair[0].is_ascii_alphabetic() && !pair[1].is_ascii())
            || (!pair[0].is_ascii() && pair[1].is_ascii_alphabetic())
    };
    matches!(declared.family, Family::DoubleByte | Family::ShiftJis)
        && count(text, |character| !character.is_ascii()) <= 3
        && count(text, |character| character >= '\u{800}') == 0
        && !text.as_bytes().windows(2).any(touches_letter)
}
