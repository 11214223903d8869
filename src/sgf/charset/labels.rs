//! Charset names, however they are spelt.

use super::platform;
use crate::text::{contains_any, split_while};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Utf8,
    /// Windows-1252, which is also what Latin-1 means.
    Latin,
    ShiftJis,
    /// The other Chinese, Japanese and Korean charsets.
    DoubleByte,
    Other,
}

/// A standard name, then the fragments that give it away in a label that is not standard.
const MISSPELLINGS: &[(&str, &[&str])] = &[
    ("utf-8", &["utf8", "uft8", "65001"]),
    ("utf-16be", &["utf16be", "unicodebig"]),
    ("utf-16le", &["utf16", "ucs2", "unicodelittle"]),
    ("iso-2022-jp", &["2022jp"]),
    ("big5", &["big5", "950"]),
    ("gb18030", &["gb", "936", "2312", "euccn"]),
    ("shift_jis", &["sjis", "shiftj", "932", "943", "kanji", "31j"]),
    ("euc-jp", &["eucjp", "ujis"]),
    ("euc-kr", &["euckr", "949", "ksc", "uhc"]),
    ("windows-874", &["874", "tis620"]),
    ("ibm866", &["866"]),
    ("koi8-u", &["koi8u"]),
    ("koi8-r", &["koi8"]),
    ("macintosh", &["macroman"]),
    ("x-mac-cyrillic", &["maccyrillic", "macukrain"]),
];

/// The families that number their members: what comes before the number, in a label and in the standard name.
const NUMBERED: [(&str, &str); 3] = [("8859", "iso-8859-"), ("125", "windows-125"), ("latin", "latin")];

#[derive(Clone)]
pub(super) struct Charset {
    pub name: String,
    pub family: Family,
}

impl Charset {
    pub fn named(name: &str) -> Self {
        let name = if name == "gbk" { "gb18030" } else { name };
        let family = match name {
            "utf-8" => Family::Utf8,
            "windows-1252" => Family::Latin,
            "shift_jis" => Family::ShiftJis,
            "gb18030" | "big5" | "euc-kr" | "euc-jp" => Family::DoubleByte,
            _ => Family::Other,
        };
        Self { name: name.to_owned(), family }
    }

    pub fn labelled(label: &str) -> Option<Self> {
        if label.is_empty() {
            return None;
        }
        if let Some(name) = platform::name_of(label) {
            return Some(Self::named(&name));
        }
        let bare = label.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
        for (mark, prefix) in NUMBERED {
            let number = bare.split_once(mark).map(|(_, rest)| split_while(rest, char::is_ascii_digit).0);
            if let Some(name) = number.and_then(|number| platform::name_of(&format!("{prefix}{number}"))) {
                return Some(Self::named(&name));
            }
        }
        MISSPELLINGS
            .iter()
            .find(|(_, fragments)| contains_any(&bare, fragments))
            .map(|(name, _)| Self::named(name))
    }

    /// A country where it is the usual one.
    pub fn country(&self) -> Option<&'static str> {
        match &*self.name {
            "gb18030" => Some("cn"),
            "big5" => Some("tw"),
            "euc-kr" => Some("kr"),
            "shift_jis" | "euc-jp" => Some("jp"),
            "windows-1250" => Some("cz"),
            "windows-1251" => Some("ru"),
            "windows-1252" => Some("fr"),
            _ => None,
        }
    }

    /// A label that could be read as ASCII cannot be right in naming UTF-16.
    pub fn reads_ascii(&self) -> bool {
        !self.name.starts_with("utf-16")
    }
}

impl Family {
    /// Whether `byte` starts a two-byte character.
    pub fn is_lead(self, byte: u8) -> bool {
        match self {
            Self::DoubleByte => (0x81..=0xfe).contains(&byte),
            Self::ShiftJis => matches!(byte, 0x81..=0x9f | 0xe0..=0xfc),
            _ => false,
        }
    }
}
