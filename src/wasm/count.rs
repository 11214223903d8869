//! Counting. It takes plain data and no handle, because the game may live in another instance.

use super::arguments::index;
use super::values::{Failure, plain};
use crate::count::{self, Course, Given, Position, Score, Terms};
use crate::go::{PointSet, Size};
use crate::{Collection, Color, Error, ErrorKind, Point};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CountHandle {
    position: Position,
    dead: Option<PointSet>,
}

fn bad_option(message: &str) -> Failure {
    Error::new(ErrorKind::BadOption, message).into()
}

fn points(set: &PointSet) -> JsValue {
    plain(&set.points())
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

    #[wasm_bindgen(unchecked_return_type = "Api.Point[]")]
    pub fn toggled(&self, x: f64, y: f64) -> JsValue {
        let dead = self.dead.clone().unwrap_or_default();
        points(&self.point(x, y).map(|point| count::toggled(&self.position, &dead, point)).unwrap_or(dead))
    }

    #[wasm_bindgen(unchecked_return_type = "import('../../www/core/editing/count.js').Count")]
    pub fn count(
        &self,
        record: &JsTerms,
        asked: &JsTerms,
        black: u32,
        white: u32,
        sgf: &str,
        path: &str,
    ) -> Result<JsValue, Failure> {
        let recorded_rules = record.rules();
        let asked_rules = asked.rules();
        let terms = Terms::new(
            Given { rules: recorded_rules.as_deref(), komi: record.komi() },
            record.handicap().and_then(index).unwrap_or(0),
            Given { rules: asked_rules.as_deref(), komi: asked.komi() },
            || course(sgf, path),
        )?;
        let counted = count::count(&self.position, [black, white], terms, self.dead.clone());
        Ok(plain(&Score::new(counted, terms)))
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Pick<Api.GameInfo, 'rules' | 'komi' | 'handicap'>")]
    pub type JsTerms;
    #[wasm_bindgen(method, getter)]
    fn rules(this: &JsTerms) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn komi(this: &JsTerms) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn handicap(this: &JsTerms) -> Option<f64>;
}
