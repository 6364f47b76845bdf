//! A spreadsheet that has its list in columns beside the grid.

use std::ops::Range;

use crate::text::Line;
use crate::wordsearch::list::term::{bare, has_letters};
use crate::wordsearch::spelling::is_single;

/// The most bytes in such a sheet. That is a grid of 700x700, which nobody keeps in a spreadsheet.
const MAX_BYTES: usize = 1 << 20;
/// So many single letters side by side are a row of the grid, and not a list.
const MIN_LETTERS: usize = 3;

/// `lines` with the words beside the grid moved under it, if there are such words.
pub(super) fn parted<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    if lines.iter().map(|line| line.text.len()).sum::<usize>() > MAX_BYTES {
        return None;
    }
    let count = |sign: &char| {
        lines
            .iter()
            .map(|it| it.text.matches(*sign).count())
            .sum::<usize>()
    };
    let delimiter = ['|', ',', ';', '\t'].into_iter().max_by_key(count)?;
    let cells = |line: &Line<'a>| line.text.split(delimiter).collect::<Vec<_>>();
    let sheet: Vec<_> = lines.iter().map(cells).collect();
    let rows: Vec<_> = sheet
        .iter()
        .filter_map(|cells| Some((cells, letters(cells)?)))
        .collect();
    let start = rows.iter().map(|row| row.1.start).min()?;
    let end = rows.iter().map(|row| row.1.end).max()?;
    // A long cell among the letters is a mistake, and one with a digit labels its row.
    let is_word = |cell: &str| {
        !is_single(cell)
            && cell.starts_with(char::is_alphabetic)
            && !cell.contains(char::is_numeric)
    };
    let words = rows.iter().flat_map(|(cells, _)| cells.iter().enumerate());
    let words: Vec<_> = words
        .filter(|(_, cell)| is_word(letter_in(cell)))
        .map(|(column, _)| column)
        .collect();
    let is_set_off = words.len() > 1
        || words
            .iter()
            .any(|column| !(start.saturating_sub(1)..=end).contains(column));
    if rows.len() < 2 || !is_set_off || words.iter().any(|column| (start..end).contains(column)) {
        return None;
    }
    let part = |columns: Range<usize>| {
        lines.iter().zip(&sheet).map(move |(line, cells)| {
            let width = |column| cells.iter().take(column).map(|cell| cell.len() + 1);
            let place = |column| width(column).sum::<usize>().min(line.text.len());
            let text = &line.text[place(columns.start)..place(columns.end)];
            Line { text, ..*line }
        })
    };
    // The numbers of the rows and columns are no words.
    let beside = part(0..start)
        .chain(part(end..usize::MAX))
        .filter(|line| line.text.contains(char::is_alphabetic));
    let gap = Line {
        number: 0,
        text: "",
    };
    Some(part(start..end).chain([gap]).chain(beside).collect())
}

/// The columns of the longest run of single letters among `cells`, if it makes a row.
fn letters(cells: &[&str]) -> Option<Range<usize>> {
    let is_letter = |cell: &str| {
        is_single(letter_in(cell)) && has_letters(cell) && !cell.contains(char::is_numeric)
    };
    let (mut longest, mut start) = (0..0, 0);
    for run in cells.chunk_by(|one, next| is_letter(one) && is_letter(next)) {
        if run.len() > longest.len() {
            longest = start..start + run.len();
        }
        start += run.len();
    }
    (longest.len() >= MIN_LETTERS).then_some(longest)
}

/// `cell` without its quotes, and without the bracket that a row in a program's list ends with.
fn letter_in(cell: &str) -> &str {
    bare(cell.trim_matches([' ', '[', ']']))
}
