//! The guess at a charset that nothing names, which is chardetng's.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::collections::BTreeSet;

/// With so many different pairs of bytes, the text speaks for itself.
const ENOUGH_PAIRS: usize = 28;

/// The standard name of the likeliest legacy charset. `country` is two letters, as in `kr`.
pub(crate) fn guess(sample: &[u8], country: Option<&str>) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // A sample may end inside a character.
    detector.feed(sample, false);
    let guess_in = |domain| detector.guess(domain, Utf8Detection::Deny).name().to_ascii_lowercase();
    // Given a country, chardetng takes its charset for any bytes that are valid in it. Players share records
    // across borders, so the country counts only where there is doubt.
    let anywhere = guess_in(None);
    let pairs: BTreeSet<&[u8]> = sample.windows(2).filter(|pair| !pair[0].is_ascii()).collect();
    if pairs.len() >= ENOUGH_PAIRS || (matches!(&*anywhere, "shift_jis" | "big5") && !has_euc_layout(sample))
    {
        return anywhere;
    }
    // Anything but small letters would make chardetng panic.
    let domain = country.map(str::to_ascii_lowercase);
    guess_in(domain.as_deref().map(str::as_bytes).filter(|domain| domain.iter().all(u8::is_ascii_lowercase)))
}

/// Everyday Chinese, Korean and EUC-JP all use pairs of the same high bytes, and so look alike.
/// A name may have one rare character besides.
fn has_euc_layout(sample: &[u8]) -> bool {
    let pairs = sample.split(u8::is_ascii).flat_map(|run| run.chunks(2));
    pairs.filter(|pair| !matches!(pair, [0xa1..=0xff, 0xa1..=0xff])).count() <= 1
}
