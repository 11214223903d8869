//! A 3×3 convolution by Winograd's F(5×5, 3×3), which needs 49 products for a tile of 25 points in place of 225.
//! The board is cut into tiles, each is transformed, and each of the 49 places is then one matrix multiplication.
//! Tiles of five waste little on boards of 9, 13 and 19 lines. The transforms evaluate a polynomial at
//! 0, 1, −1, 2, −2, ½ and infinity, in that order.

use super::matrix::{COLUMNS, Lanes, Weights, multiply};
use super::planes::Planes;
use std::array::from_fn;

const TILE: usize = 5;
/// A tile with the points around it.
const SIDE: usize = TILE + 2;
const PLACES: usize = SIDE * SIDE;

/// After each place's matrix. The transforms visit all the places in turn, and a processor's cache cannot hold
/// that many addresses if they are a round number apart.
const GAP: usize = 2;

/// Kept between layers, so that a position allocates little.
#[derive(Default)]
pub(super) struct Scratch {
    input: Vec<Lanes>,
    output: Vec<Lanes>,
}

#[inline(always)]
fn spread_weights([a, b, c]: [Lanes; 3]) -> [Lanes; SIDE] {
    let near = a + c;
    let far = a + c * 4.0;
    [
        a * -0.5,
        (near + b) * (-1.0 / 3.0),
        (near - b) * (1.0 / 9.0),
        (far + b * 2.0) * (1.0 / 36.0),
        (far - b * 2.0) * (-1.0 / 60.0),
        (a * 4.0 + b * 2.0 + c) * (8.0 / 45.0),
        c,
    ]
}

#[inline(always)]
fn spread_input([a, b, c, d, e, f, g]: [Lanes; SIDE]) -> [Lanes; SIDE] {
    let at_half = f - d - (d - b) * 4.0;
    // Every other place has the factor x − ½.
    let [a, b, c, d, e, f] = [b - a * 0.5, c - b * 0.5, d - c * 0.5, e - d * 0.5, f - e * 0.5, g - f * 0.5];
    let near_even = e - c * 4.0;
    let near_odd = d - b * 4.0;
    let far_even = e - c;
    let far_odd = (d - b) * 2.0;
    [
        (a - c) * 4.0 + far_even,
        near_even + near_odd,
        near_even - near_odd,
        far_even + far_odd,
        far_even - far_odd,
        at_half,
        f - d - far_odd * 2.0,
    ]
}

#[inline(always)]
fn gather_output([a, b, c, d, e, f, g]: [Lanes; SIDE]) -> [Lanes; TILE] {
    let near_sum = b + c;
    let near_gap = b - c;
    let far_sum = d + e;
    let far_gap = d - e;
    [
        a + near_sum + far_sum + f,
        near_gap + far_gap * 2.0 + f * 0.5,
        near_sum + far_sum * 4.0 + f * 0.25,
        near_gap + far_gap * 8.0 + f * 0.125,
        near_sum + far_sum * 16.0 + f * 0.0625 + g,
    ]
}

/// From a matrix for each of the kernel's nine places to one for each of the 49.
pub(super) fn transform_weights(kernel: &[Weights], transformed: &mut Vec<Weights>) {
    let kernel: &[Lanes] = kernel.as_flattened();
    let length = kernel.len() / 9;
    let stride = length + GAP * COLUMNS;
    transformed.resize(PLACES * stride / COLUMNS, Weights::default());
    let transformed = transformed.as_flattened_mut();
    for at in 0..length {
        let rows: [_; 3] = from_fn(|y| spread_weights(from_fn(|x| kernel[(y * 3 + x) * length + at])));
        for x in 0..SIDE {
            for (y, weight) in spread_weights([rows[0][x], rows[1][x], rows[2][x]]).into_iter().enumerate() {
                transformed[(y * SIDE + x) * stride + at] = weight;
            }
        }
    }
}

/// The top left point of each tile.
fn tiles(planes: &Planes) -> Vec<(usize, usize)> {
    let starts = |lines: u8| (0..usize::from(lines)).step_by(TILE);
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
    let mut rows = vec![[[Lanes::ZERO; SIDE]; SIDE]; lanes];
    for (tile, (left, top)) in tiles(planes).into_iter().enumerate() {
        for y in 0..SIDE {
            let [a, b, c, d, e, f, g]: [&[Lanes]; SIDE] = from_fn(|x| {
                let start = start_of(planes, (left + x).wrapping_sub(1), (top + y).wrapping_sub(1));
                &start.map_or(&outside[..], |start| &planes.data[start..])[..lanes]
            });
            for (at, rows) in rows[..lanes].iter_mut().enumerate() {
                rows[y] = spread_input([a[at], b[at], c[at], d[at], e[at], f[at], g[at]]);
            }
        }
        let first = tile * lanes;
        for (at, [a, b, c, d, e, f, g]) in rows.iter().enumerate() {
            for x in 0..SIDE {
                let column = [a[x], b[x], c[x], d[x], e[x], f[x], g[x]];
                for (y, value) in spread_input(column).into_iter().enumerate() {
                    transformed[(y * SIDE + x) * stride + first + at] = value;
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
        let starts: [_; TILE * TILE] =
            from_fn(|place| start_of(planes, left + place % TILE, top + place / TILE));
        for at in 0..lanes {
            let mut columns = [[Lanes::ZERO; TILE]; SIDE];
            for (x, column) in columns.iter_mut().enumerate() {
                let of = |y: usize| transformed[(y * SIDE + x) * stride + tile * lanes + at];
                *column = gather_output([of(0), of(1), of(2), of(3), of(4), of(5), of(6)]);
            }
            let [a, b, c, d, e, f, g] = &columns;
            for y in 0..TILE {
                let row = [a[y], b[y], c[y], d[y], e[y], f[y], g[y]];
                for (x, value) in gather_output(row).into_iter().enumerate() {
                    if let Some(start) = starts[y * TILE + x] {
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
    let [input_length, output_length] = [rows * input.lanes, rows * output.lanes];
    let [input_stride, output_stride] = [input_length + GAP * COLUMNS, output_length + GAP * COLUMNS];
    let (inputs, outputs) = scratch.sized(PLACES * input_stride, PLACES * output_stride);
    transform_input(input, inputs);
    let places = inputs.chunks_exact(input_stride).zip(outputs.chunks_exact_mut(output_stride));
    for ((from, to), weights) in places.zip(weights.chunks_exact(weights.len() / PLACES)) {
        multiply(&from[..input_length], input.lanes, &weights[..weights.len() - GAP], to);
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
