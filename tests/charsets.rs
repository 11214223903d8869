//! Finding the charset from a few names.
#![cfg(not(target_arch = "wasm32"))]
mod support;

use encoding_rs::*;
use sgf_viewer::{Collection, Color, ErrorKind, ParseOptions};
use support::{codes, game};

const SAMPLES: [(&Encoding, &str, &str); 10] = [
    (GBK, "青山小鹿", "三段"),
    (GBK, "白雲老松", "5級"),
    (BIG5, "孫小鹿功", "三段"),
    (SHIFT_JIS, "表ゾ森野", "初段"),
    (EUC_JP, "川辺みなも", "五段"),
    (ISO_2022_JP, "森野こだま", "五段"),
    (EUC_KR, "똠솔바람", "3단"),
    (WINDOWS_1251, "Камешек", "3 дан"),
    (WINDOWS_1252, "Caillou à l’été", "3d"),
    (UTF_8, "青山 Íñigo", "3단"),
];

const COUNTRIES: [&str; 10] = ["cn", "cn", "tw", "jp", "jp", "jp", "kr", "ru", "fr", "cn"];

fn record(encoding: &'static Encoding, label: &str, name: &str, rank: &str) -> Vec<u8> {
    encoding.encode(&format!("(;GM[1]PB[{name}]BR[{rank}]{label};B[aa])\n")).0.into()
}

#[test]
fn whatever_the_label_says() {
    for ((encoding, name, rank), country) in SAMPLES.into_iter().zip(COUNTRIES) {
        for label in [
            "",
            "CA[UTF-8]",
            "CA[ISO-8859-1]",
            "CA[nonsense]",
            "CA[UTF-16]",
            &format!("CA[{}]", encoding.name()),
        ] {
            let mut options = ParseOptions::default();
            options.country = Some(country.into());
            let info = Collection::parse_with(record(encoding, label, name, rank), &options)
                .unwrap()
                .info(0)
                .unwrap();
            assert_eq!(info.name(Color::Black), Some(name), "{} {label}", encoding.name());
        }
    }
}

#[test]
fn a_right_label_is_believed_however_it_is_spelt() {
    for (encoding, label, name) in [
        (SHIFT_JIS, "S-JIS", "ｺﾞ"),
        (GBK, "GB-2312", "魏"),
        (EUC_KR, "cp949", "檀"),
        (BIG5, "Big-5", "栩"),
        (ISO_8859_13, "ISO8859_13", "Eglė"),
        (WINDOWS_1254, "ISO8859_9", "Doğan"),
        (ISO_8859_7, "8859_7", "Γάτα"),
        (WINDOWS_1257, "MS1257", "Eglė"),
        (WINDOWS_874, "x-windows-874", "แมว"),
        (MACINTOSH, "MacRoman", "Chèvre"),
        (X_MAC_CYRILLIC, "MacCyrillic", "го"),
        (KOI8_U, "KOI8_U", "їжак"),
        (KOI8_R, "KOI8-R", "го"),
        (ISO_8859_2, "ISO-8859-2", "Łódź"),
    ] {
        let collection = Collection::parse(record(encoding, &format!("CA[{label}]"), name, "1d")).unwrap();
        assert_eq!(
            (collection.info(0).unwrap().name(Color::Black), codes(&collection)),
            (Some(name), vec![])
        );
    }
}

#[test]
fn each_game_of_a_file_has_its_own_charset() {
    let games = SAMPLES
        .iter()
        .flat_map(|(encoding, name, rank)| record(encoding, &format!("CA[{}]", encoding.name()), name, rank));
    let collection = Collection::parse(games.collect::<Vec<_>>()).unwrap();
    for (index, (_, name, _)) in SAMPLES.iter().enumerate() {
        assert_eq!(collection.info(index).unwrap().name(Color::Black), Some(*name));
    }
}

#[test]
fn a_game_with_little_text_leans_on_the_rest_of_the_file() {
    let file = [record(GBK, "", "第二届围棋比赛", "九段"), record(GBK, "", "芈", "1d")].concat();
    let collection = Collection::parse(file).unwrap();
    assert_eq!(
        (collection.info(1).unwrap().name(Color::Black), codes(&collection)),
        (Some("芈"), vec!["guessed-charset"])
    );
}

#[test]
fn utf16_with_and_without_a_mark() {
    assert_eq!(game("(;C[a\0b\0c\0d\0])").node().comment.len(), 8, "zeros alone do not make UTF-16");
    for mark in ["", "\u{feff}"] {
        let text = format!("{mark}(;PB[碁]CA[UTF-8];B[aa])");
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(
                game(text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()).info().name(Color::Black),
                Some("碁")
            );
        }
    }
}

