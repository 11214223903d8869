//! The words and numbers of a network's file. A run of weights is text, or `@BIN@` and 32-bit floats.

use crate::{Error, ErrorKind};
use std::io::{BufRead, Read};

/// Of a file, and of its weights once they are unpacked.
pub(super) const MOST_BYTES: usize = crate::constants::limits::NETWORK_BYTES;
const LONGEST_WORD: usize = 200;

pub(super) fn refused(cause: &str) -> Error {
    Error::new(ErrorKind::BadNetwork, format!("The network cannot be used: {cause}."))
}

pub(super) fn damaged() -> Error {
    refused("its file is damaged, or was cut short")
}

pub(super) fn too_large() -> Error {
    Error::new(ErrorKind::TooLarge, "The network is too large for the memory: the limit is 500 MiB.")
}

pub(super) struct Tokens<'a> {
    source: Box<dyn BufRead + 'a>,
    bytes_of_weights: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(source: Box<dyn BufRead + 'a>) -> Self {
        Self { source, bytes_of_weights: 0 }
    }

    fn peek(&mut self) -> Result<Option<u8>, Error> {
        Ok(self.source.fill_buf().map_err(|_| damaged())?.first().copied())
    }

    fn skip_space(&mut self) -> Result<Option<u8>, Error> {
        while self.peek()?.is_some_and(|byte| byte.is_ascii_whitespace()) {
            self.source.consume(1);
        }
        self.peek()
    }

    pub fn word(&mut self) -> Result<String, Error> {
        self.skip_space()?;
        let mut word = String::new();
        while let Some(byte) =
            self.peek()?.filter(|byte| byte.is_ascii_graphic() && word.len() < LONGEST_WORD)
        {
            word.push(byte.into());
            self.source.consume(1);
        }
        if word.is_empty() { Err(damaged()) } else { Ok(word) }
    }

    pub fn count(&mut self) -> Result<usize, Error> {
        self.word()?.parse::<u16>().map(usize::from).map_err(|_| damaged())
    }

    pub fn counts<const N: usize>(&mut self) -> Result<[usize; N], Error> {
        let mut counts = [0; N];
        for count in &mut counts {
            *count = self.count()?;
        }
        Ok(counts)
    }

    pub fn number(&mut self) -> Result<f32, Error> {
        self.word()?.parse().ok().filter(|number: &f32| number.is_finite()).ok_or_else(damaged)
    }

    /// As many as the product of `shape`.
    pub fn weights(&mut self, shape: &[usize]) -> Result<Vec<f32>, Error> {
        let bytes = shape.iter().fold(4usize, |product, side| product.saturating_mul(*side));
        self.bytes_of_weights = self.bytes_of_weights.saturating_add(bytes);
        if self.bytes_of_weights > MOST_BYTES {
            return Err(too_large());
        } else if bytes == 0 {
            return Err(damaged());
        } else if self.skip_space()? != Some(b'@') {
            return (0..bytes / 4).map(|_| self.number()).collect();
        }
        let mut block = Vec::new();
        self.source.by_ref().take(bytes as u64 + 5).read_to_end(&mut block).map_err(|_| damaged())?;
        let floats =
            block.strip_prefix(b"@BIN@").filter(|floats| floats.len() == bytes).ok_or_else(damaged)?;
        let weights: Vec<f32> =
            floats.as_chunks::<4>().0.iter().map(|float| f32::from_le_bytes(*float)).collect();
        if weights.iter().all(|weight| weight.is_finite()) { Ok(weights) } else { Err(damaged()) }
    }

    /// Reaching the end has gzip compare its checksum.
    pub fn end(&mut self) -> Result<(), Error> {
        self.skip_space()?.map_or(Ok(()), |_| Err(damaged()))
    }
}
