//! The calls behind the public `Collection`.

use super::arguments::{FORMATS, index, parse_options};
use super::game::GameHandle;
use super::values::{self, Failure, Plain, plain};
use crate::{Collection, Error};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CollectionHandle(Collection);

impl CollectionHandle {
    fn game_at(&self, number: f64) -> Result<usize, Error> {
        index(number).map(|index| index as usize).ok_or_else(|| self.0.no_such_game())
    }
}

#[wasm_bindgen]
impl CollectionHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        bytes: Vec<u8>,
        encoding: Option<String>,
        format: Option<String>,
        charset_hint: Option<String>,
    ) -> Result<Self, Failure> {
        let options = parse_options(encoding, format, charset_hint)?;
        Ok(Self(Collection::parse_with(bytes, &options)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Plain.FileSummary")]
    pub fn summary(&self) -> JsValue {
        let format =
            FORMATS.iter().find(|(_, format)| *format == self.0.format()).map_or("", |(name, _)| name);
        Plain::new()
            .with("length", self.0.len() as u32)
            .with("format", format)
            .with("encoding", self.0.encoding())
            .with("bookmark", plain(&self.0.bookmark))
            .with("hasOutsideText", self.0.has_outside_text)
            .done()
    }

    #[wasm_bindgen(js_name = outsideTexts, unchecked_return_type = "string[]")]
    pub fn outside_texts(&self) -> JsValue {
        plain(&self.0.outside_texts()[..])
    }

    pub fn game(&self, index: f64) -> Result<GameHandle, Failure> {
        Ok(GameHandle(self.0.game(self.game_at(index)?)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Plain.Details")]
    pub fn info(&self, index: f64) -> Result<JsValue, Failure> {
        Ok(values::info(&self.0.info(self.game_at(index)?)?))
    }

    #[wasm_bindgen(js_name = isOtherGame)]
    pub fn is_other_game(&self, index: f64) -> Result<bool, Failure> {
        Ok(self.0.other_game(self.game_at(index)?).is_some())
    }

    /// Of one game, or of the whole file.
    #[wasm_bindgen(unchecked_return_type = "Api.Diagnostic[]")]
    pub fn diagnostics(&self, index: Option<f64>) -> Result<JsValue, Failure> {
        let list = match index {
            Some(index) => self.0.game_diagnostics(self.game_at(index)?),
            None => self.0.diagnostics(),
        };
        Ok(plain(&list?[..]))
    }

    #[wasm_bindgen(js_name = fileDiagnostics, unchecked_return_type = "Api.Diagnostic[]")]
    pub fn file_diagnostics(&self) -> JsValue {
        plain(self.0.file_diagnostics())
    }

    /// One game, or the whole file.
    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn sgf(&self, index: Option<f64>, omit: &str) -> Result<JsValue, Failure> {
        let text = match index {
            Some(index) => self.0.game_to_sgf(self.game_at(index)?, &values::names(omit)),
            None => self.0.to_sgf(&values::names(omit)),
        };
        Ok(text?.as_str().into())
    }
}
