//! Bitboards: a set of cells is a `u64`, one bit a cell. Smaller boards use its lower left corner.
//!
//! ```text
//! 8 | 56 57 58 59 60 61 62 63
//! 7 | 48 49 50 51 52 53 54 55
//!   | ...
//! 2 |  8  9 10 11 12 13 14 15
//! 1 |  0  1  2  3  4  5  6  7
//!   +------------------------
//!      a  b  c  d  e  f  g  h
//! ```
#![expect(clippy::inline_always, reason = "see the module `processor`")]

use crate::grid::Direction;

/// Every cell of column a.
const COLUMN_A: u64 = 0x0101_0101_0101_0101;

/// The cells around each cell: one step away in each direction of the grid.
#[expect(clippy::cast_possible_truncation, reason = "a step is one cell long")]
static NEIGHBOURS: [u64; 64] = {
    let (mut table, mut index) = ([0; 64], 0);
    while index < 64 * 8 {
        let (cell, (right, down)) = (index / 8, Direction::ALL[index % 8].offset());
        table[cell] |= shift(1 << cell, -right as i32, down as i32);
        index += 1;
    }
    table
};

/// The cells around the cell with this index.
#[inline(always)]
pub(super) fn neighbours(index: usize) -> u64 {
    NEIGHBOURS[index % 64]
}

/// `set` and every cell next to it.
#[inline(always)]
pub(super) const fn dilate(set: u64) -> u64 {
    let wide = set | shift(set, 1, 0) | shift(set, -1, 0);
    wide | wide << 8 | wide >> 8
}

/// `set` shifted so that each cell holds what was `right` columns to its right and `up` rows above.
#[inline(always)]
pub(super) const fn shift(set: u64, right: i32, up: i32) -> u64 {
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
    use crate::rastros::{Board, Cell};

    #[test]
    fn shifts_agree_with_coordinates() {
        for cell in Cell::each(u64::MAX) {
            assert_eq!(
                mirror(cell.bit()),
                Cell::new(cell.row(), cell.column()).unwrap().bit()
            );
            for from in Cell::each(u64::MAX) {
                let right = i32::from(cell.column()) - i32::from(from.column());
                let up = i32::from(cell.row()) - i32::from(from.row());
                let touches = Board::STANDARD.direction(cell, from).is_some();
                assert_eq!(cell.neighbours() & from.bit() != 0, touches);
                assert_eq!(shift(cell.bit(), right, up), from.bit());
                assert_eq!(shift(!cell.bit(), right, up) & from.bit(), 0);
            }
        }
    }
}
