//! What flows through a network: some channels at each point of the board.

use super::matrix::Lanes;
use crate::go::Size;

/// Point by point, row by row.
#[derive(Clone)]
pub(super) struct Planes {
    pub size: Size,
    /// Of each point.
    pub lanes: usize,
    pub data: Vec<Lanes>,
}

impl Planes {
    pub fn zeros(size: Size, lanes: usize) -> Self {
        let points = usize::from(size.width) * usize::from(size.height);
        Self { size, lanes, data: vec![Lanes::ZERO; points * lanes] }
    }

    pub fn points(&self) -> std::slice::ChunksExact<'_, Lanes> {
        self.data.chunks_exact(self.lanes)
    }

    /// Adds a number to each channel, at every point.
    pub fn add_bias(&mut self, bias: &[f32]) {
        let bias = to_lanes(bias);
        for point in self.data.chunks_exact_mut(self.lanes) {
            point.iter_mut().zip(&bias).for_each(|(value, bias)| *value += *bias);
        }
    }

    pub fn first_channel(&self) -> Vec<f32> {
        self.points().map(|point| point[0].to_array()[0]).collect()
    }

    /// Three numbers for each channel: its mean, that scaled by the board's size, and its greatest value. The value
    /// head has a second scaling in place of the last.
    pub fn pooled(&self, channels: usize, is_for_value: bool) -> Vec<f32> {
        let mut sums = vec![Lanes::ZERO; self.lanes];
        let mut greatest = vec![Lanes::splat(-1.0); self.lanes];
        for point in self.points() {
            for ((sum, greatest), value) in sums.iter_mut().zip(&mut greatest).zip(point) {
                *sum += *value;
                *greatest = greatest.fast_max(*value);
            }
        }
        let area = self.points().len() as f32;
        let scale = (area.sqrt() - 14.0) / 10.0;
        let sums: &[f32] = bytemuck::cast_slice(&sums);
        let means = |factor: f32| sums[..channels].iter().map(move |sum| sum / area * factor);
        let mut pooled: Vec<f32> = means(1.0).chain(means(scale)).collect();
        if is_for_value {
            pooled.extend(means(scale * scale - 0.1));
        } else {
            pooled.extend(&bytemuck::cast_slice(&greatest)[..channels]);
        }
        pooled
    }
}

pub(super) fn to_lanes(numbers: &[f32]) -> Vec<Lanes> {
    let mut lanes = vec![Lanes::ZERO; super::matrix::lanes_for(numbers.len())];
    bytemuck::cast_slice_mut(&mut lanes)[..numbers.len()].copy_from_slice(numbers);
    lanes
}
