//! Whose each point would be if the game were counted by area as it stands. A network is told that too.

use crate::count::{Position, proven};
use crate::go::{Board, Color, PointSet};

/// Black's points and White's. Only stones inside an area that cannot be taken count as dead.
pub(super) fn areas(board: &Board) -> [PointSet; 2] {
    let position = Position::new(board.size(), &|point| board.stone(point));
    let [(black, black_open), (white, white_open)] = [Color::Black, Color::White].map(|color| {
        let stones = position.stones(color);
        let mut settled = proven(&position, color).and(stones);
        let doubtful = stones.without(&settled);
        let mut open = stones.clone();
        for region in position.all.without(stones).parts().iter().filter(|_| !stones.is_empty()) {
            let is_clear = !region.meets(position.stones(color.opponent()));
            let has_no_room = region.without(&region.beside(stones)).len() <= 1;
            if (is_clear || has_no_room) && doubtful.beside(region).is_empty() {
                settled = settled.or(region);
            } else if is_clear {
                open = open.or(region);
            }
        }
        (settled, open)
    });
    [black.or(&black_open.without(&white)), white.or(&white_open.without(&black))]
}
