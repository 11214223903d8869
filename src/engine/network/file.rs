//! KataGo's file, formats 8 to 16: each layer's name, shape and weights, in the order in which they are used.
//! Every shape is checked against the layer before, so a network that has been read can be run.

use super::layers::{Activation, Block, Convolution, Dense, Embedding, Kernel, Norm, Pooling};
use super::matrix::{COLUMNS, pack};
use super::planes::to_lanes;
use super::tokens::{MOST_BYTES, Tokens, damaged, refused, too_large};
use super::winograd::transform_weights;
use super::{GLOBALS, Network, PLANES, PolicyHead, ValueHead};
use crate::Error;
use flate2::bufread::GzDecoder;
use std::io::BufReader;

/// A trunk with more bytes of weights than this keeps them as they are.
const MOST_BYTES_TO_TRANSFORM: usize = 16 << 20;
const MOST_CHANNELS: usize = 2048;

struct Reader<'a> {
    tokens: Tokens<'a>,
    version: usize,
    transforms_weights: bool,
}

fn require(is_sound: bool) -> Result<(), Error> {
    if is_sound { Ok(()) } else { Err(damaged()) }
}

impl Network {
    /// Reads a `.bin` or `.txt` file, gzipped or not.
    pub fn read(file: &[u8]) -> Result<Self, Error> {
        if file.len() > MOST_BYTES {
            return Err(too_large());
        }
        let mut tokens = Tokens::new(match file {
            [0x1f, 0x8b, ..] => Box::new(BufReader::with_capacity(1 << 16, GzDecoder::new(file))),
            _ => Box::new(file),
        });
        let (Ok(name), Ok([version, planes, globals])) = (tokens.word(), tokens.counts()) else {
            return Err(refused("the file is not one of KataGo’s networks, such as a .bin.gz"));
        };
        if !(8..=16).contains(&version) {
            return Err(refused(&format!(
                "its format is {version}, and KataGo’s formats 8 to 16 can be read"
            )));
        }
        require([planes, globals] == [PLANES, GLOBALS])?;
        Reader { tokens, version, transforms_weights: false }.network(name)
    }
}

