//! The tree search: AlphaZero's PUCT, with the utility and the weighting of children that KataGo's docs describe.

use super::evaluator::{Evaluator, Opinion};
use super::position::Position;
use crate::go::{Color, Move, Point};
use std::f32::consts::{FRAC_2_PI, PI};
use std::rc::Rc;

/// How much worse than its parent an untried move is taken to be, at the root and elsewhere.
const DOUBT: [f32; 2] = [0.1, 0.2];
/// A move is chosen by its utility less this many standard errors, if it has this share of the most visits.
const CAUTION: f32 = 5.0;
const LEAST_SHARE: f32 = 0.15;

/// For Black.
#[derive(Clone, Copy, Default)]
pub(super) struct Mean {
    pub win_rate: f32,
    pub lead: f32,
    utility: f32,
    utility_squared: f32,
}

impl Mean {
    fn add(&mut self, other: Self, share: f32) {
        self.win_rate += other.win_rate * share;
        self.lead += other.lead * share;
        self.utility += other.utility * share;
        self.utility_squared += other.utility_squared * share;
    }
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// Its place in the opinion's moves.
    pub choice: usize,
    pub child: usize,
    /// How often its parent chose it. A move that was searched by itself has a child with more.
    visits: u32,
}

#[derive(Clone)]
pub(super) struct Node {
    pub position: Position,
    pub opinion: Rc<Opinion>,
    pub edges: Vec<Edge>,
    pub visits: u32,
    pub mean: Mean,
}

impl Node {
    fn sign(&self) -> f32 {
        if self.position.to_play == Color::Black { 1.0 } else { -1.0 }
    }

    pub fn move_at(&self, choice: usize) -> Move {
        Move { color: self.position.to_play, point: self.opinion.moves[choice].0 }
    }
}

/// The first node is the root, and a child comes after its parent.
#[derive(Default)]
pub(super) struct Tree {
    pub nodes: Vec<Node>,
    /// The lead around which a point is worth most.
    expected_lead: f32,
}

impl Tree {
    /// Keeps what is known of `position`, if that is the root or within two moves of it.
    pub fn move_to(&mut self, position: Position, evaluator: &mut Evaluator) {
        let key = position.key();
        let mut near = Vec::from_iter((!self.nodes.is_empty()).then_some(0));
        for _ in 0..2 {
            let children = near.iter().flat_map(|node| &self.nodes[*node].edges).map(|edge| edge.child);
            near.extend(children.collect::<Vec<_>>());
        }
        match near.into_iter().find(|node| self.nodes[*node].position.key() == key) {
            Some(0) => return,
            Some(root) => self.keep_under(root),
            None => {
                self.nodes.clear();
                self.add(position, evaluator);
            }
        }
        self.expected_lead = 0.8 * self.nodes[0].mean.lead;
        (0..self.nodes.len()).rev().for_each(|node| self.recount(node));
    }

    fn keep_under(&mut self, root: usize) {
        let mut kept = vec![self.nodes[root].clone()];
        let mut next = 0;
        while next < kept.len() {
            for edge in 0..kept[next].edges.len() {
                let place = kept.len();
                let child = std::mem::replace(&mut kept[next].edges[edge].child, place);
                kept.push(self.nodes[child].clone());
            }
            next += 1;
        }
        self.nodes = kept;
    }

    fn add(&mut self, position: Position, evaluator: &mut Evaluator) -> usize {
        let node = self.nodes.len();
        let opinion = evaluator.opinion(&position, node > 0);
        self.nodes.push(Node { position, opinion, edges: Vec::new(), visits: 1, mean: Mean::default() });
        self.recount(node);
        node
    }

    fn edge_for(&mut self, node: usize, choice: usize, evaluator: &mut Evaluator) -> usize {
        let parent = &self.nodes[node];
        parent.edges.iter().position(|edge| edge.choice == choice).unwrap_or_else(|| {
            let position = self.nodes[node].position.after(self.nodes[node].move_at(choice));
            let child = self.add(position, evaluator);
            self.nodes[node].edges.push(Edge { choice, child, visits: 0 });
            self.nodes[node].edges.len() - 1
        })
    }

    /// The root's edge for a move, unless that is illegal.
    pub fn root_edge(&mut self, point: Option<Point>, evaluator: &mut Evaluator) -> Option<Edge> {
        let choice = self.nodes[0].opinion.moves.iter().position(|(legal, _)| *legal == point)?;
        let edge = self.edge_for(0, choice, evaluator);
        Some(self.nodes[0].edges[edge])
    }

