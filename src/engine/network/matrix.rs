//! The multiplication in which a network spends its time.

use std::array::from_fn;
use wide::f32x4;

/// Four channels.
pub(super) type Lanes = f32x4;

/// Sums are made for so many rows and lanes at a time, which is as many as stay in the registers.
const ROWS: usize = 4;
pub(super) const COLUMNS: usize = 2;

/// What one input channel adds to eight outputs. A layer's weights are a run of these for every eight outputs.
pub(super) type Weights = [Lanes; COLUMNS];

/// How many [`Lanes`] hold so many channels. The spare ones are zero.
pub(super) fn lanes_for(channels: usize) -> usize {
    channels.div_ceil(COLUMNS * 4) * COLUMNS
}

/// From rows of `outputs` numbers, one for each input.
pub(super) fn pack(numbers: &[f32], outputs: usize, packed: &mut Vec<Weights>) {
    let inputs = numbers.len() / outputs;
    for first in (0..outputs).step_by(COLUMNS * 4) {
        let start = packed.len();
        let count = (outputs - first).min(COLUMNS * 4);
        packed.resize(start + lanes_for(inputs) * 4, Weights::default());
        for (weights, row) in packed[start..].iter_mut().zip(numbers.chunks_exact(outputs)) {
            bytemuck::cast_slice_mut(weights)[..count].copy_from_slice(&row[first..first + count]);
        }
    }
}

/// The rows of `input` are one after the other.
#[inline(always)]
fn products<const N: usize>(input: &[f32], weights: &[Weights]) -> [Weights; N] {
    let rows: [&[f32]; N] = from_fn(|row| &input[row * weights.len()..][..weights.len()]);
    let mut sums = [Weights::default(); N];
    for (channel, weights) in weights.iter().enumerate() {
        for row in 0..N {
            let value = Lanes::splat(rows[row][channel]);
            for column in 0..COLUMNS {
                sums[row][column] += value * weights[column];
            }
        }
    }
    sums
}

/// Both matrices are row by row. A row of `input` has `lanes`.
#[inline(never)]
pub(super) fn multiply(input: &[Lanes], lanes: usize, weights: &[Weights], output: &mut [Lanes]) {
    let input: &[f32] = bytemuck::cast_slice(input);
    let output = output.as_chunks_mut::<COLUMNS>().0;
    let depth = lanes * 4;
    let width = weights.len() / depth;
    for (column, weights) in weights.chunks_exact(depth).enumerate() {
        let mut at = column;
        let mut groups = input.chunks_exact(ROWS * depth);
        for rows in &mut groups {
            [output[at], output[at + width], output[at + 2 * width], output[at + 3 * width]] =
                products(rows, weights);
            at += ROWS * width;
        }
        for row in groups.remainder().chunks_exact(depth) {
            [output[at]] = products(row, weights);
            at += width;
        }
    }
}
