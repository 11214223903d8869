//! Picks the charset under which some bytes are the least surprising text.
//!
//! Costs are rough bits of information. Each legacy charset keeps its common characters in known rows,
//! which does most of the work; short lists of the commonest characters settle the rest.

use super::Decoder;
use super::labels::{Charset, DETECTABLE, Family};
use super::mend::mend;

const SAMPLE_BYTES: usize = 2000;
const ASCII_COST: i32 = 4;
const MALFORMED_COST: i32 = 28;

/// Ranks, colours and results: in nearly every record.
const EVERYWHERE: &str = "段级級黑黒白胜勝棋碁단급흑백승";
/// Surnames, the words of game details and comments, and everyday characters. Model-written.
const COMMON: &str = "\
    一二三四五六七八九十初第届屆回局期年月日时時分秒目子手半中盘盤先后後本因坊名人王天元圣聖杯赛賽战戰戦决決围圍囲院\
    国國韩韓台大小上下左右角边邊正解失败敗死活劫定石题題問问変变變化图圖参考好不是的了在有这這也就可以要为為我你他们們\
    到说說没如果但地形势勢实實力打提对對方出来來会會能和与成行无無过過着应應时场場位最强強高新生長长家世界全公主次点點\
    李张張刘劉陈陳杨楊黄黃赵趙周吴吳徐孙孫马馬朱胡郭何林罗羅郑鄭梁谢謝宋唐许許常古柯江曹丁范金朴崔申姜安洪柳\
    山田藤井川村野木原佐伊加武宫宮松島岡竹内橋森秀策和明文志平海清云雲龙龍光治昌东東京北南西华華宇俊一郎太雄美\
    谷沢坂尾羽根依紀基直樹敬吾裕夫雅彦浩健信秋春嘉勳勲銘誠淵衛卫廷越耀豪杰傑君輔均辰洋立元芝虎丸達实実\
    のにはをがでとしたていかなすまるりれもこうん。、，\
    가간갈감강개거것게결경계고곳공과관광교구국권규그근기길김까나난남내너노는늘니다달당대더데도돌동되된두둑드들디때또라락\
    람래러런렇레려력로록료류르른를름리린림마만많말맥면명모목무문물미민바박반방배번법변보복본부분불비빈사산살삼상새생서\
    석선설성세소속손송수순스습시식신실심싸아악안않았야약양어언없었에여역연영예오온와완왕요용우운원위유윤으은을음응의이\
    인일임입있자작잡장재저적전점정제조좋좌종주준중지진집차착창처천철청초최추치카태터통투파판패편포프하한할함합해했행허\
    현형호홍화환회후훈희";

pub(super) struct Judge<'a> {
    decoder: &'a dyn Decoder,
    /// For each character of the basic plane, how many bits cheaper it is than its row.
    discounts: Vec<u8>,
}

impl<'a> Judge<'a> {
    pub fn new(decoder: &'a dyn Decoder) -> Self {
        let mut discounts = vec![0; 0x10000];
        for (characters, discount) in [(COMMON, 4), (EVERYWHERE, 7)] {
            for character in characters.chars() {
                // Hangul has far fewer syllables in daily use than Chinese has characters.
                discounts[character as u16 as usize] = discount + if character >= '가' { 2 } else { 0 };
            }
        }
        Self { decoder, discounts }
    }

    /// `favoured` wins unless another charset is clearly better.
    pub fn choose(&self, bytes: &[u8], favoured: Option<&Charset>) -> Charset {
        let sample = sample(bytes);
        let (mut best, mut least) = (Charset::named("utf-8"), i32::MAX);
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
        let sample = mend(sample, family);
        let mut cost = -ASCII_COST * sample.iter().filter(|byte| byte.is_ascii()).count() as i32;
        cost += match family {
            // These are the least met with in records.
            Family::EucJp | Family::Cyrillic => 5,
            // Damage that an earlier program wrote down as U+FFFD is itself sound UTF-8.
            Family::Utf8 => {
                -MALFORMED_COST
                    * sample.windows(3).filter(|bytes| *bytes == "\u{fffd}".as_bytes()).count() as i32
            }
            _ => 0,
        };
        let mut bytes = sample.iter();
        while let Some(&byte) = bytes.next() {
            if family.is_lead(byte) {
                cost += row_cost(family, byte, bytes.next().copied().unwrap_or(0));
            }
        }
        let mut previous = ' ';
        for character in self.decoder.decode(name, &sample).chars() {
            cost += character_cost(family, previous, character);
            cost -= self.discounts.get(character as usize).map_or(0, |discount| i32::from(*discount));
            previous = character;
        }
        cost
    }
}

/// The bytes that are not ASCII, each with its neighbours.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let is_high = |at: usize| bytes.get(at).is_some_and(|byte| !byte.is_ascii());
    let mut sample = Vec::new();
    for (at, byte) in bytes.iter().enumerate() {
        if is_high(at) || is_high(at + 1) || is_high(at.wrapping_sub(1)) {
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
    let is_lower = |letter| matches!(letter, 'a'..='z' | 'ß'..='ÿ' | 'œ' | 'š' | 'ž' | 'а'..='я' | 'ё' | 'є' | 'і' | 'ї');
    let is_upper = |letter| matches!(letter, 'À'..='Þ' | 'Š' | 'А'..='Я' | 'Ё');
    let (after_latin, after_other) = (previous.is_ascii_alphabetic(), !previous.is_ascii());
    // Scripts other than Latin seldom touch a Latin letter.
    let mixed_script_cost = match family {
        Family::Cyrillic => 8,
        Family::Western | Family::Utf8 => 0,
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
        (Family::Western | Family::Cyrillic, _) => {
            let cost = match character {
                'а' | 'е' | 'и' | 'н' | 'о' | 'р' | 'с' | 'т' | 'в' | 'л' | 'к' => 4,
                _ if is_lower(character) => 6,
                _ if is_upper(character) => 7 + if is_lower(previous) { 7 } else { 0 },
                '\u{a0}' | '«' | '°' | '»' | '©' | '–'..='…' => 9,
                _ => 13,
            };
            cost + if family == Family::Western && after_other { 6 } else { 0 }
        }
        (Family::ShiftJis, 'ｦ'..='ﾟ') => 10,
        (Family::ShiftJis, '｡'..='･') => 14,
        (_, '€') => 16,
        _ => 0,
    };
    cost + if after_latin { mixed_script_cost } else { 0 }
}
