//! A game as the viewer shows it, one scene for each step.

use super::choices::Choices;
use super::reading::{Offer, Reading};
use super::{Forward, Game};
use crate::figure::description::Words;
use crate::figure::{Style, canvas};
use crate::sgf::{Prop, ROOT};
use crate::{Color, Error, FigureOptions, Move, Point};

#[derive(Clone, Copy, Default)]
pub struct ReadingSettings {
    pub is_problem: bool,
    /// Whether the reader is to find the moves, and so is offered none.
    pub is_testing: bool,
    pub prefers_siblings: bool,
}

/// The stones taken by each colour.
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Captures {
    pub black: u32,
    pub white: u32,
}

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
pub struct Position {
    /// Row by row: 0 empty, 1 black, 2 white.
    #[cfg_attr(target_arch = "wasm32", serde(serialize_with = "crate::wasm::results::as_uint8_array"))]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub stones: Vec<u8>,
    pub captures: Captures,
    pub to_play: Color,
}

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"), tsify(missing_as_null))]
pub struct Scene {
    pub figure: canvas::Figure,
    /// The variations on offer. Of very many, only the first are listed.
    pub choices: Choices,
    pub depth: u32,
    pub captures: Captures,
    pub to_play: Color,
    pub is_off_main_line: bool,
    pub has_tried_moves: bool,
    /// Whether the cursor is on a lone tried move, played where the record goes on.
    pub is_stray: bool,
    pub node_id: u32,
    pub revision: u32,
    /// Changes when the current line does.
    pub line_key: String,
    /// Changes when the game's details along that line do.
    pub info_key: Option<u32>,
}

pub struct View {
    pub reading: Reading,
    style: Style,
}

impl View {
    pub fn new(game: &Game, options: &FigureOptions, settings: ReadingSettings) -> Result<Self, Error> {
        let mut style = Style::read(options, game)?;
        style.hold_steady(game, settings.is_problem);
        let offer = match (settings.is_testing, settings.prefers_siblings) {
            (true, _) => Offer::Nothing,
            (_, true) => Offer::Siblings,
            _ => Offer::Children,
        };
        // A problem's solution is shown by laying it down as the way last taken.
        let forward = if settings.is_problem { Forward::AsLastTaken } else { Forward::AsRecorded };
        Ok(Self { reading: Reading::of(game, forward, offer), style })
    }

    /// `attempt` is a move to show that is not in the record.
    pub fn scene(&self, game: &Game, attempt: Option<Move>) -> Scene {
        let choices = self.reading.choices(game);
        let line = game.line();
        let [revision, course, is_tried] = self.reading.line_identity(game);
        Scene {
            figure: game.live_figure(&self.style, &choices, attempt).into(),
            choices,
            depth: line.depth() as u32,
            captures: game.captures(),
            to_play: game.to_play(),
            is_off_main_line: line.departure(game.tree()).is_some(),
            has_tried_moves: game.record().has_tried_moves(),
            is_stray: self.reading.is_at_stray_move(game),
            node_id: line.node(),
            revision,
            line_key: format!("{revision} {course} {is_tried}"),
            info_key: line.info_nodes().last().copied(),
        }
    }

    pub fn describe_point(&self, game: &Game, attempt: Option<Move>, point: Point, words: Words) -> String {
        game.live_figure(&self.style, &self.reading.choices(game), attempt).describe_point(point, words)
    }
}

impl Game {
    fn captures(&self) -> Captures {
        Captures { black: self.board().captures(Color::Black), white: self.board().captures(Color::White) }
    }

    #[doc(hidden)]
    pub fn position(&self) -> Position {
        let board = self.board();
        let stones = board.size().rect().points().map(|point| Color::number(board.stone(point))).collect();
        Position { stones, captures: self.captures(), to_play: self.to_play() }
    }

    /// Whether the record says which variations to offer.
    #[doc(hidden)]
    pub fn has_variation_style(&self) -> bool {
        self.tree().has(ROOT, Prop::ST)
    }
}
