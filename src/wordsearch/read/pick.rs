//! The second step of reading: which lines are the grid.

use std::ops::Range;

use super::classify::{Entry, Kind, fields, is_single, names_words};
use super::message::{Doubt, Lines, Problem, ReadError};
use super::{Source, packed, rows};

/// How many lines are the grid, if the text starts as the lab's layout does: with rows of single
/// letters, followed by a lone number.
pub(super) fn lab_rows(entries: &[Entry<'_>]) -> Option<usize> {
    let is_row = |entry: &Entry<'_>| entry.is_spaced() || entry.kind == Kind::Packed(1);
    let end = entries
        .iter()
        .position(|entry| !is_row(entry) && entry.kind != Kind::Damaged)?;
    (matches!(entries[end].kind, Kind::Number(_)) && entries[..end].iter().any(is_row))
        .then_some(end)
}

/// The entries that are the grid's rows.
pub(super) fn grid(
    entries: &[Entry<'_>],
    source: Source,
    doubts: &mut Vec<Doubt>,
) -> Result<Range<usize>, ReadError> {
    let grid = if let Some(end) = lab_rows(entries) {
        0..end
    } else {
        let grid = match largest_spaced(entries) {
            Some(grid) if grid.len() > 1 => grid,
            _ => packed::grid(entries, source, doubts)?,
        };
        if entries[grid.start].is_spaced() {
            check_surroundings(entries, &grid, doubts)?;
        }
        check_damaged_blocks(entries, area(entries, &grid))?;
        grid
    };
    // Gaps between all the rows are only double spacing.
    let later_rows = &entries[grid.start + 1..grid.end];
    if let Some(row) = later_rows.iter().find(|row| row.after_gap)
        && !later_rows.iter().all(|row| row.after_gap)
    {
        doubts.push(Doubt::Gap(row.number));
    }
    Ok(grid)
}

/// The longest stretches of `entries` in which each is `joined` to the next.
pub(super) fn runs<'a, 'b>(
    entries: &'a [Entry<'b>],
    joined: impl FnMut(&Entry<'b>, &Entry<'b>) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    entries.chunk_by(joined).scan(0, |end, run| {
        *end += run.len();
        Some(*end - run.len()..*end)
    })
}

/// The number of cells in the rows of `run`.
pub(super) fn area(entries: &[Entry<'_>], run: &Range<usize>) -> usize {
    entries[run.clone()].iter().map(Entry::cells).sum()
}

/// The entries that touch `run` with no gap: before it, nearest first, and after it.
pub(super) fn touching<'a, 'b>(
    entries: &'a [Entry<'b>],
    run: &Range<usize>,
) -> [Vec<&'a Entry<'b>>; 2] {
    /// Nothing looks further than this from a grid.
    const REACH: usize = 2;
    let before = entries[..=run.start].windows(2).rev();
    let before = before
        .take_while(|pair| !pair[1].after_gap)
        .map(|pair| &pair[0]);
    let after = entries[run.end..]
        .iter()
        .take_while(|entry| !entry.after_gap);
    [before.take(REACH).collect(), after.take(REACH).collect()]
}

/// The largest block of lines of single letters. It goes on over a gap if its width does.
fn largest_spaced(entries: &[Entry<'_>]) -> Option<Range<usize>> {
    let joined = |one: &Entry<'_>, next: &Entry<'_>| {
        one.is_spaced() && next.is_spaced() && (!next.after_gap || one.cells() == next.cells())
    };
    runs(entries, joined)
        .filter(|run| entries[run.start].is_spaced())
        .min_by_key(|run| std::cmp::Reverse((run.len() > 1, area(entries, run))))
}

/// Makes sure that a grid was not passed over, for one of fewer `cells`, because its rows have slips.
fn check_damaged_blocks(entries: &[Entry<'_>], cells: usize) -> Result<(), ReadError> {
    let is_damaged = |entry: &Entry<'_>| entry.kind == Kind::Damaged;
    let letters = |entry: &Entry<'_>| fields(entry.text).filter(|field| is_single(field)).count();
    entries
        .chunk_by(|one, next| is_damaged(one) && is_damaged(next))
        .find(|block| block.len() > 1 && block.iter().map(letters).sum::<usize>() > cells)
        .map_or(Ok(()), |block| Err(rows::not_a_row(&block[0])))
}

/// Makes sure that no row of a grid of single letters was left outside it for a slip.
fn check_surroundings(
    entries: &[Entry<'_>],
    grid: &Range<usize>,
    doubts: &mut Vec<Doubt>,
) -> Result<(), ReadError> {
    let model = &entries[grid.start];
    let is_alike = |entry: &Entry<'_>| entry.is_spaced() && entry.cells() == model.cells();
    let [before, after] = touching(entries, grid);
    for side in [&before, &after] {
        match side[..] {
            [next, ..] if next.kind == Kind::Damaged => return Err(rows::not_a_row(next)),
            [next, beyond] if is_alike(beyond) && next.kind == Kind::Packed(1) => {
                return Err(rows::ragged(next, 1, model));
            }
            [next, beyond] if is_alike(beyond) && next.is_wordy() => {
                return Err(rows::not_a_row(next));
            }
            [next, ..] if next.kind == Kind::Packed(1) => doubts.push(Doubt::StrayRow(next.number)),
            _ => {}
        }
    }
    if let [next, count] = after[..]
        && next.kind == Kind::Packed(model.cells())
        && matches!(count.kind, Kind::Number(_))
        && !names_words(next.text)
    {
        return Err(rows::not_a_row(next));
    }

    let outside = || (0..entries.len()).filter(|index| !grid.contains(index));
    if let Some(index) = outside().find(|&index| is_alike(&entries[index]))
        && grid.len() > 1
    {
        let between = &entries[if index < grid.start {
            grid.start - 1
        } else {
            grid.end
        }];
        let problem = Problem::SecondGrid(Lines::of(&entries[grid.clone()]), between.number);
        return Err(problem.at(&entries[index]));
    }
    let stray = outside()
        .map(|index| &entries[index])
        .find(|entry| entry.is_spaced());
    doubts.extend(stray.map(|entry| Doubt::StrayRow(entry.number)));
    Ok(())
}
