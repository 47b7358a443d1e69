//! The small convolutional network that reads one cell. `tools/digits` trains it.

use std::array;
use std::sync::LazyLock;

use itertools::iproduct;

use super::patch::{Patch, SIDE};

/// So many sums stay in vector registers.
const BLOCK: usize = 16;
/// The upright digits that it was trained on, for each one with a given turn.
const UPRIGHT_IN_TRAINING: f32 = 34.5;

static LAYERS: LazyLock<Vec<Convolution>> = LazyLock::new(|| {
    let mut bytes = &include_bytes!("../../assets/digits.bin")[..];
    std::iter::from_fn(|| Convolution::take(&mut bytes)).collect()
});

/// What the network makes of a cell. All but the height are probabilities.
#[derive(Clone, Copy, Debug)]
pub struct Impression {
    /// That it has no digit, though perhaps pencil marks, and that it has each of the nine.
    pub contents: [f32; 10],
    pub handwritten: f32,
    /// That the digit has had from none to three quarter turns anticlockwise.
    pub turns: [f32; 4],
    pub caged: f32,
    /// The digit's, as a share of the cell's.
    pub height: f32,
}

pub fn look_at(patch: &Patch) -> Impression {
    let (mut values, mut side) = (patch.to_vec(), SIDE);
    for (depth, layer) in LAYERS.iter().enumerate() {
        if depth > 0 {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
        }
        (values, side) = layer.apply(&values, side);
    }
    let logistic = |value: f32| 1.0 / (1.0 + (-value).exp());
    Impression {
        contents: softmax(&values[..10]),
        handwritten: logistic(values[10]),
        turns: softmax(&[
            values[11] - UPRIGHT_IN_TRAINING.ln(),
            values[12],
            values[13],
            values[14],
        ]),
        caged: logistic(values[15]),
        height: values[16],
    }
}

fn softmax<const N: usize>(values: &[f32]) -> [f32; N] {
    array::from_fn(|own| {
        values.iter().map(|other| (other - values[own]).exp()).sum::<f32>().recip()
    })
}

struct Convolution {
    kernel: usize,
    stride: usize,
    padding: usize,
    inputs: usize,
    biases: Vec<f32>,
    /// By the kernel's row, its column, the input and the output.
    weights: Vec<f32>,
}

impl Convolution {
    /// A layer is five bytes of shape, a scale and a bias for each output, then a byte a weight.
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let shape: [u8; 5] = bytes.split_off(..5)?.try_into().ok()?;
        let [kernel, stride, padding, inputs, outputs] = shape.map(usize::from);
        let mut floats = || -> Option<Vec<f32>> {
            let words = bytes.split_off(..4 * outputs)?.as_chunks().0;
            Some(words.iter().copied().map(f32::from_le_bytes).collect())
        };
        let (scales, biases) = (floats()?, floats()?);
        let steps = bytes.split_off(..kernel * kernel * inputs * outputs)?.iter();
        let weights =
            steps.zip(scales.iter().cycle()).map(|(&step, scale)| f32::from(step as i8) * scale);
        Some(Self { kernel, stride, padding, inputs, biases, weights: weights.collect() })
    }

    /// Values lie by row, column and channel. Returns the new ones, and the side of their square.
    fn apply(&self, values: &[f32], side: usize) -> (Vec<f32>, usize) {
        let Self { kernel, stride, padding, inputs, .. } = *self;
        let (outputs, new_side) = (self.biases.len(), (side + 2 * padding - kernel) / stride + 1);
        let mut sums = self.biases.repeat(new_side * new_side);
        let source = |at: usize, tap: usize| {
            (at * stride + tap).checked_sub(padding).filter(|&at| at < side)
        };
        let mut terms = vec![(0.0, 0); kernel * kernel * inputs];
        for (at, sums) in sums.chunks_exact_mut(outputs).enumerate() {
            // Most values are zero. The others are gathered without a branch, with their weights' place.
            let mut count = 0;
            for (down, across) in iproduct!(0..kernel, 0..kernel) {
                let pixel = source(at / new_side, down).zip(source(at % new_side, across));
                let Some((row, column)) = pixel else { continue };
                let channels = &values[(row * side + column) * inputs..][..inputs];
                for (input, &value) in ((down * kernel + across) * inputs..).zip(channels) {
                    terms[count] = (value, input * outputs);
                    count += usize::from(value != 0.0);
                }
            }
            let (blocks, rest) = sums.as_chunks_mut::<BLOCK>();
            for (first, block) in (0..).step_by(BLOCK).zip(blocks) {
                *block = self.summed(*block, first, &terms[..count]);
            }
            for (output, sum) in (outputs - rest.len()..).zip(rest) {
                [*sum] = self.summed([*sum], output, &terms[..count]);
            }
        }
        (sums, new_side)
    }

    fn summed<const N: usize>(
        &self,
        mut sums: [f32; N],
        first: usize,
        terms: &[(f32, usize)],
    ) -> [f32; N] {
        for &(value, place) in terms {
            let weights = &self.weights[place + first..][..N];
            (0..N).for_each(|output| sums[output] += value * weights[output]);
        }
        sums
    }
}
