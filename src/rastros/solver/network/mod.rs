//! A small neural network that guesses a node's winner and the size of its proof.
//!
//! The guesses only set the order of the search. A wrong one costs time, never a wrong result.

pub(super) mod features;

use self::features::{FEATURES, for_each_detail};
use super::node::Node;
use super::proof_numbers::{ProofNumbers, exp2, log2};

/// The units of the first layer.
pub(super) const WIDE: usize = 64;
/// The units of the second layer.
pub(super) const NARROW: usize = 16;
/// The outputs: the odds of a win, the size of a win's proof, that of a loss's, and a spare.
pub(super) const OUTPUTS: usize = 4;
/// Where the second layer starts among the weights. Each later layer ends with a row of biases.
pub(super) const SECOND: usize = FEATURES * WIDE;
/// Where the third layer starts.
pub(super) const THIRD: usize = SECOND + (WIDE + 1) * NARROW;
/// The number of weights.
pub(super) const WEIGHTS: usize = THIRD + (NARROW + 1) * OUTPUTS;
/// Weights are stored as 16-bit little-endian multiples of one over this.
pub(super) const WEIGHT_SCALE: f32 = 512.0;
/// The weights, as `tool rastros book train` writes them.
pub(super) static STORED: &[u8; 2 * WEIGHTS] = include_bytes!("weights.bin");
/// The size outputs are base-2 logarithms divided by this.
pub(super) const SIZE_SCALE: f32 = 4.0;

/// How much the odds are sharpened before they are used.
const ODDS_FACTOR: f32 = 2.4;
/// The power of the guessed size of a win in the proof number.
const WIN_SIZE_POWER: f32 = 0.9;
/// The power of the guessed size of a loss in the disproof number.
const LOSS_SIZE_POWER: f32 = 1.1;
/// The power of the odds against a win in the proof number.
const WIN_DOUBT_POWER: f32 = 1.4;
/// The power of the odds against a loss in the disproof number.
const LOSS_DOUBT_POWER: f32 = 0.3;
/// The doublings of both numbers for each free cell, which keep the search from wandering.
const BITS_PER_CELL: f32 = 0.15;
/// The power of the number of moves in the disproof number.
const MOVES_POWER: f32 = 1.1;
/// Further doublings of the disproof number.
const LOSS_BITS: f32 = 0.4;

/// What one feature adds to the first layer.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDE]);

impl Row {
    /// Adds `other`, unit by unit.
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for unit in 0..WIDE {
            self.0[unit] = self.0[unit].wrapping_add(other.0[unit]);
        }
    }
}

/// The weights, laid out for speed.
pub(super) struct Network {
    features: [Row; FEATURES],
    /// For each board row and each set of free cells in it, the sum of their features.
    free_rows: Vec<Row>,
    second: [[f32; NARROW]; WIDE + 1],
    third: [[f32; OUTPUTS]; NARROW + 1],
}

impl Network {
    /// The network inside the binary.
    pub(super) fn trained() -> Box<Self> {
        let stored = |index: usize| i16::from_le_bytes([STORED[2 * index], STORED[2 * index + 1]]);
        let weight = |index: usize| f32::from(stored(index)) / WEIGHT_SCALE;
        let features: [Row; FEATURES] =
            std::array::from_fn(|row| Row(std::array::from_fn(|unit| stored(row * WIDE + unit))));
        let mut free_rows = Vec::with_capacity(8 * 256);
        for cells in features[..64].chunks(8) {
            let start = free_rows.len();
            free_rows.push(Row([0; WIDE]));
            for set in 1..256_usize {
                let mut sum = free_rows[start + (set & (set - 1))];
                sum.add(&cells[set.trailing_zeros() as usize]);
                free_rows.push(sum);
            }
        }
        Box::new(Self {
            features,
            free_rows,
            second: std::array::from_fn(|row| {
                std::array::from_fn(|unit| weight(SECOND + row * NARROW + unit))
            }),
            third: std::array::from_fn(|row| {
                std::array::from_fn(|unit| weight(THIRD + row * OUTPUTS + unit))
            }),
        })
    }

    /// The network's outputs for `node`.
    #[inline(always)]
    pub(super) fn outputs(&self, node: &Node) -> [f32; OUTPUTS] {
        let mut sums = Row([0; WIDE]);
        for (row, cells) in node.free.to_le_bytes().into_iter().enumerate() {
            sums.add(&self.free_rows[row * 256 + usize::from(cells)]);
        }
        for_each_detail(
            node,
            #[inline(always)]
            |feature| sums.add(&self.features[feature]),
        );
        let mut wide = [0.0; WIDE];
        for (unit, sum) in wide.iter_mut().zip(sums.0) {
            *unit = f32::from(sum.max(0)) / WEIGHT_SCALE;
        }
        layer(&relu(layer(&wide, &self.second)), &self.third)
    }

    /// The numbers of a node that has not been searched: a proof's cost over its chance to exist.
    #[inline(always)]
    pub(super) fn first_numbers(&self, node: &Node) -> ProofNumbers {
        let [odds, win_size, loss_size, _] = self.outputs(node);
        let count = |set: u64| f32::from(set.count_ones().to_le_bytes()[0]);
        let doubt_of_loss = log2(1.0 + exp2(ODDS_FACTOR * odds));
        let doubt_of_win = log2(1.0 + exp2(-ODDS_FACTOR * odds));
        let shared = BITS_PER_CELL * count(node.free);
        let proof = WIN_SIZE_POWER * SIZE_SCALE * win_size + WIN_DOUBT_POWER * doubt_of_win;
        let disproof = LOSS_SIZE_POWER * SIZE_SCALE * loss_size
            + LOSS_DOUBT_POWER * doubt_of_loss
            + MOVES_POWER * log2(count(node.open))
            + LOSS_BITS;
        ProofNumbers {
            proof: exp2(shared + proof),
            disproof: exp2(shared + disproof),
        }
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
    for (inputs, rows) in inputs.chunks_exact(4).zip(weights.chunks_exact(4)) {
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
