//! Picks the charset under which some bytes are the least surprising text.
//!
//! Costs are rough bits of information. Each legacy charset keeps its common characters in known rows,
//! which does most of the work; short lists of the commonest characters settle the rest.

use super::labels::{Charset, DETECTABLE, Family};
use super::languages::{CENTRAL, COMMON, EVERYWHERE, WESTERN, alphabet_cost, small, syllable_cost};
use super::mend::{length_with_lost_bytes, mend};
use super::platform;

const SAMPLE_BYTES: usize = 2000;
const ASCII_COST: i32 = 4;
const MALFORMED_COST: i32 = 28;

/// A character with a `?` in it is malformed in a way that chance seldom gives.
const LOST_BYTES_COST: i32 = 14;

pub(super) struct Judge {
    /// For each character of the basic plane, how many bits cheaper it is than its row.
    discounts: Vec<u8>,
}

impl Judge {
    pub fn new() -> Self {
        let mut discounts = vec![0; 0x10000];
        for (characters, discount) in [(COMMON, 4), (EVERYWHERE, 7)] {
            for character in characters.chars() {
                // Hangul has far fewer syllables in daily use than Chinese has characters.
                discounts[character as u16 as usize] = discount + if character >= '가' { 2 } else { 0 };
            }
        }
        Self { discounts }
    }

    /// `favoured` wins unless another charset is clearly better.
    pub fn choose(&self, bytes: &[u8], favoured: Option<&Charset>) -> Charset {
        let sample = sample(bytes);
        let mut best = Charset::named("utf-8");
        let mut least = i32::MAX;
        let is_utf8 = std::str::from_utf8(bytes).is_ok();
        match favoured {
            None if is_utf8 => return best,
            Some(charset) if charset.family == Family::Other => {
                return if is_utf8 { best } else { charset.clone() };
            }
            Some(charset) if charset.family == Family::Utf8 && is_utf8 => return best,
            Some(charset) => {
                let cost = self.cost(&sample, charset.family, &charset.name);
                (best, least) = (charset.clone(), cost * 13 / 16 - 12);
            }
            None => {}
        }
        // Nothing could beat it, and a collection has thousands of games to judge.
        let floor = sample.iter().filter(|byte| !byte.is_ascii()).count() as i32 * 3;
        for (family, name) in DETECTABLE {
            if least < floor && !(is_utf8 && family == Family::Utf8) {
                break;
            }
            let cost = self.cost(&sample, family, name);
            if cost < least {
                (best, least) = (Charset::named(name), cost);
            }
        }
        best
    }

    /// Relative to a reading in which every ASCII byte stands for itself.
    fn cost(&self, sample: &[u8], family: Family, name: &str) -> i32 {
        let unmended = sample;
        let sample = mend(sample, family);
        let mut cost = -ASCII_COST * sample.iter().filter(|byte| byte.is_ascii()).count() as i32;
        cost += match family {
            // These are the least met with in records.
            Family::EucJp | Family::Cyrillic => 5,
            Family::Central => 2,
            Family::Utf8 => {
                let count = |test: fn(&[u8]) -> bool| {
                    (0..unmended.len()).filter(|at| test(&unmended[*at..])).count() as i32
                };
                // Damage that an earlier program wrote down as U+FFFD is itself sound UTF-8.
                -MALFORMED_COST * count(|bytes| bytes.starts_with("\u{fffd}".as_bytes()))
                    - (MALFORMED_COST - LOST_BYTES_COST)
                        * count(|bytes| length_with_lost_bytes(bytes).is_some())
            }
            _ => 0,
        };
        let mut bytes = sample.iter();
        while let Some(&byte) = bytes.next() {
            if family.is_lead(byte) {
                cost += row_cost(family, byte, bytes.next().copied().unwrap_or(0));
            }
        }
        let (text, mut previous): (Vec<char>, _) = (platform::decode(name, &sample).chars().collect(), ' ');
        for &character in &text {
            cost += character_cost(family, previous, character);
            cost += match self.discounts.get(character as usize) {
                Some(0) if ('가'..='힣').contains(&character) => syllable_cost(character),
                discount => -i32::from(*discount.unwrap_or(&0)),
            };
            previous = character;
        }
        cost + match family {
            Family::Western => alphabet_cost(&text, WESTERN),
            Family::Central => alphabet_cost(&text, CENTRAL),
            _ => 0,
        }
    }
}

