//! Fits the network to the solver's own proofs, by gradient descent with Adam.

mod examples;

use self::examples::{TrainingExample, fraction};
use super::network::features::for_each_detail;
use super::network::{
    NARROW, OUTPUTS, SECOND, SIZE_SCALE, STORED, THIRD, WEIGHT_SCALE, WEIGHTS, WIDE, layer, relu,
};
use crate::bit_set::ones;
use crate::random::{Random, Seed};
use crate::rastros::Budget;
use crate::rastros::solver::node::Node;
use crate::rastros::solver::proof_numbers::exp2;

/// The examples behind each step.
const BATCH: usize = 512;
/// How often each example is used, on average.
const PASSES: usize = 4;
/// The size of the first steps. It falls evenly to 0.
const LEARNING_RATE: f32 = 0.002;
/// How strongly weights are pulled towards 0.
const WEIGHT_DECAY: f32 = 0.02;

/// Trains the built-in network further on proofs found within `budget`, and returns it as stored.
pub(crate) fn improved_weights(seed: &Seed, budget: &mut Budget<'_>) -> Vec<u8> {
    let mut random = Random::new(seed);
    let examples = examples::collect(&mut random, budget);
    let mut weights = Weights::built_in();
    weights.fit(&examples, &mut random);
    weights.to_bytes()
}

/// All weights as floats, in the stored order. Also their gradients, which have the same shape.
struct Weights(Vec<f32>);

/// Each layer's units for one node.
type Activations = ([f32; WIDE], [f32; NARROW], [f32; OUTPUTS]);

impl Weights {
    /// The weights inside the binary.
    fn built_in() -> Self {
        Self(
            STORED
                .as_chunks()
                .0
                .iter()
                .map(|&pair| f32::from(i16::from_le_bytes(pair)) / WEIGHT_SCALE)
                .collect(),
        )
    }

    /// The stored form.
    #[expect(
        clippy::cast_possible_truncation,
        reason = "it saturates, far above any weight"
    )]
    fn to_bytes(&self) -> Vec<u8> {
        self.0
            .iter()
            .flat_map(|weight| ((weight * WEIGHT_SCALE).round() as i16).to_le_bytes())
            .collect()
    }

    /// Runs the network on `node`.
    fn activations(&self, node: &Node) -> Activations {
        let mut wide = [0.0; WIDE];
        for_each_feature(node, |feature| {
            add(&mut wide, &self.0[feature * WIDE..][..WIDE], 1.0);
        });
        let wide = relu(wide);
        let narrow = relu(layer(&wide, self.0[SECOND..THIRD].as_chunks().0));
        (wide, narrow, layer(&narrow, self.0[THIRD..].as_chunks().0))
    }

    /// Adds the gradient of the loss on `example` to `gradient`.
    fn backpropagate(&self, example: &TrainingExample, gradient: &mut Self) {
        let (wide, narrow, outputs) = self.activations(&example.node);
        let errors = errors(outputs, example);
        let errors = backward(&narrow, &errors, &self.0[THIRD..], &mut gradient.0[THIRD..]);
        let errors = backward(&wide, &errors, &self.0[SECOND..], &mut gradient.0[SECOND..]);
        for_each_feature(&example.node, |feature| {
            add(&mut gradient.0[feature * WIDE..][..WIDE], &errors, 1.0);
        });
    }

    /// Lowers the error on `examples`. Large proofs, which decide more, are drawn more often.
    #[expect(clippy::cast_precision_loss, reason = "the schedule need not be exact")]
    fn fit(&mut self, examples: &[TrainingExample], random: &mut Random) {
        let steps = PASSES * examples.len() / BATCH;
        let mut gradient = Self(vec![0.0; WEIGHTS]);
        // The tiny starting values and increments keep both averages away from subnormal floats.
        let mut averages = vec![(0.0_f32, 1.0_f32); WEIGHTS];
        for step in 0..steps {
            let mut drawn = 0;
            while drawn < BATCH {
                let example = &examples[random.below(examples.len())];
                if fraction(random) < exp2((example.size_bits - 14.0) / 4.0) {
                    self.backpropagate(example, &mut gradient);
                    drawn += 1;
                }
            }
            let warm_up = (step as f32 / 300.0).min(1.0);
            let rate = LEARNING_RATE * warm_up * (1.0 - step as f32 / steps as f32);
            for ((weight, slope), (mean, square)) in
                self.0.iter_mut().zip(&mut gradient.0).zip(&mut averages)
            {
                *mean = 0.9 * *mean + 0.1 * *slope + 1e-12;
                *square = 0.995 * *square + 0.005 * *slope * *slope + 1e-8;
                *weight -= rate * (*mean / square.sqrt() + WEIGHT_DECAY * *weight);
                *slope = 0.0;
            }
        }
    }
}

