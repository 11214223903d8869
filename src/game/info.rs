//! The details of a game: players, result, date and so on.

use crate::decimal::real;
use crate::go::Color;
use crate::sgf::value::unescape;
use crate::sgf::{Kind, NodeId, Prop, Tree};

/// The game-info properties of a game. Those that are absent or blank are `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "Record<string, string>"))]
pub struct GameInfo {
    pub(crate) details: Vec<(Prop, String)>,
}

impl GameInfo {
    pub(crate) fn along(tree: &Tree, nodes: &[NodeId]) -> Self {
        let mut details = Vec::new();
        for node in nodes {
            for property in tree.properties(*node).filter(|property| property.prop.kind() == Kind::Info) {
                let text = unescape(property.first(), property.prop.value_type());
                if !text.trim_ascii().is_empty() {
                    details.push((property.prop, text.trim_ascii().to_owned()));
                }
            }
        }
        Self { details }
    }

    /// Any detail, by its SGF property: `get("EV")` is the event.
    pub fn get(&self, id: &str) -> Option<&str> {
        self.details.iter().find(|(prop, _)| prop.name() == id).map(|(_, text)| text.as_str())
    }

    /// A player's name.
    pub fn name(&self, color: Color) -> Option<&str> {
        self.get(if color == Color::Black { "PB" } else { "PW" })
    }

    /// A player's rank, as written.
    pub fn rank(&self, color: Color) -> Option<&str> {
        self.get(if color == Color::Black { "BR" } else { "WR" })
    }

    /// The result, as written: `B+R`, `W+2.5` or free text.
    pub fn result(&self) -> Option<&str> {
        self.get("RE")
    }

    /// The date: `YYYY-MM-DD` where it was unambiguous, else as written.
    pub fn date(&self) -> Option<&str> {
        self.get("DT")
    }

    /// The komi, in points.
    pub fn komi(&self) -> Option<f64> {
        real(self.get("KM")?)
    }

    /// The number of handicap stones.
    pub fn handicap(&self) -> Option<u32> {
        self.get("HA")?.parse().ok()
    }
}
