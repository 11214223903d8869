//! The kinds of layer and block that KataGo's networks are made of.

use super::matrix::{COLUMNS, Lanes, Weights, lanes_for, multiply};
use super::planes::Planes;
use super::winograd::{self, Scratch};

#[derive(Clone, Copy)]
pub(super) enum Activation {
    Identity,
    Relu,
    Mish,
}

impl Activation {
    #[inline(always)]
    fn of(self, value: Lanes) -> Lanes {
        match self {
            Self::Identity => value,
            Self::Relu => value.fast_max(Lanes::ZERO),
            Self::Mish => {
                // tanh(ln(1 + e^x)), with one exponential.
                let power = value.fast_min(Lanes::splat(20.0)).fast_max(Lanes::splat(-80.0)).exp();
                let product = power * (power + 2.0);
                value * product / (product + 2.0)
            }
        }
    }

    pub fn apply(self, numbers: Vec<f32>) -> Vec<f32> {
        numbers.into_iter().map(|number| self.of(Lanes::splat(number)).to_array()[0]).collect()
    }
}

/// A batch normalisation, and the activation that always follows one.
pub(super) struct Norm {
    pub scale: Vec<Lanes>,
    pub bias: Vec<Lanes>,
    pub activation: Activation,
}

impl Norm {
    pub fn apply(&self, mut planes: Planes) -> Planes {
        for point in planes.data.chunks_exact_mut(planes.lanes) {
            for ((value, scale), bias) in point.iter_mut().zip(&self.scale).zip(&self.bias) {
                *value = self.activation.of(*value * *scale + *bias);
            }
        }
        planes
    }
}

pub(super) enum Kernel {
    /// 1×1.
    Point,
    /// 3×3, transformed when it is used: a large network would take over five times the memory.
    Square,
    /// 3×3, transformed already.
    Transformed,
}

pub(super) struct Convolution {
    pub kernel: Kernel,
    pub outputs: usize,
    pub weights: Vec<Weights>,
}

#[derive(Default)]
pub(super) struct Workspace {
    scratch: Scratch,
    transformed: Vec<Weights>,
}

impl Convolution {
    pub fn apply(&self, input: &Planes, workspace: &mut Workspace) -> Planes {
        let mut output = Planes::zeros(input.size, lanes_for(self.outputs));
        self.add(input, &mut output, workspace);
        output
    }

    fn add(&self, input: &Planes, output: &mut Planes, Workspace { scratch, transformed }: &mut Workspace) {
        match self.kernel {
            Kernel::Point => self.add_by_point(input, output, scratch),
            Kernel::Transformed => winograd::convolve(input, &self.weights, output, scratch),
            Kernel::Square => {
                winograd::transform_weights(&self.weights, transformed);
                winograd::convolve(input, transformed, output, scratch);
            }
        }
    }

    fn add_by_point(&self, input: &Planes, output: &mut Planes, scratch: &mut Scratch) {
        let (_, products) = scratch.sized(0, output.data.len());
        multiply(&input.data, input.lanes, &self.weights, products);
        output.data.iter_mut().zip(products).for_each(|(value, product)| *value += *product);
    }
}

/// The first convolution. Its inputs are bits, and few are set, so it adds the weights of those.
pub(super) struct Embedding {
    pub side: usize,
    pub inputs: usize,
    pub outputs: usize,
    /// By the kernel's row and column, and then by input.
    pub weights: Vec<Lanes>,
}

impl Embedding {
    pub fn add(&self, bits: &[u32], output: &mut Planes) {
        let width = usize::from(output.size.width);
        let height = usize::from(output.size.height);
        let lanes = output.lanes;
        let reach = self.side / 2;
        let mut starts = Vec::new();
        for (at, point) in output.data.chunks_exact_mut(lanes).enumerate() {
            starts.clear();
            for place in 0..self.side * self.side {
                let x = (at % width + place % self.side).wrapping_sub(reach);
                let y = (at / width + place / self.side).wrapping_sub(reach);
                let mut set = if x < width && y < height { bits[y * width + x] } else { 0 };
                while set != 0 {
                    starts.push((place * self.inputs + set.trailing_zeros() as usize) * lanes / COLUMNS);
                    set &= set - 1;
                }
            }
            let weights = self.weights.as_chunks::<COLUMNS>().0;
            for (column, sums) in point.as_chunks_mut::<COLUMNS>().0.iter_mut().enumerate() {
                let added = starts.iter().map(|start| weights[start + column]);
                *sums = added.fold(*sums, |[a, b], [c, d]| [a + c, b + d]);
            }
        }
    }
}

/// A matrix, applied to numbers that are of the whole board.
pub(super) struct Dense {
    /// A row for each input.
    pub weights: Vec<f32>,
    pub bias: Vec<f32>,
}

impl Dense {
    pub fn apply(&self, input: &[f32]) -> Vec<f32> {
        let mut output = self.bias.clone();
        for (row, value) in self.weights.chunks_exact(self.bias.len()).zip(input) {
            output.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * value);
        }
        output
    }
}

/// Tells every point of the whole board: some channels are pooled, and become a bias for the others.
pub(super) struct Pooling {
    pub convolution: Convolution,
    pub norm: Norm,
    pub to_bias: Dense,
}

impl Pooling {
    /// Returns what was pooled.
    pub fn add(&self, input: &Planes, output: &mut Planes, workspace: &mut Workspace) -> Vec<f32> {
        let planes = self.norm.apply(self.convolution.apply(input, workspace));
        let pooled = planes.pooled(self.convolution.outputs, false);
        output.add_bias(&self.to_bias.apply(&pooled));
        pooled
    }
}

/// A residual block. An ordinary one has neither `pooling` nor `inner`, and a nested bottleneck has `inner`.
pub(super) struct Block {
    pub first_norm: Norm,
    pub first: Convolution,
    pub pooling: Option<Pooling>,
    pub inner: Vec<Block>,
    pub last_norm: Norm,
    pub last: Convolution,
}

impl Block {
    pub fn apply(&self, trunk: &mut Planes, workspace: &mut Workspace) {
        let input = self.first_norm.apply(trunk.clone());
        let mut middle = self.first.apply(&input, workspace);
        if let Some(pooling) = &self.pooling {
            pooling.add(&input, &mut middle, workspace);
        }
        for block in &self.inner {
            block.apply(&mut middle, workspace);
        }
        self.last.add(&self.last_norm.apply(middle), trunk, workspace);
    }
}
