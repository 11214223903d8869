//! The guess at a charset that nothing names, which is chardetng's.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::collections::BTreeSet;

/// With so many different pairs of bytes, the text speaks for itself.
const ENOUGH_PAIRS: usize = 28;

/// The standard name of the likeliest legacy charset. `country` is two letters, as in `kr`.
pub(crate) fn guess(sample: &[u8], country: Option<&str>) -> String {
    // chardetng takes the country's charset for any bytes that are valid in it, and players share records across borders.
    let pairs: BTreeSet<&[u8]> = sample.windows(2).filter(|pair| !pair[0].is_ascii()).collect();
    let country = country.filter(|_| pairs.len() < ENOUGH_PAIRS);
    // Anything else would make chardetng panic.
    let domain = country.filter(|code| code.bytes().all(|byte| byte.is_ascii_alphabetic()));
    let domain = domain.map(str::to_ascii_lowercase);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // A sample may end inside a character.
    detector.feed(sample, false);
    detector.guess(domain.as_deref().map(str::as_bytes), Utf8Detection::Deny).name().to_ascii_lowercase()
}
