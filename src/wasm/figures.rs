//! Still figures of a game: as text, or as data for the canvas.

use super::arguments::{JsFigureOptions, JsWords};
use super::game::GameHandle;
use super::values::{self, Failure, Plain, plain};
use crate::figure::kifu::{Kifu, Variations};
use crate::figure::links::link_url;
use crate::figure::{Figure, Style};
use crate::formats::diagram;
use js_sys::Array;
use wasm_bindgen::prelude::*;

fn still(figure: &Figure, words: &JsWords) -> Plain {
    values::figure(figure)
        .with("links", plain(&figure.links))
        .with("notes", plain(&figure.notes))
        .with("caption", &*figure.caption)
        .with("moves", figure.moves)
        .with("description", &*figure.describe(&|word| words.say(word)))
}

#[wasm_bindgen]
impl GameHandle {
    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn svg(&self, options: &JsFigureOptions) -> Result<JsValue, Failure> {
        Ok(self.0.to_svg(&options.read())?.as_str().into())
    }

    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn diagram(&self, options: &JsFigureOptions) -> Result<JsValue, Failure> {
        Ok(self.0.to_diagram(&options.read())?.as_str().into())
    }

    #[wasm_bindgen(js_name = diagramOmissions, unchecked_return_type = "{ kind: string; points: string[] }[]")]
    pub fn diagram_omissions(&self, options: &JsFigureOptions) -> Result<JsValue, Failure> {
        Ok(plain(&self.0.diagram_omissions(&options.read())?))
    }

    #[wasm_bindgen(js_name = canNumberPosition)]
    pub fn can_number_position(&self) -> Result<bool, Failure> {
        Ok(self.0.can_number_position()?)
    }

    /// With a `step`, only so many of the figure's moves are drawn.
    #[wasm_bindgen(unchecked_return_type = "Plain.StillFigure")]
    pub fn still(
        &self,
        options: &JsFigureOptions,
        words: &JsWords,
        step: Option<u32>,
    ) -> Result<JsValue, Failure> {
        let options = options.read();
        let figure = self.0.figure(&Style { step, ..Style::read(&options, &self.0)? })?;
        Ok(still(&figure.linked_to(&options), words).done())
    }

    #[wasm_bindgen(unchecked_return_type = "Plain.Kifu")]
    pub fn kifu(
        &self,
        options: &JsFigureOptions,
        words: &JsWords,
        moves_per_figure: Option<u32>,
        variations: &str,
    ) -> Result<JsValue, Failure> {
        let options = options.read();
        let kifu = Kifu::of(
            &self.0,
            moves_per_figure,
            Variations::named(variations)?,
            &Style::read(&options, &self.0)?,
        );
        let sheets = Array::new();
        for sheet in kifu.sheets {
            let plain = Plain::new()
                .with("figure", still(&sheet.figure.linked_to(&options), words).done())
                .with("replaces", &*sheet.replaces)
                .with("range", &*sheet.range)
                .with("remarks", plain(&sheet.remarks));
            sheets.push(&plain.done());
        }
        Ok(Plain::new().with("sheets", sheets).with("isCut", kifu.is_cut).done())
    }
}

#[wasm_bindgen(js_name = diagramTexts, unchecked_return_type = "string[]")]
pub fn diagram_texts(bytes: Vec<u8>, encoding: Option<String>) -> Result<JsValue, Failure> {
    Ok(plain(&diagram::texts(bytes, encoding.as_deref())?))
}

#[wasm_bindgen(js_name = linkUrl, unchecked_return_type = "string | null")]
pub fn url_of_link(target: &str, wiki: &str) -> JsValue {
    plain(&link_url(target, wiki))
}
