//! Still figures of a game: as text, or as data for the canvas.

use super::arguments::{Lookup, Words, read_figure_options, read_lookup, read_words};
use super::game::GameHandle;
use super::results::{Failure, list_to_js, to_js};
use crate::FigureOptions;
use crate::figure::canvas::{Kifu, StillFigure};
use crate::figure::kifu::Variations;
use crate::figure::links::{TitlePart, title_parts};
use crate::figure::{Omission, PictureWords};
use crate::formats::diagram;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl GameHandle {
    pub fn svg(&self, options: &Ts<FigureOptions>, messages: &Ts<Lookup>) -> Result<String, Failure> {
        Ok(self.0.to_svg_in(&read_figure_options(options), PictureWords(&read_lookup(messages)))?)
    }

    pub fn diagram(&self, options: &Ts<FigureOptions>) -> Result<String, Failure> {
        Ok(self.0.to_diagram(&read_figure_options(options))?)
    }

    #[wasm_bindgen(js_name = diagramOmissions)]
    pub fn diagram_omissions(&self, options: &Ts<FigureOptions>) -> Result<Vec<Ts<Omission>>, Failure> {
        Ok(list_to_js(&self.0.diagram_omissions(&read_figure_options(options))?))
    }

    #[wasm_bindgen(js_name = canNumberPosition)]
    pub fn can_number_position(&self) -> Result<bool, Failure> {
        Ok(self.0.can_number_position()?)
    }

    /// With a `step`, only so many of the figure's moves are drawn.
    pub fn still(
        &self,
        options: &Ts<FigureOptions>,
        words: &Ts<Words>,
        step: Option<u32>,
    ) -> Result<Ts<StillFigure>, Failure> {
        Ok(to_js(&self.0.still_figure(&read_figure_options(options), &read_words(words), step)?))
    }

    pub fn kifu(
        &self,
        options: &Ts<FigureOptions>,
        words: &Ts<Words>,
        moves_per_figure: Option<u32>,
        variations: &str,
    ) -> Result<Ts<Kifu>, Failure> {
        let variations = Variations::named(variations)?;
        Ok(to_js(&self.0.kifu(
            &read_figure_options(options),
            &read_words(words),
            moves_per_figure,
            variations,
        )?))
    }
}

#[wasm_bindgen(js_name = diagramTexts)]
pub fn diagram_texts(
    bytes: Vec<u8>,
    encoding: Option<String>,
    country: Option<String>,
) -> Result<Vec<String>, Failure> {
    Ok(diagram::texts(bytes, &crate::ParseOptions { encoding, country, ..Default::default() })?)
}

#[wasm_bindgen(js_name = titleParts)]
pub fn parts_of_title(title: &str, wiki: &str) -> Vec<Ts<TitlePart>> {
    list_to_js(&title_parts(title, wiki))
}
