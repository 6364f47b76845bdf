//! Sets of up to 64 members, held in one word.

/// The places of the set bits, from the lowest.
#[expect(
    clippy::inline_always,
    reason = "a caller compiled for newer instructions must get its own copy"
)]
#[inline(always)]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        // The remainder tells the compiler that the place fits any table of 64.
        let place = (bits != 0).then_some(bits.trailing_zeros() as usize % 64);
        bits &= bits.wrapping_sub(1);
        place
    })
}
