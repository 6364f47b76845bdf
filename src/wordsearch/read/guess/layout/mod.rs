//! Which lines are the grid. Each layout proposes some, and [`choose`] decides.

mod counted;
mod packed;
mod proposal;
mod spaced;

use std::cmp::Reverse;
use std::ops::Range;

use self::proposal::{Page, Proposal, Support};
use super::line::{Kind, TextLine, fields, span};
use super::rows;
use crate::wordsearch::read::message::{Problem, ReadError, ReadWarning};
use crate::wordsearch::read::reading::WordSource;
use crate::wordsearch::spelling::is_single;

/// Every layout. Of proposals with equal support, the first wins.
const LAYOUTS: [fn(&Page<'_>) -> Vec<Proposal>; 3] =
    [counted::propose, spaced::propose, packed::propose];

/// The `lines` that are the grid, and whether they open the text and a count follows them.
pub(super) fn choose(
    lines: &[TextLine<'_>],
    source: WordSource,
    warnings: &mut Vec<ReadWarning>,
) -> Result<(Range<usize>, bool), ReadError> {
    let page = Page { lines, source };
    let mut proposals: Vec<_> = LAYOUTS.iter().flat_map(|propose| propose(&page)).collect();
    proposals.sort_by_key(|proposal| Reverse(proposal.support));
    let mut proposals = proposals.into_iter();
    let Some(best) = proposals.next().filter(|best| best.is_credible) else {
        let damaged = lines.iter().find(|line| line.kind == Kind::Damaged);
        return Err(damaged.map_or(Problem::NoGrid.into(), rows::not_a_row));
    };
    let (area, rows) = (page.area(&best.rows), best.rows);
    warnings.extend(best.warnings?);

    if matches!(
        best.support,
        Support::Weighed {
            is_announced: false,
            ..
        }
    ) {
        let is_rival = |other: &Range<usize>| {
            let is_apart = other.start >= rows.end || other.end <= rows.start;
            is_apart && other.len() > 1 && 2 * page.area(other) >= area
        };
        let rival = proposals.map(|other| other.rows).find(is_rival);
        warnings.extend(rival.map(|rival| ReadWarning::RivalGrid {
            grid: span(&lines[rows.clone()]),
            rival: span(&lines[rival]),
        }));
    }
    if best.support != Support::Counted {
        check_damaged_blocks(lines, area)?;
    }
    // Gaps between all the rows are only double spacing.
    let later_rows = &lines[rows.start + 1..rows.end];
    if let Some(row) = later_rows.iter().find(|row| row.after_gap)
        && !later_rows.iter().all(|row| row.after_gap)
    {
        warnings.push(ReadWarning::GapInGrid { line: row.number });
    }
    Ok((rows, best.support == Support::Counted))
}

/// Makes sure that a grid was not passed over, for one of fewer `cells`, because its rows have slips.
fn check_damaged_blocks(lines: &[TextLine<'_>], cells: usize) -> Result<(), ReadError> {
    let is_damaged = |line: &TextLine<'_>| line.kind == Kind::Damaged;
    let letters = |line: &TextLine<'_>| fields(line.text).filter(|field| is_single(field)).count();
    lines
        .chunk_by(|one, next| is_damaged(one) && is_damaged(next))
        .find(|block| block.len() > 1 && block.iter().map(letters).sum::<usize>() > cells)
        .map_or(Ok(()), |block| Err(rows::not_a_row(&block[0])))
}
