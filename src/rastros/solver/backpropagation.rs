//! Fits the network's weights to examples, by backpropagation and the `AdamW` optimiser.

use super::features::{FEATURES, STACKS, features, stack};
use super::network::{
    DENSE, EMBEDDING_SCALE, EMBEDDINGS, HIDDEN, NARROW, Network, OUTPUTS, SIZE_SCALE, Scaling,
    WIDE, layer, relu,
};
use super::node::Node;
use super::proof_numbers::exp2;
use crate::bit_set::ones;
use crate::processor::Instructions;
use crate::random::Random;

/// The examples behind each step.
const BATCH: usize = 4096;
/// The weight decay of the shared rows and the dense layers.
const DECAY: f32 = 0.01;
/// The weight decay of each pattern's own row. It is stronger, because few examples train that row.
const OWN_DECAY: f32 = 0.06;

/// One value for each unit of the first layer.
type Row = [f32; WIDE];
/// Each layer's units for one node.
type Activations = (Row, [f32; NARROW], [f32; OUTPUTS]);

/// A solved node.
#[derive(Clone, Copy)]
pub(super) struct TrainingExample {
    pub(super) node: Node,
    pub(super) mover_wins: bool,
    /// The base-2 logarithm of the proof's size.
    pub(super) size_bits: f32,
    /// For a node that a move of a won position leads to: whether that move has the shortest proof.
    pub(super) is_best: Option<bool>,
}

/// Weights as floats, with their gradient and Adam's running moments of it.
struct Parameters {
    values: Vec<f32>,
    gradient: Vec<f32>,
    moments: [Vec<f32>; 2],
}

impl Parameters {
    /// Parameters that start at `values`.
    fn new(values: impl Iterator<Item = f32>) -> Self {
        let values: Vec<f32> = values.collect();
        let filled = |value| vec![value; values.len()];
        Self {
            gradient: filled(0.0),
            moments: [filled(0.0), filled(1.0)],
            values,
        }
    }

    /// Takes one step down the gradient, and clears it.
    #[inline(always)]
    fn step(&mut self, rate: f32, decay: f32) {
        let [means, squares] = &mut self.moments;
        let weights = self.values.iter_mut().zip(&mut self.gradient);
        for ((weight, slope), (mean, square)) in weights.zip(means.iter_mut().zip(squares)) {
            // The tiny constants stop a rare pattern from taking a huge step, and keep the values
            // out of the subnormal range, where floats are slow.
            *mean = 0.9 * *mean + 0.1 * *slope + 1e-12;
            *square = 0.99 * *square + 0.01 * *slope * *slope + 1e-3;
            *weight -= rate * (*mean / square.sqrt() + decay * *weight);
            *slope = 0.0;
        }
    }
}

/// The network while it is being trained.
///
/// The embeddings are factorised: that of a byte is a row of its own plus a shared row for each of
/// its set bits. So a rare pattern starts from what its cells are known to mean.
pub(super) struct Trainee {
    own: Parameters,
    shared: Parameters,
    dense: Parameters,
    /// The sums of `own` and `shared`.
    embeddings: Vec<Row>,
}

impl Trainee {
    /// An untrained network, with small random weights.
    pub(super) fn random(random: &mut Random) -> Self {
        let mut noise = |size: f32| (2.0 * fraction(random) - 1.0) * size;
        let shared = Parameters::new((0..FEATURES * 8 * WIDE).map(|_| noise(0.05)));
        let layers: Vec<f32> = (0..DENSE).map(|_| noise(0.25)).collect();
        let dense = Parameters::new(layers.repeat(STACKS).into_iter());
        Self::of(Parameters::new((0..EMBEDDINGS).map(|_| 0.0)), shared, dense)
    }

    /// A network that goes on from `network`.
    pub(super) fn from_network(network: &Network) -> Self {
        let (embeddings, dense) = network.stored.split_at(EMBEDDINGS);
        let embeddings = embeddings
            .iter()
            .map(|byte| f32::from(byte.cast_signed()) / EMBEDDING_SCALE);
        let dense = dense.as_chunks().0[..STACKS * DENSE]
            .iter()
            .map(|&bytes| f32::from_le_bytes(bytes));
        let shared = Parameters::new((0..FEATURES * 8 * WIDE).map(|_| 0.0));
        Self::of(Parameters::new(embeddings), shared, Parameters::new(dense))
    }

    /// The network with these parameters.
    fn of(own: Parameters, shared: Parameters, dense: Parameters) -> Self {
        let embeddings = vec![[0.0; WIDE]; FEATURES * 256];
        let mut trainee = Self {
            own,
            shared,
            dense,
            embeddings,
        };
        trainee.sum_embeddings();
        trainee
    }

