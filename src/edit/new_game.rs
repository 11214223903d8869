//! The text of a game that has no moves yet.

use super::draft::Draft;
use crate::decimal::{hundredths, in_hundredths};
use crate::go::{Board, Color, PointSet, Size, handicap_stones};
use crate::sgf::Prop;
use crate::sgf::value::{move_text, point_text, size_text};
use crate::{Error, Game};

/// As a caller gave it, unchecked.
#[derive(Default)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize, tsify::Tsify))]
#[doc(hidden)]
pub struct Setup {
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub handicap: Option<f64>,
    pub komi: Option<f64>,
    pub rules: String,
}

fn header(size: Size) -> Draft {
    Draft::of(&format!("GM[1]SZ[{}]", size_text(size)))
}

fn listed(points: &PointSet, size: Size) -> Vec<String> {
    size.rect().points().filter(|point| points.contains(*point)).map(point_text).collect()
}

fn refuse(cause: &str) -> Error {
    Error::new(crate::ErrorKind::BadOption, cause)
}

fn whole(number: f64, most: u8) -> Option<u8> {
    Some(number as u8).filter(|whole| f64::from(*whole) == number && *whole <= most)
}

impl Setup {
    pub fn text(&self) -> Result<String, Error> {
        let lines = |number| {
            let lines = whole(number, Size::MAX).filter(|lines| *lines > 0);
            lines.ok_or_else(|| refuse("A board’s width and height are whole numbers from 1 to 52."))
        };
        let width = lines(self.width.or(self.height).unwrap_or(19.0))?;
        let size = Size { width, height: self.height.map_or(Ok(width), lines)? };
        let mut root = header(size);
        let handicap = whole(self.handicap.unwrap_or(0.0), 9);
        let handicap = handicap.ok_or_else(|| refuse("A handicap is a whole number from 0 to 9."))?;
        if handicap >= 2 {
            let stones = handicap_stones(size, handicap.into(), false).ok_or_else(|| {
                let board = format!("{width}×{}", size.height);
                refuse(&format!("A board of {board} has no fixed points for {handicap} stones."))
                    .told_as("refusedNewHandicap", &[&board, &handicap.to_string()])
            })?;
            root.set_text(Prop::HA, &handicap.to_string());
            root.set(Prop::AB, listed(&stones, size));
        }
        if let Some(komi) = self.komi {
            let komi = Some(komi).filter(|komi| komi.abs() <= 3000.0);
            let komi = komi.ok_or_else(|| refuse("Komi is a number from -3000 to 3000."))?;
            root.set_text(Prop::KM, &hundredths(in_hundredths(komi)));
        }
        root.set_text(Prop::RU, &self.rules);
        Ok(format!("(;{})", root.text()))
    }
}

/// A root that sets up `board`, with the turn and the visible area of the cursor.
fn position_root(game: &Game, board: &Board) -> Draft {
    let mut root = header(board.size());
    for color in [Color::Black, Color::White] {
        let stones = board.size().rect().points().filter(|point| board.stone(*point) == Some(color));
        root.set(Prop::adding(color), stones.map(point_text).collect());
    }
    root.set_text(Prop::PL, game.to_play().letter());
    let view = Draft::of(game.tree().node_text(game.line().setter(crate::game::Lasting::View)));
    root.set(Prop::VW, view.values(Prop::VW).iter().filter(|raw| !raw.is_empty()).cloned().collect());
    root
}

/// A game that starts from the position at the cursor.
pub fn position_text(game: &Game) -> String {
    format!("(;{})", position_root(game, game.board()).text())
}

/// As `position_text`. SGF cannot set up a ko ban, so a ko that has just been taken is taken again by a first move.
/// `task` then names the side to play, so that this move is not mistaken for the solver's.
pub fn problem_text(game: &Game, task: &str) -> String {
    let tree = game.tree();
    let mut line = game.line().clone();
    while tree.move_at(line.node()).is_none() && line.pop(tree) {}
    let capture =
        tree.move_at(line.node()).filter(|last| game.board().has_ko() && last.color != game.to_play());
    let Some(capture) = capture.filter(|_| line.pop(tree)) else { return position_text(game) };
    let mut root = position_root(game, line.board());
    root.set_text(Prop::C, task);
    format!("(;{};{})", root.text(), move_text(capture))
}
