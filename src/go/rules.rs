//! The rule sets, as far as they differ in play and in counting, and how records name them.

use super::Color;
use crate::constants::rule_sets;

/// What counts besides the points that a player surrounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "lowercase"))]
pub enum Scoring {
    /// Prisoners.
    Territory,
    /// Living stones.
    Area,
}

/// Which surrounded points do not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tax {
    None,
    /// The eyes of groups in seki.
    Seki,
    /// Those, and two points of every other group.
    All,
}

/// What N handicap stones cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Compensation {
    Zero,
    N,
    NMinusOne,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    /// The usual name. Rules that are spelled out have none.
    pub name: Option<&'static str>,
    pub scoring: Scoring,
    pub tax: Tax,
    /// Whether the first to pass gets half a point.
    pub has_button: bool,
    /// Without komi, that is whoever has the handicap or the first move.
    pub komi_giver_wins_ties: bool,
    /// In hundredths of a point, if the rules spell it out.
    pub komi: Option<i32>,
    suicide: bool,
    compensation: Compensation,
}

const JAPANESE: Rules = Rules {
    name: Some(rule_sets::JAPANESE.name),
    scoring: Scoring::Territory,
    tax: Tax::Seki,
    has_button: false,
    komi_giver_wins_ties: false,
    komi: None,
    suicide: false,
    compensation: Compensation::Zero,
};
const AREA: Rules = Rules { name: None, scoring: Scoring::Area, tax: Tax::None, ..JAPANESE };
const KOREAN: Rules = Rules { name: Some(rule_sets::KOREAN.name), ..JAPANESE };
const CHINESE: Rules = Rules { name: Some(rule_sets::CHINESE.name), compensation: Compensation::N, ..AREA };
/// Counted by area, which its pass stones make equal to counting by territory.
const AGA: Rules = Rules { name: Some(rule_sets::AGA.name), compensation: Compensation::NMinusOne, ..AREA };
const NEW_ZEALAND: Rules = Rules { name: Some(rule_sets::NEW_ZEALAND.name), suicide: true, ..AREA };
const ING: Rules =
    Rules { name: Some(rule_sets::ING.name), suicide: true, komi_giver_wins_ties: true, ..CHINESE };
const TROMP_TAYLOR: Rules = Rules { name: Some(rule_sets::TROMP_TAYLOR.name), suicide: true, ..AREA };
const STONE_SCORING: Rules = Rules { name: Some(rule_sets::STONE_SCORING.name), tax: Tax::All, ..AREA };
const ANCIENT_TERRITORY: Rules =
    Rules { name: Some(rule_sets::ANCIENT_TERRITORY.name), tax: Tax::All, ..JAPANESE };

/// Each with the words that stand for it alone, and what gives it away among other letters.
const SPELLINGS: [(Rules, &[&str], &[&str]); 9] = [
    (STONE_SCORING, &[], &["stonescoring", "ancientarea", "oldchinese", "ancientchinese", "明清"]),
    (ANCIENT_TERRITORY, &["tang"], &["ancientterritory", "唐宋"]),
    (JAPANESE, &["jp", "jpn", "ja"], &["japan", "nihon", "日本", "日式", "일본"]),
    (KOREAN, &["kr", "kor"], &["korea", "韓国", "韓國", "韩国", "한국"]),
    (CHINESE, &["cn", "zh", "chn"], &["chinese", "china", "中国", "中國", "중국"]),
    (AGA, &["aga", "agabutton", "us", "bga"], &["american", "british", "french"]),
    (NEW_ZEALAND, &["nz"], &["zealand"]),
    (ING, &["ing", "goe"], &["应氏", "應氏", "応氏", "응씨"]),
    (TROMP_TAYLOR, &["tt"], &["tromp"]),
];

const GROUP_TAX: [&str; 4] = ["grouptax", "还棋头", "還棋頭", "切り賃"];

impl Default for Rules {
    fn default() -> Self {
        JAPANESE
    }
}

impl Rules {
    /// The rules that an `RU` value names or spells out.
    pub fn named(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        Self::spelled_out(&text).or_else(|| Self::by_name(&text))
    }

