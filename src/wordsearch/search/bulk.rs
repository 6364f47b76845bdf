//! The search for a dictionary, whose short words stand at nearly every cell.
//!
//! Walking to each of those would take most of the time. It is quicker to take a [`Census`] of
//! every run of four letters, read the short words off it, and walk only to the longer ones.
#![expect(clippy::inline_always, reason = "see the module `instructions`")]

use super::census::{BACKWARD, COVERS, Census, FORWARD, RUN};
use super::openings::Openings;
use super::patterns::Class;
use super::walk::{TooRepetitive, Walker};
use super::{BLOCK, Search, Tally, threads};
use crate::wordsearch::cell_set::bits_of;

/// The rows that a thread takes at a time.
const ROWS_A_JOB: usize = 64;

/// Whether this search can be used: it lists nothing, and a large alphabet has too many runs.
pub(super) fn is_possible(search: &Search<'_>) -> bool {
    !search.lists && search.patterns.last_class < 40
}

/// Whether there are enough words and cells to repay the table, in rows of a handy length.
pub(super) fn pays(search: &Search<'_>) -> bool {
    search.patterns.iter().len() >= 5000
        && search.grid.area() >= 200_000
        && (64..100_000).contains(&search.grid.size().0)
}

/// Counts and marks the words of two letters or more.
pub(super) fn run(search: &Search<'_>) -> Result<Tally, TooRepetitive> {
    let openings = Openings::new(search, RUN + 1);
    let (width, height) = search.grid.size();
    threads::share(search, height.div_ceil(ROWS_A_JOB), |jobs, tally| {
        let mut reader = Reader {
            search,
            census: Census::new(search),
            walker: Walker::new(search, &openings),
            near: std::array::from_fn(|_| vec![0; RUN + width + RUN]),
        };
        for top in jobs.map(|job| job * ROWS_A_JOB) {
            (0..=RUN).for_each(|down| reader.take_in((top + down).wrapping_sub(1)));
            for row in top..height.min(top + ROWS_A_JOB) {
                reader.take_in(row + RUN);
                search.instructions.run(
                    #[inline(always)]
                    || reader.search_row(row, tally),
                )?;
            }
        }
        reader.census.report(tally);
        Ok(())
    })
}

/// One thread's way down the rows.
struct Reader<'a> {
    search: &'a Search<'a>,
    census: Census,
    walker: Walker<'a>,
    /// The classes of the row in hand, the one above it and the four under it. They have blank
    /// margins, and a row outside the grid is blank throughout.
    near: [Vec<u8>; RUN + 2],
}

impl Reader<'_> {
    /// Makes `row` the lowest of the rows that are near, and lets go of the highest.
    fn take_in(&mut self, row: usize) {
        let Search { grid, patterns, .. } = self.search;
        let (width, height) = grid.size();
        self.near.rotate_left(1);
        let classes = &mut self.near[RUN + 1][RUN..][..width];
        let byte = |class: Class| class.to_le_bytes()[0];
        if row >= height {
            classes.fill(0);
        } else if grid.is_wide() {
            for (class, cell) in classes.iter_mut().zip(row * width..) {
                *class = byte(patterns.class_of[usize::from(grid.code(cell))]);
            }
        } else {
            let by_code = patterns.class_of_bytes().map(byte);
            for (class, &code) in classes.iter_mut().zip(&grid.low.cells()[row * width..]) {
                *class = by_code[usize::from(code)];
            }
        }
    }

    /// Searches the runs that start in `row`, which is the one in hand, along every axis.
    #[inline(always)]
    fn search_row(&mut self, row: usize, tally: &mut Tally) -> Result<(), TooRepetitive> {
        let width = self.search.grid.size().0;
        let mut flags = [0; BLOCK];
        for axis in self.search.axes() {
            let ((right, down), stride) = (axis.offset(), self.search.stride(axis));
            for column in (0..width).step_by(BLOCK) {
                let (first, length) = (row * width + column, BLOCK.min(width - column));
                let lanes = [-1, 0, 1, 2, 3, 4].map(|steps: isize| {
                    let classes = &self.near[1_usize.wrapping_add_signed(down * steps)];
                    &classes[(RUN + column).wrapping_add_signed(right * steps)..][..length]
                });
                self.census.take(lanes, &mut flags);

                let flags = &flags[..length.next_multiple_of(64)];
                for (group, flags) in flags.as_chunks().0.iter().enumerate() {
                    for (steps, flag) in COVERS.into_iter().enumerate() {
                        tally
                            .used
                            .add_bits(first + 64 * group + steps * stride, bits_of(flags, flag));
                    }
                }
                let last = first + (RUN - 1) * stride;
                for (flag, first, direction) in
                    [(FORWARD, first, axis), (BACKWARD, last, axis.opposite())]
                {
                    self.walker.walk((flags, flag), first, direction, tally)?;
                }
            }
        }
        Ok(())
    }
}
