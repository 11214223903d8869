//! Figures as the canvas takes them.

use super::description::Words;
use super::kifu::{self, Remark, Variations};
use super::{FigureOptions, Note, Style};
use crate::game::{Label, LineMark};
use crate::go::Rect;
use crate::{Error, Game};

/// What is at each visible point.
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Figure {
    pub width: u8,
    pub height: u8,
    /// The part of the board to show.
    pub region: Rect,
    /// One word for each point of the whole board, row by row, with the bits of `constants::cell`.
    #[cfg_attr(target_arch = "wasm32", serde(serialize_with = "crate::wasm::results::as_uint32_array"))]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint32Array"))]
    pub cells: Vec<u32>,
    pub labels: Vec<Label>,
    pub lines: Vec<LineMark>,
    pub coordinates: bool,
}

impl From<super::Figure> for Figure {
    fn from(super::Figure { size, region, cells, labels, lines, coordinates, .. }: super::Figure) -> Self {
        let cells = cells.into_iter().map(|cell| cell.0).collect();
        Self { width: size.width, height: size.height, region, cells, labels, lines, coordinates }
    }
}

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct StillFigure {
    #[cfg_attr(target_arch = "wasm32", serde(flatten))]
    pub figure: Figure,
    /// The text is a URL that is safe to link to.
    pub links: Vec<Label>,
    pub notes: Vec<Note>,
    pub caption: String,
    /// How many moves it numbers.
    pub moves: u32,
    pub description: String,
}

impl StillFigure {
    fn new(figure: super::Figure, options: &FigureOptions, words: Words) -> Self {
        let mut figure = figure.linked_to(options);
        Self {
            description: figure.describe(words),
            links: std::mem::take(&mut figure.links),
            notes: std::mem::take(&mut figure.notes),
            caption: std::mem::take(&mut figure.caption),
            moves: figure.moves,
            figure: figure.into(),
        }
    }
}

/// As `kifu::Sheet`.
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Sheet {
    pub figure: StillFigure,
    pub replaces: String,
    pub range: String,
    pub remarks: Vec<Remark>,
}

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
pub struct Kifu {
    pub sheets: Vec<Sheet>,
    pub is_cut: bool,
}

impl Game {
    #[doc(hidden)]
    pub fn kifu(
        &self,
        options: &FigureOptions,
        words: Words,
        moves_per_figure: Option<u32>,
        variations: Variations,
    ) -> Result<Kifu, Error> {
        let kifu = kifu::Kifu::of(self, moves_per_figure, variations, &Style::read(options, self)?);
        let sheet = |kifu::Sheet { figure, replaces, range, remarks }| Sheet {
            figure: StillFigure::new(figure, options, words),
            replaces,
            range,
            remarks,
        };
        Ok(Kifu { sheets: kifu.sheets.into_iter().map(sheet).collect(), is_cut: kifu.is_cut })
    }

    /// With a `step`, only so many of the figure's moves are drawn.
    #[doc(hidden)]
    pub fn still_figure(
        &self,
        options: &FigureOptions,
        words: Words,
        step: Option<u32>,
    ) -> Result<StillFigure, Error> {
        Ok(StillFigure::new(self.figure(&Style { step, ..Style::read(options, self)? })?, options, words))
    }
}
