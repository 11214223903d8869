//! Runs KataGo's networks, to evaluate a position or to review a game.
//!
//! ```no_run
//! use sgf_viewer::engine::{Engine, Network};
//!
//! let mut engine = Engine::new(Network::read(&std::fs::read("b6c96.bin.gz")?)?);
//! let game = sgf_viewer::Collection::parse("(;SZ[9]KM[6.5];B[ee];W[aa])")?.game(0)?;
//! println!("{:?}", engine.evaluate(&game, 100)?.candidates[0].played);
//! std::fs::write("reviewed.sgf", engine.review(&game, 16)?.to_sgf(&[]))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod area;
mod evaluator;
mod finding;
mod inputs;
mod ladder;
mod network;
mod position;
mod protocol;
mod query;
mod search;
mod study;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use network::Network;
pub use protocol::{Answer, Query};
pub use study::Study;

use crate::review::{Evaluation, Review};
use crate::{Error, Game};
use evaluator::Evaluator;
use position::Position;
use protocol::{MoveInfo, RootInfo};
use search::{Edge, Node, Tree};

/// A search stops at so many positions, which take about 60 MB.
pub const MOST_VISITS: u32 = 10_000;
const LONGEST_LINE: usize = 15;

/// A network with its search. It keeps its tree when it is next asked about the same position, or one soon after.
pub struct Engine {
    evaluator: Evaluator,
    tree: Tree,
}

/// Four places, which keeps a saved review short.
fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1e4).round() / 1e4
}

impl Engine {
    /// An engine that has seen no position.
    pub fn new(network: Network) -> Self {
        Self { evaluator: Evaluator::new(network), tree: Tree::default() }
    }

    /// The network that it runs.
    pub fn network(&self) -> &Network {
        &self.evaluator.network
    }

    /// The position at the game's cursor. One visit is the network's own answer, with its moves in order of prior.
    pub fn evaluate(&mut self, game: &Game, visits: u32) -> Result<Evaluation, Error> {
        let mut study = Review::new(game).study(game, &game.path(), visits, self.network().name())?;
        self.finish(&mut study)?;
        Ok(study.evaluation())
    }

    /// The game with a review of its main line, except where it has one already. See [`Study`] for the visits.
    pub fn review(&mut self, game: &Game, visits: u32) -> Result<Game, Error> {
        let mut review = Review::new(game);
        for path in review.unreviewed(game, self.network().name(), visits, false)? {
            let mut study = review.study(game, &path, visits, self.network().name())?;
            study.compare_played_move();
            self.finish(&mut study)?;
            review.insert_study(&study);
        }
        let mut reviewed = game.clone();
        for (node, text) in review.studied_nodes(game, false) {
            reviewed.set_node_text(node, &text);
        }
        Ok(reviewed)
    }

    fn finish(&mut self, study: &mut Study) -> Result<(), Error> {
        while let Some(query) = study.query() {
            self.search(&query, || true)?;
            study.take(self.answer(&query)?);
        }
        Ok(())
    }

    /// Searches for as long as `goes_on` says so. Returns how many of the query's visits are left.
    pub fn search(&mut self, query: &Query, mut goes_on: impl FnMut() -> bool) -> Result<u32, Error> {
        let top = self.prepare(query)?.map_or(0, |edge| edge.child);
        let wanted = query.max_visits.min(MOST_VISITS);
        while self.tree.nodes[top].visits < wanted {
            self.tree.visit(top, &mut self.evaluator);
            if !goes_on() {
                break;
            }
        }
        Ok(wanted.saturating_sub(self.tree.nodes[top].visits))
    }

    /// Brings the tree to the query's position. Returns the move to search, if it names one.
    fn prepare(&mut self, query: &Query) -> Result<Option<Edge>, Error> {
        let position = Position::of(query)?;
        let only =
            query.allow_moves.first().and_then(|only| query.move_named(position.to_play, &only.moves[0]));
        if query.max_visits <= 1 && only.is_none() {
            self.tree = Tree::default();
        }
        self.tree.move_to(position, &mut self.evaluator);
        Ok(only.and_then(|only| self.tree.root_edge(only.point, &mut self.evaluator)))
    }

    /// What the [search](Self::search) for this query has found so far.
    pub fn answer(&mut self, query: &Query) -> Result<Answer, Error> {
        let only = self.prepare(query)?;
        let nodes = &self.tree.nodes;
        let root = &nodes[0];
        let edges = only.map_or_else(|| self.tree.ranked(root), |only| vec![only]);
        let mut ownership = vec![0.0; root.opinion.ownership.len()];
        for node in nodes {
            ownership
                .iter_mut()
                .zip(&node.opinion.ownership)
                .for_each(|(sum, own)| *sum += own / nodes.len() as f32);
        }
        let mut policy = vec![-1.0; ownership.len() + 1];
        for &(point, prior) in &root.opinion.moves {
            policy[point.map_or(ownership.len(), |point| inputs::Symmetry(0).index(point, query.size()))] =
                prior;
        }
        let root_info = RootInfo {
            winrate: rounded(root.mean.win_rate),
            score_lead: rounded(root.mean.lead),
            visits: root.visits,
        };
        let move_infos =
            edges.into_iter().enumerate().map(|(order, edge)| self.move_info(query, order, edge));
        Ok(Answer { root_info, move_infos: move_infos.collect(), ownership, policy })
    }

    fn move_info(&self, query: &Query, order: usize, edge: Edge) -> MoveInfo {
        let nodes = &self.tree.nodes;
        let next = |(_, edge): &(&Node, Edge)| {
            let child = &nodes[edge.child];
            Some((child, *self.tree.ranked(child).first()?))
        };
        let line = std::iter::successors(Some((&nodes[0], edge)), next).take(LONGEST_LINE);
        let pv: Vec<String> = line.map(|(node, edge)| query.name_of(node.move_at(edge.choice))).collect();
        let Node { visits, mean, .. } = nodes[edge.child];
        MoveInfo {
            name: pv[0].clone(),
            order,
            visits,
            winrate: rounded(mean.win_rate),
            score_lead: rounded(mean.lead),
            prior: rounded(nodes[0].opinion.moves[edge.choice].1),
            pv,
            confirmed: None,
        }
    }
}
