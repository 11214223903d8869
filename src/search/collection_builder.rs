//! Takes a file in, and finds its games, a piece at a time, so that a large one holds nothing up.
//!
//! That is done in the hope that it is SGF in UTF-8, as large files are. `Collection` decides, and else starts again.

use crate::limits::Limit;
use crate::sgf::{Index, Indexer};
use crate::{Collection, Error, ErrorKind, ParseOptions};
use std::mem::take;

#[doc(hidden)]
pub struct CollectionBuilder {
    options: ParseOptions,
    bytes: Vec<u8>,
    /// The bytes go here at the first step, if they are UTF-8.
    text: Option<String>,
    index: Index,
    indexer: Indexer,
}

impl CollectionBuilder {
    pub fn new(size: usize, options: ParseOptions) -> Result<Self, Error> {
        Limit::InputBytes.check(size)?;
        let mut bytes = Vec::new();
        let no_room =
            |_| Error::new(ErrorKind::TooLarge, "Too large: there is no memory left for this file.");
        bytes.try_reserve_exact(size).map_err(no_room)?;
        Ok(Self { options, bytes, text: None, index: Index::default(), indexer: Indexer::default() })
    }

    /// Where the file's next bytes are to be written.
    pub fn next_buffer(&mut self, length: usize) -> &mut [u8] {
        let start = self.bytes.len();
        self.bytes.resize(start + length, 0);
        &mut self.bytes[start..]
    }

    /// Once all the bytes are there, finds the games in about `length` more of them. Returns whether any are left.
    pub fn step(&mut self, length: usize) -> bool {
        let Some(text) = &self.text else {
            match String::from_utf8(take(&mut self.bytes)) {
                Ok(text) => self.text = Some(text),
                Err(error) => self.bytes = error.into_bytes(),
            }
            return self.text.is_some();
        };
        let sgf = text.strip_prefix('\u{feff}').unwrap_or(text);
        let end = self.indexer.at.saturating_add(length);
        while self.indexer.at < end {
            match self.indexer.step(sgf, &mut self.index) {
                Ok(true) => continue,
                Ok(false) => {}
                // Whether the limit holds for this file is for `Collection` to say.
                Err(_) => self.bytes = self.text.take().unwrap_or_default().into_bytes(),
            }
            return false;
        }
        true
    }

    /// Once no step is left.
    pub fn finish(&mut self) -> Result<Collection, Error> {
        match self.text.take() {
            Some(text) => Collection::open(text.into_bytes(), &self.options, Some(take(&mut self.index))),
            None => Collection::open(take(&mut self.bytes), &self.options, None),
        }
    }
}
