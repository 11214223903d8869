//! One of KataGo's neural networks, and running it on a position.

mod file;
mod layers;
mod matrix;
mod planes;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(super) mod tests;
mod tokens;
mod winograd;

use crate::go::Size;
use layers::{Activation, Block, Convolution, Dense, Embedding, Norm, Pooling, Workspace};
use planes::Planes;

pub(super) const PLANES: usize = 22;
pub(super) const GLOBALS: usize = 19;

/// A position as a network takes it, from the side of the player to move.
pub(super) struct Input {
    pub size: Size,
    /// For each point, a bit for each plane.
    pub points: Vec<u32>,
    pub globals: [f32; GLOBALS],
}

/// For the player to move.
pub(super) struct Output {
    /// Logits: each point's, and then a pass's.
    pub policy: Vec<f32>,
    /// A game without a result counts as half.
    pub win_rate: f32,
    pub lead: f32,
    pub ownership: Vec<f32>,
}

struct PolicyHead {
    first: Convolution,
    pooling: Pooling,
    norm: Norm,
    last: Convolution,
    pass: Dense,
    pass_last: Option<(Activation, Dense)>,
}

struct ValueHead {
    first: Convolution,
    norm: Norm,
    hidden: Dense,
    activation: Activation,
    outcome: Dense,
    score: Dense,
    ownership: Convolution,
}

/// A network, as [read](Self::read) from KataGo's file.
pub struct Network {
    name: String,
    points_per_unit: f32,
    embedding: Embedding,
    globals: Dense,
    blocks: Vec<Block>,
    tip: Norm,
    policy: PolicyHead,
    value: ValueHead,
    workspace: Workspace,
}

/// Logits become shares of 1.
pub(super) fn softmax(logits: &mut [f32]) {
    let greatest = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - greatest).exp());
    let sum: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|share| *share /= sum);
}

impl Network {
    /// As its file gives it.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn run(&mut self, input: &Input) -> Output {
        let Self { policy, value, workspace, .. } = self;
        let mut trunk = Planes::zeros(input.size, matrix::lanes_for(self.embedding.outputs));
        self.embedding.add(&input.points, &mut trunk);
        trunk.add_bias(&self.globals.apply(&input.globals));
        for block in &self.blocks {
            block.apply(&mut trunk, workspace);
        }
        let trunk = self.tip.apply(trunk);

        let mut moves = policy.first.apply(&trunk, workspace);
        let mut pass = policy.pass.apply(&policy.pooling.add(&trunk, &mut moves, workspace));
        if let Some((activation, last)) = &policy.pass_last {
            pass = last.apply(&activation.apply(pass));
        }
        let mut logits = policy.last.apply(&policy.norm.apply(moves), workspace).first_channel();
        logits.push(pass[0]);

        let planes = value.norm.apply(value.first.apply(&trunk, workspace));
        let hidden = value.activation.apply(value.hidden.apply(&planes.pooled(value.first.outputs, true)));
        // A win, a loss, and no result.
        let mut outcome = value.outcome.apply(&hidden);
        softmax(&mut outcome);
        let ownership = value.ownership.apply(&planes, workspace).first_channel();
        Output {
            policy: logits,
            win_rate: outcome[0] + outcome[2] / 2.0,
            lead: value.score.apply(&hidden)[2] * self.points_per_unit * (1.0 - outcome[2]),
            ownership: ownership.into_iter().map(f32::tanh).collect(),
        }
    }
}
