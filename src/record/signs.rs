//! Whether a record may have an engine's review or a server's chat, asked before the code that reads those is loaded.
//! It may say yes in vain, but never no wrongly: `review::formats::tests` holds it to the readers.

use super::Record;
use crate::sgf::value::unescape;
use crate::sgf::{NodeId, Prop, Property, ROOT, Type};

/// Each tool's own properties. Its reader takes them from here.
pub(crate) mod properties {
    pub const GO_REVIEW_PARTNER: &[&str] = &[
        "CBM", "BWWR", "VNWR", "MCWR", "PLYO", "PNV", "ES", "UBS", "LBS", "HTM", "TBM", "TWM", "IBM", "IWM",
        "ARD", "MRD", "BKMV", "EVAL", "RAVE", "GRP",
    ];
    pub const KATRAIN: &[&str] = &["KT", "KTV", "KTSID", "KTSF"];
    pub const KAYA: &[&str] = &["KA"];
    pub const LIZZIE: &[&str] = &["LZ", "LZOP", "LZ2", "LZOP2"];
    pub const Q5GO: &[&str] = &["QKGV", "QLZV"];
    pub const SABAKI: &[&str] = &["SBKV", "SBKS", "OGSC", "OGWI", "OGWC"];
    pub const STANDARD: &[&str] = &["V"];

    pub(super) const ALL: [&[&str]; 7] = [GO_REVIEW_PARTNER, KATRAIN, KAYA, LIZZIE, Q5GO, SABAKI, STANDARD];
}

/// How the lines start that have no rate in them, or no colon before it. In small letters, without spaces.
const OPENINGS: [&str; 11] = [
    "blackisaheadby",
    "whiteisaheadby",
    "thegameiseven",
    "playermovelossscore",
    "#analyze-sgf",
    "badmovesleft",
    "theproposedvariations",
    "startturnidx=",
    "jueyi",
    "/\"jueyi",
    "--chat--",
];

/// `rest` is a comment from the start of one of its lines.
fn has_opening(rest: &str) -> bool {
    let rest = rest.trim_start_matches(|letter: char| letter.is_whitespace() && letter != '\n');
    let Some(first) = rest.bytes().next().map(|first| first.to_ascii_lowercase()) else { return false };
    OPENINGS.iter().any(|opening| {
        let mut letters = rest.chars().filter(|letter| !letter.is_whitespace());
        let is_next = |wanted| letters.next().is_some_and(|found| found.eq_ignore_ascii_case(&wanted));
        opening.as_bytes()[0] == first && opening.chars().all(is_next)
    })
}

/// One pass over the bytes, since comments are most of a large record. `is_raw` text may still have escapes.
fn has_signs(comment: &str, is_raw: bool, is_from_ogs: bool) -> bool {
    let bytes = comment.as_bytes();
    let mut has_colon = false;
    for at in 0..bytes.len() {
        // Letters are most of the rest.
        if bytes[at].is_ascii_lowercase() {
            continue;
        }
        let is_sign = match &bytes[..=at] {
            [.., b'\\' | b'\r'] if is_raw => {
                return has_signs(&unescape(comment, Type::Text), false, is_from_ogs);
            }
            [.., b'\n'] => {
                has_colon = false;
                has_opening(&comment[at + 1..])
            }
            // A speaker's rank.
            [.., b'-' | b'?' | b'k' | b'd' | b'p', b']', b':'] => true,
            // The second is a wide one.
            [.., b':'] | [.., 0xef, 0xbc, 0x9a] => {
                has_colon = true;
                is_from_ogs
            }
            // A rate. In prose, a word follows.
            [.., b'0'..=b'9' | b'k' | b'm' | b'K' | b'M', b'%'] => {
                let rest = comment[at + 1..].trim_start_matches(' ');
                has_colon && !rest.starts_with(|next: char| next.is_ascii_alphanumeric())
            }
            // KataGo's visits, and KaTrain's invisible mark.
            [.., b' ', b'v', b'='] | [.., 0xe3, 0x85, 0xa4] => true,
            _ => false,
        };
        if is_sign {
            return true;
        }
    }
    let is_bare_rate = matches!(
        comment.trim_start().as_bytes(),
        [b'0' | b'1', b'.', _, _, b'0'..=b'9', ..=b' ' | 0x80.., ..]
    );
    is_bare_rate || has_opening(comment)
}

impl Record {
    pub fn may_have_review(&self) -> bool {
        let tree = &self.tree;
        let is_from_ogs = self.is_from_ogs();
        let is_sign = |property: Property| match property.prop {
            Prop::C => has_signs(property.first(), true, is_from_ogs),
            Prop::V | Prop::Unknown => properties::ALL.iter().any(|names| names.contains(&property.name)),
            _ => false,
        };
        let is_bare_move = |text: &str| matches!(text.as_bytes(), [b'B' | b'W', b'[', _, _, b']', rest @ ..] if rest.len() < 3);
        (ROOT..tree.len() as NodeId)
            .any(|node| !is_bare_move(tree.node_text(node)) && tree.properties(node).any(is_sign))
    }

    /// There, chat has no ranks.
    pub fn is_from_ogs(&self) -> bool {
        self.tree.raw(ROOT, Prop::PC).starts_with("OGS:")
    }
}
