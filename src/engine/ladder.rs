//! Which stones a ladder takes. A network is told, since it cannot read one across the board.
//! It was trained on KataGo's idea of a ladder, in which the defender wins every ko but a double one.

use crate::go::{Board, Color, Journal, Move, Point, PointSet};

/// Past these, a ladder counts as working, and as not working.
const DEEPEST: usize = 540;
const MOST_MOVES: usize = 25_000;

/// The stones that are caught or can be, and the moves that start the ladders of those with two liberties.
#[derive(Default)]
pub(super) struct Ladders {
    pub stones: PointSet,
    /// By the colour that is caught.
    pub starts: [PointSet; 2],
}

impl Ladders {
    pub fn of(board: &Board) -> Self {
        let mut ladders = Self::default();
        let empty = board.empty_points();
        for color in [Color::Black, Color::White] {
            for chain in board.stones(color).parts() {
                let liberties = empty.beside(&chain);
                let (Some(stone), count @ (1 | 2)) = (chain.first(), liberties.len()) else { continue };
                let prey = Prey { stone, color };
                let works =
                    |start| after(board, color.opponent(), start).is_some_and(|next| prey.is_caught(next));
                let starts = if count == 2 { liberties.those(&works) } else { PointSet::default() };
                if !starts.is_empty() || (count == 1 && prey.is_caught(board.clone())) {
                    ladders.stones = ladders.stones.or(&chain);
                    ladders.starts[color as usize] = ladders.starts[color as usize].or(&starts);
                }
            }
        }
        ladders
    }
}

fn after(board: &Board, color: Color, point: Point) -> Option<Board> {
    board.after_legal(Move { color, point: Some(point) }).ok()
}

#[derive(Clone, Copy)]
struct Prey {
    stone: Point,
    color: Color,
}

/// What a position in a ladder comes to.
enum Turn {
    Caught(bool),
    /// To be tried from the last to the first.
    Moves(Vec<Point>),
}

impl Prey {
    /// With the defender to move.
    fn is_caught(self, mut board: Board) -> bool {
        board.play(Move { color: self.color, point: None }, &mut Journal::default());
        let mut line: Vec<(Board, Vec<Point>)> = Vec::new();
        for _ in 0..MOST_MOVES {
            let turn = match line.len() {
                DEEPEST.. => Turn::Caught(true),
                depth if depth % 2 == 0 => self.defences(&board),
                _ => self.attacks(&board),
            };
            let mut verdict = match turn {
                Turn::Caught(is_caught) => Some(is_caught),
                Turn::Moves(moves) => {
                    line.push((board, moves));
                    None
                }
            };
            // Back up to a player who has not yet won, and has another move to try.
            board = loop {
                let is_defending = line.len() % 2 == 1;
                let mover = if is_defending { self.color } else { self.color.opponent() };
                let Some((before, moves)) = line.last_mut() else { return verdict == Some(true) };
                if verdict != Some(!is_defending) {
                    match std::iter::from_fn(|| moves.pop()).find_map(|point| after(before, mover, point)) {
                        Some(next) => break next,
                        None => verdict = Some(is_defending),
                    }
                }
                line.pop();
            };
        }
        false
    }

    fn chain(self, board: &Board) -> PointSet {
        board.stones(self.color).joined_to(&PointSet::of(self.stone))
    }

    fn liberties(self, board: &Board) -> Vec<Point> {
        board.empty_points().beside(&self.chain(board)).points()
    }

    /// The moves that take a neighbour.
    fn captures(self, board: &Board) -> Vec<Point> {
        let empty = board.empty_points();
        let attackers = board.stones(self.color.opponent());
        // A stone with two liberties of its own is in no atari.
        let weak = attackers.beside(&self.chain(board)).those(&|stone| empty.count_beside(stone) < 2);
        let liberties = attackers.joined_to(&weak).parts().into_iter().map(|chain| empty.beside(&chain));
        liberties.filter(|liberties| liberties.len() == 1).filter_map(|only| only.first()).collect()
    }

    fn defences(self, board: &Board) -> Turn {
        let mut moves = self.liberties(board);
        if moves.len() > 1 || board.has_ko() {
            return Turn::Caught(false);
        }
        let captures = self.captures(board);
        moves.retain(|liberty| !captures.contains(liberty));
        moves.extend(captures);
        Turn::Moves(moves)
    }

    fn attacks(self, board: &Board) -> Turn {
        let mut moves = self.liberties(board);
        let [one, other] = moves[..] else { return Turn::Caught(moves.len() < 2) };
        let empty = board.empty_points();
        let room = |point: &Point| empty.count_beside(*point);
        if moves.iter().all(|point| room(point) == 0 && self.is_hopeless_ko(board, *point))
            && self.captures(board).is_empty()
        {
            return Turn::Caught(true);
        }
        moves.sort_by_key(room);
        // A way out to three liberties must be blocked.
        if !one.neighbours().contains(&other) && room(&moves[1]) >= 3 {
            moves.remove(0);
        }
        Turn::Moves(moves)
    }

    /// Whether the attacker can take a ko there, and the defender gains nothing by filling it.
    fn is_hopeless_ko(self, board: &Board, point: Point) -> bool {
        after(board, self.color.opponent(), point).is_some_and(|taken| taken.has_ko())
            && after(board, self.color, point).is_none_or(|filled| self.liberties(&filled).len() <= 2)
    }
}
