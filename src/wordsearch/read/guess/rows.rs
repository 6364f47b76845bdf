//! From the lines that were chosen as rows to a grid of letters.

use super::line::{Kind, TextLine, fields, is_separator};
use crate::text::excerpt;
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::read::cells::GridBuilder;
use crate::wordsearch::read::message::{Problem, ReadError};
use crate::wordsearch::spelling::is_single;

/// The grid that `rows` spell.
pub(super) fn grid(rows: &[TextLine<'_>]) -> Result<LetterGrid, ReadError> {
    let width = common_width(rows)?;
    let mut cells = GridBuilder::with_room(width.saturating_mul(rows.len()))?;
    for row in rows {
        push(row, &mut cells).map_err(|problem| problem.at(row.number))?;
    }
    Ok(cells.finish(width).ok_or(Problem::NoGrid)?)
}

/// Appends the letters of `row`.
fn push(row: &TextLine<'_>, cells: &mut GridBuilder) -> Result<(), Problem> {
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
    Problem::NotALetter { text }.at(line.number)
}

/// The error for a `row` that should be as long as `model`.
pub(super) fn ragged(row: &TextLine<'_>, model: &TextLine<'_>) -> ReadError {
    let (letters, width, model) = (row.cells(), model.cells(), model.number);
    Problem::Ragged {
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
