//! A retrieval structure: one bit for each key of a fixed set, in little more than a bit of space.
//!
//! It stores no keys, so any other key gets an arbitrary bit. This is a *ribbon*: a key picks some
//! of 128 neighbouring bits of the table, and its own bit is their parity. Building solves those
//! equations by Gaussian elimination, which is quick because each spans so few columns.

use super::transposition::mix;

/// The bytes that one equation spans.
const SPAN: usize = size_of::<u128>();

/// The bit that `table` holds for `key`.
pub(super) fn get(table: &[u8], key: u64) -> bool {
    let (start, mask) = equation(key, table.len());
    let bytes = table[start..].first_chunk();
    bytes.is_some_and(|&bytes| parity(u128::from_le_bytes(bytes) & mask))
}

/// A table that holds the bit of each of `entries`, unless two of them contradict each other.
#[cfg(any(test, feature = "maintainer"))]
pub(super) fn build(entries: &[(u64, bool)]) -> Option<Vec<u8>> {
    // A few per cent of slack is enough, but how many is a matter of luck.
    (103..120).find_map(|percent| solve(entries, entries.len() * percent / 800 + 2 * SPAN))
}

/// Such a table of `length` bytes, if the equations have a solution.
#[cfg(any(test, feature = "maintainer"))]
fn solve(entries: &[(u64, bool)], length: usize) -> Option<Vec<u8>> {
    // Each column has at most one row, the equation whose first unknown it is.
    let mut rows = vec![(0_u128, false); 8 * length];
    for &(key, mut bit) in entries {
        let (start, mut mask) = equation(key, length);
        let mut column = 8 * start;
        while mask != 0 {
            column += mask.trailing_zeros() as usize;
            mask >>= mask.trailing_zeros();
            if rows[column].0 == 0 {
                rows[column] = (mask, bit);
            }
            (mask, bit) = (mask ^ rows[column].0, bit ^ rows[column].1);
        }
        if bit {
            return None;
        }
    }
    let (mut table, mut later) = (vec![0; length], 0_u128);
    for (column, &(mask, bit)) in rows.iter().enumerate().rev() {
        let value = bit ^ parity(later << 1 & mask);
        later = later << 1 | u128::from(value);
        table[column / 8] |= u8::from(value) << (column % 8);
    }
    Some(table)
}

/// The first byte that `key` looks at in a table of `length`, and which bits from there on.
fn equation(key: u64, length: usize) -> (usize, u128) {
    let start = usize::try_from(key % (length - SPAN + 1) as u64).unwrap_or(0);
    (start, u128::from(mix(key)) << 64 | u128::from(mix(!key)))
}

/// Whether an odd number of `bits` are set.
fn parity(bits: u128) -> bool {
    bits.count_ones() % 2 == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_gets_its_bit_back_from_a_small_table() {
        let mut entries: Vec<_> = (1..=8000).map(|n| (mix(n), n % 3 == 0)).collect();
        let table = build(&entries).unwrap();
        assert!(entries.iter().all(|&(key, bit)| get(&table, key) == bit));
        assert!(table.len() < 1100, "{} bytes", table.len());
        entries.splice(1.., [(mix(1), true)]);
        assert_eq!(build(&entries), None);
    }
}
