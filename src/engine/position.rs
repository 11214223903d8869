//! A position with all that a network is told of it: the last few moves, the rules and the komi.

use super::ladder::Ladders;
use super::protocol::Query;
use crate::go::{Board, Color, Journal, Move, Rect, Scoring, Size};
use crate::{Error, ErrorKind};
use std::cell::OnceCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

/// How many moves a network looks back.
pub(super) const HISTORY: usize = 5;
const LARGEST_BOARD: u8 = 19;

pub(super) fn check_size(Size { width, height }: Size) -> Result<(), Error> {
    if width.max(height) <= LARGEST_BOARD && width.min(height) >= 2 {
        return Ok(());
    }
    let message = format!("The engine plays on boards from 2×2 to 19×19, and this one is {width}×{height}.");
    Err(Error::new(ErrorKind::UnsupportedGame, message))
}

/// A board is shared with the next two positions, which are told of its ladders.
pub(super) struct Stones {
    pub board: Board,
    ladders: OnceCell<Ladders>,
}

impl Stones {
    fn of(board: Board) -> Rc<Self> {
        Rc::new(Self { board, ladders: OnceCell::new() })
    }

    pub fn ladders(&self) -> &Ladders {
        self.ladders.get_or_init(|| Ladders::of(&self.board))
    }
}

#[derive(Clone)]
pub(super) struct Position {
    /// Now, a move ago, and two moves ago.
    pub stones: [Rc<Stones>; 3],
    /// The last first. They were played by turns.
    pub recent: Vec<Move>,
    pub to_play: Color,
    pub scoring: Scoring,
    komi: f32,
}

impl Position {
    pub fn of(query: &Query) -> Result<Self, Error> {
        check_size(query.size())?;
        let unsound =
            || Error::new(ErrorKind::BadOption, "The engine was asked about an impossible position.");
        let read = |(color, name): &(String, String)| query.move_named(Color::from_letter(color)?, name);
        let mut board = Board::new(query.size());
        for stone in &query.initial_stones {
            let Some(Move { color, point: Some(point) }) = read(stone) else { return Err(unsound()) };
            board.set(Rect::at(point), Some(color), &mut Journal::default());
        }
        let stones = Stones::of(board);
        let start = Self {
            stones: [stones.clone(), stones.clone(), stones],
            recent: Vec::new(),
            to_play: Color::from_letter(&query.initial_player).ok_or_else(unsound)?,
            scoring: query.scoring(),
            komi: query.komi,
        };
        query
            .moves
            .iter()
            .try_fold(start, |position, played| Ok(position.after(read(played).ok_or_else(unsound)?)))
    }

    pub fn board(&self) -> &Board {
        &self.stones[0].board
    }

    pub fn after(&self, played: Move) -> Self {
        let mut board = self.board().clone();
        board.play(played, &mut Journal::default());
        Self {
            stones: [Stones::of(board), self.stones[0].clone(), self.stones[1].clone()],
            recent: [played].iter().chain(&self.recent).take(HISTORY).copied().collect(),
            to_play: played.color.opponent(),
            ..*self
        }
    }

    pub fn passes(&self) -> usize {
        self.recent.iter().take_while(|played| played.point.is_none()).count()
    }

    /// The komi of the player to move. KataGo counts territory as area, less a point for each stone played.
    pub fn own_komi(&self) -> f32 {
        let board = self.board();
        let played =
            |color: Color| board.stones(color).len() as f32 + board.captures(color.opponent()) as f32;
        let tax = if self.scoring == Scoring::Territory {
            played(Color::Black) - played(Color::White)
        } else {
            0.0
        };
        if self.to_play == Color::White { self.komi + tax } else { -self.komi - tax }
    }

    /// The same for positions that a network cannot tell apart.
    pub fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        let board = self.board();
        for y in 0..board.height() {
            board.row(y).hash(&mut hasher);
        }
        (board.width(), board.has_ko(), &self.recent, self.to_play).hash(&mut hasher);
        (self.scoring as u8, self.own_komi().to_bits()).hash(&mut hasher);
        hasher.finish()
    }
}
