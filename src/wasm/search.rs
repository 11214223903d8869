//! The calls behind `sgf-viewer/search`. `www/search/engine.ts` paces those that work in steps.

use super::arguments::{choice, fields, parse_options, read_point};
use super::results::{Failure, to_js};
use crate::formats::diagram::symbols::symbol;
use crate::go::{Move, Size};
use crate::search::{
    CollectionBuilder, Column, Filter, Importer, Library, Pattern, Placement, QueryBoard, Search, TreeOptions,
};
use crate::sgf::charset;
use crate::{Color, Error, Format, GameInfo, Point};
use js_sys::{Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Entry {
    name: String,
    index: u32,
    details: GameInfo,
}

#[derive(Serialize, Tsify)]
pub struct SkippedGame {
    index: u32,
    error: Failure,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Continuation {
    #[serde(rename = "move")]
    played: Move,
    count: u32,
    games: u32,
    black_wins: u32,
    white_wins: u32,
}

/// An item for each hit, which a worker can hand over without making an object of each.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HitColumns {
    #[serde(with = "preserve")]
    id: Uint32Array,
    #[serde(with = "preserve")]
    depth: Uint32Array,
    #[serde(with = "preserve")]
    move_number: Uint32Array,
    /// Indexes into `matches`, which many hits share. Empty if there was no pattern.
    #[serde(with = "preserve")]
    match_index: Uint32Array,
    matches: Vec<Match>,
    /// For each hit in a variation, its index and its path.
    paths: Vec<(usize, Box<str>)>,
}

#[derive(Serialize, Tsify)]
pub struct Match {
    corners: [Point; 2],
    symmetry: u8,
    swapped: bool,
}

/// A position to search for. `symbols` has a pattern's symbol for each point, row by row.
#[derive(Serialize, Tsify)]
pub struct PatternBoard {
    width: u8,
    height: u8,
    symbols: String,
    corners: [Point; 2],
}

impl From<QueryBoard> for PatternBoard {
    fn from(QueryBoard { size, symbols, area }: QueryBoard) -> Self {
        let symbols = symbols.into_iter().map(char::from).collect();
        Self {
            width: size.width,
            height: size.height,
            symbols,
            corners: [area.top_left(), area.bottom_right()],
        }
    }
}

fn read_position(position: &Ts<PatternBoard>) -> Result<QueryBoard, Error> {
    fields!(position, width: u8, height: u8, symbols: String, corners: Vec<Ts<Point>>);
    let size = Size { width, height };
    QueryBoard::new(size, symbols.into_bytes(), [0, 1].map(|at| corners.get(at).and_then(read_point)))
}

#[wasm_bindgen]
#[derive(Default)]
pub struct LibraryHandle(Library);

#[wasm_bindgen]
impl LibraryHandle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn length(&self) -> usize {
        self.0.len()
    }

    #[wasm_bindgen(js_name = idCount)]
    pub fn id_count(&self) -> u32 {
        self.0.id_count()
    }

    pub fn commit(&mut self) {
        self.0.commit();
    }

    pub fn discard(&mut self) {
        self.0.discard_staged();
    }

    pub fn remove(&mut self, ids: &[u32]) {
        ids.iter().for_each(|id| self.0.remove(*id));
    }

    pub fn entry(&self, id: u32) -> Result<Ts<Entry>, Failure> {
        let entry = self.0.entry(id)?;
        Ok(to_js(&Entry { name: entry.name.into(), index: entry.index, details: entry.info }))
    }

    pub fn find(&self, name: &str, index: u32) -> Option<u32> {
        self.0.find(name, index)
    }

    pub fn sgf(&self, id: u32) -> Result<String, Failure> {
        Ok(self.0.to_sgf(id)?)
    }

    pub fn sorted(&self, ids: &[u32], column: &Ts<Column>, is_descending: bool) -> Result<Vec<u32>, Failure> {
        Ok(self.0.sorted(ids, choice("by", column)?, is_descending)?)
    }
}

#[wasm_bindgen]
pub struct CollectionBuilderHandle(CollectionBuilder);

#[wasm_bindgen]
impl CollectionBuilderHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        size: usize,
        encoding: Option<String>,
        format: Option<Ts<Format>>,
        charset_hint: Option<String>,
        country: Option<String>,
    ) -> Result<Self, Failure> {
        Ok(Self(CollectionBuilder::new(size, parse_options(encoding, format, charset_hint, country)?)?))
    }

    pub fn push(&mut self, piece: &Uint8Array) {
        piece.copy_to(self.0.next_buffer(piece.length() as usize));
    }

    /// Returns whether there is more to do.
    pub fn step(&mut self, bytes: usize) -> bool {
        self.0.step(bytes)
    }
}

#[wasm_bindgen]
pub struct ImporterHandle(Importer);

#[wasm_bindgen]
impl ImporterHandle {
    /// Takes the file out of `builder`.
    #[wasm_bindgen(constructor)]
    pub fn new(builder: &mut CollectionBuilderHandle, name: &str) -> Result<Self, Failure> {
        Ok(Self(Importer::new(builder.0.finish()?, name)))
    }

    pub fn length(&self) -> usize {
        self.0.len()
    }

    pub fn step(&mut self, library: &mut LibraryHandle, bytes: u32) -> usize {
        self.0.step(&mut library.0, bytes)
    }

    /// The games skipped since this was last called.
    #[wasm_bindgen(js_name = takeSkipped)]
    pub fn take_skipped(&mut self) -> Vec<Ts<SkippedGame>> {
        self.0
            .skipped
            .drain(..)
            .map(|(index, error)| to_js(&SkippedGame { index, error: error.into() }))
            .collect()
    }
}

