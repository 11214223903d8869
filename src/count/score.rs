//! Counting as callers see it: a game in, and plain values out.

use super::{Count, Course, Given, Position, Tally, Terms, count};
use crate::go::{PointSet, Scoring};
use crate::{Color, Error, ErrorKind, Game, Point};

/// What to count by, in place of what the record says.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CountOptions {
    /// A name such as `Chinese`, or rules spelled out as KataGo does.
    pub rules: Option<String>,
    /// In points.
    pub komi: Option<f64>,
    /// Every dead stone. Without this they are guessed, the same way each time.
    pub dead: Option<Vec<Point>>,
}

/// One player's points.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct PlayerScore {
    /// With the points under dead stones.
    pub territory: Vec<Point>,
    /// Those taken in play, and the opponent's dead stones.
    pub prisoners: u32,
    /// Those that live.
    pub stones: u32,
    /// Two points for each group, where the rules take them.
    #[cfg_attr(target_arch = "wasm32", serde(skip_serializing_if = "Option::is_none"))]
    pub tax: Option<u32>,
    /// The total. White's has the komi and the compensation for a handicap.
    pub score: f64,
}

/// A counted position. Points are listed row by row.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Score {
    /// As given, or else as guessed.
    pub dead: Vec<Point>,
    /// Black's points.
    pub black: PlayerScore,
    /// White's points.
    pub white: PlayerScore,
    /// The points that hold no living stone and count for no one.
    pub neutral: Vec<Point>,
    /// Open borders, and groups whose fate is not clear. While there are any, the result is in doubt.
    pub unsettled: Vec<Point>,
    /// The usual name of the rules, or else the text that spells them out.
    pub rules: String,
    /// What the record says of its rules, if they are not known. The count is then by Japanese rules.
    #[cfg_attr(target_arch = "wasm32", serde(skip_serializing_if = "Option::is_none"))]
    pub unknown_rules: Option<String>,
    /// Whether prisoners or living stones count.
    pub method: Scoring,
    /// In points.
    pub komi: f64,
    /// For White. It is negative if the handicap stones are White's.
    pub handicap_compensation: i32,
    /// Who gets half a point for passing first, where the rules have a button.
    #[cfg_attr(target_arch = "wasm32", serde(skip_serializing_if = "Option::is_none"))]
    pub button: Option<Color>,
    /// As SGF writes it, such as `B+3.5`.
    pub result: String,
}

impl Score {
    pub(crate) fn new(counted: Count, terms: Terms) -> Self {
        let [black, white] = counted.tallies.map(|tally: Tally| PlayerScore {
            territory: tally.territory.points(),
            prisoners: tally.prisoners,
            stones: tally.stones,
            tax: Some(tally.tax).filter(|tax| *tax > 0),
            score: tally.score as f64 / 100.0,
        });
        Self {
            dead: counted.dead.points(),
            black,
            white,
            neutral: counted.neutral.points(),
            unsettled: counted.unsettled.points(),
            rules: terms.name.into(),
            unknown_rules: terms.unknown_rules.map(String::from),
            method: terms.rules.scoring,
            komi: f64::from(terms.komi) / 100.0,
            handicap_compensation: terms.compensation,
            button: terms.button,
            result: counted.result,
        }
    }
}

impl Position {
    /// A point that a caller has called dead must have a stone.
    pub(crate) fn require_stone(&self, point: Point) -> Result<Point, Error> {
        let Point { x, y } = point;
        let message = || format!("dead has {{ x: {x}, y: {y} }}, where there is no stone.");
        self.stone(point).map(|_| point).ok_or_else(|| Error::new(ErrorKind::BadOption, message()))
    }
}

impl Game {
    /// Counts the position at the cursor, which should be the end of the game.
    pub fn count(&self, options: &CountOptions) -> Result<Score, Error> {
        let board = self.board();
        let info = self.info();
        let position = Position::new(board.size(), &|point| board.stone(point));
        let checked = |dead: &[Point]| -> Result<PointSet, Error> {
            dead.iter().map(|point| position.require_stone(*point)).collect()
        };
        let dead = options.dead.as_deref().map(checked).transpose()?;
        let terms = Terms::new(
            Given { rules: info.get("RU"), komi: info.komi() },
            info.handicap().unwrap_or(0),
            Given { rules: options.rules.as_deref(), komi: options.komi },
            || Ok(Course::of(self)),
        )?;
        let captures = [Color::Black, Color::White].map(|color| board.captures(color));
        Ok(Score::new(count(&position, captures, terms, dead), terms))
    }
}
