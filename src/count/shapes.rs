//! What a player sees at a glance: eyes, vital points, cuts, and when self-atari is a sacrifice.

use super::eye_space::is_one_eye;
use super::fast_board::*;

/// The most points that can be reduced to one eye.
const LARGEST_EYE: usize = 6;

/// A few spots that are joined along the lines.
struct Shape {
    size: usize,
    links: usize,
    /// The most neighbours that one has among the others, and that one, if it is alone in that.
    most: usize,
    centre: Spot,
}

/// Adds a liberty to at most two. False if it is a third.
#[inline(always)]
fn note(found: &mut [Spot; 2], liberty: Spot) -> bool {
    if liberty == found[0] || liberty == found[1] {
        return true;
    }
    let has_room = found[1] == NOWHERE;
    *found = [liberty, found[0]];
    has_room
}

impl FastBoard {
    /// Whether the enemy holds enough of the diagonals to make an eye on `spot` false.
    fn is_undermined(&self, spot: Spot, color: Content) -> bool {
        let above = spot - self.stride;
        let below = spot + self.stride;
        let enemy = enemy_of(color);
        (self.at(above - 1) == enemy) as u8
            + (self.at(above + 1) == enemy) as u8
            + (self.at(below - 1) == enemy) as u8
            + (self.at(below + 1) == enemy) as u8
            + (self.count_beside(spot, RIM) > 0) as u8
            >= 2
    }

    /// An eye that `color` has no reason to fill.
    #[inline(always)]
    pub fn is_eye(&self, spot: Spot, color: Content) -> bool {
        each_neighbour!(self, spot, next => {
            if self.at(next) != color && self.at(next) != RIM {
                return false;
            }
        });
        let mut is_in_atari = false;
        each_neighbour!(self, spot, next => is_in_atari |= self.liberties(next).only() != NOWHERE);
        !is_in_atari && !self.is_undermined(spot, color) || self.only_chain_beside(spot, color) != NOWHERE
    }

    fn only_chain_beside(&self, spot: Spot, color: Content) -> Spot {
        let mut chain = NOWHERE;
        each_neighbour!(self, spot, next => {
            if self.at(next) == color && self.head(next) != chain {
                if chain != NOWHERE {
                    return NOWHERE;
                }
                chain = self.head(next);
            }
        });
        chain
    }

    /// If `spot` is a dead end that could become either side's eye, the point that closes it. That is the better move.
    pub fn mouth_of(&self, spot: Spot, color: Content) -> Spot {
        if self.count_beside(spot, EMPTY) != 1 {
            return NOWHERE;
        }
        let is_ours = self.count_beside(spot, enemy_of(color)) == 0 && !self.is_undermined(spot, color);
        if is_ours || self.count_beside(spot, color) == 0 {
            each_neighbour!(self, spot, next => {
                if self.at(next) == EMPTY {
                    return next;
                }
            });
        }
        NOWHERE
    }

    /// Both liberties of a chain that has exactly two.
    #[inline(always)]
    pub fn two_liberties(&self, chain: Spot) -> Option<[Spot; 2]> {
        let mut found = [NOWHERE; 2];
        let has_few =
            self.liberties(chain).contacts() <= 6 && self.note_liberties(chain, NOWHERE, &mut found);
        if has_few && found[1] != NOWHERE { Some(found) } else { None }
    }

    /// Adds the liberties of a chain, but for `filled`. False if there is no room for them.
    fn note_liberties(&self, chain: Spot, filled: Spot, found: &mut [Spot; 2]) -> bool {
        each_stone!(self, chain, stone => each_neighbour!(self, stone, next => {
            if self.at(next) == EMPTY && next != filled && !note(found, next) {
                return false;
            }
        }));
        true
    }

    /// Whether a stone on `spot` would leave its chain two liberties, and achieve nothing. That loses a seki.
    pub fn wastes_liberty(&self, spot: Spot, color: Content) -> bool {
        let enemy = enemy_of(color);
        let is_idle = if self.count_beside(spot, enemy) > 0 {
            let chain = self.only_chain_beside(spot, color);
            chain != NOWHERE && self.chain_size(chain) >= 3 && self.liberties(chain).contacts() <= 9
        } else {
            // A false eye, which need not be filled yet.
            self.count_beside(spot, EMPTY) == 0
        };
        if !is_idle {
            return false;
        }
        let mut found = [NOWHERE; 2];
        each_neighbour!(self, spot, next => {
            let is_useful = match self.at(next) {
                RIM => false,
                EMPTY => self.count_beside(next, enemy) == 0 || !note(&mut found, next),
                _ if self.liberties(next).only() != NOWHERE => true,
                own if own == color => !self.note_liberties(next, spot, &mut found),
                _ => self.two_liberties(next).is_some(),
            };
            if is_useful {
                return false;
            }
        });
        found[1] != NOWHERE && !self.is_killing_shape(spot, color)
    }