impl Reader<'_> {
    /// A layer's name, and then its sizes.
    fn header<const N: usize>(&mut self) -> Result<[usize; N], Error> {
        self.tokens.word()?;
        self.tokens.counts()
    }

    fn network(&mut self, name: String) -> Result<Network, Error> {
        // The fourth scales the lead.
        let multipliers = (0..if self.version >= 13 { 7 } else { 0 }).map(|_| self.tokens.number());
        let points_per_unit = multipliers.collect::<Result<Vec<_>, _>>()?.get(3).copied().unwrap_or(20.0);
        if self.version >= 15 && self.tokens.counts::<8>()? != [0; 8] {
            return Err(refused("it needs more than the position, as those that imitate people do"));
        }
        let [depth, channels, middle, ..] = self.header::<6>()?;
        if self.version >= 15 && self.tokens.counts::<6>()? != [0; 6] {
            return Err(refused("its trunk is of a later kind"));
        }
        // Every block has about two 3×3 layers between these widths, or more.
        let bytes =
            [depth, middle, middle].iter().fold(2 * 9 * 4usize, |product, n| product.saturating_mul(*n));
        if bytes > MOST_BYTES {
            return Err(too_large());
        }
        self.transforms_weights = bytes <= MOST_BYTES_TO_TRANSFORM;
        let network = Network {
            name,
            points_per_unit,
            embedding: self.embedding(channels)?,
            globals: self.dense(GLOBALS, Some(channels))?,
            blocks: self.blocks(depth, channels, true)?,
            tip: self.norm(channels)?,
            policy: self.policy_head(channels)?,
            value: self.value_head(channels)?,
            workspace: Default::default(),
        };
        self.tokens.end()?;
        Ok(network)
    }

    /// The kernel's side, the outputs, and the weights by row, column, input and output.
    fn kernel(&mut self, inputs: usize) -> Result<(usize, usize, Vec<f32>), Error> {
        let [height, width, given, outputs, dilation @ ..] = self.header::<6>()?;
        require(given == inputs && outputs <= MOST_CHANNELS && height == width && width % 2 == 1)?;
        require(dilation == [1, 1])?;
        Ok((width, outputs, self.tokens.weights(&[height, width, inputs, outputs])?))
    }

    fn embedding(&mut self, channels: usize) -> Result<Embedding, Error> {
        let (side, outputs, weights) = self.kernel(PLANES)?;
        require(outputs == channels && side <= 7)?;
        let weights = weights.chunks_exact(outputs).flat_map(to_lanes).collect();
        Ok(Embedding { side, inputs: PLANES, outputs, weights })
    }

    fn convolution(&mut self, inputs: usize) -> Result<Convolution, Error> {
        let (side, outputs, numbers) = self.kernel(inputs)?;
        require(side <= 3)?;
        let mut weights = Vec::new();
        weights.try_reserve_exact(numbers.len() / (COLUMNS * 4)).map_err(|_| too_large())?;
        for matrix in numbers.chunks_exact(inputs * outputs) {
            pack(matrix, outputs, &mut weights);
        }
        let kernel = match (side, self.transforms_weights) {
            (1, _) => Kernel::Point,
            (_, false) => Kernel::Square,
            (_, true) => {
                transform_weights(&std::mem::take(&mut weights), &mut weights);
                Kernel::Transformed
            }
        };
        Ok(Convolution { kernel, outputs, weights })
    }

    fn activation(&mut self) -> Result<Activation, Error> {
        self.tokens.word()?;
        if self.version < 11 {
            return Ok(Activation::Relu);
        }
        match self.tokens.word()?.as_str() {
            "ACTIVATION_IDENTITY" => Ok(Activation::Identity),
            "ACTIVATION_RELU" => Ok(Activation::Relu),
            "ACTIVATION_MISH" => Ok(Activation::Mish),
            other => Err(refused(&format!("it has an activation of an unknown kind, {other}"))),
        }
    }

    fn norm(&mut self, channels: usize) -> Result<Norm, Error> {
        require(self.header()? == [channels])?;
        let epsilon = self.tokens.number()?;
        let [has_scale, has_bias] = self.tokens.counts()?;
        let mut weights = |is_given: bool, default: f32| {
            if is_given { self.tokens.weights(&[channels]) } else { Ok(vec![default; channels]) }
        };
        let means = weights(true, 0.0)?;
        let variances = weights(true, 1.0)?;
        let mut scale = weights(has_scale != 0, 1.0)?;
        let mut bias = weights(has_bias != 0, 0.0)?;
        for channel in 0..channels {
            scale[channel] /= (variances[channel] + epsilon).sqrt();
            bias[channel] -= scale[channel] * means[channel];
        }
        require(bias.iter().all(|bias| bias.is_finite()))?;
        Ok(Norm { scale: to_lanes(&scale), bias: to_lanes(&bias), activation: self.activation()? })
    }

    fn dense(&mut self, inputs: usize, wanted: Option<usize>) -> Result<Dense, Error> {
        let [given, outputs] = self.header()?;
        require(given == inputs && wanted.is_none_or(|wanted| wanted == outputs))?;
        Ok(Dense { weights: self.tokens.weights(&[inputs, outputs])?, bias: vec![0.0; outputs] })
    }

    fn biased_dense(&mut self, inputs: usize) -> Result<Dense, Error> {
        let dense = self.dense(inputs, None)?;
        require(self.header()? == [dense.bias.len()])?;
        Ok(Dense { bias: self.tokens.weights(&[dense.bias.len()])?, ..dense })
    }

    fn pooling(&mut self, inputs: usize, outputs: usize) -> Result<Pooling, Error> {
        let convolution = self.convolution(inputs)?;
        let norm = self.norm(convolution.outputs)?;
        Ok(Pooling { norm, to_bias: self.dense(convolution.outputs * 3, Some(outputs))?, convolution })
    }

    fn blocks(&mut self, count: usize, channels: usize, may_nest: bool) -> Result<Vec<Block>, Error> {
        (0..count).map(|_| self.block(channels, may_nest)).collect()
    }

    fn block(&mut self, channels: usize, may_nest: bool) -> Result<Block, Error> {
        let kind = self.tokens.word()?;
        self.tokens.word()?;
        let depth = match kind.as_str() {
            "ordinary_block" | "gpool_block" => 0,
            "nested_bottleneck_block" if may_nest => self.tokens.count()?,
            _ => return Err(refused(&format!("it has a block of an unknown kind, {kind}"))),
        };
        let first_norm = self.norm(channels)?;
        let first = self.convolution(channels)?;
        let middle = first.outputs;
        let pooling = (kind == "gpool_block").then(|| self.pooling(channels, middle)).transpose()?;
        let inner = self.blocks(depth, middle, false)?;
        let last_norm = self.norm(middle)?;
        let last = self.convolution(middle)?;
        require(last.outputs == channels)?;
        Ok(Block { first_norm, first, pooling, inner, last_norm, last })
    }

    fn policy_head(&mut self, channels: usize) -> Result<PolicyHead, Error> {
        self.tokens.word()?;
        let first = self.convolution(channels)?;
        let pooling = self.pooling(channels, first.outputs)?;
        let norm = self.norm(first.outputs)?;
        let last = self.convolution(first.outputs)?;
        let pooled = pooling.convolution.outputs * 3;
        let (pass, pass_last) = if self.version >= 15 {
            let pass = self.biased_dense(pooled)?;
            let rest = (self.activation()?, self.dense(pass.bias.len(), None)?);
            (pass, Some(rest))
        } else {
            (self.dense(pooled, None)?, None)
        };
        Ok(PolicyHead { first, pooling, norm, last, pass, pass_last })
    }

    fn value_head(&mut self, channels: usize) -> Result<ValueHead, Error> {
        self.tokens.word()?;
        let first = self.convolution(channels)?;
        let norm = self.norm(first.outputs)?;
        let hidden = self.biased_dense(first.outputs * 3)?;
        let activation = self.activation()?;
        let outcome = self.biased_dense(hidden.bias.len())?;
        let score = self.biased_dense(hidden.bias.len())?;
        require(outcome.bias.len() == 3 && score.bias.len() >= 4)?;
        Ok(ValueHead {
            ownership: self.convolution(first.outputs)?,
            first,
            norm,
            hidden,
            activation,
            outcome,
            score,
        })
    }
}
