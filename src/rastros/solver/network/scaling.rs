//! From the network's estimates to proof numbers: a proof's cost over its chance to exist.

use super::super::node::Node;
use super::super::proof_numbers::{ProofNumbers, exp2, log2};

/// The constants of the formula, which training tunes. [`Scaling::UNTUNED`] names them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scaling(pub(crate) [f32; 9]);

impl Scaling {
    /// Where tuning starts.
    pub(crate) const UNTUNED: Self = Self([
        2.4, // How much the log-odds are sharpened.
        0.9, // The power of a win's estimated size in the proof number.
        1.1, // The power of a loss's estimated size in the disproof number.
        1.4, // The power of the odds against a win in the proof number.
        0.7, // The power of the odds against a loss in the disproof number.
        1.5, // The doublings of both for every ten free cells, which keep the search from wandering.
        1.1, // The power of the number of moves in the disproof number.
        0.4, // Further doublings of the disproof number.
        1.2, // The base-2 logarithm of the persistence.
    ]);

    /// The numbers of `node`, from the log-odds of a win and the logarithms of both proofs' sizes.
    #[inline(always)]
    pub(super) fn numbers(
        &self,
        node: &Node,
        [odds, win_bits, loss_bits]: [f32; 3],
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
        ] = self.0;
        let count = |set: u64| f32::from(set.count_ones().to_le_bytes()[0]);
        let shared = 0.1 * cells * count(node.free);
        let proof = win_size * win_bits + win_doubt * log2(1.0 + exp2(-sharpness * odds));
        let disproof = loss_size * loss_bits
            + loss_doubt * log2(1.0 + exp2(sharpness * odds))
            + moves * log2(count(node.open))
            + loss;
        ProofNumbers {
            proof: exp2(shared + proof),
            disproof: exp2(shared + disproof),
        }
    }

    /// The best move is searched until its proof number is this many times the second best's.
    #[inline(always)]
    pub(crate) fn persistence(&self) -> f32 {
        exp2(self.0[8].max(0.1))
    }
}
