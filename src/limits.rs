//! The sizes past which input is refused, so that no file can exhaust a wasm instance's memory.

use crate::Error;

pub(crate) struct Limit {
    most: usize,
    words: &'static str,
}

impl Limit {
    #[inline(always)]
    pub(crate) fn check(&self, count: usize) -> Result<(), Error> {
        if count > self.most { Err(Error::too_large(self.words)) } else { Ok(()) }
    }
}

pub(crate) const INPUT_BYTES: Limit = Limit { most: 256 << 20, words: "256 MiB" };
pub(crate) const GAMES: Limit = Limit { most: 1_000_000, words: "1,000,000 games a file" };
pub(crate) const NODES: Limit = Limit { most: 5_000_000, words: "5,000,000 nodes a game" };
pub(crate) const VALUES: Limit = Limit { most: 2_000_000, words: "2,000,000 values a node" };
/// Decoding, converting and repairing can each make text longer than the input was.
pub(crate) const TEXT_BYTES: Limit = Limit { most: 400 << 20, words: "400 MiB of decoded text" };
