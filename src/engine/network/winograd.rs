//! A 3×3 convolution by Winograd's F(4×4, 3×3), which needs 36 products for a tile of 16 points in place of 144.
//! The board is cut into tiles, each is transformed, and each of the 36 places is then one matrix multiplication.

use super::matrix::{COLUMNS, Lanes, Weights, multiply};
use super::planes::Planes;
use std::array::from_fn;

const PLACES: usize = 36;

/// Kept between layers, so that a position allocates little.
#[derive(Default)]
pub(super) struct Scratch {
    input: Vec<Lanes>,
    output: Vec<Lanes>,
}

#[inline(always)]
fn spread_weights([a, b, c]: [Lanes; 3]) -> [Lanes; 6] {
    let outer = (a + c) * (-1.0 / 6.0);
    let middle = b * (1.0 / 6.0);
    let far = a * (1.0 / 24.0) + c * (1.0 / 6.0);
    let half = b * (1.0 / 12.0);
    [a * 0.25, outer - middle, outer + middle, far + half, far - half, c]
}

#[inline(always)]
fn spread_input([a, b, c, d, e, f]: [Lanes; 6]) -> [Lanes; 6] {
    let even = e - c * 4.0;
    let odd = d - b * 4.0;
    let near_even = e - c;
    let near_odd = (d - b) * 2.0;
    let first = (a - c) * 4.0 + near_even;
    [first, even + odd, even - odd, near_even + near_odd, near_even - near_odd, f - d - near_odd * 2.0]
}

#[inline(always)]
fn gather_output([a, b, c, d, e, f]: [Lanes; 6]) -> [Lanes; 4] {
    let near_sum = b + c;
    let near_gap = b - c;
    let far_sum = d + e;
    let far_gap = d - e;
    [a + near_sum + far_sum, near_gap + far_gap * 2.0, near_sum + far_sum * 4.0, near_gap + far_gap * 8.0 + f]
}

/// From a matrix for each of the kernel's nine places to one for each of the 36.
pub(super) fn transform_weights(kernel: &[Weights], transformed: &mut Vec<Weights>) {
    let kernel: &[Lanes] = kernel.as_flattened();
    let length = kernel.len() / 9;
    transformed.resize(PLACES * length / COLUMNS, Weights::default());
    let transformed = transformed.as_flattened_mut();
    for at in 0..length {
        let rows: [_; 3] = from_fn(|y| spread_weights(from_fn(|x| kernel[(y * 3 + x) * length + at])));
        for x in 0..6 {
            for (y, weight) in spread_weights([rows[0][x], rows[1][x], rows[2][x]]).into_iter().enumerate() {
                transformed[(y * 6 + x) * length + at] = weight;
            }
        }
    }
}

/// The top left point of each tile.
fn tiles(planes: &Planes) -> Vec<(usize, usize)> {
    let starts = |lines: u8| (0..usize::from(lines)).step_by(4);
    starts(planes.size.height).flat_map(|y| starts(planes.size.width).map(move |x| (x, y))).collect()
}

/// Where a point's channels start, if it is on the board.
#[inline(always)]
fn start_of(planes: &Planes, x: usize, y: usize) -> Option<usize> {
    let width = usize::from(planes.size.width);
    (x < width && y < usize::from(planes.size.height)).then(|| (y * width + x) * planes.lanes)
}

#[inline(never)]
fn transform_input(planes: &Planes, transformed: &mut [Lanes]) {
    let lanes = planes.lanes;
    let stride = transformed.len() / PLACES;
    let outside = vec![Lanes::ZERO; lanes];
    let mut rows = vec![[Lanes::ZERO; PLACES]; lanes];
    for (tile, (left, top)) in tiles(planes).into_iter().enumerate() {
        for y in 0..6 {
            let [a, b, c, d, e, f]: [&[Lanes]; 6] = from_fn(|x| {
                let start = start_of(planes, (left + x).wrapping_sub(1), (top + y).wrapping_sub(1));
                &start.map_or(&outside[..], |start| &planes.data[start..])[..lanes]
            });
            for (at, rows) in rows[..lanes].iter_mut().enumerate() {
                rows.as_chunks_mut::<6>().0[y] = spread_input([a[at], b[at], c[at], d[at], e[at], f[at]]);
            }
        }
        let first = tile * lanes;
        for (at, rows) in rows.iter().enumerate() {
            for x in 0..6 {
                let column = [rows[x], rows[6 + x], rows[12 + x], rows[18 + x], rows[24 + x], rows[30 + x]];
                for (y, value) in spread_input(column).into_iter().enumerate() {
                    transformed[(y * 6 + x) * stride + first + at] = value;
                }
            }
        }
    }
}

#[inline(never)]
fn add_output(transformed: &[Lanes], planes: &mut Planes) {
    let lanes = planes.lanes;
    let stride = transformed.len() / PLACES;
    for (tile, (left, top)) in tiles(planes).into_iter().enumerate() {
        let starts: [_; 16] = from_fn(|place| start_of(planes, left + place % 4, top + place / 4));
        for at in 0..lanes {
            let of = |place: usize| transformed[place * stride + tile * lanes + at];
            let mut columns = [[Lanes::ZERO; 4]; 6];
            for (x, column) in columns.iter_mut().enumerate() {
                *column = gather_output([of(x), of(6 + x), of(12 + x), of(18 + x), of(24 + x), of(30 + x)]);
            }
            let [a, b, c, d, e, f] = &columns;
            for y in 0..4 {
                for (x, value) in gather_output([a[y], b[y], c[y], d[y], e[y], f[y]]).into_iter().enumerate()
                {
                    if let Some(start) = starts[y * 4 + x] {
                        planes.data[start + at] += value;
                    }
                }
            }
        }
    }
}

/// Adds the convolution of `input` to `output`. The weights are transformed ones.
pub(super) fn convolve(input: &Planes, weights: &[Weights], output: &mut Planes, scratch: &mut Scratch) {
    let rows = tiles(input).len();
    let (inputs, outputs) = scratch.sized(PLACES * rows * input.lanes, PLACES * rows * output.lanes);
    transform_input(input, inputs);
    let places = inputs.chunks_exact(rows * input.lanes).zip(outputs.chunks_exact_mut(rows * output.lanes));
    for ((from, to), weights) in places.zip(weights.chunks_exact(weights.len() / PLACES)) {
        multiply(from, input.lanes, weights, to);
    }
    add_output(outputs, output);
}

impl Scratch {
    pub fn sized(&mut self, inputs: usize, outputs: usize) -> (&mut [Lanes], &mut [Lanes]) {
        self.input.resize(self.input.len().max(inputs), Lanes::default());
        self.output.resize(self.output.len().max(outputs), Lanes::default());
        (&mut self.input[..inputs], &mut self.output[..outputs])
    }
}
