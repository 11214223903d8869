//! The calls behind `sgf-viewer/search`. `www/search/engine.ts` paces those that work in steps.

use super::arguments::{choice, parse_options, read_point};
use super::results::{Failure, to_js};
use crate::go::{Move, Rect, Size};
use crate::search::{
    CollectionBuilder, Column, Filter, Hit, Importer, Library, OpeningTree, Pattern, Search, TreeOptions,
};
use crate::sgf::charset;
use crate::{Color, Error, ErrorKind, Format, GameInfo, Point};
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
    black_wins: u32,
    white_wins: u32,
}

/// An item for each hit, which a worker can hand over without making an object of each.
/// The arrays of bytes are empty if there was no pattern.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HitColumns {
    #[serde(with = "preserve")]
    id: Uint32Array,
    #[serde(with = "preserve")]
    depth: Uint32Array,
    #[serde(with = "preserve")]
    move_number: Uint32Array,
    #[serde(with = "preserve")]
    left: Uint8Array,
    #[serde(with = "preserve")]
    top: Uint8Array,
    #[serde(with = "preserve")]
    right: Uint8Array,
    #[serde(with = "preserve")]
    bottom: Uint8Array,
    #[serde(with = "preserve")]
    symmetry: Uint8Array,
    #[serde(with = "preserve")]
    swapped: Uint8Array,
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

    pub fn step(&mut self, library: &LibraryHandle, count: u32) -> u32 {
        self.0.step(&library.0, count)
    }

    pub fn hits(&self) -> Ts<HitColumns> {
        let hits = &self.0.hits;
        let words = |of: fn(&Hit) -> u32| Uint32Array::from(&hits.iter().map(of).collect::<Vec<_>>()[..]);
        let placements: Vec<_> = hits.iter().filter_map(|hit| hit.placement).collect();
        let bytes = |of: fn(&_) -> u8| Uint8Array::from(&placements.iter().map(of).collect::<Vec<_>>()[..]);
        to_js(&HitColumns {
            id: words(|hit| hit.id),
            depth: words(|hit| hit.depth),
            move_number: words(|hit| hit.move_number),
            left: bytes(|placement| placement.area.left),
            top: bytes(|placement| placement.area.top),
            right: bytes(|placement| placement.area.right),
            bottom: bytes(|placement| placement.area.bottom),
            symmetry: bytes(|placement| placement.turn.symmetry.0),
            swapped: bytes(|placement| placement.turn.is_swapped.into()),
        })
    }

    pub fn continuations(&self) -> Vec<Ts<Continuation>> {
        let convert = |crate::search::Continuation { color, point, tally }| {
            to_js(&Continuation {
                played: Move { color, point: Some(point) },
                count: tally.count,
                black_wins: tally.wins[Color::Black as usize],
                white_wins: tally.wins[Color::White as usize],
            })
        };
        self.0.continuations().into_iter().map(convert).collect()
    }
}

#[wasm_bindgen]
pub struct OpeningTreeHandle(OpeningTree);

#[wasm_bindgen]
impl OpeningTreeHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        search: &SearchHandle,
        moves: usize,
        least_games: u32,
        comment: String,
    ) -> Result<Self, Failure> {
        Ok(Self(OpeningTree::new(&search.0, TreeOptions { moves, least_games, comment })?))
    }

    /// Merges up to `count` more hits. Returns whether any are left.
    pub fn step(&mut self, library: &LibraryHandle, count: usize) -> Result<bool, Failure> {
        Ok(self.0.step(&library.0, count)?)
    }

    /// The next piece of its SGF; at the end, nothing.
    #[wasm_bindgen(js_name = nextText)]
    pub fn next_text(&mut self, nodes: usize) -> Result<String, Failure> {
        Ok(self.0.next_text(nodes)?)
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
    let on_board = |corner: Option<Ts<Point>>, default| {
        let point =
            corner.map_or(Some(default), |corner| read_point(&corner)).filter(|point| size.contains(*point));
        point.ok_or_else(|| Error::new(ErrorKind::BadOption, "The corners must be on the board."))
    };
    let area =
        Rect::between(on_board(from, size.rect().top_left())?, on_board(to, size.rect().bottom_right())?);
    Ok(Pattern::text_of(size, area, |point| {
        let number = *stones.get(usize::from(point.y) * usize::from(width) + usize::from(point.x))?;
        [Color::Black, Color::White].into_iter().find(|color| Color::number(Some(*color)) == number)
    }))
}

/// Text whose charset nobody gave, such as the names in a zip.
#[wasm_bindgen(js_name = guessText)]
pub fn guess_text(bytes: Vec<u8>) -> Result<String, Failure> {
    Ok(charset::decode(bytes, &crate::ParseOptions::default())?.text)
}
