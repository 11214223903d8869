use super::game::GameHandle;
use super::values;
use crate::{Collection, Format};
use wasm_bindgen::prelude::*;

const FORMATS: [Format; 5] = [Format::Sgf, Format::Diagram, Format::Gib, Format::Ngf, Format::Ugf];

#[wasm_bindgen]
pub struct CollectionHandle(Collection);

#[wasm_bindgen]
impl CollectionHandle {
    /// `format` is an index into `FORMATS`; any other detects it.
    pub fn open(bytes: Vec<u8>, encoding: Option<String>, format: usize) -> Result<Self, JsValue> {
        let options =
            crate::ParseOptions { encoding, format: FORMATS.get(format).copied(), charset_hint: None };
        Ok(Self(Collection::parse_with(bytes, &options)?))
    }

    /// `[length, format, encoding]`
    pub fn summary(&self) -> JsValue {
        values::list(&[
            (self.0.len() as u32).into(),
            (self.0.format() as u32).into(),
            self.0.encoding().into(),
        ])
    }

    pub fn game(&self, index: usize) -> Result<GameHandle, JsValue> {
        Ok(GameHandle::new(self.0.game(index)?))
    }

    pub fn info(&self, index: usize) -> Result<JsValue, JsValue> {
        Ok(values::info(&self.0.info(index)?))
    }

    pub fn diagnostics(&self, index: Option<u32>) -> Result<JsValue, JsValue> {
        let list = match index {
            Some(index) => self.0.game_diagnostics(index as usize),
            None => self.0.diagnostics(),
        };
        Ok(values::plain(&list?[..]))
    }

    #[wasm_bindgen(js_name = fileDiagnostics)]
    pub fn file_diagnostics(&self) -> JsValue {
        values::plain(self.0.file_diagnostics())
    }

    pub fn sgf(&self, index: Option<u32>, omit: &str) -> Result<JsValue, JsValue> {
        let text = match index {
            Some(index) => self.0.game_to_sgf(index as usize, &values::names(omit)),
            None => self.0.to_sgf(&values::names(omit)),
        };
        Ok(text?.as_str().into())
    }
}
