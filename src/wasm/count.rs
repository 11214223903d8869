//! Counting. It takes plain data and no handle, because the game may live in another instance.

use super::arguments::{from_js, index};
use super::results::{Failure, list_to_js, to_js};
use crate::count::{self, Course, Given, Position, Score, Terms};
use crate::go::{PointSet, Size};
use crate::{Collection, Color, Error, ErrorKind, Point};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CountHandle {
    position: Position,
    dead: Option<PointSet>,
}

fn bad_option(message: &str) -> Failure {
    Error::new(ErrorKind::BadOption, message).into()
}

/// As a record's details or a caller's options give them.
#[derive(Deserialize, Tsify)]
pub struct GivenTerms {
    #[tsify(optional)]
    rules: Option<String>,
    #[tsify(optional)]
    komi: Option<f64>,
    #[tsify(optional)]
    handicap: Option<f64>,
}

fn course(sgf: &str, path: &str) -> Result<Course, Error> {
    let mut game = Collection::parse(sgf)?.game(0)?;
    game.go_to(path);
    Ok(Course::of(&game))
}

#[wasm_bindgen]
impl CountHandle {
    /// `stones` is row by row: 0 empty, 1 black, 2 white.
    #[wasm_bindgen(constructor)]
    pub fn new(width: u8, height: u8, stones: &[u8], has_marks: bool) -> Result<Self, Failure> {
        let fits = |lines| (1..=Size::MAX).contains(&lines);
        if !fits(width) || !fits(height) || stones.len() != usize::from(width) * usize::from(height) {
            return Err(bad_option("The game’s stones do not fit its board."));
        }
        let position = Position::new(Size { width, height }, &|Point { x, y }| match stones
            [usize::from(y) * usize::from(width) + usize::from(x)]
        {
            1 => Some(Color::Black),
            2 => Some(Color::White),
            _ => None,
        });
        Ok(Self { position, dead: has_marks.then(PointSet::default) })
    }

    fn point(&self, x: f64, y: f64) -> Option<Point> {
        self.position.size.point(index(x)? as i32, index(y)? as i32)
    }

    /// Whether the stone was not marked already.
    #[wasm_bindgen(js_name = markDead)]
    pub fn mark_dead(&mut self, x: f64, y: f64) -> Result<bool, Failure> {
        let Size { width, height } = self.position.size;
        let Some(point) = self.point(x, y) else {
            return Err(bad_option(&format!(
                "dead has a point that is not on the board: use x from 0 to {} and y from 0 to {}.",
                width - 1,
                height - 1
            )));
        };
        Ok(self.dead.get_or_insert_default().insert(self.position.require_stone(point)?))
    }

    pub fn toggled(&self, x: f64, y: f64) -> Vec<Ts<Point>> {
        let dead = self.dead.clone().unwrap_or_default();
        let dead = self.point(x, y).map(|point| count::toggled(&self.position, &dead, point)).unwrap_or(dead);
        list_to_js(&dead.points())
    }

    pub fn count(
        &self,
        record: &Ts<GivenTerms>,
        asked: &Ts<GivenTerms>,
        black: u32,
        white: u32,
        sgf: &str,
        path: &str,
    ) -> Result<Ts<Score>, Failure> {
        let record = from_js(record)?;
        let asked = from_js(asked)?;
        let terms = Terms::new(
            Given { rules: record.rules.as_deref(), komi: record.komi },
            record.handicap.and_then(index).unwrap_or(0),
            Given { rules: asked.rules.as_deref(), komi: asked.komi },
            || course(sgf, path),
        )?;
        let counted = count::count(&self.position, [black, white], terms, self.dead.clone());
        Ok(to_js(&Score::new(counted, terms)))
    }
}
