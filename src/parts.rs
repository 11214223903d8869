//! What a plain game does not need: `$$` diagrams, the servers' formats, and the guess at a charset.
//!
//! They are ordinarily linked in. The npm package builds each as a wasm module of its own, which a page loads only
//! when the core has refused a record for want of it.

use crate::diagnostic::Notes;
use crate::{Error, Format};

pub(crate) fn translate(format: Format, text: &str) -> Result<(String, Notes), Error> {
    #[cfg(target_arch = "wasm32")]
    if cfg!(feature = "formats-apart") {
        return crate::wasm::parts::ask_to_translate(format, text);
    }
    match format {
        Format::Diagram => crate::formats::translate_diagrams(text),
        _ => crate::formats::translate_server_format(format, text),
    }
}

pub(crate) fn guess_charset(sample: &[u8], country: Option<&str>) -> Result<String, Error> {
    #[cfg(target_arch = "wasm32")]
    if cfg!(feature = "charsets-apart") {
        return crate::wasm::parts::ask_to_guess(sample, country);
    }
    Ok(crate::sgf::charset::guess::guess(sample, country))
}
