//! What every search returns.

use crate::grid::Direction;
use crate::wordsearch::cell_set::CellSet;

/// One occurrence, in little memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hit {
    /// The word's index in the list.
    pub(crate) word: u32,
    /// The first cell, counted row after row.
    pub(crate) first: u32,
    pub(crate) direction: Direction,
    pub(crate) length: u32,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Found {
    /// The number of occurrences of each word.
    pub(crate) counts: Vec<u32>,
    /// The cells that a word passes through.
    pub(crate) used: CellSet,
}

impl Found {
    /// Counts `hits` by word, for a list of so many `words` and a grid of this size.
    pub(super) fn of(hits: &[Hit], words: usize, (width, height): (usize, usize)) -> Self {
        let (mut counts, mut used) = (vec![0; words], CellSet::none(width * height));
        for hit in hits {
            counts[hit.word as usize] += 1;
            let stride = stride(hit.direction, width);
            used.add_line(hit.first as usize, stride, hit.length as usize);
        }
        Self { counts, used }
    }
}

/// What a step in `direction` adds to a cell's number in rows of `width`. A step back is a negative
/// number cast to `usize`, so it must be added with wrapping arithmetic.
#[inline]
pub(super) fn stride(direction: Direction, width: usize) -> usize {
    let (right, down) = direction.offset();
    (down * width.cast_signed() + right).cast_unsigned()
}
