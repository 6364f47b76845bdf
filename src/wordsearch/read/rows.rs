//! From the lines that were chosen as rows to a grid of letters, and which words stand in it.

use unicode_width::UnicodeWidthStr;

use super::cells::GridBuilder;
use super::line::{Kind, TextLine, fields, is_delimiter, is_separator};
use super::message::{Cause, ReadError};
use crate::text::excerpt;
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::search;
use crate::wordsearch::spelling::{Accents, OUTSIDE, is_single, letters};
use crate::wordsearch::words::Words;

/// The grid that `rows` spell.
pub(super) fn grid(rows: &[TextLine<'_>]) -> Result<LetterGrid, ReadError> {
    let width = common_width(rows)?;
    let mut cells = GridBuilder::with_room(width.saturating_mul(rows.len()))?;
    for row in rows {
        push(row, &mut cells).map_err(|cause| cause.at(row.number))?;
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
    Cause::NotALetter { text }.at(line.number)
}

/// The error for a `row` that should be as long as `model`.
pub(super) fn ragged(row: &TextLine<'_>, model: &TextLine<'_>) -> ReadError {
    let (letters, width, model) = (row.cells(), model.cells(), model.number);
    Cause::Ragged {
        letters,
        model,
        width,
    }
    .at(row.number)
}

/// The width of `rows`. If they differ, the first that is unlike most of them is at fault.
fn common_width(rows: &[TextLine<'_>]) -> Result<usize, ReadError> {
    if let Some(damaged) = rows.iter().find(|row| row.kind == Kind::Damaged) {
        return Err(not_a_row(damaged));
    }
    let mut widths: Vec<usize> = rows.iter().map(TextLine::cells).collect();
    widths.sort_unstable();
    // Of widths that are as common, this takes the last: letters go missing more than they appear.
    let commonest = widths.chunk_by(usize::eq).max_by_key(|same| same.len());
    let width = commonest.map_or(0, |same| same[0]);
    let model = rows.iter().find(|row| row.cells() == width);
    match (rows.iter().find(|row| row.cells() != width), model) {
        (Some(odd), Some(model)) => Err(ragged(odd, model)),
        _ => Ok(width),
    }
}

/// The most columns from one letter of a row to the next: a wide letter, a bar and padding.
const WIDEST_PITCH: usize = 6;

/// The letters of rows in which blanks stand for the cells outside a shape, each with its column.
pub(super) struct Outline<'a> {
    rows: Vec<Vec<(usize, &'a str)>>,
    /// The columns from one letter to the next, as they are typed.
    pub(super) pitch: usize,
    pub(super) width: usize,
}

impl<'a> Outline<'a> {
    /// Where the letters of `lines` stand: by the delimiters before them, or else on the screen.
    pub(super) fn of(lines: &[TextLine<'a>]) -> Self {
        let is_delimited = lines.iter().any(|line| line.text.contains(is_delimiter));
        let place = |line: &TextLine<'a>| {
            let mut column = 0;
            let placed = letters(line.raw).map(|letter| {
                let start = column;
                column += if is_delimited {
                    usize::from(letter.starts_with(is_delimiter))
                } else {
                    letter.width()
                };
                (start, letter)
            });
            placed
                .filter(|(_, letter)| !letter.starts_with(is_separator))
                .collect::<Vec<_>>()
        };
        let mut rows: Vec<_> = lines.iter().map(place).collect();
        let columns = || rows.iter().flatten().map(|&(column, _)| column);
        let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
        let is_even =
            |pitch: &usize| columns().all(|column| (column - left).is_multiple_of(*pitch));
        let pitch = (2..=WIDEST_PITCH).rev().find(is_even).unwrap_or(1);
        rows.iter_mut()
            .flatten()
            .for_each(|(column, _)| *column = (*column - left) / pitch);
        Self {
            rows,
            pitch: if is_delimited { 2 } else { pitch },
            width: (right - left) / pitch + 1,
        }
    }

    /// How many rows have a blank before their last letter.
    pub(super) fn indented_rows(&self) -> usize {
        self.rows
            .iter()
            .filter(|row| row.last().is_some_and(|&(column, _)| column >= row.len()))
            .count()
    }

    /// How many rows have fewer letters than the shape is wide.
    pub(super) fn short_rows(&self) -> usize {
        self.rows
            .iter()
            .filter(|row| row.len() < self.width)
            .count()
    }

    /// The rectangle round the shape.
    pub(super) fn grid(&self) -> Result<LetterGrid, ReadError> {
        let mut cells = GridBuilder::with_room(self.width.saturating_mul(self.rows.len()))?;
        for row in &self.rows {
            let mut letters = row.iter().peekable();
            for column in 0..self.width {
                cells.push(
                    letters
                        .next_if(|letter| letter.0 == column)
                        .map_or(OUTSIDE, |letter| letter.1),
                )?;
            }
            // Two letters in one cell would hide the rest of their row.
            letters.next().map_or(Ok(()), |_| Err(Cause::NoGrid))?;
        }
        Ok(cells.finish(self.width).ok_or(Cause::NoGrid)?)
    }
}

/// The most words that are tried: more than a printed puzzle has, and few enough to be quick.
const MAX_WORDS: usize = 1000;
/// The most cells that they are tried in when a reading is only being weighed, for the same reason.
const MAX_CELLS: usize = 100_000;

/// The lengths of the first `words` that stand in `grid`, and the letters of the others. Those of
/// one or two letters stand almost anywhere, and do not count.
fn find<'a>(grid: &LetterGrid, words: impl Iterator<Item = &'a str>) -> (Vec<usize>, usize) {
    let words = Words::new(words.take(MAX_WORDS)).unwrap_or_default();
    let found = search::count(grid, words.folded(), Accents::Ignore);
    let lengths = words.folded().map(|word| word.chars().count());
    let (found, missed): (Vec<_>, Vec<_>) = lengths
        .zip(found.counts)
        .partition(|&(length, count)| length > 2 && count > 0);
    (
        found.iter().map(|word| word.0).collect(),
        missed.iter().map(|word| word.0).sum(),
    )
}

/// How many letters of `words` are in words that stand in `grid`.
pub(super) fn letters_found<'a>(grid: &LetterGrid, words: impl Iterator<Item = &'a str>) -> usize {
    find(grid, words).0.iter().sum()
}

/// How well `words` stand in `grid`: the squared lengths of those found, so that a whole outweighs
/// its parts, and the letters of the others.
pub(super) fn evidence<'a>(
    grid: Option<&LetterGrid>,
    words: impl IntoIterator<Item = &'a str>,
) -> (usize, usize) {
    let (found, missed) = grid
        .map(|grid| find(grid, words.into_iter()))
        .unwrap_or_default();
    (found.iter().map(|length| length * length).sum(), missed)
}

/// [`letters_found`] in the grid that `rows` would make.
pub(super) fn letters_found_in_rows<'a>(
    rows: &[TextLine<'_>],
    words: impl Iterator<Item = &'a str>,
) -> usize {
    let width = rows.first().map_or(1, TextLine::cells).max(1);
    let sample = &rows[..rows.len().min(MAX_CELLS / width)];
    grid(sample).map_or(0, |grid| letters_found(&grid, words))
}

/// Whether `line` is a word that stands in the grid that `rows` would make.
pub(super) fn stands_in(line: &TextLine<'_>, rows: &[TextLine<'_>]) -> bool {
    letters_found_in_rows(rows, std::iter::once(line.text)) > 0
}
