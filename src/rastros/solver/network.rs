//! A small quantised neural network that estimates a node's winner and the size of its proof.
//!
//! The estimates only set the order of the search. A wrong one costs time, never a wrong result.
//!
//! The file of weights holds, little-endian:
//!
//! ```text
//! i8   the embeddings: for each feature and each of its 256 values, a row of WIDE
//! f32  for each stack, the hidden layer and the output layer: a row for each input, then biases
//! f32  the constants of `Scaling`
//! ```

use std::array::from_fn;
use std::borrow::Cow;

use super::features::{FEATURES, STACKS, features, stack};
use super::node::Node;
use super::proof_numbers::{ProofNumbers, exp2, log2};
use crate::processor::prefetch;

/// The units of the first layer.
pub(super) const WIDE: usize = 64;
/// The units of the hidden layer.
pub(super) const NARROW: usize = 16;
/// The outputs: the log-odds of a win, the size of a win's proof, that of a loss's, and the log-odds
/// that the move which leads here is the best of a won position.
pub(super) const OUTPUTS: usize = 4;
/// The number of weights in the embeddings.
pub(super) const EMBEDDINGS: usize = FEATURES * 256 * WIDE;
/// The number of weights in the hidden layer.
pub(super) const HIDDEN: usize = (WIDE + 1) * NARROW;
/// The number of weights in the hidden and output layers.
pub(super) const DENSE: usize = HIDDEN + (NARROW + 1) * OUTPUTS;
/// An embedding is stored as an integer: its value times this.
pub(super) const EMBEDDING_SCALE: f32 = 64.0;
/// A weight of the hidden layer is used as an integer: its value times this.
const HIDDEN_SCALE: f32 = 1024.0;
/// The size outputs are base-2 logarithms divided by this.
pub(super) const SIZE_SCALE: f32 = 4.0;

/// Keeps each embedding on as few cache lines as possible.
#[repr(align(64))]
struct Aligned<T: ?Sized>(T);

/// The weights, as `tool rastros book train` writes them.
static STORED: &Aligned<[u8]> = &Aligned(*include_bytes!("weights.bin"));

/// One set of dense layers, laid out for speed.
#[derive(Clone)]
#[repr(C, align(64))]
struct Stack {
    hidden: [[i16; WIDE]; NARROW],
    hidden_biases: [f32; NARROW],
    output: [[f32; OUTPUTS]; NARROW + 1],
}

impl Stack {
    /// The layers whose stored form is `floats`.
    #[expect(
        clippy::cast_possible_truncation,
        reason = "it saturates, far above any weight"
    )]
    fn new(floats: &[[u8; 4]]) -> Self {
        let float = |index: usize| f32::from_le_bytes(floats[index]);
        let quantised = |index: usize| (float(index) * HIDDEN_SCALE) as i16;
        Self {
            hidden: from_fn(|unit| from_fn(|input| quantised(input * NARROW + unit))),
            hidden_biases: from_fn(|unit| float(WIDE * NARROW + unit)),
            output: from_fn(|input| from_fn(|unit| float(HIDDEN + input * OUTPUTS + unit))),
        }
    }
}

/// The weights, and the constants that go with them.
#[derive(Clone)]
pub(super) struct Network {
    /// The whole file, or nothing for [`Network::FORMULA`]. The embeddings are used where they lie.
    pub(super) stored: Cow<'static, [u8]>,
    stacks: Vec<Stack>,
    /// What turns the estimates into proof numbers.
    pub(super) scaling: Scaling,
}

impl Network {
    /// No network: every estimate is 0, which leaves a formula in the counts of cells and moves.
    pub(super) const FORMULA: Self = Self {
        stored: Cow::Borrowed(&[]),
        stacks: Vec::new(),
        scaling: Scaling::UNTUNED,
    };

    /// The network inside the binary.
    pub(super) fn built_in() -> Self {
        Self::from_stored(Cow::Borrowed(&STORED.0))
    }

    /// The network in a file that training wrote.
    pub(super) fn from_stored(stored: Cow<'static, [u8]>) -> Self {
        let (dense, scaling) = stored[EMBEDDINGS..].as_chunks().0.split_at(STACKS * DENSE);
        Self {
            stacks: dense.chunks(DENSE).map(Stack::new).collect(),
            scaling: Scaling(from_fn(|index| f32::from_le_bytes(scaling[index]))),
            stored,
        }
    }

