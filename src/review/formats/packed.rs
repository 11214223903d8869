//! Bytes that were gzipped, and then written in base64.

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::bufread::{GzDecoder, GzEncoder};
use std::cell::Cell;
use std::io::Read;

const MOST_BYTES_A_VALUE: usize = 2 << 20;
const MOST_BYTES_A_GAME: usize = 128 << 20;

/// Counts what a game's values have unpacked to, since a small file can hold gigabytes.
#[derive(Default)]
pub(in crate::review) struct Budget(Cell<usize>);

impl Budget {
    pub fn spent(&self) -> usize {
        self.0.get()
    }

    pub fn is_used_up(&self) -> bool {
        self.spent() >= MOST_BYTES_A_GAME
    }

    /// Nothing if it is damaged, or too long.
    pub fn unpack(&self, text: &str) -> Option<Vec<u8>> {
        let packed = BASE64_STANDARD.decode(text.replace([' ', '\r', '\n'], "")).ok()?;
        let limit = MOST_BYTES_A_VALUE.min(MOST_BYTES_A_GAME.saturating_sub(self.spent()));
        let mut bytes = Vec::new();
        let outcome = GzDecoder::new(&packed[..]).take(limit as u64 + 1).read_to_end(&mut bytes);
        self.0.set(self.spent().saturating_add(bytes.len()));
        outcome.ok().filter(|length| *length <= limit).map(|_| bytes)
    }
}

pub(crate) fn pack(bytes: &[u8]) -> String {
    let mut packed = Vec::new();
    // Reading from memory cannot fail.
    let _ = GzEncoder::new(bytes, Compression::default()).read_to_end(&mut packed);
    BASE64_STANDARD.encode(packed)
}