    /// One more visit to `top`. The nodes above it learn of that only when they next choose it.
    pub fn visit(&mut self, top: usize, evaluator: &mut Evaluator) {
        let mut line = Vec::new();
        let mut node = top;
        loop {
            line.push(node);
            // Two passes end a line, but a reader may ask what would follow them.
            if node > 0 && self.nodes[node].position.passes() >= 2 {
                break;
            }
            let edge = self.edge_for(node, self.choose(node), evaluator);
            let edge = &mut self.nodes[node].edges[edge];
            edge.visits += 1;
            let Edge { child, visits, .. } = *edge;
            if visits <= self.nodes[child].visits {
                break;
            }
            node = child;
        }
        for node in line.into_iter().rev() {
            self.nodes[node].visits += 1;
            self.recount(node);
        }
    }

    /// The network's own, without any search.
    fn own_mean(&self, node: &Node) -> Mean {
        let Opinion { win_rate, lead, ref ownership, .. } = *node.opinion;
        let side = (ownership.len() as f32).sqrt();
        let points = 0.1 * (lead / (2.0 * side)).atan() + 0.3 * ((lead - self.expected_lead) / side).atan();
        let utility = 2.0 * win_rate - 1.0 + FRAC_2_PI * points;
        Mean { win_rate, lead, utility, utility_squared: utility * utility }
    }

    fn choose(&self, index: usize) -> usize {
        let node = &self.nodes[index];
        let prior = |choice: usize| node.opinion.moves[choice].1;
        let total = node.visits as f32 - 1.0;
        let urge = (1.0 + 0.45 * (1.0 + total / 500.0).ln()) * (total + 0.01).sqrt();
        let tried = || node.edges.iter().filter(|edge| edge.visits > 0);
        let explored = tried().map(|edge| prior(edge.choice)).sum::<f32>().min(1.0);
        let trust = explored * explored;
        let expected = trust * node.mean.utility + (1.0 - trust) * self.own_mean(node).utility;
        let untried = (0..node.opinion.moves.len()).find(|choice| tried().all(|edge| edge.choice != *choice));
        let doubt = DOUBT[usize::from(index > 0)] * explored.sqrt();
        let scores = tried().map(|edge| {
            let bonus = urge * prior(edge.choice) / (1.0 + edge.visits as f32);
            (edge.choice, node.sign() * self.nodes[edge.child].mean.utility + bonus)
        });
        let fresh = untried.map(|choice| (choice, node.sign() * expected - doubt + urge * prior(choice)));
        scores
            .chain(fresh)
            .max_by(|(_, one), (_, other)| one.total_cmp(other))
            .map_or(0, |(choice, _)| choice)
    }

    /// A child that is plainly worse than the others was only visited to find that out, and counts for less.
    fn recount(&mut self, index: usize) {
        let node = &self.nodes[index];
        let children = || node.edges.iter().map(|edge| (edge.visits as f32, self.nodes[edge.child].mean));
        let total: f32 = children().map(|(visits, _)| visits).sum();
        let mut mean = Mean::default();
        mean.add(self.own_mean(node), 1.0 / (total + 1.0));
        if total > 0.0 {
            let plain = children().map(|(visits, child)| visits * child.utility).sum::<f32>() / total;
            let weight = |visits: f32, child: Mean| {
                let deviations = node.sign() * (child.utility - plain) * (1.5 * visits.sqrt()).sqrt();
                visits * (student_share(deviations) + 0.0001).sqrt().sqrt()
            };
            let scale =
                total / (total + 1.0) / children().map(|(visits, child)| weight(visits, child)).sum::<f32>();
            children().for_each(|(visits, child)| mean.add(child, weight(visits, child) * scale));
        }
        self.nodes[index].mean = mean;
    }

    /// The moves that a node has chosen, the best first.
    pub fn ranked(&self, node: &Node) -> Vec<Edge> {
        let mut edges: Vec<Edge> = node.edges.iter().copied().filter(|edge| edge.visits > 0).collect();
        edges.sort_by_key(|edge| (u32::MAX - edge.visits, edge.choice));
        let least = edges.first().map_or(0.0, |most| most.visits as f32 * LEAST_SHARE);
        let lower_bound = |edge: &Edge| {
            let Mean { utility, utility_squared, .. } = self.nodes[edge.child].mean;
            let visits = edge.visits as f32;
            // A few visits may agree by chance.
            let variance = (utility_squared - utility * utility).max(0.0) + 2.0 / (visits * visits * visits);
            node.sign() * utility - CAUTION * (variance / visits).sqrt()
        };
        let contenders = edges.iter().take_while(|edge| edge.visits as f32 >= least).map(lower_bound);
        let best = contenders.enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best });
        if let Some((place, _)) = best {
            edges[..=place].rotate_right(1);
        }
        edges
    }
}

/// The share of Student's distribution, with three degrees of freedom, that lies below `deviations`.
fn student_share(deviations: f32) -> f32 {
    let scaled = deviations / 3f32.sqrt();
    0.5 + (scaled / (1.0 + scaled * scaled) + scaled.atan()) / PI
}
