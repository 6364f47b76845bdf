//! Run-time dispatch to SIMD instructions, and prefetching. Results are the same without them.
//!
//! The hot loops are plain Rust that the compiler vectorises. Marked `#[inline(always)]`, they are
//! compiled once for each set of [`Instructions`].

/// Which instructions a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Instructions {
    /// Private, because setting it on a processor without them would be unsound.
    has_avx2: bool,
}

impl Instructions {
    /// Those that every processor of this family has.
    #[cfg(test)]
    pub(crate) const PORTABLE: Self = Self { has_avx2: false };

    /// The best that this processor has.
    pub(crate) fn detect() -> Self {
        Self {
            has_avx2: has_vectors(),
        }
    }

    /// Runs `work`, compiled for these instructions as far as it is inlined.
    #[inline]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        if self.has_avx2 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `detect` sets the flag, having seen that the processor has them all.
            return unsafe { with_avx2(work) };
        }
        work()
    }
}

/// Runs `work` with 256-bit vectors, and with one instruction to count bits.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Whether code marked for AVX2, BMI and POPCNT may run here.
fn has_vectors() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// Hints that `value` will be read soon.
#[inline]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program sees.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// `map` for the arrays of a hot loop.
///
/// The release build compiles this crate in several units, and inlines between them only what is
/// marked `#[inline]`. The standard `map` is not, so it would stay a call, and stop vectorisation.
pub(crate) trait MapInline<T, const N: usize> {
    /// The same as `self.map(change)`. The array must not be empty.
    fn map_inline<U: Copy>(self, change: impl FnMut(T) -> U) -> [U; N];
}

impl<T: Copy, const N: usize> MapInline<T, N> for [T; N] {
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "that is its purpose")]
    fn map_inline<U: Copy>(self, mut change: impl FnMut(T) -> U) -> [U; N] {
        let mut changed = [change(self[0]); N];
        for index in 1..N {
            changed[index] = change(self[index]);
        }
        changed
    }
}
