//! The calls behind the public `Collection`.

use super::arguments::{index, names, parse_options};
use super::game::GameHandle;
use super::results::{Failure, list_to_js, to_js};
use crate::{Collection, Diagnostic, Error, Format, GameInfo};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FileSummary {
    length: u32,
    format: Format,
    encoding: String,
    /// Writing leaves it out.
    has_outside_text: bool,
}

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
        format: Option<Ts<Format>>,
        charset_hint: Option<String>,
        country: Option<String>,
    ) -> Result<Self, Failure> {
        let options = parse_options(encoding, format, charset_hint, country)?;
        Ok(Self(Collection::parse_with(bytes, &options)?))
    }

    pub fn summary(&self) -> Ts<FileSummary> {
        to_js(&FileSummary {
            length: self.0.len() as u32,
            format: self.0.format(),
            encoding: self.0.encoding().into(),
            has_outside_text: self.0.has_outside_text,
        })
    }

    #[wasm_bindgen(js_name = outsideTexts)]
    pub fn outside_texts(&self) -> Vec<String> {
        self.0.outside_texts().into_iter().map(String::from).collect()
    }

    pub fn game(&self, index: f64) -> Result<GameHandle, Failure> {
        Ok(GameHandle(self.0.game(self.game_at(index)?)?))
    }

    pub fn info(&self, index: f64) -> Result<Ts<GameInfo>, Failure> {
        Ok(to_js(&self.0.info(self.game_at(index)?)?))
    }

    #[wasm_bindgen(js_name = isOtherGame)]
    pub fn is_other_game(&self, index: f64) -> Result<bool, Failure> {
        Ok(self.0.other_game(self.game_at(index)?).is_some())
    }

    /// Of one game, or of the whole file.
    pub fn diagnostics(&self, index: Option<f64>) -> Result<Vec<Ts<Diagnostic>>, Failure> {
        let list = match index {
            Some(index) => self.0.game_diagnostics(self.game_at(index)?),
            None => self.0.diagnostics(),
        };
        Ok(list_to_js(&list?))
    }

    #[wasm_bindgen(js_name = fileDiagnostics)]
    pub fn file_diagnostics(&self) -> Vec<Ts<Diagnostic>> {
        list_to_js(self.0.file_diagnostics())
    }

    /// One game, or the whole file.
    pub fn sgf(&self, index: Option<f64>, omit: &str) -> Result<String, Failure> {
        let text = match index {
            Some(index) => self.0.game_to_sgf(self.game_at(index)?, &names(omit)),
            None => self.0.to_sgf(&names(omit)),
        };
        Ok(text?)
    }
}
