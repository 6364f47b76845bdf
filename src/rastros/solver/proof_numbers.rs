//! Proof and disproof numbers: the estimated work to show that the mover wins, or loses.

/// A position's proof and disproof numbers, for its mover.
///
/// Once it is solved one number is 0, and the other is the number of nodes in its proof tree.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct ProofNumbers {
    /// The work left to show a win.
    pub(super) proof: f32,
    /// The work left to show a loss.
    pub(super) disproof: f32,
}

impl ProofNumbers {
    /// A solved position, whose proof tree has `size` nodes.
    #[inline(always)]
    pub(super) fn solved(mover_wins: bool, size: f32) -> Self {
        Self {
            proof: 0.0,
            disproof: size,
        }
        .swapped_if(!mover_wins)
    }

    /// Whether the mover wins, if that is proved.
    #[inline(always)]
    pub(super) fn mover_wins(self) -> Option<bool> {
        (self.proof == 0.0 || self.disproof == 0.0).then_some(self.proof == 0.0)
    }

    /// The size of a solved position's proof tree.
    #[inline(always)]
    pub(super) fn size(self) -> f32 {
        self.proof + self.disproof
    }

    /// A rough chance that the mover wins: exactly 1 or 0 once that is proved.
    pub(super) fn chance(self) -> f32 {
        self.disproof / (self.proof + self.disproof)
    }

    /// The same numbers for the opponent, if `swap` is set.
    #[inline(always)]
    pub(super) fn swapped_if(self, swap: bool) -> Self {
        if swap {
            Self {
                proof: self.disproof,
                disproof: self.proof,
            }
        } else {
            self
        }
    }
}

/// The unit of a float's exponent field, as a float.
const EXPONENT_UNIT: f32 = 8_388_608.0;
/// The exponent field of 1.0.
const EXPONENT_BIAS: f32 = 127.0;

/// Roughly 2 to the power `exponent`, and unlike the standard library's the same on every machine.
///
/// The result stays far enough from 0 and infinity that sums of numbers never reach either.
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "it is clamped")]
pub(super) fn exp2(exponent: f32) -> f32 {
    let bits = ((exponent.clamp(-60.0, 60.0) + EXPONENT_BIAS) * EXPONENT_UNIT) as i32;
    f32::from_bits(bits.cast_unsigned())
}

/// The inverse of [`exp2`].
#[inline(always)]
#[expect(clippy::cast_precision_loss, reason = "it is an approximation")]
pub(super) fn log2(number: f32) -> f32 {
    number.to_bits().cast_signed() as f32 / EXPONENT_UNIT - EXPONENT_BIAS
}
