//! Which lines are the grid. Each layout proposes some, and [`choose`] decides.

use std::cmp::Reverse;
use std::ops::Range;

use super::line::{Kind, TextLine, fields, span};
use super::message::{Cause, ReadError, ReadWarning};
use super::packed;
use super::proposal::{self, Page, Proposal, Support};
use super::reading::WordSource;
use super::rows::{self, Outline};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::spelling::is_single;

/// Every layout. Of proposals with equal support, the first wins.
const LAYOUTS: [fn(&Page<'_>) -> Vec<Proposal>; 4] = [
    proposal::shaped,
    proposal::counted,
    proposal::spaced,
    packed::propose,
];

/// The `lines` that are the grid, and its letters.
pub(super) fn choose(
    lines: &[TextLine<'_>],
    source: WordSource,
    warnings: &mut Vec<ReadWarning>,
) -> Result<(Range<usize>, LetterGrid), ReadError> {
    let page = Page { lines, source };
    let mut proposals: Vec<_> = LAYOUTS.iter().flat_map(|propose| propose(&page)).collect();
    proposals.sort_by_key(|proposal| Reverse(proposal.support));
    let mut proposals = proposals.into_iter();
    let Some(best) = proposals.next().filter(|best| best.is_credible) else {
        let damaged = lines.iter().find(|line| line.kind == Kind::Damaged);
        return Err(damaged.map_or(Cause::NoGrid.into(), rows::not_a_row));
    };
    let (area, rows) = (page.area(&best.rows), best.rows);
    let is_apart = |other: &Proposal| {
        other.rows.len() > 1 && (other.rows.start >= rows.end || other.rows.end <= rows.start)
    };
    let others: Vec<_> = proposals.filter(is_apart).collect();
    if let Some(other) = others
        .iter()
        .find(|other| is_another_puzzle(&page, &rows, other))
    {
        let mut both = [span(&lines[rows]), span(&lines[other.rows.clone()])];
        both.sort_by_key(|grid| grid.first);
        let [grid, other] = both;
        return Err(Cause::SeveralPuzzles { grid, other }.at(other.first));
    }
    warnings.extend(best.warnings?);

    if matches!(
        best.support,
        Support::Weighed {
            is_announced: false,
            ..
        }
    ) {
        // Numbers and bullets are more often on words than on rows, and words take fewer
        // letters than half their grid.
        let is_rival =
            |other: &Range<usize>| 2 * page.area(other) >= area && !lines[other.start].is_marked;
        let rival = others.into_iter().map(|other| other.rows).find(is_rival);
        warnings.extend(rival.map(|rival| ReadWarning::RivalGrid {
            grid: span(&lines[rows.clone()]),
            rival: span(&lines[rival]),
        }));
    }
    if best.support < Support::Counted {
        check_damaged_blocks(lines, area)?;
    }
    // Gaps between all the rows are only double spacing.
    let later_rows = &lines[rows.start + 1..rows.end];
    if let Some(row) = later_rows.iter().find(|row| row.after_gap)
        && !later_rows.iter().all(|row| row.after_gap)
    {
        warnings.push(ReadWarning::GapInGrid { line: row.number });
    }
    let chosen = &lines[rows.clone()];
    let grid = if best.support == Support::Shaped {
        Outline::of(chosen).grid()
    } else {
        rows::grid(chosen)
    };
    Ok((rows, grid?))
}

/// Whether `other` is a grid with words of its own, and not the words of the grid on `rows`.
fn is_another_puzzle(page: &Page<'_>, rows: &Range<usize>, other: &Proposal) -> bool {
    let (own, theirs) = (&page.lines[rows.clone()], &page.lines[other.rows.clone()]);
    let (first, second) = if rows.start < other.rows.start {
        (rows, &other.rows)
    } else {
        (&other.rows, rows)
    };
    let has_words = |lines: &[TextLine<'_>]| {
        lines
            .iter()
            .any(|line| line.is_wordy() && line.kind != Kind::Damaged)
    };
    let between = &page.lines[first.end..second.start];
    // One line that touches both is rather a row with a slip.
    let is_slip =
        between.len() == 1 && !between[0].after_gap && !page.lines[second.start].after_gap;
    let is_grid = (other.support == Support::Shaped
        || theirs.iter().all(|row| row.kind == theirs[0].kind))
        && !matches!(other.support, Support::Weighed { found: 0, .. });
    // Most of a list's letters are in words that stand in its grid.
    let are_words = || {
        let is_copy = own
            .iter()
            .map(|row| row.text)
            .eq(theirs.iter().map(|row| row.text));
        !is_copy
            && 2 * rows::letters_found_in_rows(own, theirs.iter().map(|row| row.text))
                > page.area(&other.rows)
    };
    is_grid
        && !is_slip
        && has_words(between)
        && (has_words(&page.lines[..first.start])
            || has_words(&page.lines[second.end..])
            || page.source == WordSource::OtherFile)
        && !are_words()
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
