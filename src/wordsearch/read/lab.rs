//! The lab's format: rows of letters between single spaces, the number of words, a word a line.
//!
//! This reader reports no error: it declines any other text. It keeps nothing for each line, so
//! even a grid of one column takes little more memory than its file.

use super::cells::GridBuilder;
use super::reading::Reading;
use crate::text::{self, Line};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::list::term::bare;
use crate::wordsearch::puzzle::Puzzle;
use crate::wordsearch::read_error::{Lines, MAX_CELLS, ReadWarning};
use crate::wordsearch::search;
use crate::wordsearch::spelling::Accents;
use crate::wordsearch::words::{MAX_WORDS, Words};

/// The puzzle in `text`, if that is exactly in the lab's format.
pub(super) fn read(text: &str) -> Option<Reading> {
    // In a grid of one column, a row may be a lone digit too. So the count is the first line whose
    // number is that of the lines after it. If the text has a blank line, the count is below that.
    let (mut last, mut blank) = (0, 0);
    for line in text::lines(text) {
        last = line.number;
        if line.text.is_empty() {
            blank = last;
        }
    }
    let is_count =
        |line: Line<'_>| line.number > blank.max(1) && line.text.parse() == Ok(last - line.number);

    let mut lines = text::lines(text).filter(|line| line.number != blank);
    let mut cells = GridBuilder::with_room(MAX_CELLS.min(text.len() / 2)).ok()?;
    let (mut width, mut height) = (None, 0);
    let count = loop {
        let line = lines.next()?;
        if is_count(line) {
            break line.number;
        }
        let letters = cells.push_spaced(line.text, ' ')?;
        height += 1;
        if letters != *width.get_or_insert(letters) || line.number != height {
            return None;
        }
    };
    let grid = cells.finish(width?)?;

    let listed: Vec<_> = lines.map(|line| line.text).take(MAX_WORDS + 1).collect();
    let listed = listed.iter().copied();
    let words = Words::with_entries(listed.clone().map(|word| (word, "", "")), Some(&grid)).ok()?;
    let has_digits = listed.clone().any(|word| {
        !word.bytes().all(|byte| byte.is_ascii_alphabetic()) && word.contains(char::is_numeric)
    });
    if !are_whole(listed, &grid) || (!has_digits && is_numbered(&grid)) {
        return None;
    }
    let is_ruler = !has_digits && counts_up((0..grid.size().0).map(|cell| grid.letter(cell)));
    Some(Reading {
        puzzle: Puzzle { grid, words },
        title: None,
        warnings: Vec::from_iter(is_ruler.then_some(ReadWarning::NumbersAsRow { line: 1 })),
        is_lab: true,
        grid_lines: Lines {
            first: 1,
            last: height,
        },
        word_lines: (count < last).then_some(Lines {
            first: count + 1,
            last,
        }),
    })
}

/// Whether each of `lines` is one word and nothing else. A line that seems to have a number, a clue
/// or a comment too only counts if the whole of it stands in `grid`.
fn are_whole<'a>(mut lines: impl Iterator<Item = &'a str> + Clone, grid: &LetterGrid) -> bool {
    let is_suspect = |line: &&str| {
        !line.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && (line.contains([':', '#', '(', '=', ',', ';', '|', '\t', '–', '—', '→'])
                || line.contains("- ")
                || line.starts_with(char::is_numeric))
    };
    let are_found = |words: Words| {
        !search::count(grid, words.folded(), Accents::Match)
            .counts
            .contains(&0)
    };
    let mut suspects = lines.clone().filter(is_suspect).peekable();
    let is_bare = |line: &str| {
        bare(line) == line && !line.starts_with(['-', '•']) && !line.ends_with([',', ';'])
    };
    lines.all(is_bare) && (suspects.peek().is_none() || Words::new(suspects).is_ok_and(are_found))
}

/// Whether the first row of `grid` is the size of the rest, or a column at its side numbers the rows.
fn is_numbered(grid: &LetterGrid) -> bool {
    let (width, height) = grid.size();
    let column = |x| {
        (x..grid.area())
            .step_by(width)
            .map(|cell| grid.letter(cell))
    };
    let is_size =
        |columns, rows| grid.letter(columns) == "2" && grid.letter(rows).parse() == Ok(height - 1);
    width > 1
        && (counts_up(column(0))
            || counts_up(column(width - 1))
            || (width == 2 && (is_size(0, 1) || is_size(1, 0))))
}

/// Whether `letters` are several digits that count from 0 or 1.
fn counts_up<'a, I: ExactSizeIterator<Item = &'a str> + Clone>(letters: I) -> bool {
    let counts_from = |first: usize, letters: I| {
        letters
            .zip(first..)
            .all(|(letter, next)| letter.parse() == Ok(next % 10))
    };
    letters.len() > 1 && (counts_from(0, letters.clone()) || counts_from(1, letters))
}