    fn by_name(text: &str) -> Option<Self> {
        // "Ing ko rule" is Ing's, and a record that only speaks of a ko is not Korean.
        if text == "ko" {
            return Some(KOREAN);
        }
        let letters = text.replace([' ', '-', '_'], "");
        let has_part = |parts: &[&str]| parts.iter().any(|part| letters.contains(part));
        let has_word =
            |words: &[&str]| text.split(|c: char| !c.is_ascii_alphabetic()).any(|word| words.contains(&word));
        let by_part = SPELLINGS.iter().find(|(_, _, parts)| has_part(parts));
        let mut rules = by_part.or_else(|| SPELLINGS.iter().find(|(_, words, _)| has_word(words)))?.0;
        let is_denied = has_word(&["no", "without"]);
        if has_part(&GROUP_TAX) && !is_denied {
            rules = if rules.scoring == Scoring::Area { STONE_SCORING } else { ANCIENT_TERRITORY };
        }
        if has_part(&["button"]) && !is_denied {
            rules = Self { name: None, has_button: true, ..rules };
        }
        Some(rules)
    }

    /// KataGo's `koSIMPLEscoreAREAtaxNONEsui0`, or its JSON, which KaTrain writes.
    /// Without their punctuation, both are a run of keys and values.
    fn spelled_out(text: &str) -> Option<Self> {
        let bare = text.replace(|c: char| c.is_whitespace() || "{}\"',:\\".contains(c), "");
        let mut rest = bare.as_str();
        let mut rules = Self { name: None, ..TROMP_TAYLOR };
        let mut scoring = (text.starts_with('{') && !bare.is_empty()).then_some(Scoring::Area);
        let mut tax = None;
        while !rest.is_empty() {
            let rest = &mut rest;
            if take_key(rest, &["komi"]) {
                rules.komi = Some(take_hundredths(rest)?);
            } else if take_key(rest, &["ko"]) {
                take_key(rest, &["simple", "positional", "situational", "spight"]).then_some(())?;
            } else if take_key(rest, &["scoring", "score"]) {
                scoring = Some(take(rest, &[("area", Scoring::Area), ("territory", Scoring::Territory)])?);
            } else if take_key(rest, &["tax"]) {
                tax = Some(take(rest, &[("none", Tax::None), ("seki", Tax::Seki), ("all", Tax::All)])?);
            } else if take_key(rest, &["suicide", "sui"]) {
                rules.suicide = take(rest, &FLAGS)?;
            } else if take_key(rest, &["hasbutton", "button"]) {
                rules.has_button = take(rest, &FLAGS)?;
            } else if take_key(rest, &["whitehandicapbonus", "whb"]) {
                rules.compensation = take(rest, &COMPENSATIONS)?;
            } else if take_key(rest, &["friendlypassok", "fpok"]) {
                take(rest, &FLAGS)?;
            } else {
                return None;
            }
        }
        rules.scoring = scoring?;
        rules.tax = tax.unwrap_or(if rules.scoring == Scoring::Area { Tax::None } else { Tax::Seki });
        Some(rules)
    }

    /// Whether a move may take the last liberty of its own chain.
    pub fn allows_suicide(self) -> bool {
        self.suicide
    }

    /// The points that the opponent gets for a player's handicap stones.
    pub fn compensation(self, handicap: u32) -> u32 {
        match self.compensation {
            // A handicap of one places no stone.
            _ if handicap < 2 => 0,
            Compensation::Zero => 0,
            Compensation::N => handicap,
            Compensation::NMinusOne => handicap - 1,
        }
    }
}

const FLAGS: [(&str, bool); 4] = [("0", false), ("1", true), ("false", false), ("true", true)];
const COMPENSATIONS: [(&str, Compensation); 3] =
    [("0", Compensation::Zero), ("n-1", Compensation::NMinusOne), ("n", Compensation::N)];

/// Takes the first of `words` that `text` starts with off it, and gives its meaning.
fn take<T: Copy>(text: &mut &str, words: &[(&str, T)]) -> Option<T> {
    words.iter().find(|(word, _)| take_key(text, &[word])).map(|(_, meaning)| *meaning)
}

fn take_key(text: &mut &str, keys: &[&str]) -> bool {
    let rest = keys.iter().find_map(|key| text.strip_prefix(key));
    *text = rest.unwrap_or(text);
    rest.is_some()
}

fn take_hundredths(text: &mut &str) -> Option<i32> {
    let (number, rest) = crate::decimal::leading_real(text)?;
    *text = rest;
    Some(crate::decimal::in_hundredths(number))
}

/// A record's komi, from and to hundredths. Chinese records give it in stones, each worth two points,
/// and the quarters give that away. It is negative once the colours have been swapped.
pub(crate) fn komi_in_points(komi: i32) -> i32 {
    if matches!(komi.unsigned_abs(), 225 | 275 | 325 | 375) { komi * 2 } else { komi }
}

/// How a game starts, as far as that shows who has the handicap.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Start {
    /// How many black and how many white stones are set up before the first move.
    pub stones: [usize; 2],
    /// Who makes the first move, or else whom `PL` names.
    pub first: Option<Color>,
    /// The record's own, in hundredths.
    pub komi: i32,
}

