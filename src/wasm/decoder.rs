//! The platform's `TextDecoder`, so that the wasm ships no charset tables.

use crate::sgf::charset::Decoder;
use web_sys::TextDecoder;

pub(crate) struct PlatformDecoder;

impl Decoder for PlatformDecoder {
    fn name_of(&self, label: &str) -> Option<String> {
        Some(TextDecoder::new_with_label(label).ok()?.encoding())
    }

    fn decode(&self, name: &str, bytes: &[u8]) -> String {
        TextDecoder::new_with_label(name)
            .and_then(|decoder| decoder.decode_with_u8_array(bytes))
            .unwrap_or_default()
    }
}
