//! The rule sets, as far as they differ in counting.

use crate::Error;
use crate::text::{contains_any, in_hundredths, lowercase, split, trim};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rules {
    Japanese,
    Korean,
    Chinese,
    /// Counted by area, which its pass stones make equal to counting by territory.
    Aga,
    NewZealand,
    Ing,
    TrompTaylor,
}

/// Each with its name, the words that stand for it alone, and what gives it away inside other words.
const SPELLINGS: [(Rules, &str, &str, &str); 7] = [
    (Rules::Japanese, "Japanese", "jp|jpn|ja", "japan|nihon|日本|日式|일본"),
    (Rules::Korean, "Korean", "ko|kr|kor", "korea|韓国|韓國|韩国|한국"),
    (Rules::Chinese, "Chinese", "cn|zh|chn", "chinese|china|中国|中國|중국"),
    (Rules::Aga, "AGA", "aga|us|bga", "american|british|french"),
    (Rules::NewZealand, "NZ", "nz", "zealand"),
    (Rules::Ing, "Ing", "ing|goe", "应氏|應氏|応氏|응씨"),
    (Rules::TrompTaylor, "Tromp-Taylor", "tt", "tromp"),
];

impl Rules {
    fn named(text: &str) -> Option<Self> {
        let text = lowercase(trim(text));
        let has_word = |words| {
            let is_listed = |word: &[u8]| split(words, b'|').any(|listed| listed.as_bytes() == word);
            text.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).any(is_listed)
        };
        // "Ing ko rule" is Ing's, and a record that only speaks of a ko is not Korean.
        let is_meant = |rules, words| match rules {
            Self::Korean => split(words, b'|').any(|word| word == text),
            _ => has_word(words),
        };
        let by_name = SPELLINGS.iter().find(|(.., parts)| contains_any(&text, parts));
        Some(by_name.or(SPELLINGS.iter().find(|(rules, _, words, _)| is_meant(*rules, words)))?.0)
    }

    pub fn name(self) -> &'static str {
        SPELLINGS[self as usize].1
    }

    pub fn counts_area(self) -> bool {
        !matches!(self, Self::Japanese | Self::Korean)
    }

    fn compensation(self, handicap: u32) -> u32 {
        match self {
            // A handicap of one places no stone.
            _ if handicap < 2 => 0,
            Self::Chinese | Self::Ing => handicap,
            Self::Aga => handicap - 1,
            _ => 0,
        }
    }
}

/// The rules and the komi, as a record or a caller gives them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Given<'a> {
    pub rules: Option<&'a str>,
    pub komi: Option<f64>,
}

/// What a game is counted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub rules: Rules,
    /// In hundredths of a point.
    pub komi: i32,
    /// The points that White gets for Black's handicap stones.
    pub compensation: u32,
}

const MOST_POINTS: u32 = 1_000_000;

impl Terms {
    /// What is `asked` overrides the record. It must make sense, whereas a record may say anything.
    pub fn new(recorded: Given, handicap: u32, asked: Given) -> Result<Self, Error> {
        let names = "Japanese, Korean, Chinese, AGA, NZ, Ing or Tromp-Taylor";
        let rules = match asked.rules.filter(|text| Some(*text) != recorded.rules) {
            Some(text) => Rules::named(text).ok_or_else(|| Error::bad_option("rules", text, names))?,
            None => recorded.rules.and_then(Rules::named).unwrap_or(Rules::Japanese),
        };
        let most = f64::from(MOST_POINTS);
        let komi = match asked.komi {
            Some(komi) if komi.abs() <= most => in_hundredths(komi),
            Some(_) => {
                let message = "komi must be a number of points, at most a million either way.";
                return Err(Error::new(crate::ErrorKind::BadOption, &[message]));
            }
            None => in_points(in_hundredths(recorded.komi.unwrap_or(0.0).max(-most).min(most))),
        };
        Ok(Self { rules, komi, compensation: rules.compensation(handicap.min(MOST_POINTS)) })
    }
}

/// Chinese records give komi in stones, each worth two points. The quarters give it away.
fn in_points(komi: i32) -> i32 {
    if matches!(komi, 225 | 275 | 325 | 375) { komi * 2 } else { komi }
}
