//! The calls behind `www/search/zip.ts`.

use super::results::Failure;
use crate::search::{Zip, ZipFile};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

/// The zip stays in JavaScript's memory, because wasm's is never given back.
#[derive(Clone)]
struct JsBytes(Uint8Array);

impl rawzip::ReaderAt for JsBytes {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> std::io::Result<usize> {
        let start = u32::try_from(offset).unwrap_or(u32::MAX);
        let piece = self.0.subarray(start, start.saturating_add(buffer.len() as u32));
        let length = piece.length() as usize;
        piece.copy_to(&mut buffer[..length]);
        Ok(length)
    }
}

#[wasm_bindgen]
pub struct ZipHandle {
    zip: Zip<JsBytes>,
    file: Option<ZipFile>,
}

#[wasm_bindgen]
impl ZipHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Uint8Array) -> Result<Self, Failure> {
        let length = bytes.length().into();
        Ok(Self { zip: Zip::new(JsBytes(bytes), length)?, file: None })
    }

    /// A name whose charset is not known is given as bytes.
    #[wasm_bindgen(unchecked_return_type = "(string | Uint8Array)[]")]
    pub fn names(&self) -> Vec<JsValue> {
        let names = self.zip.entries.iter().map(|entry| match entry.is_utf8 {
            true => JsValue::from_str(&String::from_utf8_lossy(&entry.name)),
            false => Uint8Array::from(&entry.name[..]).into(),
        });
        names.collect()
    }

    pub fn sizes(&self) -> Vec<u32> {
        self.zip.entries.iter().map(|entry| entry.claimed.uncompressed_size as u32).collect()
    }

    pub fn open(&mut self, index: usize) -> Result<(), Failure> {
        self.file = Some(self.zip.open(index)?);
        Ok(())
    }

    /// Unpacks more of the open file into `target`, which is of its size. Returns whether there is more to do.
    pub fn step(&mut self, target: &Uint8Array) -> Result<bool, Failure> {
        let Some(file) = &mut self.file else { return Ok(false) };
        let write =
            |at, piece: &[u8]| target.subarray(at as u32, at as u32 + piece.len() as u32).copy_from(piece);
        Ok(self.zip.step(file, write)?)
    }
}
