//! A question to an engine, and its answer. They are those of KataGo's analysis protocol, as JSON too, so that the
//! real KataGo can stand in for [`Engine`](super::Engine). Every number is for Black.

use crate::go::{Color, Move, Scoring, Size};
use serde::{Deserialize, Serialize};

/// A position to search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Query {
    pub(super) board_x_size: u8,
    pub(super) board_y_size: u8,
    /// `japanese` or `chinese`.
    pub(super) rules: String,
    /// With what is owed for a handicap, and for prisoners taken before the first of the moves.
    pub(super) komi: f32,
    pub(super) initial_stones: Vec<(String, String)>,
    pub(super) initial_player: String,
    pub(super) moves: Vec<(String, String)>,
    pub(super) max_visits: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) allow_moves: Vec<Restriction>,
}

/// The one move to search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(super) struct Restriction {
    pub player: String,
    pub moves: [String; 1],
    pub until_depth: u32,
}

impl Query {
    pub(super) fn size(&self) -> Size {
        Size { width: self.board_x_size, height: self.board_y_size }
    }

    pub(super) fn scoring(&self) -> Scoring {
        if self.rules == "chinese" { Scoring::Area } else { Scoring::Territory }
    }

    pub(super) fn name_of(&self, played: Move) -> String {
        played.point.map_or_else(|| "pass".into(), |point| self.size().name_of(point))
    }

    pub(super) fn move_named(&self, color: Color, name: &str) -> Option<Move> {
        let point = if name == "pass" { None } else { Some(self.size().point_named(name)?) };
        Some(Move { color, point })
    }
}

/// What a search found.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub(super) root_info: RootInfo,
    pub(super) move_infos: Vec<MoveInfo>,
    /// Row by row.
    pub(super) ownership: Vec<f32>,
    /// Row by row, and then a pass. It is negative where a move is illegal.
    pub(super) policy: Vec<f32>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(super) struct RootInfo {
    pub winrate: f64,
    pub score_lead: f64,
    pub visits: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(super) struct MoveInfo {
    #[serde(rename = "move")]
    pub name: String,
    pub order: usize,
    pub visits: u32,
    pub winrate: f64,
    pub score_lead: f64,
    pub prior: f64,
    pub pv: Vec<String>,
    /// Ours alone: the deeper search has compared this move with the best.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub confirmed: Option<bool>,
}