    /// The stored form, with `scaling`.
    #[expect(clippy::cast_possible_truncation, reason = "it saturates")]
    pub(super) fn to_bytes(&self, scaling: &Scaling) -> Vec<u8> {
        let quantised = |weight: &f32| ((weight * EMBEDDING_SCALE).round() as i8).cast_unsigned();
        let floats = self.dense.values.iter().chain(&scaling.0);
        let embeddings = self.embeddings.as_flattened().iter().map(quantised);
        embeddings
            .chain(floats.flat_map(|float| float.to_le_bytes()))
            .collect()
    }

    /// Lowers the loss on `examples`, which are in random order, by drawing `passes` times as many.
    ///
    /// The learning rate falls evenly to 0.
    #[expect(clippy::cast_precision_loss, reason = "the schedule need not be exact")]
    pub(super) fn fit(
        &mut self,
        examples: &[TrainingExample],
        passes: usize,
        learning_rate: f32,
        random: &mut Random,
    ) {
        let steps = passes * examples.len() / BATCH;
        let (mut batch, mut next) = (Vec::new(), 0);
        for step in 0..steps {
            batch.clear();
            while batch.len() < BATCH {
                // An example with a large proof is drawn more often, since a mistake there costs
                // the search more.
                next = (next + 1) % examples.len();
                let example = &examples[next];
                if fraction(random) < exp2((example.size_bits - 14.0) / 4.0) {
                    batch.push(*example);
                }
            }
            let warm_up = (step as f32 / 50.0).min(1.0);
            let rate = learning_rate * warm_up * (1.0 - step as f32 / steps as f32);
            Instructions::detect().run(
                #[inline(always)]
                || {
                    for example in &batch {
                        self.backpropagate(example);
                    }
                    self.share_gradient();
                    self.own.step(rate, OWN_DECAY);
                    self.shared.step(rate, DECAY);
                    self.dense.step(rate, DECAY);
                    self.sum_embeddings();
                },
            );
        }
    }

    /// Runs the network on a node's features.
    #[inline(always)]
    fn activations(&self, features: &[u8; FEATURES], stack: usize) -> Activations {
        let mut wide = [0.0; WIDE];
        for (feature, &value) in features.iter().enumerate() {
            add(
                &mut wide,
                &self.embeddings[feature * 256 + usize::from(value)],
                1.0,
            );
        }
        let (hidden, output) = self.dense.values[stack * DENSE..][..DENSE].split_at(HIDDEN);
        let wide = relu(wide);
        let narrow = relu(layer(&wide, hidden.as_chunks().0));
        (wide, narrow, layer(&narrow, output.as_chunks().0))
    }

    /// Adds the gradient of the loss on `example` to those of `own` and `dense`.
    #[inline(always)]
    fn backpropagate(&mut self, example: &TrainingExample) {
        let features = features(&example.node);
        let (wide, narrow, outputs) = self.activations(&features, stack(&example.node));
        let Parameters {
            values, gradient, ..
        } = &mut self.dense;
        let start = stack(&example.node) * DENSE;
        let (values, gradient) = (&values[start..], &mut gradient[start..]);
        let errors = errors(outputs, example);
        let errors = backward(&narrow, &errors, &values[HIDDEN..], &mut gradient[HIDDEN..]);
        let errors = backward(&wide, &errors, values, gradient);
        let rows = self.own.gradient.as_chunks_mut().0;
        for (feature, &value) in features.iter().enumerate() {
            add(&mut rows[feature * 256 + usize::from(value)], &errors, 1.0);
        }
    }

    /// Gives each shared row the gradients of the embeddings that it is part of.
    #[inline(always)]
    fn share_gradient(&mut self) {
        let shared = self.shared.gradient.as_chunks_mut::<WIDE>().0;
        for (index, row) in self.own.gradient.as_chunks().0.iter().enumerate() {
            let row = *row;
            for bit in ones(index as u64 % 256) {
                add(&mut shared[index / 256 * 8 + bit], &row, 1.0);
            }
        }
    }

    /// Brings `embeddings` up to date.
    #[inline(always)]
    fn sum_embeddings(&mut self) {
        let shared = self.shared.values.as_chunks().0;
        for (index, own) in self.own.values.as_chunks().0.iter().enumerate() {
            let mut row = *own;
            for bit in ones(index as u64 % 256) {
                add(&mut row, &shared[index / 256 * 8 + bit], 1.0);
            }
            self.embeddings[index] = row;
        }
    }
}

