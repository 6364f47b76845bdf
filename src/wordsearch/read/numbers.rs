//! Every number in a text must be the grid's size or the count of the words.

use super::line::{Kind, TextLine};
use crate::text::excerpt;
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::read::message::{Cause, Lines, ReadError, ReadWarning};
use crate::wordsearch::words::Words;

/// A line that holds one number, and that number.
type Number<'a> = (&'a TextLine<'a>, usize);

/// The lone numbers among `lines`.
fn lone<'a>(lines: &'a [TextLine<'a>]) -> impl Iterator<Item = Number<'a>> {
    lines.iter().filter_map(|line| match line.kind {
        Kind::Number(number) => Some((line, number)),
        _ => None,
    })
}

/// Turns the numbers among `lines` that can be no count, and no side of `grid`, into words.
pub(super) fn admit_as_words(lines: &mut [TextLine<'_>], grid: &LetterGrid) {
    /// A count that is wrong is seldom more wrong than this.
    const FAR_OFF: usize = 100;
    let is_bare = |line: &TextLine<'_>| line.text.bytes().all(|byte| byte.is_ascii_digit());
    let numbers: Vec<_> = lone(lines)
        .filter(|(line, _)| is_bare(line))
        .map(|(_, number)| number)
        .collect();
    let others = lines.len() - numbers.len();
    let (width, height) = grid.size();
    // A grid has two sides, so more numbers than that are words, unless they number the words.
    let are_sides =
        numbers.len() <= 2 && numbers.iter().all(|&side| side == width || side == height);
    let are_numbering = others >= numbers.len() && numbers.iter().copied().eq(1..=numbers.len());
    let has_words = lines.iter().any(TextLine::is_wordy);
    let are_all_words = !are_numbering && (numbers.len() > 2 || (!has_words && numbers.len() > 1));
    let far_off = FAR_OFF.max(2 * lines.len());
    for line in lines.iter_mut().filter(|line| is_bare(line) && !are_sides) {
        if matches!(line.kind, Kind::Number(number) if are_all_words || (number < usize::MAX && number >= far_off && has_words))
        {
            line.kind = Kind::Text;
        }
    }
}

/// Checks the sizes `above` and `below` the grid, and returns the numbers that are no side of it.
pub(super) fn counts<'a>(
    above: &'a [TextLine<'a>],
    below: &'a [TextLine<'a>],
    grid: &LetterGrid,
    rows: Lines,
    warnings: &mut Vec<ReadWarning>,
) -> Result<Vec<Number<'a>>, ReadError> {
    let (width, height) = grid.size();
    let fits = [Kind::Size(width, height), Kind::Size(height, width)];
    let is_wrong =
        |line: &&TextLine<'_>| matches!(line.kind, Kind::Size(..)) && !fits.contains(&line.kind);
    if let Some(line) = above.iter().chain(below).find(is_wrong) {
        return Err(wrong_size(line, grid, rows));
    }
    let (sides, mut others): (Vec<_>, Vec<_>) =
        lone(above).partition(|&(_, side)| side == width || side == height);
    if let [(line, side)] = sides[..]
        && side != height
    {
        warnings.push(ReadWarning::NotSquare { line: line.number });
    }
    others.extend(lone(below));
    Ok(others)
}

/// As [`check_counts`], but a wrong number above a grid that has its words below is a wrong size.
pub(super) fn check_counts_or_size(
    counts: &[Number<'_>],
    words: &Words,
    word_lines: Option<Lines>,
    grid: &LetterGrid,
    rows: Lines,
) -> Result<(), ReadError> {
    let are_below = word_lines.is_none_or(|lines| lines.first > rows.first);
    match counts.iter().find(|count| count.1 != words.listed()) {
        Some((line, _)) if are_below && line.number < rows.first => {
            Err(wrong_size(line, grid, rows))
        }
        None if counts.is_empty() && words.listed() == 0 => {
            Err(Cause::NoWords { grid: rows }.into())
        }
        _ => check_counts(counts, words),
    }
}

/// Refuses any of `counts` that is not the number of `words`.
fn check_counts(counts: &[Number<'_>], words: &Words) -> Result<(), ReadError> {
    let listed = words.listed();
    let Some((line, _)) = counts.iter().find(|count| count.1 != listed) else {
        return Ok(());
    };
    let announced = excerpt(
        line.text
            .trim_matches(|other: char| !other.is_ascii_digit()),
    );
    Err(Cause::WrongCount { announced, listed }.at(line.number))
}

/// The error for a size `line` that the grid belies.
fn wrong_size(line: &TextLine<'_>, grid: &LetterGrid, rows: Lines) -> ReadError {
    let (announced, (width, height), grid) = (excerpt(line.text), grid.size(), rows);
    Cause::WrongSize {
        announced,
        grid,
        width,
        height,
    }
    .at(line.number)
}
