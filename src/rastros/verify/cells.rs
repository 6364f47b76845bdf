//! Cells and sets of cells. Cell 0 is a1, cell 7 is h1 and cell 63 is h8.

use std::sync::LazyLock;

/// A set of cells: bit `n` says whether cell `n` is in it.
pub(super) type Set = u64;

/// The set that holds only `cell`.
pub(super) fn only(cell: u8) -> Set {
    1 << cell
}

/// Whether `cell` is in `set`.
pub(super) fn contains(set: Set, cell: u8) -> bool {
    set & only(cell) != 0
}

/// The cells of `set`.
pub(super) fn cells(mut set: Set) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = u8::try_from(set.trailing_zeros())
            .ok()
            .filter(|_| set != 0)?;
        set ^= only(lowest);
        Some(lowest)
    })
}

/// The set of the cells whose column and row pass `test`.
pub(super) fn set_where(test: impl Fn(u8, u8) -> bool) -> Set {
    (0..64)
        .filter(|cell| test(cell % 8, cell / 8))
        .map(only)
        .sum()
}

/// The up to eight cells that touch `cell`.
pub(super) fn around(cell: u8) -> Set {
    static TABLE: LazyLock<Vec<Set>> = LazyLock::new(|| {
        let around = |cell: u8| {
            set_where(|column, row| column.abs_diff(cell % 8).max(row.abs_diff(cell / 8)) == 1)
        };
        (0..64).map(around).collect()
    });
    TABLE[usize::from(cell)]
}

/// `set` reflected in the diagonal from a1 to h8 if `mirror`, and turned half round if `turn`.
pub(super) fn image(set: Set, mirror: bool, turn: bool) -> Set {
    cells(set)
        .map(|cell| {
            if mirror {
                cell % 8 * 8 + cell / 8
            } else {
                cell
            }
        })
        .map(|cell| if turn { 63 - cell } else { cell })
        .map(only)
        .sum()
}

/// The name of `cell`, such as `e5`.
pub(super) fn name(cell: u8) -> String {
    format!("{}{}", char::from(b'a' + cell % 8), cell / 8 + 1)
}
