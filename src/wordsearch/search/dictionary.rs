//! The fast path for a dictionary, whose short words stand at nearly every cell.
//!
//! Walking to each of those would take most of the time. It is quicker to count every run of four
//! letters in [`Quadgrams`], read the short words off that, and walk only to the longer ones.
#![expect(clippy::inline_always, reason = "see the module `processor`")]

use super::job::{BLOCK, Matches, Search, share};
use super::patterns::FoldedCode;
use super::quadgrams::{BACKWARD, COVERS, FORWARD, Quadgrams, RUN};
use super::walk::{PrefixTable, TooRepetitive, Walker};
use crate::processor::MapInline;
use crate::wordsearch::cell_set::bits_of;

/// The rows that a thread takes at a time.
const ROWS_PER_JOB: usize = 64;

/// Whether this fast path can be used. It only counts occurrences, and cannot list them. With a large
/// alphabet, its table of runs would be too large.
pub(super) fn is_possible(search: &Search<'_>) -> bool {
    !search.lists && search.patterns.highest_code < 40
}

/// Whether there are enough words and cells to repay building the table. Since it works a row at a
/// time, the rows must be neither very short nor very long.
pub(super) fn is_worthwhile(search: &Search<'_>) -> bool {
    search.patterns.iter().len() >= 5000
        && search.grid.area() >= 200_000
        && (64..100_000).contains(&search.grid.size().0)
}

/// Counts and marks the words of two letters or more.
pub(super) fn run(search: &Search<'_>) -> Result<Matches, TooRepetitive> {
    let prefixes = PrefixTable::new(search, RUN + 1);
    let (width, height) = search.grid.size();
    share(search, height.div_ceil(ROWS_PER_JOB), |jobs, matches| {
        let mut scanner = RowScanner {
            search,
            quadgrams: Quadgrams::new(search),
            walker: Walker::new(search, &prefixes),
            near: std::array::from_fn(|_| vec![0; RUN + width + RUN]),
        };
        for top in jobs.map(|job| job * ROWS_PER_JOB) {
            (0..=RUN).for_each(|down| scanner.load_row((top + down).wrapping_sub(1)));
            for row in top..height.min(top + ROWS_PER_JOB) {
                scanner.load_row(row + RUN);
                search.instructions.run(
                    #[inline(always)]
                    || scanner.search_row(row, matches),
                )?;
            }
        }
        scanner.quadgrams.report(matches);
        Ok(())
    })
}

/// One thread's state as it moves down the rows.
struct RowScanner<'a> {
    search: &'a Search<'a>,
    quadgrams: Quadgrams,
    walker: Walker<'a>,
    /// The folded codes of the current row, the one above and the four below. They have blank
    /// margins, and a row outside the grid is blank throughout.
    near: [Vec<u8>; RUN + 2],
}

impl RowScanner<'_> {
    /// Adds `row` at the bottom of `near`, and drops the top one.
    fn load_row(&mut self, row: usize) {
        let Search { grid, patterns, .. } = self.search;
        let (width, height) = grid.size();
        self.near.rotate_left(1);
        let codes = &mut self.near[RUN + 1][RUN..][..width];
        let byte = |code: FoldedCode| code.to_le_bytes()[0];
        if row >= height {
            codes.fill(0);
        } else if grid.is_wide() {
            for (folded, cell) in codes.iter_mut().zip(row * width..) {
                *folded = byte(patterns.folded_codes[usize::from(grid.code(cell))]);
            }
        } else {
            let by_code = patterns.folded_bytes().map_inline(byte);
            for (folded, &code) in codes.iter_mut().zip(&grid.low.cells()[row * width..]) {
                *folded = by_code[usize::from(code)];
            }
        }
    }

    /// Searches the runs that start in `row`, which is the current one, along every axis.
    #[inline(always)]
    fn search_row(&mut self, row: usize, matches: &mut Matches) -> Result<(), TooRepetitive> {
        let width = self.search.grid.size().0;
        let mut flags = [0; BLOCK];
        for axis in self.search.axes() {
            let ((right, down), stride) = (axis.offset(), self.search.stride(axis));
            for column in (0..width).step_by(BLOCK) {
                let (first, length) = (row * width + column, BLOCK.min(width - column));
                let lanes = [-1, 0, 1, 2, 3, 4].map_inline(|steps: isize| {
                    let codes = &self.near[1_usize.wrapping_add_signed(down * steps)];
                    &codes[(RUN + column).wrapping_add_signed(right * steps)..][..length]
                });
                self.quadgrams.count(lanes, &mut flags);

                let flags = &flags[..length.next_multiple_of(64)];
                for (group, flags) in flags.as_chunks().0.iter().enumerate() {
                    for (steps, flag) in COVERS.into_iter().enumerate() {
                        matches
                            .used
                            .add_bits(first + 64 * group + steps * stride, bits_of(flags, flag));
                    }
                }
                let last = first + (RUN - 1) * stride;
                for (flag, first, direction) in
                    [(FORWARD, first, axis), (BACKWARD, last, axis.opposite())]
                {
                    self.walker.walk((flags, flag), first, direction, matches)?;
                }
            }
        }
        Ok(())
    }
}
