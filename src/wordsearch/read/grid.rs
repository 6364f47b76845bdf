//! From the lines that were chosen as rows to a grid of letters, and which words stand in it.

use super::cells::GridBuilder;
use super::line::{Kind, TextLine, fields, is_separator};
use crate::sort;
use crate::text::excerpt;
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::read_error::{Cause, ReadError};
use crate::wordsearch::search;
use crate::wordsearch::spelling::{Accents, is_single};
use crate::wordsearch::words::{MAX_WORD_LEN, Words};

/// The grid that `rows` spell.
pub(super) fn of_rows(rows: &[TextLine<'_>]) -> Result<LetterGrid, ReadError> {
    let width = common_width(rows)?;
    let mut cells = GridBuilder::with_room(width.saturating_mul(rows.len()))?;
    for row in rows {
        push(row, &mut cells).map_err(|cause| cause.at(row.line.number))?;
    }
    Ok(cells.finish(width).ok_or(Cause::NoGrid)?)
}

/// Appends the letters of `row`.
fn push(row: &TextLine<'_>, cells: &mut GridBuilder) -> Result<(), Cause> {
    if !row.is_spaced() {
        return cells.push_packed(row.text);
    }
    let separator = row
        .text
        .chars()
        .nth(1)
        .filter(|&second| is_separator(second));
    if separator
        .and_then(|separator| cells.push_spaced(row.text, separator))
        .is_some()
    {
        return Ok(());
    }
    fields(row.text).try_for_each(|letter| cells.push(letter))
}

/// The error for a line that should be a row of single letters, but is not.
pub(super) fn not_a_row(line: &TextLine<'_>) -> ReadError {
    let culprit = fields(line.text).find(|field| !is_single(field));
    let text = excerpt(culprit.unwrap_or(line.text));
    Cause::NotALetter { text }.at(line.line.number)
}

/// The error for a `row` that should be as long as `model`.
pub(super) fn ragged(row: &TextLine<'_>, model: &TextLine<'_>) -> ReadError {
    let (letters, width, model) = (row.width(), model.width(), model.line.number);
    Cause::Ragged {
        letters,
        model,
        width,
    }
    .at(row.line.number)
}

/// The width of `rows`. If they differ, the first that is unlike most of them is at fault.
fn common_width(rows: &[TextLine<'_>]) -> Result<usize, ReadError> {
    let is_spaced = rows.iter().any(TextLine::is_spaced);
    let is_damaged = |row: &&TextLine<'_>| !matches!(row.kind, Kind::Spaced(_) | Kind::Packed(1));
    if let Some(damaged) = rows.iter().find(is_damaged).filter(|_| is_spaced) {
        return Err(not_a_row(damaged));
    }
    let mut widths: Vec<usize> = rows.iter().map(TextLine::width).collect();
    sort::ascending(&mut widths);
    // A tie goes to the greater width, since people drop letters more often than they add them.
    let commonest = widths.chunk_by(usize::eq).max_by_key(|same| same.len());
    let width = commonest.map_or(0, |same| same[0]);
    let model = rows.iter().find(|row| row.width() == width);
    match (rows.iter().find(|row| row.width() != width), model) {
        (Some(odd), Some(model)) => Err(ragged(odd, model)),
        _ => Ok(width),
    }
}

/// How well some words stand in a grid. Words of one or two letters stand almost anywhere, so they
/// do not count.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Evidence {
    /// The sum of the squared lengths of the words found, so that a whole word outweighs its parts.
    pub(super) weight: usize,
    /// Whether at least half of the words were found.
    pub(super) is_most: bool,
}

impl Evidence {
    /// Searches `grid` for the first of `words`.
    pub(super) fn of<'a>(grid: &LetterGrid, words: impl Iterator<Item = &'a str>) -> Self {
        /// More than a printed puzzle has, and few enough to be quick.
        const MAX_TRIED: usize = 1000;
        let words = words.filter(|word| word.len() <= 4 * MAX_WORD_LEN);
        let words = Words::new(words.take(MAX_TRIED)).unwrap_or_default();
        let counts = search::count(grid, words.folded(), Accents::Ignore).counts;
        let lengths = words.folded().map(|word| word.chars().count());
        let tried: Vec<_> = lengths.zip(counts).filter(|it| it.0 > 2).collect();
        let found = tried.iter().filter(|it| it.1 > 0).map(|it| it.0 * it.0);
        Self {
            weight: found.clone().sum(),
            is_most: 2 * found.count() >= tried.len(),
        }
    }
}

/// Whether `text` is a word that stands in `grid`.
pub(super) fn stands_in(grid: &LetterGrid, text: &str) -> bool {
    Evidence::of(grid, [text].into_iter()).weight > 0
}

/// The grid of the first of `rows`, which is enough to weigh a reading, unless they make none.
pub(super) fn sample(rows: &[TextLine<'_>]) -> Option<LetterGrid> {
    /// A search of so many cells takes no time worth saving.
    const MAX_SAMPLE: usize = 100_000;
    let height = MAX_SAMPLE / rows.first()?.width().max(1);
    of_rows(&rows[..rows.len().min(height)]).ok()
}
