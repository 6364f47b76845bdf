//! Choosing vector instructions at run time.
//!
//! The hot loops are plain Rust that the compiler turns into vectors. Marked `#[inline(always)]`,
//! they are compiled once for each set of instructions here.

use crate::processor;

/// Which instructions a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Instructions {
    /// Private, because setting it on a processor without them would be unsound.
    has_avx2: bool,
}

impl Instructions {
    /// Those that every processor of this kind has.
    #[cfg(test)]
    pub(super) const PORTABLE: Self = Self { has_avx2: false };

    /// The best that this processor has.
    pub(super) fn detect() -> Self {
        Self {
            has_avx2: processor::has_vectors(),
        }
    }

    /// Runs `work`, compiled for these instructions as far as it is inlined.
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        if self.has_avx2 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `detect` sets the flag, having seen that the processor has them all.
            return unsafe { with_avx2(work) };
        }
        work()
    }
}

/// Runs `work` with vectors of 32 cells, and with one instruction to count bits.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}
