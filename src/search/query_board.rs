//! A pattern on a whole board, as a person sees it and plays on from it.

use super::pattern::{Pattern, area, index_of};
use crate::formats::diagram::symbols::{meaning, symbol};
use crate::go::{Board, Color, Journal, Move, Point, Rect, Size};
use crate::{Error, ErrorKind};

#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct QueryBoard {
    pub size: Size,
    /// Row by row, a pattern's symbol for each point.
    pub symbols: Vec<u8>,
    /// The part that is searched for.
    pub area: Rect,
}

impl QueryBoard {
    pub fn new(size: Size, symbols: Vec<u8>, corners: [Option<Point>; 2]) -> Result<Self, Error> {
        let is_board = [size.width, size.height].iter().all(|lines| (1..=Size::MAX).contains(lines));
        if !is_board
            || symbols.len() != area(size)
            || !symbols.iter().all(|symbol| b".XO?AV*".contains(symbol))
        {
            return Err(Error::new(ErrorKind::BadOption, "The position must have a symbol for each point."));
        }
        match corners.map(|corner| corner.filter(|corner| size.contains(*corner))) {
            [Some(from), Some(to)] => Ok(Self { size, symbols, area: Rect::between(from, to) }),
            _ => Err(Error::new(ErrorKind::BadOption, "The corners must be on the board.")),
        }
    }

    /// On the usual board, unless the pattern's edges ask for another.
    pub fn of_pattern(pattern: &Pattern) -> Result<Self, Error> {
        let Size { width, height } = pattern.size;
        let usual = Size::STANDARD.width;
        let lengths = |own: u8, other: u8| [usual, own, other, own + 2].map(|lines| lines.min(Size::MAX));
        let squares =
            lengths(width, height).into_iter().chain([height + 2]).map(|lines| lines.min(Size::MAX));
        let oblongs = lengths(width, height)
            .into_iter()
            .flat_map(|width| lengths(height, width).map(|height| Size { width, height }));
        let (size, area) = (squares.map(Size::square).chain(oblongs))
            .find_map(|size| Some((size, pattern.middle_area(size)?)))
            .ok_or_else(|| Error::new(ErrorKind::BadDiagram, "This pattern fits on no board."))?;
        let mut symbols = vec![b'.'; super::pattern::area(size)];
        for (point, (_, allowed)) in area.points().zip(pattern.points()) {
            symbols[index_of(point, size)] = allowed.symbol();
        }
        Ok(Self { size, symbols, area })
    }

    /// Its `$$` text, which has an edge wherever the area reaches the first line.
    pub fn pattern(&self) -> String {
        Pattern::text_of(self.size, self.area, |point| self.symbols[index_of(point, self.size)])
    }

    /// Where the stones outside the area would make it a suicide, the stone is put down all the same.
    pub fn play(&mut self, color: Color, point: Point) {
        if !self.size.contains(point) {
            return;
        }
        let stone_of = |drawn: u8| if b"XO".contains(&drawn) { meaning(drawn).0 } else { None };
        let mut board = Board::new(self.size);
        let mut journal = Journal::default();
        for (point, drawn) in self.size.rect().points().zip(&self.symbols) {
            board.set(Rect::at(point), stone_of(*drawn), &mut journal);
        }
        board.play(Move { color, point: Some(point) }, &mut journal);
        for (point, drawn) in self.size.rect().points().zip(&mut self.symbols) {
            if stone_of(*drawn) == Some(color.opponent()) && board.stone(point).is_none() {
                *drawn = b'.';
            }
        }
        self.symbols[index_of(point, self.size)] = symbol(Some(color), 0);
    }
}