/// The bytes that are not ASCII, each with its neighbours.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let is_high = |at: usize| bytes.get(at).is_some_and(|byte| !byte.is_ascii());
    let mut sample = Vec::new();
    for (at, byte) in bytes.iter().enumerate() {
        if is_high(at)
            || is_high(at + 1)
            || is_high(at.wrapping_sub(1))
            || *byte == b'?' && is_high(at.wrapping_sub(2))
        {
            sample.push(*byte);
        } else if sample.len() > SAMPLE_BYTES {
            break;
        } else if sample.last() != Some(&b' ') {
            sample.push(b' ');
        }
        if sample.len() > 2 * SAMPLE_BYTES {
            break;
        }
    }
    sample
}

fn row_cost(family: Family, lead: u8, trail: u8) -> i32 {
    use Family::*;
    match (family, lead) {
        (ShiftJis, 0x81..=0x83) => 10,
        (ShiftJis, 0x88..=0x98) => 13,
        (ShiftJis, 0x99..=0xea) => 18,
        (Big5, 0xa1) => 12,
        (Big5, 0xa4..=0xc6) => 13,
        (Big5, 0xa2..=0xf9) => 19,
        (ShiftJis | Big5, _) => 22,
        // Traditional characters, which mainland programs write in GBK.
        (Gb, _) if lead < 0xa1 || trail < 0xa1 => 17,
        _ if lead < 0xa1 || trail < 0xa1 => 20,
        (EucJp, 0xa4 | 0xa5) => 9,
        (_, 0xa1 | 0xa3) => 11,
        (Gb, 0xb0..=0xd7) | (EucJp, 0xb0..=0xcf) => 13,
        (EucKr, 0xb0..=0xc8) => 14,
        (EucKr, 0xca..) => 16,
        _ => 17,
    }
}

fn character_cost(family: Family, previous: char, character: char) -> i32 {
    let is_upper = |letter| matches!(letter, 'А'..='Я' | 'Ё') || small(letter) != letter;
    let is_lower = |letter| {
        matches!(letter, 'a'..='z' | 'ß'..='ö' | 'ø'..='ž' | 'а'..='я' | 'ё' | 'є' | 'і' | 'ї')
            && !is_upper(letter)
    };
    let after_latin = previous.is_ascii_alphabetic();
    let after_other = !previous.is_ascii();
    // Scripts other than Latin seldom touch a Latin letter.
    let mixed_script_cost = match family {
        Family::Cyrillic => 8,
        Family::Western | Family::Central | Family::Utf8 => 0,
        _ if previous.is_ascii_lowercase() || character.is_ascii_lowercase() => 4,
        _ => 2,
    };
    if character.is_ascii() {
        return ASCII_COST
            + if character.is_ascii_alphabetic() && after_other { mixed_script_cost } else { 0 };
    }
    let cost = match (family, character) {
        (_, '\u{fffd}' | '\u{80}'..='\u{9f}') => MALFORMED_COST,
        (Family::Utf8, '\u{a0}'..='\u{17f}' | 'Ѐ'..='ѿ') => 5,
        (Family::Utf8, ..'\u{800}') => 14,
        (Family::Utf8, _) => 11,
        (Family::Western | Family::Central | Family::Cyrillic, _) => {
            let cost = match character {
                'а' | 'е' | 'и' | 'н' | 'о' | 'р' | 'с' | 'т' | 'в' | 'л' | 'к' => 4,
                _ if is_lower(character) => 6,
                _ if is_upper(character) => 7 + if is_lower(previous) { 7 } else { 0 },
                '¿' | '¡' if !after_latin => 7,
                '\u{a0}' | '«' | '»' | '’' => 6,
                '°' | '©' | 'º' | 'ª' | '·' | '–'..='…' => 9,
                _ => 13,
            };
            cost + match family {
                _ if !after_other || matches!((previous, character), ('«', '\u{a0}') | ('\u{a0}', '»')) => {
                    0
                }
                Family::Western => 6,
                Family::Central if is_lower(character) => 2,
                Family::Central => 6,
                _ => 0,
            }
        }
        (Family::ShiftJis, 'ｦ'..='ﾟ') => 10,
        (Family::ShiftJis, '｡'..='･') => 14,
        (_, '€') => 16,
        _ => 0,
    };
    cost + if after_latin { mixed_script_cost } else { 0 }
}