    /// The network's outputs for `node`.
    #[inline(always)]
    #[expect(clippy::cast_precision_loss, reason = "it is an estimate")]
    pub(super) fn outputs(&self, node: &Node) -> [f32; OUTPUTS] {
        let Some(embeddings) = self.stored.get(..EMBEDDINGS) else {
            return [0.0; OUTPUTS];
        };
        let tables = embeddings.as_chunks::<WIDE>().0.as_chunks::<256>().0;
        let features = features(node);
        for (index, &value) in features.iter().enumerate() {
            prefetch(&tables[index][usize::from(value)]);
        }
        // The row is summed in parts of one vector each, because those stay in the processor's
        // registers.
        let mut sums = [[0_i16; 16]; WIDE / 16];
        for (index, &value) in features.iter().enumerate() {
            let row = tables[index][usize::from(value)].as_chunks::<16>().0;
            for part in 0..WIDE / 16 {
                for unit in 0..16 {
                    sums[part][unit] += i16::from(row[part][unit].cast_signed());
                }
            }
        }
        let mut wide = [0; WIDE];
        for part in 0..WIDE / 16 {
            for unit in 0..16 {
                wide[16 * part + unit] = sums[part][unit].max(0);
            }
        }
        // Seeing the row in memory makes the compiler use whole vectors for the products.
        std::hint::black_box(&mut wide);
        let stack = &self.stacks[stack(node)];
        let mut narrow = stack.hidden_biases;
        for (index, unit) in narrow.iter_mut().enumerate() {
            let (weights, mut sum) = (&stack.hidden[index], 0_i32);
            for input in 0..WIDE {
                sum = sum.wrapping_add(i32::from(wide[input]) * i32::from(weights[input]));
            }
            *unit += sum as f32 / (EMBEDDING_SCALE * HIDDEN_SCALE);
        }
        layer(&relu(narrow), &stack.output)
    }

    /// The outputs, with both sizes as base-2 logarithms.
    #[inline(always)]
    pub(super) fn estimates(&self, node: &Node) -> [f32; OUTPUTS] {
        let [odds, win_size, loss_size, best_odds] = self.outputs(node);
        [
            odds,
            SIZE_SCALE * win_size,
            SIZE_SCALE * loss_size,
            best_odds,
        ]
    }

    /// The proof numbers that a node starts with, before it has been searched.
    #[inline(always)]
    pub(super) fn first_numbers(&self, node: &Node) -> ProofNumbers {
        self.scaling.numbers(node, self.estimates(node))
    }
}

/// One dense layer. `weights` has a row for each input, then the biases.
///
/// The order of the additions is fixed, so every processor computes the same floats.
#[inline(always)]
pub(super) fn layer<const UNITS: usize>(inputs: &[f32], weights: &[[f32; UNITS]]) -> [f32; UNITS] {
    // Four running sums let the additions overlap.
    let mut sums = [
        weights[inputs.len()],
        [0.0; UNITS],
        [0.0; UNITS],
        [0.0; UNITS],
    ];
    for (index, inputs) in inputs.as_chunks::<4>().0.iter().enumerate() {
        let rows = &weights[4 * index..][..4];
        for part in 0..4 {
            for unit in 0..UNITS {
                sums[part][unit] += inputs[part] * rows[part][unit];
            }
        }
    }
    let mut total = [0.0; UNITS];
    for unit in 0..UNITS {
        total[unit] = (sums[0][unit] + sums[1][unit]) + (sums[2][unit] + sums[3][unit]);
    }
    total
}

/// The rectified linear unit, `ReLU`, of each of `units`.
#[inline(always)]
pub(super) fn relu<const UNITS: usize>(mut units: [f32; UNITS]) -> [f32; UNITS] {
    for unit in &mut units {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
    units
}

/// Turns estimates into proof numbers: a proof's cost over its chance to exist.
///
/// Training tunes the constants of the formula. [`Scaling::UNTUNED`] names them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Scaling(pub(super) [f32; 10]);

impl Scaling {
    /// Where tuning starts.
    pub(super) const UNTUNED: Self = Self([
        2.4, // How much the log-odds are sharpened.
        0.9, // The power of a win's estimated size in the proof number.
        1.1, // The power of a loss's estimated size in the disproof number.
        1.4, // The power of the odds against a win in the proof number.
        0.7, // The power of the odds against a loss in the disproof number.
        1.5, // The doublings of both for every ten free cells, which keep the search from wandering.
        1.1, // The power of the number of moves in the disproof number.
        0.4, // Further doublings of the disproof number.
        1.2, // The base-2 logarithm of the persistence.
        0.8, // The power of the odds against being the best move in the disproof number.
    ]);

    /// The numbers of `node`, from the network's estimates.
    #[inline(always)]
    pub(super) fn numbers(
        &self,
        node: &Node,
        [odds, win_bits, loss_bits, best_odds]: [f32; OUTPUTS],
    ) -> ProofNumbers {
        let [
            sharpness,
            win_size,
            loss_size,
            win_doubt,
            loss_doubt,
            cells,
            moves,
            loss,
            _,
            order,
        ] = self.0;
        let count = |set: u64| f32::from(set.count_ones().to_le_bytes()[0]);
        let shared = 0.1 * cells * count(node.free);
        let proof = win_size * win_bits + win_doubt * log2(1.0 + exp2(-sharpness * odds));
        let disproof = loss_size * loss_bits
            + loss_doubt * log2(1.0 + exp2(sharpness * odds))
            + order * (log2(1.0 + exp2(-best_odds)) - 1.0)
            + moves * log2(count(node.open))
            + loss;
        ProofNumbers {
            proof: exp2(shared + proof),
            disproof: exp2(shared + disproof),
        }
    }

    /// The best move is searched until its proof number is this many times the second best's.
    #[inline(always)]
    pub(super) fn persistence(&self) -> f32 {
        exp2(self.0[8].max(0.1))
    }
}
