//! Working out the layout of a puzzle, or of a file of words. The text goes one way:
//!
//! 1. [`literal`] rewrites JSON and other bracketed lists as plain lines.
//! 2. [`classify`] says what each line looks like on its own. [`context`] corrects that by its
//!    neighbours, and [`decoration`] takes off numbers and frames.
//! 3. [`answer_key`] finds where the puzzle ends.
//! 4. Each [`layout`] proposes lines as the grid, and the best supported proposal is chosen.
//! 5. [`list`] finds the words, their clues and the title in the other lines.
//! 6. [`numbers`] holds every number that is left against the grid's size and the words' count.

mod answer_key;
mod classify;
mod column;
mod context;
mod decoration;
mod evidence;
mod layout;
mod line;
mod list;
mod literal;
mod numbers;
mod rows;
mod shape;
mod table;
mod vocabulary;

use std::borrow::Cow;

use self::line::{Kind, TextLine, span};
use super::message::{Lines, Problem, ReadError, ReadWarning};
use super::reading::{Reading, WordList, WordSource};
use crate::text::{self, Line};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::puzzle::Puzzle;
use crate::wordsearch::spelling::is_invisible;

/// Reads the puzzle in `text`, whatever its layout.
pub(super) fn puzzle(text: &str, source: WordSource) -> Result<Reading, ReadError> {
    let text = visible(text);
    if let Some((grid, rows)) = column::find(&text) {
        let others =
            text::lines(&text).filter(|line| !(rows.first..=rows.last).contains(&line.number));
        let mut lines = prepare(others)?;
        let end = lines.partition_point(|line| line.number < rows.first);
        let (above, below) = lines.split_at_mut(end);
        return with_words(grid, rows, [above, below], source, Vec::new());
    }
    let rewritten = literal::rewrite(&text)?;
    let mut lines = prepare(literal::lines(&text, &rewritten))?;
    decoration::strip_frames(&mut lines);
    if lines.is_empty() {
        return Err(Problem::Empty.into());
    }
    // What is headed as the answers may be the list itself, if no word is found without it.
    for end in answer_key::starts(&lines) {
        if let Ok(mut reading) = read_lines(&mut lines[..end].to_vec(), source)
            && !answer_key::has_larger_grid(&lines[end..], reading.puzzle.grid.area())
            && (source == WordSource::OtherFile || evidence::any_found(&reading.puzzle))
        {
            reading.warnings.push(ReadWarning::LeftOut {
                lines: span(&lines[end..]),
            });
            return Ok(reading);
        }
    }
    read_lines(&mut lines, source)
}

/// Reads a file of words, which are to be found in `grid` if there is one yet.
pub(super) fn word_list(text: &str, grid: Option<&LetterGrid>) -> Result<WordList, ReadError> {
    let text = visible(text);
    let rewritten = literal::rewrite(&text)?;
    let mut lines = prepare(literal::lines(&text, &rewritten))?;
    let has_list = |&end: &usize| lines[..end].iter().filter(|line| line.is_wordy()).count() > 1;
    let end = answer_key::starts(&lines).into_iter().find(has_list);
    let mut warnings = Vec::from_iter(end.map(|end| ReadWarning::LeftOut {
        lines: span(&lines[end..]),
    }));
    lines.truncate(end.unwrap_or(lines.len()));

    let (words, title) = if let Some(counted) = list::counted(&lines) {
        if counted
            .iter()
            .all(|line| matches!(line.kind, Kind::Number(_)))
        {
            warnings.push(ReadWarning::BareHeading {
                line: lines[0].number,
            });
        }
        (list::one_a_line(counted, grid, &mut warnings)?, None)
    } else {
        numbers::admit_as_words(&mut lines, None);
        let (word_lines, title) = list::alone(&lines, grid, &mut warnings);
        let counts: Vec<_> = numbers::lone(&lines).collect();
        let words = list::words(
            &word_lines,
            counts.first().map(|count| count.1),
            grid,
            &mut warnings,
        )?;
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

/// `text` without the direction marks and the like that come along when text is pasted.
fn visible(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !text.contains(is_invisible) {
        return text.into();
    }
    text.replace(is_invisible, "").into()
}

/// The `lines` that hold something, each with what it looks like among the others.
fn prepare<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Vec<TextLine<'a>>, ReadError> {
    let mut lines = classify::classify(lines)?;
    context::find_blank_rows(&mut lines);
    context::find_table(&mut lines);
    decoration::strip_numbering(&mut lines);
    context::find_clues(&mut lines);
    Ok(lines)
}

/// The puzzle that `lines` make.
fn read_lines(lines: &mut [TextLine<'_>], source: WordSource) -> Result<Reading, ReadError> {
    let mut warnings = Vec::new();
    let (place, grid) = layout::choose(lines, source, &mut warnings)?;
    let (above, rest) = lines.split_at_mut(place.start);
    let (rows, below) = rest.split_at_mut(place.len());
    with_words(grid, span(&*rows), [above, below], source, warnings)
}

/// The puzzle of `grid` and of the words in the lines above and below it.
fn with_words(
    grid: LetterGrid,
    grid_lines: Lines,
    [above, below]: [&mut [TextLine<'_>]; 2],
    source: WordSource,
    mut warnings: Vec<ReadWarning>,
) -> Result<Reading, ReadError> {
    let (words, word_lines, title);
    let has_count = above.is_empty()
        && below
            .first()
            .is_some_and(|line| matches!(line.kind, Kind::Number(_)));
    if has_count && list::counted(below).is_some() {
        words = list::one_a_line(&below[1..], Some(&grid), &mut warnings)?;
        (word_lines, title) = (below[1..].iter().collect(), None);
    } else {
        numbers::admit_as_words(above, Some(&grid));
        numbers::admit_as_words(below, Some(&grid));
        (word_lines, title) = list::round_grid(above, below, &grid, source, &mut warnings);
        let counts = numbers::counts(above, below, &grid, grid_lines, &mut warnings)?;
        let count = counts.first().map(|count| count.1);
        words = list::words(&word_lines, count, Some(&grid), &mut warnings)?;
        if source == WordSource::SameText || !word_lines.is_empty() {
            numbers::check_round_grid(&counts, &words, &word_lines, &grid, grid_lines)?;
        }
    }
    Ok(Reading {
        puzzle: Puzzle { grid, words },
        title,
        warnings,
        is_lab: false,
        grid_lines,
        word_lines: (!word_lines.is_empty()).then(|| span(word_lines)),
    })
}