#[wasm_bindgen]
pub struct SearchHandle(Search);

#[wasm_bindgen]
impl SearchHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        pattern: Option<String>,
        swaps_colors: bool,
        text: &str,
        player: &str,
        date_from: &str,
        date_to: &str,
        excluded: Vec<u32>,
    ) -> Result<Self, Failure> {
        let pattern = pattern.as_deref().map(Pattern::read).transpose()?;
        let filter = Filter::new(text, player, date_from, date_to)?;
        Ok(Self(Search::new(pattern, swaps_colors, filter).without(excluded)))
    }

    #[wasm_bindgen(js_name = withVariations)]
    pub fn with_variations(self, takes_variations: bool) -> Self {
        Self(self.0.with_variations(takes_variations))
    }

    #[wasm_bindgen(js_name = foldColors)]
    pub fn fold_colors(&mut self) {
        self.0.fold_colors();
    }

    #[wasm_bindgen(js_name = growTree)]
    pub fn grow_tree(&mut self, moves: usize, least_games: u32, comment: String) -> Result<(), Failure> {
        Ok(self.0.grow_tree(TreeOptions { moves, least_games, comment })?)
    }

    pub fn step(&mut self, library: &LibraryHandle, count: u32) -> Result<u32, Failure> {
        Ok(self.0.step(&library.0, count)?)
    }

    /// The next piece of the tree's SGF; at the end, nothing.
    #[wasm_bindgen(js_name = nextTreeText)]
    pub fn next_tree_text(&mut self, nodes: usize) -> Result<String, Failure> {
        Ok(self.0.tree().map(|tree| tree.next_text(nodes)).transpose()?.unwrap_or_default())
    }

    pub fn hits(&self) -> Ts<HitColumns> {
        let hits = &self.0.hits;
        let mut columns = [(); 4].map(|()| Vec::with_capacity(hits.len()));
        let mut matches = Vec::new();
        let mut paths = Vec::new();
        // For each corner and turn, the index of its match and one more. A pattern has only one size.
        let mut known = vec![0; Placement::KEYS];
        for (at, hit) in hits.iter().enumerate() {
            columns[0].push(hit.id);
            columns[1].push(hit.depth);
            columns[2].push(hit.move_number);
            paths.extend(hit.variation_path.clone().map(|path| (at, path)));
            let Some(placement @ Placement { area, turn }) = hit.placement else { continue };
            if known[placement.key()] == 0 {
                let corners = [area.top_left(), area.bottom_right()];
                matches.push(Match { corners, symmetry: turn.symmetry.0, swapped: turn.is_swapped });
                known[placement.key()] = matches.len() as u16;
            }
            columns[3].push(u32::from(known[placement.key()] - 1));
        }
        let [id, depth, move_number, match_index] = columns.map(|column| Uint32Array::from(&column[..]));
        to_js(&HitColumns { id, depth, move_number, match_index, matches, paths })
    }

    pub fn continuations(&self) -> Vec<Ts<Continuation>> {
        let convert = |crate::search::Continuation { color, point, tally, games }| {
            to_js(&Continuation {
                played: Move { color, point: Some(point) },
                count: tally.count,
                games,
                black_wins: tally.wins[Color::Black as usize],
                white_wins: tally.wins[Color::White as usize],
            })
        };
        self.0.continuations().into_iter().map(convert).collect()
    }
}

/// `stones` is a `Position`'s. Without corners, it is the whole board.
#[wasm_bindgen(js_name = patternOf)]
pub fn pattern_of(
    width: u8,
    height: u8,
    stones: &[u8],
    from: Option<Ts<Point>>,
    to: Option<Ts<Point>>,
) -> Result<String, Failure> {
    let size = Size { width, height };
    let corner = |given: Option<Ts<Point>>, default| given.map_or(Some(default), |given| read_point(&given));
    let corners = [corner(from, size.rect().top_left()), corner(to, size.rect().bottom_right())];
    let color = |number: &u8| {
        [Color::Black, Color::White].into_iter().find(|color| Color::number(Some(*color)) == *number)
    };
    Ok(QueryBoard::new(size, stones.iter().map(|number| symbol(color(number), 0)).collect(), corners)?
        .pattern())
}

#[wasm_bindgen(js_name = patternOfPosition)]
pub fn pattern_of_position(position: &Ts<PatternBoard>) -> Result<String, Failure> {
    Ok(read_position(position)?.pattern())
}

#[wasm_bindgen(js_name = positionOfPattern)]
pub fn position_of_pattern(pattern: &str) -> Result<Ts<PatternBoard>, Failure> {
    Ok(to_js(&QueryBoard::of_pattern(&Pattern::read(pattern)?)?.into()))
}

#[wasm_bindgen(js_name = positionAfter)]
pub fn position_after(
    position: &Ts<PatternBoard>,
    color: &Ts<Color>,
    x: u8,
    y: u8,
) -> Result<Ts<PatternBoard>, Failure> {
    let mut board = read_position(position)?;
    board.play(choice("color", color)?, Point::new(x, y));
    Ok(to_js(&board.into()))
}

/// Text whose charset nobody gave, such as the names in a zip.
#[wasm_bindgen(js_name = guessText)]
pub fn guess_text(bytes: Vec<u8>) -> Result<String, Failure> {
    Ok(charset::decode(bytes, &crate::ParseOptions::default())?.text)
}
