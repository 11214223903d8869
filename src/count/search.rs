//! Reading out one fight: Monte Carlo tree search, in which a move also gets credit when it is played later (RAVE).

use super::fast_board::*;
use super::playout::Playout;

const VISITS_TO_EXPAND: u32 = 3;
/// How much better than its parent a sensible move is taken to be, until it is tried; and another, worse.
const PREJUDICE: f32 = 0.2;
const CURIOSITY: f32 = 0.15;
/// After this many tries of its own, a move's score counts as much as all that it got by being played later.
const WORTH_OF_HEARSAY: f32 = 50.0;

/// The mean of some scores, each for the side that played.
#[derive(Clone, Copy)]
struct Mean {
    value: f32,
    weight: f32,
}

impl Mean {
    #[inline(always)]
    fn add(&mut self, score: f32) {
        self.weight += 1.0;
        self.value += (score - self.value) / self.weight;
    }
}

#[derive(Clone, Copy)]
struct Node {
    spot: u16,
    visits: u32,
    /// The children lie side by side. There are none until the node has been visited a few times.
    children: (usize, usize),
    /// When the move was played here, and when it was played here or later.
    now: Mean,
    ever: Mean,
}

pub(super) struct Search {
    nodes: Vec<Node>,
    line: Vec<usize>,
    /// For each spot, who played there first from some point of the game on.
    first_players: Vec<Content>,
}

impl Search {
    pub fn new() -> Self {
        let unknown = Mean { value: 0.0, weight: 0.0 };
        let root = Node { spot: 0, visits: 0, children: (0, 0), now: unknown, ever: unknown };
        Self { nodes: vec![root], line: Vec::new(), first_players: Vec::new() }
    }

    /// Plays one game, along the best line so far and then quickly. `score` is Black's, on a scale of about 1.
    pub fn simulate(&mut self, playout: &mut Playout, score: &mut dyn FnMut(&FastBoard) -> f32) {
        let first = playout.to_play;
        let mut node = 0;
        self.line.clear();
        self.line.push(node);
        while !playout.is_over() && self.nodes[node].visits >= VISITS_TO_EXPAND {
            if self.nodes[node].children.1 == 0 {
                self.expand(node, playout);
            }
            node = self.best_child(node);
            playout.play(self.nodes[node].spot as Spot);
            self.line.push(node);
        }
        playout.finish();
        self.learn(playout, first, score(&playout.board));
    }

    fn expand(&mut self, parent: usize, playout: &Playout) {
        let start = self.nodes.len();
        let expected = -self.nodes[parent].now.value;
        let mut add = |spot: u16, bonus: f32| {
            let prior = Mean { value: expected + bonus, weight: 2.0 };
            self.nodes.push(Node { spot, visits: 0, children: (0, 0), now: prior, ever: prior });
        };
        let board = &playout.board;
        let color = playout.to_play;
        for spot in &playout.open {
            let outcome = board.outcome(*spot as Spot, color);
            let is_legal =
                *spot as Spot != board.ko && (outcome.captured > 0 || outcome.liberties.contacts() > 0);
            if playout.is_sensible(*spot as Spot, true) {
                add(*spot, PREJUDICE);
            } else if is_legal && !board.is_eye(*spot as Spot, color) {
                add(*spot, -PREJUDICE);
            }
        }
        add(NOWHERE as u16, 0.0);
        self.nodes[parent].children = (start, self.nodes.len());
    }

    fn best_child(&self, parent: usize) -> usize {
        let Node { children: (mut child, end), visits, .. } = self.nodes[parent];
        let curiosity = CURIOSITY * (visits as f32).sqrt().sqrt();
        let mut best = child;
        let mut highest = f32::MIN;
        while child < end {
            let Node { now, ever, spot, .. } = &self.nodes[child];
            let doubt = now.weight * (1.0 + ever.weight / WORTH_OF_HEARSAY);
            // Every game ends in passes, so a later one says nothing.
            let trust = if *spot as Spot == NOWHERE { 0.0 } else { ever.weight / (ever.weight + doubt) };
            let promise = now.value + trust * (ever.value - now.value) + curiosity / now.weight.sqrt();
            if promise > highest {
                (best, highest) = (child, promise);
            }
            child += 1;
        }
        best
    }

    fn learn(&mut self, playout: &Playout, first: Content, blacks_score: f32) {
        self.first_players.clear();
        self.first_players.resize(playout.board.spots(), EMPTY);
        let mut depth = playout.moves.len() + 1;
        while depth > 0 {
            depth -= 1;
            let mover = if depth.is_multiple_of(2) { first } else { enemy_of(first) };
            if depth < playout.moves.len() {
                self.first_players[playout.moves[depth] as usize] = mover;
            }
            let Some(&node) = self.line.get(depth) else { continue };
            let score = if mover == BLACK { blacks_score } else { -blacks_score };
            self.nodes[node].visits += 1;
            self.nodes[node].now.add(-score);
            let (mut child, end) = self.nodes[node].children;
            while child < end {
                let sibling = &mut self.nodes[child];
                if self.first_players[sibling.spot as usize] == mover {
                    sibling.ever.add(score);
                }
                child += 1;
            }
        }
    }
}
