//! The sizes past which input is refused, so that no file can exhaust a wasm instance's memory.

use crate::constants::limits;
use crate::{Error, ErrorKind};

/// As an error, the limit that was passed. One byte, so that the readers' inner loops return it cheaply.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    InputBytes,
    Games,
    Nodes,
    Values,
    /// Decoding, converting and repairing can each make text longer than the input was.
    TextBytes,
}

impl Limit {
    #[inline(always)]
    const fn most(self) -> (usize, &'static str) {
        match self {
            Self::InputBytes => (limits::INPUT_BYTES, limits::INPUT_IN_WORDS),
            Self::Games => (1_000_000, "1,000,000 games a file"),
            Self::Nodes => (5_000_000, "5,000,000 nodes a game"),
            Self::Values => (2_000_000, "2,000,000 values a node"),
            Self::TextBytes => (400 << 20, "400 MiB of decoded text"),
        }
    }

    #[inline(always)]
    pub(crate) fn check(self, count: usize) -> Result<(), Self> {
        if count > self.most().0 { Err(self) } else { Ok(()) }
    }
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        Self::new(ErrorKind::TooLarge, format!("Too large: the limit is {}.", limit.most().1))
    }
}

/// The bytes of one link, and of all the links of a diagram. A link is kept once for each point that it is on.
pub(crate) const LONGEST_LINK: usize = 2000;
pub(crate) const MOST_LINK_BYTES: usize = 100_000;