    /// `start` and all of `content` that is joined to it, if they are few enough to be one eye.
    fn shape_at(&self, start: Spot, content: Content) -> Option<Shape> {
        let mut spots = [start; LARGEST_EYE];
        let mut done = 0;
        let mut shape = Shape { size: 1, links: 0, most: 0, centre: NOWHERE };
        while done < shape.size {
            let mut ways = 0;
            each_neighbour!(self, spots[done], next => {
                if self.at(next) == content || next == start {
                    ways += 1;
                    let mut index = 0;
                    while index < shape.size && spots[index] != next {
                        index += 1;
                    }
                    if index == shape.size {
                        *spots.get_mut(index)? = next;
                        shape.size += 1;
                    }
                    shape.links += (index > done) as usize;
                }
            });
            if ways >= shape.most {
                (shape.centre, shape.most) = (if ways > shape.most { spots[done] } else { NOWHERE }, ways);
            }
            done += 1;
        }
        Some(shape)
    }

    /// The point that decides whether the small empty space around `start` is one eye or two.
    pub fn vital_point(&self, start: Spot) -> Spot {
        match self.shape_at(start, EMPTY) {
            Some(Shape { size: 3.., centre, .. }) => centre,
            _ => NOWHERE,
        }
    }

    /// Whether the chain that a stone on `spot` would complete leaves its captor only one eye.
    fn is_killing_shape(&self, spot: Spot, color: Content) -> bool {
        self.shape_at(spot, color).is_some_and(|shape| is_one_eye(shape.size, shape.most, shape.links))
    }

    /// Several stones are given up only to kill: in a shape that leaves one eye, to chains that have no other.
    pub fn is_killing_sacrifice(&self, spot: Spot, color: Content, size: usize, last_liberty: Spot) -> bool {
        if size > LARGEST_EYE || !self.is_killing_shape(spot, color) {
            return false;
        }
        let touches_living = |stone: Spot| {
            each_neighbour!(self, stone, next => {
                if self.at(next) == enemy_of(color) && self.has_room_beyond(next, [spot, last_liberty]) {
                    return true;
                }
            });
            false
        };
        each_neighbour!(self, spot, chain => {
            if self.at(chain) == color {
                each_stone!(self, chain, stone => {
                    if touches_living(stone) {
                        return false;
                    }
                });
            }
        });
        !touches_living(spot)
    }

    /// Whether a chain has a liberty, besides those of a sacrifice, that may be an eye once that is taken.
    fn has_room_beyond(&self, chain: Spot, [a, b]: [Spot; 2]) -> bool {
        let is_given_up = |stone: Spot| {
            self.at(stone) == enemy_of(self.at(chain))
                && self.two_liberties(stone).is_some_and(|both| both == [a, b] || both == [b, a])
        };
        each_stone!(self, chain, stone => each_neighbour!(self, stone, next => {
            if self.at(next) == EMPTY && next != a && next != b {
                let above = next - self.stride;
                let below = next + self.stride;
                if self.count_beside(next, EMPTY) > 0
                    || !self.is_undermined(next, self.at(chain))
                    || self.count_beside(next, enemy_of(self.at(chain))) == 0
                        && [above - 1, above + 1, below - 1, below + 1].into_iter().any(is_given_up)
                {
                    return true;
                }
            }
        }));
        false
    }

    /// Whether a stone on `spot` cuts, connects, blocks or bends around, for one side or the other.
    pub fn is_contact_point(&self, spot: Spot) -> bool {
        let above = spot - self.stride;
        let below = spot + self.stride;
        self.is_crossed(spot - 1, above, above - 1)
            || self.is_crossed(spot + 1, above, above + 1)
            || self.is_crossed(spot - 1, below, below - 1)
            || self.is_crossed(spot + 1, below, below + 1)
    }

    /// Whether the stone on `corner` has an enemy on `a` or `b`, and no friend on the other.
    #[inline(always)]
    fn is_crossed(&self, a: Spot, b: Spot, corner: Spot) -> bool {
        let a = self.at(a);
        let b = self.at(b);
        let corner = self.at(corner);
        let enemy = enemy_of(corner);
        corner != EMPTY && corner != RIM && (a == enemy && b != corner || b == enemy && a != corner)
    }
}
