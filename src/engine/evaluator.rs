//! The network's opinion of a position, remembered for the positions that were asked about last.

use super::inputs::{Symmetry, input_of};
use super::network::{Network, softmax};
use super::position::Position;
use crate::go::{Color, Point};
use std::collections::HashMap;
use std::rc::Rc;

/// The cache holds up to twice as many, at about 4 kB each.
const GENERATION: usize = 4096;

/// For Black.
pub(super) struct Opinion {
    pub win_rate: f32,
    pub lead: f32,
    /// Row by row.
    pub ownership: Vec<f32>,
    /// Every legal move and its prior, the likeliest first.
    pub moves: Vec<(Option<Point>, f32)>,
}

pub(super) struct Evaluator {
    pub network: Network,
    newer: HashMap<(u64, u8), Rc<Opinion>>,
    older: HashMap<(u64, u8), Rc<Opinion>>,
}

impl Evaluator {
    pub fn new(network: Network) -> Self {
        Self { network, newer: HashMap::new(), older: HashMap::new() }
    }

    /// `is_turned` lays each position its own way, so that the network's errors in a search do not all lean alike.
    pub fn opinion(&mut self, position: &Position, is_turned: bool) -> Rc<Opinion> {
        let key = position.key();
        let key = (key, if is_turned { (key % 8) as u8 } else { 0 });
        if let Some(known) = self.newer.get(&key) {
            return known.clone();
        }
        let opinion = self.older.remove(&key).unwrap_or_else(|| self.ask(position, Symmetry(key.1)).into());
        if self.newer.len() >= GENERATION {
            self.older = std::mem::take(&mut self.newer);
        }
        self.newer.insert(key, opinion.clone());
        opinion
    }

    fn ask(&mut self, position: &Position, symmetry: Symmetry) -> Opinion {
        let (input, legal) = input_of(position, symmetry);
        let output = self.network.run(&input);
        let size = position.board().size();
        let choices = || legal.iter().copied().map(Some).chain([None]);
        let index =
            |choice: Option<Point>| choice.map_or(input.points.len(), |point| symmetry.index(point, size));
        let mut priors: Vec<f32> = choices().map(|choice| output.policy[index(choice)]).collect();
        softmax(&mut priors);
        let mut moves: Vec<_> = choices().zip(priors).collect();
        moves.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let sign = if position.to_play == Color::Black { 1.0 } else { -1.0 };
        Opinion {
            win_rate: 0.5 + sign * (output.win_rate - 0.5),
            lead: sign * output.lead,
            ownership: size
                .rect()
                .points()
                .map(|point| sign * output.ownership[index(Some(point))])
                .collect(),
            moves,
        }
    }
}
