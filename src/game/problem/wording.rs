//! Whether a problem's words would still be true on a turned board, or with the colours swapped.
//! It errs towards no: a problem that is left alone does no harm.

use crate::text::{contains_any, split_while, starts_with_any};

/// What a text would be false without.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub(super) struct Needs {
    pub places: bool,
    pub colors: bool,
}

// Words in Latin letters count if they begin so.
const PLACE_WORDS: &[&str] = &[
    "left", "right", "top", "bottom", "up", "down", "low", "high", "above", "below", "north", "south",
    "east", "west", "horiz", "vertic", "column", "row", "clockwise", "links", "recht", "oben", "unten",
];
const COLOR_WORDS: &[&str] =
    &["black", "white", "blk", "wht", "dark", "light", "schwarz", "weis", "noir", "blan", "negr"];
const PLACE_SIGNS: &[&str] = &[
    "の一", "の二", "の三", "の四", "の五", "の六", "の七", "の八", "の九", "の十", "左", "右", "上", "下",
    "东", "東", "西", "南", "北", "横", "橫", "縦", "竖", "豎", "←", "→", "↑", "↓", "좌", "우상", "우하",
    "우변", "우측", "상변", "하변", "왼", "오른", "위", "아래",
];
/// The last few go with a colour that is a person's.
const COLOR_SIGNS: &[&str] = &[
    "黑", "黒", "白", "흑", "백", "검", "흰", "くろ", "しろ", "クロ", "シロ", "●", "○", "(Black", "(White",
    "Mr", "Ms", " belt",
];
/// A sentence with none of these may be in any language.
const ENGLISH: &[&str] = &[
    "black", "white", "the", "you", "this", "that", "and", "with", "but", "not", "play", "kill", "live",
    "correct", "wrong", "good", "well", "try",
];

/// What a word becomes with the colours swapped, if it is no more than a colour.
fn other_color(word: &str) -> Option<&'static str> {
    const PAIRS: &[&str] = &["Black", "White", "black", "white", "BLACK", "WHITE"];
    Some(PAIRS[PAIRS.iter().position(|color| *color == word)? ^ 1])
}

/// Adds what `text` needs, and returns it with its English colours swapped.
pub(super) fn read(text: &str, is_prose: bool, needs: &mut Needs) -> String {
    let mut rest = text;
    let mut swapped = String::new();
    let mut words = 0;
    let mut is_english = false;
    while !rest.is_empty() {
        let (word, after_word) = split_while(rest, char::is_ascii_alphanumeric);
        let (gap, next) = split_while(after_word, |c| !c.is_ascii_alphanumeric());
        let lower = &word.to_ascii_lowercase();
        let other = other_color(word);
        let (letters, number) = split_while(lower, char::is_ascii_alphabetic);
        // As in Q16, Q-16, 16の四 or 17-4. The 2-1 point is one in any corner.
        let is_paired = gap == "-" && next.starts_with(|first: char| first.is_ascii_digit());
        let is_point = match (letters.len(), number.len()) {
            (1, digits) => digits > 0 || is_paired,
            (0, 1..) => starts_with_any(gap, &["の", "之", "路", ","]) || (is_paired && number.len() > 1),
            _ => false,
        };
        // RIGHT is a sign for programs.
        needs.places |= is_point
            || matches!(word.as_bytes(), [b'N' | b'S', b'E' | b'W'])
            || (word != "RIGHT" && starts_with_any(lower, PLACE_WORDS));
        needs.colors |= matches!(letters.as_bytes(), [b'b' | b'w'])
            || (other.is_none() && starts_with_any(lower, COLOR_WORDS));
        words += u32::from(letters.len() > 1);
        is_english |= ENGLISH.contains(&lower.as_str());
        swapped.push_str(other.unwrap_or(word));
        swapped.push_str(gap);
        rest = next;
    }
    // From accented Latin to Vietnamese, by the first byte in UTF-8; and full-width letters and digits.
    let has_other_script = text.bytes().any(|byte| (0xc3..=0xe1).contains(&byte))
        || text.as_bytes().windows(3).any(|bytes| matches!(bytes, [0xef, 0xbc, 0x90..=0x99]));
    let is_unknown = has_other_script || (is_prose && words > 1 && !is_english);
    needs.places |= is_unknown || contains_any(text, PLACE_SIGNS);
    needs.colors |= is_unknown || contains_any(text, COLOR_SIGNS);
    swapped
}

#[test]
fn what_texts_need() {
    for (text, places, colors) in [
        ("Black to play. The 2-1 point is vital; see A.", false, false),
        ("RIGHT", false, false),
        ("Ko", false, false),
        ("Save the group on the left.", true, false),
        ("That's right", true, false),
        ("White answers at c18.", true, false),
        ("Live in the NE corner.", true, false),
        ("Play on the lowest line.", true, false),
        ("Try C-1 and 2-2.", true, false),
        ("The vital point is 17-4.", true, false),
        ("十七の四が急所", true, false),
        ("Shusaku (Black) found the answer.", false, true),
        ("A problem by Mr White for the club.", false, true),
        ("Blk to play", false, true),
        ("W lives, and B dies.", false, true),
        ("The blacks die", false, true),
        ("黑先活", false, true),
        ("右上の石", true, false),
        ("17の四が急所", true, false),
        ("Ｑ１６", true, true),
        ("흑선 백사", false, true),
        ("좌상귀", true, false),
        ("正解", false, false),
        ("Zwart is aan zet", true, true),
        ("Noir", false, true),
        ("Ход чёрных", true, true),
        ("ดำเดิน", true, true),
    ] {
        let mut needs = Needs::default();
        read(text, true, &mut needs);
        assert_eq!(needs, Needs { places, colors }, "{text}");
    }
    assert_eq!(read("Black kills white's 碁.", true, &mut Needs::default()), "White kills black's 碁.");
}
