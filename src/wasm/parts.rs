//! The calls between a core and its parts, which `www/core/wasm/parts.ts` passes from one module to the other.

use crate::diagnostic::Notes;
use crate::{Error, ErrorKind, Format};
use wasm_bindgen::prelude::*;

// Each gives nothing if its part has not been loaded.
#[wasm_bindgen(raw_module = "../../www/core/wasm/parts.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = askToTranslate)]
    fn js_translate(part: &str, request: &[u8]) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(catch, js_name = askToGuess)]
    fn js_guess(sample: &[u8], country: Option<&str>) -> Result<Option<String>, JsValue>;
}

/// A part fails only when its memory runs out.
fn part_failed<Cause>(_: Cause) -> Error {
    Error::new(ErrorKind::TooLarge, "Too large: there is no memory left for this file.")
}

pub(crate) fn ask_to_translate(format: Format, text: &str) -> Result<(String, Notes), Error> {
    let request = postcard::to_allocvec(&(format, text)).map_err(part_failed)?;
    let (part, kind) = match format {
        Format::Diagram => ("diagrams", ErrorKind::NeedsDiagrams),
        _ => ("formats", ErrorKind::NeedsFormats),
    };
    let missing = || Error::new(kind, "Call `await init()` before parseSync, or use parse.");
    let answer = js_translate(part, &request).map_err(part_failed)?.ok_or_else(missing)?;
    postcard::from_bytes(&answer).map_err(part_failed)?
}

pub(crate) fn ask_to_guess(sample: &[u8], country: Option<&str>) -> Result<String, Error> {
    let advice =
        "This record’s charset must be guessed. Call `await init({ charsets: true })` first, or use parse.";
    js_guess(sample, country)
        .map_err(part_failed)?
        .ok_or_else(|| Error::new(ErrorKind::NeedsCharsets, advice))
}

#[cfg(feature = "formats-module")]
#[wasm_bindgen]
pub fn translate(request: &[u8]) -> Option<Vec<u8>> {
    let (format, text) = postcard::from_bytes(request).ok()?;
    postcard::to_allocvec(&crate::formats::translate_server_format(format, text)).ok()
}

#[cfg(feature = "diagrams-module")]
#[wasm_bindgen(js_name = translateDiagrams)]
pub fn translate_diagrams(request: &[u8]) -> Option<Vec<u8>> {
    let (_, text): (Format, &str) = postcard::from_bytes(request).ok()?;
    postcard::to_allocvec(&crate::formats::translate_diagrams(text)).ok()
}

#[cfg(feature = "charsets-module")]
#[wasm_bindgen(js_name = guessCharset)]
pub fn guess_charset(sample: &[u8], country: Option<String>) -> String {
    crate::sgf::charset::guess::guess(sample, country.as_deref())
}
