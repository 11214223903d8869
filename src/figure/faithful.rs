//! Whether a numbered figure can stand for the position at the cursor.

use super::{FigureOptions, Style};
use crate::constants::cell;
use crate::{Error, Game};

impl Game {
    /// Whether numbering the moves so far leaves the board as it is seen. A book's figure keeps captured stones and
    /// earlier marks, and its numbers cover later ones.
    #[doc(hidden)]
    pub fn can_number_position(&self) -> Result<bool, Error> {
        let figure_of = |moves: String| {
            let options = FigureOptions { moves: Some(moves), ..FigureOptions::default() };
            self.figure(&Style::read(&options, self)?)
        };
        let moves = self.line().frame().move_number;
        if moves == 0 {
            return Ok(false);
        }
        let position = figure_of("none".into())?;
        let numbered = figure_of(format!("1-{moves}"))?;
        let is_played = |point| {
            self.line()
                .nodes()
                .iter()
                .any(|node| self.tree().move_at(*node).is_some_and(|played| played.point == Some(point)))
        };
        let is_same = |point| {
            const SEEN: u32 = cell::VISIBLE | cell::STONE | cell::MARK | cell::TERRITORY | cell::DIM;
            let label = position.label(point);
            position.cell(point).0 & SEEN == numbered.cell(point).0 & SEEN
                && (label == numbered.label(point) || (label.is_none() && is_played(point)))
        };
        Ok(position.lines == numbered.lines && position.size.rect().points().all(is_same))
    }
}