impl Start {
    /// Who has the stones that `HA` counts. It is White in a record whose colours were swapped.
    ///
    /// 1. If only one colour is set up, it is that one.
    /// 2. If nothing is set up, it is whoever moves first, and so places the stones freely.
    /// 3. If both are set up, it is whoever gives komi; without komi, whoever has more stones; and
    ///    failing that, whoever does not play first.
    ///
    /// Each of these changes sides with the colours. Where there is no sign at all, it is Black,
    /// so a swap must then write `PL`.
    pub fn handicap_holder(self) -> Color {
        let black_if = |is_black| if is_black { Color::Black } else { Color::White };
        match self.stones {
            [0, 0] => self.first.unwrap_or(Color::Black),
            [black, 0] | [black @ 0, _] => black_if(black > 0),
            _ if self.komi != 0 => black_if(self.komi > 0),
            [black, white] if black != white => black_if(black > white),
            _ => self.first.map_or(Color::Black, Color::opponent),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_are_known_by_their_spellings() {
        for (spellings, name, compensation, suicide) in [
            ("Japanese|JPN|jp|日本|Japanese, no group tax", "Japanese", 0, false),
            ("Korean|ko", "Korean", 0, false),
            ("chinese|cn|zh|中国规则|Chinese (area)|Chinese-OGS", "Chinese", 4, false),
            ("AGA|us|AGA (Area)|aga-territory", "AGA", 3, false),
            ("NZ|New Zealand|NewZealand", "NZ", 0, true),
            ("Ing|Ing Goe|GOE|Ing ko rule", "Ing", 4, true),
            ("tromp-taylor|TrompTaylor|tt", "Tromp-Taylor", 0, true),
            ("stone_scoring|StoneScoring|ancient-area|Old Chinese", "Stone scoring", 0, false),
            ("ancient_territory|Tang (Japanese + group tax)", "Ancient territory", 0, false),
        ] {
            for spelling in spellings.split('|').chain([name]) {
                let rules = Rules::named(spelling).unwrap();
                let found = (rules.name, rules.compensation(4), rules.allows_suicide());
                assert_eq!(found, (Some(name), compensation, suicide), "{spelling}");
            }
        }
        assert_eq!(CHINESE.compensation(1), 0);
        assert_eq!(Rules::named("aga-button"), Some(Rules { name: None, has_button: true, ..AGA }));
    }

    #[test]
    fn other_words_name_no_rules() {
        for text in ["", "{}", "Uchikomi", "Pair go", "no ko threats", "komi 6.5", "scoreAREAtaxHALF"] {
            assert_eq!(Rules::named(text), None, "{text}");
        }
    }

    #[test]
    fn rules_may_be_spelled_out() {
        let button = Rules { name: None, has_button: true, ..AGA };
        for (text, expected) in [
            ("koPOSITIONALscoreAREAtaxNONEsui1", TROMP_TAYLOR),
            ("koSIMPLEscoreTERRITORYtaxSEKIsui0", JAPANESE),
            ("koSIMPLEscoreTERRITORYsui0", JAPANESE),
            ("koSIMPLEscoreAREAtaxALLsui0fpok1", STONE_SCORING),
            ("koSIMPLEscoreAREAtaxNONEsui0whbNfpok1komi-7.5", Rules { komi: Some(-750), ..CHINESE }),
            ("koSITUATIONALscoreAREAtaxNONEsui0button1whbN-1", button),
            (r#"{"hasButton": true, "suicide": false, "whiteHandicapBonus": "N-1"}"#, button),
            (r#"{"ko":"SIMPLE","scoring":"TERRITORY","tax":"ALL","suicide":false}"#, ANCIENT_TERRITORY),
        ] {
            assert_eq!(Rules::named(text), Some(Rules { name: None, ..expected }), "{text}");
        }
    }

    #[test]
    fn komi_in_stones_is_doubled_either_way() {
        assert_eq!([375, -375, 650, i32::MIN].map(komi_in_points), [750, -750, 650, i32::MIN]);
    }

    #[test]
    fn the_handicap_changes_sides_with_the_colours() {
        for (stones, first, komi) in [
            ([2, 0], Color::White, -550),
            ([0, 0], Color::Black, 50),
            ([8, 9], Color::Black, 50),
            ([9, 8], Color::Black, 0),
            ([9, 9], Color::White, 0),
        ] {
            let start = Start { stones, first: Some(first), komi };
            let swapped =
                Start { stones: [stones[1], stones[0]], first: Some(first.opponent()), komi: -komi };
            assert_eq!([start, swapped].map(Start::handicap_holder), [Color::Black, Color::White]);
        }
    }
}