/// Calls `each` with every feature that holds for `node`.
fn for_each_feature(node: &Node, mut each: impl FnMut(usize)) {
    ones(node.free).for_each(&mut each);
    for_each_detail(node, each);
}

/// How far each output is off: the chance of a win, and the size of the proof that exists.
fn errors(outputs: [f32; OUTPUTS], example: &TrainingExample) -> [f32; OUTPUTS] {
    let mut errors = [0.0; OUTPUTS];
    let size = if example.mover_wins { 1 } else { 2 };
    errors[0] = 1.0 / (1.0 + exp2(-outputs[0])) - f32::from(example.mover_wins);
    errors[size] = outputs[size] - example.size_bits / SIZE_SCALE;
    errors
}

/// Passes `errors` back through one layer: adds to its `gradient`, and returns its inputs' errors.
fn backward<const INPUTS: usize, const UNITS: usize>(
    inputs: &[f32; INPUTS],
    errors: &[f32; UNITS],
    weights: &[f32],
    gradient: &mut [f32],
) -> [f32; INPUTS] {
    add(&mut gradient[INPUTS * UNITS..][..UNITS], errors, 1.0);
    std::array::from_fn(|input| {
        if inputs[input] == 0.0 {
            return 0.0;
        }
        add(
            &mut gradient[input * UNITS..][..UNITS],
            errors,
            inputs[input],
        );
        weights[input * UNITS..]
            .iter()
            .zip(errors)
            .map(|(weight, error)| weight * error)
            .sum()
    })
}

/// Adds `values` times `factor` to `sums`.
#[inline]
fn add(sums: &mut [f32], values: &[f32], factor: f32) {
    sums.iter_mut()
        .zip(values)
        .for_each(|(sum, value)| *sum += factor * value);
}

#[cfg(test)]
mod tests {
    use super::super::network::Network;
    use super::*;

    fn some_examples(random: &mut Random) -> Vec<TrainingExample> {
        examples::collect(random, &mut Budget::nodes(60_000))
    }

    #[test]
    fn the_fast_network_computes_what_the_plain_one_does() {
        let (fast, plain) = (Network::trained(), Weights::built_in());
        assert_eq!(plain.to_bytes(), STORED);
        let examples = some_examples(&mut Random::new(&3.into()));
        assert!(examples.len() > 100);
        for example in examples {
            let mut pairs = fast
                .outputs(&example.node)
                .into_iter()
                .zip(plain.activations(&example.node).2);
            assert!(pairs.all(|(fast, plain)| (fast - plain).abs() < 1e-3));
        }
    }

    #[test]
    fn training_lowers_the_error() {
        let mut random = Random::new(&3.into());
        let examples = &some_examples(&mut random)[..100];
        let error = |weights: &Weights| -> f32 {
            let of =
                |example: &TrainingExample| errors(weights.activations(&example.node).2, example);
            examples
                .iter()
                .flat_map(of)
                .map(|error| error * error)
                .sum()
        };
        let mut weights = Weights::built_in();
        let before = error(&weights);
        weights.fit(&examples.repeat(100), &mut random);
        assert!(error(&weights) < 0.9 * before);
    }
}
