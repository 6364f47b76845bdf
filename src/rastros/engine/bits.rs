//! Sets of cells as `u64`, in the layout that `board.rs` draws.

/// Every cell of column a.
const COLUMN_A: u64 = 0x0101_0101_0101_0101;

/// The cells around each cell.
static AROUND: [u64; 64] = {
    let mut table = [0; 64];
    let mut cell = 0;
    while cell < 64 {
        table[cell] = grow(1 << cell) ^ 1 << cell;
        cell += 1;
    }
    table
};

/// The cells around the cell with this index.
#[inline(always)]
pub(super) fn around(index: usize) -> u64 {
    AROUND[index % 64]
}

/// `set` and every cell next to it.
#[inline(always)]
pub(super) const fn grow(set: u64) -> u64 {
    let wide = set | looking(set, 1, 0) | looking(set, -1, 0);
    wide | wide << 8 | wide >> 8
}

/// The cells that find a member of `set` so many columns to their right and rows above them.
#[inline(always)]
pub(super) const fn looking(set: u64, right: i32, up: i32) -> u64 {
    let columns = if right >= 0 {
        0xff >> right
    } else {
        0xff << -right & 0xff
    };
    let distance = 8 * up + right;
    let moved = if distance >= 0 {
        set >> distance
    } else {
        set << -distance
    };
    moved & (columns * COLUMN_A)
}

/// `set` reflected in the diagonal from a1 to h8.
#[inline(always)]
pub(super) const fn mirror(set: u64) -> u64 {
    let set = swap_bits(set, 0x00aa_00aa_00aa_00aa, 7);
    let set = swap_bits(set, 0x0000_cccc_0000_cccc, 14);
    swap_bits(set, 0x0000_0000_f0f0_f0f0, 28)
}

/// Swaps each bit under `mask` with the one `distance` places above it.
#[inline(always)]
const fn swap_bits(set: u64, mask: u64, distance: u32) -> u64 {
    let different = (set ^ set >> distance) & mask;
    set ^ different ^ different << distance
}

/// The set that holds only the lowest cell of `set`.
#[inline(always)]
pub(super) const fn lowest(set: u64) -> u64 {
    set & set.wrapping_neg()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rastros::Cell;

    #[test]
    fn shifts_agree_with_coordinates() {
        for (index, cell) in Cell::each(u64::MAX).enumerate() {
            assert_eq!(around(index), cell.neighbours());
            assert_eq!(
                mirror(cell.bit()),
                Cell::new(cell.row(), cell.column()).unwrap().bit()
            );
            for from in Cell::each(u64::MAX) {
                let right = i32::from(cell.column()) - i32::from(from.column());
                let up = i32::from(cell.row()) - i32::from(from.row());
                assert_eq!(looking(cell.bit(), right, up), from.bit());
                assert_eq!(looking(!cell.bit(), right, up) & from.bit(), 0);
            }
        }
    }
}