#[test]
fn one_broken_character_spoils_only_itself() {
    for encoding in [GBK, SHIFT_JIS, BIG5, UTF_8] {
        let mut bytes = encoding.encode("(;PB[青山小鹿").0.to_vec();
        bytes.pop();
        bytes.extend(encoding.encode("]PW[白雲老松]WR[五段])").0.iter());
        let collection = Collection::parse(bytes).unwrap();
        let info = collection.info(0).unwrap();
        assert_eq!(
            [info.name(Color::Black), info.name(Color::White)],
            [Some("青山小\u{fffd}"), Some("白雲老松")]
        );
        assert!(codes(&collection).contains(&"broken-character"));
    }
}

#[test]
fn writers_that_think_in_bytes() {
    assert_eq!(game(&b"(;CA[SJIS]C[\x83\\]\x95\\\\];B[aa])"[..]).node().comment, "ゾ表");
    assert_eq!(game(&b"(;CA[UTF-8]C[\xe7\xa2\\\n\x81])"[..]).node().comment, "碁");
}

#[test]
fn the_encoding_option_overrides() {
    let (bytes, mut options) = (record(GBK, "CA[GBK]", "三", "1d"), ParseOptions::default());
    options.encoding = Some("latin1".into());
    let collection = Collection::parse_with(bytes.clone(), &options).unwrap();
    assert_eq!(
        (collection.info(0).unwrap().name(Color::Black), collection.encoding()),
        (Some("Èý"), "windows-1252")
    );
    options.encoding = Some("klingon".into());
    assert_eq!(Collection::parse_with(bytes, &options).err().unwrap().kind, ErrorKind::UnknownEncoding);
    assert_eq!(codes(&Collection::parse(record(GBK, "CA[UTF-8]", "三段", "1d")).unwrap()), ["wrong-charset"]);
}

fn comment_read_in(country: &str, encoding: &'static Encoding, label: &str, comment: &str) -> String {
    let mut options = ParseOptions::default();
    options.country = Some(country.into());
    let bytes = encoding.encode(&format!("(;{label}C[{comment}])")).0.to_vec();
    Collection::parse_with(bytes, &options).unwrap().game(0).unwrap().node().comment
}

#[test]
fn a_few_words_are_enough_in_their_own_country() {
    for (country, encoding, comments) in [
        ("cn", GBK, "绝妙|好棋|缓手|恶手|俗手|手筋|急所|官子|打劫|净杀|先手|必然|过分|亏损|漂亮|简明"),
        ("KR", EUC_KR, "묘수|악수|정수|완착|패착|끝내기|선수|실수|급소|맥점"),
        ("cz", WINDOWS_1250, "Białe muszą żyć|Černý kámen umře|Fekete előnyben|Crni će živjeti"),
        (
            "fr",
            WINDOWS_1252,
            "Très sûr|Größe|¿Qué pasó, señor?|Non può più|Bjørn går først|Posições|« cœur »",
        ),
        ("gr", WINDOWS_1253, "Ο Μαύρος ζει"),
        ("tr", WINDOWS_1254, "Siyah taş yaşıyor"),
        ("lt", WINDOWS_1257, "Juodųjų ėjimas"),
        ("ru", KOI8_U, "Черные живут"),
    ] {
        for comment in comments.split('|') {
            assert_eq!(comment_read_in(country, encoding, "", comment), comment);
        }
    }
}

#[test]
fn a_sentence_is_read_in_any_country() {
    for (encoding, comment) in [
        (SHIFT_JIS, "森野こだま 九段"),
        (SHIFT_JIS, "黒の大石は隅で生きていますが、白の厚みが中央に向かって働き、形勢は細かいでしょう。"),
        (EUC_KR, "흑의 대마는 귀에서 살았지만 백의 두터움이 중앙을 향해 있어 형세는 미세합니다."),
        (GBK, "黑棋的大龙在角上已经活了，但是白棋的厚势朝向中腹，形势非常细微。"),
    ] {
        for country in ["cn", "tw", "jp", "kr", "ru", "us", "é.", ""] {
            assert_eq!(comment_read_in(country, encoding, "", comment), comment, "{country}");
        }
    }
}

#[test]
fn latin_1_is_believed_of_latin_text_in_any_country() {
    for comment in ["Größe", "à l’été", "Posições", "“a”", "Zoé, 2½ © Jörg"] {
        assert_eq!(comment_read_in("cn", WINDOWS_1252, "CA[ISO-8859-1]", comment), comment);
    }
}

#[test]
fn utf8_with_question_marks_for_some_bytes() {
    let lossy = |byte| if b"\x81\x8d\x8f\x90\x9d".contains(&byte) { b'?' } else { byte };
    for (text, read) in [("石がある", "石\u{fffd}\u{fffd}る"), ("всё", "в\u{fffd}ё")] {
        assert_eq!(game(format!("(;C[{text}])").bytes().map(lossy).collect::<Vec<_>>()).node().comment, read);
    }
}
