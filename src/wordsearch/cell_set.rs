//! A set of cells, at one bit each.

/// Some of a grid's cells, which are counted row after row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CellSet(Vec<u64>);

impl CellSet {
    /// None of a grid's `cells`.
    pub(super) fn none(cells: usize) -> Self {
        Self(vec![0; cells.div_ceil(64)])
    }

    /// All of a grid's `cells`.
    pub(super) fn all(cells: usize) -> Self {
        Self(vec![u64::MAX; cells.div_ceil(64)])
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub(super) fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    /// Adds `length` cells from `first`, each `stride` after the last. A stride that goes back is a
    /// negative number cast to `usize`, which works because the arithmetic wraps.
    #[inline]
    pub(super) fn add_line(&mut self, first: usize, stride: usize, length: usize) {
        let bits = self.0.as_mut_slice();
        for place in 0..length {
            let cell = first.wrapping_add(stride.wrapping_mul(place));
            bits[cell / 64] |= 1 << (cell % 64);
        }
    }

    /// Adds the cell `first + n` for each bit `n` of `bits`. If none is set, `first` may be anything.
    #[inline]
    pub(super) fn add_bits(&mut self, first: usize, bits: u64) {
        let (group, place) = (first / 64, first % 64);
        if let Some(own) = self.0.get_mut(group) {
            *own |= bits << place;
        }
        if let Some(next) = self.0.get_mut(group + 1) {
            *next |= bits >> 1 >> (63 - place);
        }
    }

    /// Adds the cells of `other`.
    pub(super) fn absorb(&mut self, other: &Self) {
        for (bits, more) in self.0.iter_mut().zip(&other.0) {
            *bits |= more;
        }
    }

    /// A bit for each of the 64 cells from `first`, set if it is in the set.
    #[inline]
    pub(super) fn bits_from(&self, first: usize) -> u64 {
        let (group, place) = (first / 64, first % 64);
        let next = self.0.get(group + 1).copied().unwrap_or(0);
        self.0[group] >> place | next << 1 << (63 - place)
    }
}

/// One bit for each of the 64 `bytes`, which is set if that byte has `flag`. `flag` is a single bit.
#[cfg(target_arch = "x86_64")]
#[inline]
pub(super) fn bits_of(bytes: &[u8; 64], flag: u8) -> u64 {
    use std::arch::x86_64::{
        _mm_and_si128, _mm_cmpeq_epi8, _mm_loadu_si128, _mm_movemask_epi8, _mm_set1_epi8,
    };
    bytes.as_chunks::<16>().0.iter().rfold(0, |bits, sixteen| {
        // SAFETY: every x86-64 processor has SSE2, and the load takes just the chunk's 16 bytes.
        let mask = unsafe {
            let flags = _mm_set1_epi8(flag.cast_signed());
            let kept = _mm_and_si128(_mm_loadu_si128(sixteen.as_ptr().cast()), flags);
            _mm_movemask_epi8(_mm_cmpeq_epi8(kept, flags))
        };
        bits << 16 | u64::from(mask.cast_unsigned())
    })
}

#[cfg(not(target_arch = "x86_64"))]
pub(super) use portable_bits_of as bits_of;

/// [`bits_of`] for any processor.
#[cfg(any(test, not(target_arch = "x86_64")))]
#[inline]
pub(super) fn portable_bits_of(bytes: &[u8; 64], flag: u8) -> u64 {
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    /// Multiplying by this gathers the low bits of eight bytes in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let eights = bytes.as_chunks().0.iter().enumerate();
    eights.fold(0, |bits, (place, &eight)| {
        let low = u64::from_le_bytes(eight) >> flag.trailing_zeros() & LOW_BITS;
        bits | low.wrapping_mul(GATHER) >> 56 << (8 * place)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bit_set::ones;

    #[test]
    fn both_ways_gather_the_right_bits() {
        let mut random = crate::random::Random::new(&1.into());
        for flag in [1, 2].repeat(50) {
            let bytes = [(); 64].map(|()| random.word().to_le_bytes()[0]);
            let flagged = || (0..64).filter(|&place| bytes[place] & flag != 0);
            assert!(ones(bits_of(&bytes, flag)).eq(flagged()));
            assert!(ones(portable_bits_of(&bytes, flag)).eq(flagged()));
        }
    }

    #[test]
    fn lines_run_backwards_and_bits_straddle_groups() {
        let mut set = CellSet::none(200);
        set.add_line(190, 60_usize.wrapping_neg(), 4);
        set.add_bits(63, 0b101);
        let members = (0..200).filter(|&cell| set.contains(cell));
        assert!(members.eq([10, 63, 65, 70, 130, 190]));
        assert_eq!(set.bits_from(62), 0b1_0000_1010);
    }
}
