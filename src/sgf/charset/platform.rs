//! The charsets of the WHATWG Encoding Standard. In a browser they are its own, so the wasm ships no tables.

/// The lower-case standard name of a label.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn name_of(label: &str) -> Option<String> {
    Some(encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())?.name().to_ascii_lowercase())
}

#[cfg(target_arch = "wasm32")]
pub(super) fn name_of(label: &str) -> Option<String> {
    Some(web_sys::TextDecoder::new_with_label(label).ok()?.encoding())
}

/// Decodes without a byte order mark, putting U+FFFD for what is malformed.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn decode(name: &str, bytes: &[u8]) -> String {
    let encoding = encoding_rs::Encoding::for_label(name.as_bytes()).unwrap_or(encoding_rs::UTF_8);
    encoding.decode_with_bom_removal(bytes).0.into_owned()
}

#[cfg(target_arch = "wasm32")]
pub(super) fn decode(name: &str, bytes: &[u8]) -> String {
    web_sys::TextDecoder::new_with_label(name)
        .and_then(|decoder| decoder.decode_with_u8_array(bytes))
        .unwrap_or_default()
}
