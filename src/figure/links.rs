//! Where a diagram's links may lead: to the web, within the site or within the page.

use super::Figure;
use crate::text::{concat, lowercase, take_while};

/// The URL for a link's target, unless it is unsafe. A bare name is appended to `wiki`.
pub(crate) fn link_url(target: &str, wiki: &str) -> Option<String> {
    let is_name = !target.bytes().any(|byte| b":/?#&=%\\.".contains(&byte));
    let url = concat(&[if is_name { wiki } else { "" }, target]);
    let (start, rest) = take_while(&url, |byte| !b":/?#".contains(byte));
    let has_other_scheme =
        rest.as_bytes().first() == Some(&b':') && !matches!(&*lowercase(start), "http" | "https");
    (!target.is_empty() && !has_other_scheme).then_some(url)
}

impl Figure {
    pub(crate) fn resolve_links(&mut self, wiki: &str) {
        for mut link in std::mem::take(&mut self.links) {
            if let Some(url) = link_url(&link.text, wiki) {
                link.text = url;
                self.links.push(link);
            }
        }
    }
}
