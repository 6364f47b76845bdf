//! Working out the layout of a puzzle, or of a file of words. The text goes one way:
//!
//! 1. [`classify`] says what each line looks like on its own.
//! 2. Each [`layout`] proposes lines as the grid, and the best supported proposal is chosen.
//! 3. [`list`] finds the words and the title in the other lines, and [`items`] cuts the words out.
//! 4. [`numbers`] holds every number that is left against the grid's size and the words' count.

mod classify;
mod evidence;
mod items;
mod layout;
mod line;
mod list;
mod numbers;
mod rows;

use self::line::span;
use self::list::Side;
use super::message::{Problem, ReadError};
use super::reading::{Reading, WordList, WordSource};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::puzzle::Puzzle;

/// Reads the puzzle in `text`, whatever its layout.
pub(super) fn puzzle(text: &str, source: WordSource) -> Result<Reading, ReadError> {
    let (lines, has_remarks) = classify::classify(text)?;
    if lines.is_empty() {
        return Err(Problem::Empty.into());
    }
    let mut warnings = Vec::new();
    let (place, is_counted) = layout::choose(&lines, source, &mut warnings)?;
    let (above, below) = (&lines[..place.start], &lines[place.end..]);
    let rows = &lines[place];
    let (grid, grid_lines) = (rows::grid(rows)?, span(rows));

    let (words, word_lines, title, is_lab);
    if let Some(counted) = list::counted(below).filter(|_| is_counted) {
        (words, word_lines, title) = (items::one_a_line(counted)?, counted.iter().collect(), None);
        is_lab = !has_remarks
            && below[0].text.parse::<usize>().is_ok()
            && !rows[0].text.contains([',', ';', '|', '\t']);
    } else {
        (word_lines, title) = list::round_grid(above, below, source, &mut warnings);
        let counts = numbers::counts(above, below, &grid, grid_lines, &mut warnings)?;
        let count = counts.first().map(|count| count.1);
        words = if is_counted {
            items::collect(items::delimited(&word_lines))?
        } else {
            items::words(&word_lines, count, Some(&grid), &mut warnings)?
        };
        if source == WordSource::SameText || !word_lines.is_empty() {
            numbers::check_round_grid(&counts, &words, &word_lines, &grid, grid_lines)?;
        }
        is_lab = false;
    }
    Ok(Reading {
        puzzle: Puzzle { grid, words },
        title,
        warnings,
        is_lab,
        grid_lines,
        word_lines: (!word_lines.is_empty()).then(|| span(word_lines)),
    })
}

/// Reads a file of words, which are to be found in `grid` if there is one yet.
pub(super) fn word_list(text: &str, grid: Option<&LetterGrid>) -> Result<WordList, ReadError> {
    let lines = classify::classify(text)?.0;
    let mut warnings = Vec::new();
    let (words, title) = if let Some(counted) = list::counted(&lines) {
        (items::one_a_line(counted)?, None)
    } else {
        let side = Side::new(&lines);
        let title = side.account(true, true, &mut warnings);
        let counts: Vec<_> = numbers::lone(&lines).collect();
        let count = counts.first().map(|count| count.1);
        let words = items::words(&side.word_lines(), count, grid, &mut warnings)?;
        numbers::check_counts(&counts, &words)?;
        (words, title)
    };
    if words.typed().len() == 0 {
        return Err(Problem::EmptyList.into());
    }
    Ok(WordList {
        words,
        title,
        warnings,
    })
}
