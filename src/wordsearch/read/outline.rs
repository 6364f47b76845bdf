//! A shaped grid that is typed with blanks for the cells outside the shape.

use unicode_width::UnicodeWidthStr;

use super::cells::GridBuilder;
use super::line::{Kind, TextLine, is_delimiter, is_separator, span};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::read_error::{Cause, ReadError, ReadWarning};
use crate::wordsearch::spelling::{OUTSIDE, letters};

/// The most columns from one letter of a row to the next: a wide letter, a bar and padding.
const MAX_PITCH: usize = 6;

/// The letters of rows in which blanks stand for the cells outside a shape, each with its column.
pub(super) struct Outline<'a> {
    rows: Vec<Vec<(usize, &'a str)>>,
    /// How many columns on the screen each cell takes.
    pitch: usize,
    width: usize,
}

impl<'a> Outline<'a> {
    /// Finds the column of each letter in `lines`. If the lines have delimiters, that is the number
    /// of delimiters before the letter. Otherwise it is where the letter stands on the screen.
    ///
    /// Two rows are too few for a shape, equal rows make none, and a huge grid would be too slow
    /// to place letter by letter.
    pub(super) fn of(lines: &[TextLine<'a>]) -> Option<Self> {
        const MAX_BYTES: usize = 16 << 20;
        let bytes: usize = lines.iter().map(|it| it.line.text.len()).sum();
        let is_rectangle = lines.iter().all(|it| it.kind == lines[0].kind);
        if lines.len() < 3 || bytes > MAX_BYTES || is_rectangle {
            return None;
        }
        let is_delimited = lines.iter().any(|line| line.text.contains(is_delimiter));
        let place = |line: &TextLine<'a>| {
            let mut column = 0;
            let placed = letters(line.line.text).map(|letter| {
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
        let pitch = (2..=MAX_PITCH).rev().find(is_even).unwrap_or(1);
        rows.iter_mut()
            .flatten()
            .for_each(|(column, _)| *column = (*column - left) / pitch);
        Some(Self {
            rows,
            pitch: if is_delimited { 2 } else { pitch },
            width: (right - left) / pitch + 1,
        })
    }

    /// How many rows have a blank before their last letter.
    pub(super) fn indented_rows(&self) -> usize {
        self.rows
            .iter()
            .filter(|row| row.last().is_some_and(|&(column, _)| column >= row.len()))
            .count()
    }

    /// Whether its `lines` are single letters that differ in length because they make a shape, and
    /// not by mistake. If that is only likely, a warning says so.
    pub(super) fn is_spaced_shape(
        &self,
        lines: &[TextLine<'_>],
        warnings: &mut Vec<ReadWarning>,
    ) -> bool {
        let is_singles = |it: &TextLine<'_>| matches!(it.kind, Kind::Spaced(_) | Kind::Packed(1));
        // Few rows of a figure span its width. Several start with a blank or, as in a triangle,
        // they have many lengths. One short or indented row is a mistake.
        let short = self.rows.iter().filter(|row| row.len() < self.width);
        let is_mostly_short = lines.len() > 3 && 2 * short.count() > lines.len();
        let steps = self.rows.windows(2).filter(|it| it[0].len() != it[1].len());
        let is_indented = self.indented_rows() > 1;
        let is_figure = is_indented || (is_mostly_short && steps.count() > 2);
        let is_shape = is_figure && self.pitch > 1 && lines.iter().all(is_singles);
        if is_shape && !(is_indented && is_mostly_short) {
            warnings.push(ReadWarning::BlanksAsShape { lines: span(lines) });
        }
        is_shape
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