/// The gradient of the loss at the outputs. The loss is cross-entropy for the odds, and squared
/// error for the size.
#[inline(always)]
fn errors(outputs: [f32; OUTPUTS], example: &TrainingExample) -> [f32; OUTPUTS] {
    let mut errors = [0.0; OUTPUTS];
    let size = if example.mover_wins { 1 } else { 2 };
    let surprise = |odds: f32, truth: bool| 1.0 / (1.0 + exp2(-odds)) - f32::from(truth);
    errors[0] = surprise(outputs[0], example.mover_wins);
    errors[3] = (example.is_best).map_or(0.0, |is_best| surprise(outputs[3], is_best));
    errors[size] = outputs[size] - example.size_bits / SIZE_SCALE;
    errors
}

/// Passes `errors` back through one layer: adds to its `gradient`, and returns its inputs' errors.
#[inline(always)]
fn backward<const INPUTS: usize, const UNITS: usize>(
    inputs: &[f32; INPUTS],
    errors: &[f32; UNITS],
    weights: &[f32],
    gradient: &mut [f32],
) -> [f32; INPUTS] {
    let (weights, gradient) = (weights.as_chunks::<UNITS>().0, gradient.as_chunks_mut().0);
    add(&mut gradient[INPUTS], errors, 1.0);
    let mut passed = [0.0; INPUTS];
    for start in (0..INPUTS).step_by(64) {
        // ReLU passes nothing back through an input that is 0, and most are.
        let mut active = 0;
        for bit in 0..INPUTS.min(64) {
            active |= u64::from(inputs[start + bit] > 0.0) << bit;
        }
        for input in ones(active).map(|bit| start + bit) {
            add(&mut gradient[input], errors, inputs[input]);
            let mut sums = [0.0; 4];
            for unit in 0..UNITS {
                sums[unit % 4] += weights[input][unit] * errors[unit];
            }
            passed[input] = (sums[0] + sums[2]) + (sums[1] + sums[3]);
        }
    }
    passed
}

/// Adds `values` times `factor` to `sums`.
#[inline(always)]
fn add<const UNITS: usize>(sums: &mut [f32; UNITS], values: &[f32; UNITS], factor: f32) {
    for unit in 0..UNITS {
        sums[unit] += factor * values[unit];
    }
}

/// A number from 0 up to 1.
pub(super) fn fraction(random: &mut Random) -> f32 {
    f32::from((random.word() >> 16) as u16) / 65536.0
}

#[cfg(test)]
mod tests {
    use super::super::training::random_opening;
    use super::*;
    use crate::rastros::Budget;
    use crate::rastros::solver::node::Reduced;
    use crate::rastros::solver::proof_numbers::log2;
    use crate::rastros::solver::search::Solver;

    /// Some late openings, which are quick to solve.
    fn some_examples(random: &mut Random) -> Vec<TrainingExample> {
        let mut solver = Solver::new(1);
        let examples = std::iter::repeat_with(|| match random_opening(24..30, random) {
            Reduced::Open { node, .. } => {
                let numbers = solver.solve(
                    Reduced::Open {
                        node,
                        swapped: false,
                    },
                    &mut Budget::nodes(20),
                );
                Some(TrainingExample {
                    node,
                    mover_wins: numbers.mover_wins()?,
                    size_bits: log2(numbers.size()),
                    is_best: None,
                })
            }
            Reduced::Decided(_) => None,
        });
        examples.flatten().take(50).collect()
    }

    fn outputs(trainee: &Trainee, example: &TrainingExample) -> [f32; OUTPUTS] {
        trainee
            .activations(&features(&example.node), stack(&example.node))
            .2
    }

    #[test]
    fn the_quantised_network_computes_what_the_plain_one_does() {
        let fast = Network::built_in();
        let plain = Trainee::from_network(&fast);
        assert!(plain.to_bytes(&fast.scaling) == *fast.stored);
        for example in some_examples(&mut Random::new(&3.into())) {
            let mut pairs = fast
                .outputs(&example.node)
                .into_iter()
                .zip(outputs(&plain, &example));
            assert!(pairs.all(|(fast, plain)| (fast - plain).abs() < 0.1));
        }
    }

    #[test]
    fn fitting_from_nothing_lowers_the_error() {
        let random = &mut Random::new(&3.into());
        let examples = &some_examples(random);
        let error = |trainee: &Trainee| -> f32 {
            let of = |example| errors(outputs(trainee, example), example);
            examples
                .iter()
                .flat_map(of)
                .map(|error| error * error)
                .sum()
        };
        let mut trainee = Trainee::random(random);
        let before = error(&trainee);
        trainee.fit(examples, BATCH.div_ceil(examples.len()) * 3, 0.3, random);
        assert!(error(&trainee) < 0.9 * before);
    }
}
