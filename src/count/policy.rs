//! How a playout's player chooses: it answers the last move if that threatens anything, else plays at random.

use super::fast_board::*;
use super::playout::Playout;

/// Adds the moves of one kind to the replies.
type Offer = fn(&mut Playout);

/// Where to look for an answer, in order, and how often in a hundred. A player that never strayed would make the
/// same mistake in every playout.
const ANSWERS: [(Offer, usize); 6] = [
    (Playout::offer_rescues, 97),
    (Playout::offer_capture, 95),
    (Playout::offer_vital_points, 85),
    (Playout::offer_liberty_fights, 95),
    (Playout::offer_contact_points, 90),
    (Playout::offer_neighbours, 40),
];

impl Playout {
    /// A move, or a pass if none is sensible.
    pub fn choose(&mut self) -> Spot {
        self.replies.clear();
        let mut kind = 0;
        while self.last != NOWHERE && kind < ANSWERS.len() {
            let (offer, odds) = ANSWERS[kind];
            if self.random_below(100) < odds {
                offer(self);
            }
            if !self.replies.is_empty() {
                let index = self.random_below(self.replies.len());
                return self.replies[index] as Spot;
            }
            kind += 1;
        }
        self.any_move()
    }

    /// Legal, and neither filling an eye nor throwing stones away. That leaves a seki standing.
    pub fn is_sensible(&self, spot: Spot, may_sacrifice: bool) -> bool {
        let board = &self.board;
        let color = self.to_play;
        if spot == board.ko || !self.is_open(spot) || board.is_eye(spot, color) {
            return false;
        }
        let Outcome { liberties, size, captured } = board.outcome(spot, color);
        if captured > 0 {
            let is_snapback = captured == 1 && size > 1 && liberties.contacts() == 0;
            return !is_snapback || may_sacrifice;
        }
        match liberties.only() {
            NOWHERE => liberties.contacts() > 0,
            last => may_sacrifice && (size == 1 || board.is_killing_sacrifice(spot, color, size, last)),
        }
    }

    fn any_move(&mut self) -> Spot {
        let mut untried = self.open.len();
        while untried > 0 {
            let slot = self.random_below(untried);
            let spot = self.open[slot] as Spot;
            if self.is_sensible(spot, true) && !self.board.wastes_liberty(spot, self.to_play) {
                let mouth = self.board.mouth_of(spot, self.to_play);
                return if mouth != NOWHERE && self.is_sensible(mouth, false) { mouth } else { spot };
            }
            untried -= 1;
            self.swap_slots(slot, untried);
        }
        NOWHERE
    }

    #[inline(always)]
    fn offer(&mut self, spot: Spot) {
        if spot != NOWHERE && self.is_sensible(spot, false) {
            self.replies.push(spot as u16);
        }
    }

    fn offer_capture(&mut self) {
        self.offer(self.board.liberties(self.last).only());
    }

    fn offer_rescues(&mut self) {
        each_neighbour!(self.board, self.last, chain => {
            if self.board.at(chain) == self.to_play && self.board.liberties(chain).only() != NOWHERE {
                let before = self.replies.len();
                self.offer_attacks_around(chain, false);
                if self.replies.len() == before {
                    self.offer(self.board.liberties(chain).only());
                }
            }
        });
    }

    /// Captures of the enemy chains that touch `chain`, and perhaps ataris.
    fn offer_attacks_around(&mut self, chain: Spot, with_ataris: bool) {
        let mut seen = NOWHERE;
        each_stone!(self.board, chain, stone => each_neighbour!(self.board, stone, next => {
            if self.board.at(next) == enemy_of(self.to_play) && self.board.head(next) != seen {
                seen = self.board.head(next);
                self.offer(self.board.liberties(next).only());
                if with_ataris {
                    self.offer_ataris(next);
                }
            }
        }));
    }

    fn offer_vital_points(&mut self) {
        each_neighbour!(self.board, self.last, next => {
            let vital = if self.board.at(next) == EMPTY { self.board.vital_point(next) } else { NOWHERE };
            if vital != NOWHERE && self.is_sensible(vital, true) {
                self.replies.push(vital as u16);
            }
        });
    }

    fn offer_liberty_fights(&mut self) {
        self.offer_ataris(self.last);
        each_neighbour!(self.board, self.last, chain => {
            if self.board.at(chain) == self.to_play {
                self.offer_defences(chain);
            }
        });
    }

    /// The ataris that an enemy chain cannot simply run from.
    fn offer_ataris(&mut self, chain: Spot) {
        let Some([a, b]) = self.board.two_liberties(chain) else { return };
        for (atari, escape) in [(a, b), (b, a)] {
            if self.board.outcome(escape, enemy_of(self.to_play)).liberties.contacts() <= 3 {
                self.offer(atari);
            }
        }
    }

    /// For a chain with two liberties: strike first, or gain more.
    fn offer_defences(&mut self, chain: Spot) {
        let Some(liberties) = self.board.two_liberties(chain) else { return };
        self.offer_attacks_around(chain, true);
        for liberty in liberties {
            let contacts = |color| self.board.outcome(liberty, color).liberties.contacts();
            if contacts(self.to_play) > self.board.liberties(chain).contacts()
                && contacts(enemy_of(self.to_play)) > 0
            {
                self.offer(liberty);
            }
        }
    }

    fn offer_contact_points(&mut self) {
        let above = self.last - self.board.stride;
        let below = self.last + self.board.stride;
        let around = [above - 1, above, above + 1, self.last - 1, self.last + 1, below - 1, below, below + 1];
        let mut index = 0;
        while index < around.len() {
            if self.board.at(around[index]) == EMPTY && self.board.is_contact_point(around[index]) {
                self.offer(around[index]);
            }
            index += 1;
        }
    }

    fn offer_neighbours(&mut self) {
        each_neighbour!(self.board, self.last, next => {
            if self.board.at(next) == EMPTY && !self.board.wastes_liberty(next, self.to_play) {
                self.offer(next);
            }
        });
    }
}
