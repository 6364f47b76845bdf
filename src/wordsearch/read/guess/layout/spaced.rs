//! Rows of single letters between separators, anywhere in the text.

use std::cmp::Reverse;
use std::ops::Range;

use super::proposal::{Page, Proposal, Support};
use crate::wordsearch::read::guess::line::{Kind, TextLine, span};
use crate::wordsearch::read::guess::rows;
use crate::wordsearch::read::guess::vocabulary::WORDS;
use crate::wordsearch::read::message::{Problem, ReadError, ReadWarning};

/// The most blocks that are proposed.
const MOST_BLOCKS: usize = 3;

/// The largest blocks of several such lines. A block goes on over a gap if its width does.
pub(super) fn propose(page: &Page<'_>) -> Vec<Proposal> {
    let joined = |one: &TextLine<'_>, next: &TextLine<'_>| {
        one.is_spaced() && next.is_spaced() && (!next.after_gap || one.cells() == next.cells())
    };
    let mut blocks: Vec<_> = page.runs(joined).filter(|run| run.len() > 1).collect();
    blocks.sort_by_cached_key(|run| Reverse(page.area(run)));
    let proposal = |rows| Proposal {
        warnings: check_surroundings(page, &rows),
        rows,
        support: Support::Spaced,
        is_credible: true,
    };
    blocks.into_iter().take(MOST_BLOCKS).map(proposal).collect()
}

/// Makes sure that no row was left outside `grid` for a slip.
pub(super) fn check_surroundings(
    page: &Page<'_>,
    grid: &Range<usize>,
) -> Result<Vec<ReadWarning>, ReadError> {
    let (lines, model, mut strays) = (page.lines, &page.lines[grid.start], Vec::new());
    let is_alike = |line: &TextLine<'_>| line.kind == model.kind;
    let [before, after] = page.touching(grid);
    for side in [&before, &after] {
        match side[..] {
            [next, ..] if next.kind == Kind::Damaged => return Err(rows::not_a_row(next)),
            [next, beyond] if is_alike(beyond) && next.kind == Kind::Packed(1) => {
                return Err(rows::ragged(next, model));
            }
            [next, beyond] if is_alike(beyond) && next.is_wordy() => {
                return Err(rows::not_a_row(next));
            }
            [next, ..] if next.kind == Kind::Packed(1) => strays.push(next.number),
            _ => {}
        }
    }
    if let [next, count] = after[..]
        && next.kind == Kind::Packed(model.cells())
        && matches!(count.kind, Kind::Number(_))
        && !WORDS.hold(next.text)
    {
        return Err(rows::not_a_row(next));
    }

    let outside = || lines[..grid.start].iter().chain(&lines[grid.end..]);
    if let Some(row) = outside().find(|line| is_alike(line) && grid.len() > 1) {
        let is_above = row.number < model.number;
        let between = lines[if is_above { grid.start - 1 } else { grid.end }].number;
        let grid = span(&lines[grid.clone()]);
        return Err(Problem::SecondGrid { grid, between }.at(row.number));
    }
    strays.extend(
        outside()
            .find(|line| line.is_spaced())
            .map(|line| line.number),
    );
    Ok(strays
        .into_iter()
        .map(|line| ReadWarning::StrayRow { line })
        .collect())
}
