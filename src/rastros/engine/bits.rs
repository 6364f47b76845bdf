//! Sets of cells as `u64`, in the layout that `board.rs` draws.

const NOT_COLUMN_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_COLUMN_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;

/// `set` and every cell next to it.
#[inline]
pub(super) const fn grow(set: u64) -> u64 {
    let wide = set | (set << 1) & NOT_COLUMN_A | (set >> 1) & NOT_COLUMN_H;
    wide | wide << 8 | wide >> 8
}
