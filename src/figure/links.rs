//! Where a diagram's links may lead: to the web, within the site or within the page.

use crate::game::Label;
use crate::limits::{LONGEST_LINK, MOST_LINK_BYTES};
use crate::text::split_while;

/// The URL for a link's target, unless it is unsafe. A name is appended to `wiki`: that is whatever does not start
/// as an address does, with a scheme, `/`, `.`, `#` or `?`.
fn link_url(target: &str, wiki: &str) -> Option<String> {
    let (first_word, after) = split_while(target, |c| !":/\\?#".contains(*c));
    let is_name = !matches!(first_word, "" | "." | "..") && after.as_bytes().first() != Some(&b':');
    let url = format!("{}{target}", if is_name { wiki } else { "" });
    let (start, rest) = split_while(&url, |c| !":/?#".contains(*c));
    let has_other_scheme =
        rest.as_bytes().first() == Some(&b':') && !matches!(&*start.to_ascii_lowercase(), "http" | "https");
    (!target.is_empty() && !has_other_scheme).then_some(url)
}

/// Words of a title, which may be a link.
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct TitlePart {
    pub text: String,
    pub href: Option<String>,
}

/// In a title, `[words|Page]` is a link, and so is `[Page]` on a wiki. Elsewhere that is more likely a remark.
pub(crate) fn title_parts(title: &str, wiki: &str) -> Vec<TitlePart> {
    let mut parts = Vec::new();
    let mut rest = title;
    while !rest.is_empty() {
        let bracketed = rest.strip_prefix('[').map(|inside| split_while(inside, |c| !matches!(c, '[' | ']')));
        let link = bracketed.and_then(|(inside, after)| {
            let (words, target) = inside.split_once('|').unwrap_or((inside, inside));
            let is_link = !words.is_empty() && (words != inside || !wiki.is_empty());
            Some((
                words,
                Some(link_url(target.trim_ascii(), wiki).filter(|_| is_link)?),
                after.strip_prefix(']')?,
            ))
        });
        let (text, href, after) = link.unwrap_or_else(|| {
            let end = rest.bytes().skip(1).position(|byte| byte == b'[').map_or(rest.len(), |at| at + 1);
            (&rest[..end], None, &rest[end..])
        });
        parts.push(TitlePart { text: text.to_owned(), href });
        rest = after;
    }
    parts
}

/// The links that are safe, each with its URL, as far as a figure has room for them.
pub(super) fn safe_links(links: Vec<Label>, wiki: &str) -> Vec<Label> {
    let mut safe = Vec::new();
    let mut bytes = 0;
    for Label { point, text } in links.into_iter().filter(|link| link.text.len() <= LONGEST_LINK) {
        let Some(text) = link_url(&text, wiki) else { continue };
        bytes += text.len();
        if bytes > MOST_LINK_BYTES {
            break;
        }
        safe.push(Label { point, text });
    }
    safe
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::link_url;

    #[test]
    fn names_get_the_prefix_and_addresses_do_not() {
        for name in ["Ko", "Joseki/3-4", "Mr.Smith", "Ko#Threats", "A&B", "3-4/a:b", "Why?"] {
            assert_eq!(link_url(name, "/w/"), Some(format!("/w/{name}")));
        }
        for address in ["https://example.org/a", "//example.org", "/a", "./a", "../a", "#a", "?a=b"] {
            assert_eq!(link_url(address, "/w/").as_deref(), Some(address));
        }
        assert_eq!(link_url("javascript:alert(1)", "/w/"), None);
    }
}
