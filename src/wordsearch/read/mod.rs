//! Reading a puzzle in whatever layout it was kept.
//!
//! 1. [`classify`] says what each line looks like on its own.
//! 2. [`pick`] chooses the lines that are the grid, and [`rows`] turns them into letters.
//! 3. [`list`] chooses the lines that are the words, and [`items`] cuts them up.
//! 4. Every number in the text must then be the grid's size or the count of the words.

mod classify;
mod evidence;
mod items;
mod list;
mod message;
mod packed;
mod pick;
mod rows;

use std::fmt;
use std::str::FromStr;

use self::classify::{Entry, Kind};
use self::list::Side;
use self::message::{Lines, Problem, excerpt};
use super::letter_grid::LetterGrid;
use super::puzzle::Puzzle;
use super::words::Words;
use crate::text::counted;

pub(crate) use message::Doubt;
pub use message::ReadError;

/// Where the words to find are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// In the text that holds the grid.
    Here,
    /// In another file, so the grid's text need not have any.
    Elsewhere,
}

/// A puzzle, and how its text was understood. It shows as what was read from which lines.
#[derive(Debug)]
pub(crate) struct Reading {
    pub(crate) puzzle: Puzzle,
    pub(crate) title: Option<String>,
    /// Whether the text is in the lab's layout, so that nothing had to be worked out.
    pub(crate) is_lab: bool,
    pub(crate) doubts: Vec<Doubt>,
    grid_lines: Lines,
    word_lines: Option<Lines>,
}

/// A file of words, and how it was understood.
#[derive(Debug)]
pub(crate) struct WordFile {
    pub(super) words: Words,
    pub(crate) title: Option<String>,
    pub(crate) doubts: Vec<Doubt>,
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads any layout. Of two plausible readings, it takes the likelier.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(puzzle(text, Source::Here)?.puzzle)
    }
}

/// Reads the puzzle in `text`.
pub(crate) fn puzzle(text: &str, source: Source) -> Result<Reading, ReadError> {
    let (entries, has_remarks) = classify::classify(text)?;
    if entries.is_empty() {
        return Err(Problem::Empty.overall());
    }
    let mut doubts = Vec::new();
    let picked = pick::grid(&entries, source, &mut doubts)?;
    let (above, rows, below) = (
        &entries[..picked.start],
        &entries[picked.clone()],
        &entries[picked.end..],
    );
    let (grid, grid_lines) = (rows::grid(rows)?, Lines::of(rows));
    let starts_as_lab = pick::lab_rows(&entries).is_some();
    if let Some(lines) = counted_lines(below).filter(|_| starts_as_lab) {
        let words = items::one_a_line(lines)?;
        return Ok(Reading {
            puzzle: Puzzle { grid, words },
            title: None,
            is_lab: !has_remarks
                && below[0].text.parse::<usize>().is_ok()
                && !rows[0].text.contains([',', ';', '|', '\t']),
            doubts,
            grid_lines,
            word_lines: (!lines.is_empty()).then(|| Lines::of(lines)),
        });
    }

    let (before, after) = (Side::new(above), Side::new(below));
    let (is_before, is_after) = list::sides_with_words(&before, &after);
    let is_before = is_before && !(source == Source::Elsewhere && before.is_title());
    let title = before.account(is_before, true, &mut doubts);
    after.account(is_after, false, &mut doubts);
    let sides = [(before, is_before), (after, is_after)];
    let lines: Vec<_> = sides
        .iter()
        .filter(|side| side.1)
        .flat_map(|side| side.0.lines())
        .collect();

    let counts = unexplained_numbers(above, below, &grid, grid_lines, &mut doubts)?;
    let words = if starts_as_lab {
        items::collect(items::delimited(&lines))?
    } else {
        items::words(
            &lines,
            counts.first().map(|count| count.1),
            Some(&grid),
            &mut doubts,
        )?
    };
    if source == Source::Here || !lines.is_empty() {
        let heads_grid = |entry: &Entry<'_>| !is_before && entry.number < rows[0].number;
        match counts.iter().find(|count| count.1 != words.listed()) {
            Some((entry, _)) if heads_grid(entry) => {
                return Err(wrong_size(entry, &grid, grid_lines));
            }
            Some((entry, _)) => return Err(wrong_count(entry, &words)),
            None if counts.is_empty() && words.listed() == 0 => {
                return Err(Problem::NoWords(grid_lines).overall());
            }
            None => {}
        }
    }
    Ok(Reading {
        puzzle: Puzzle { grid, words },
        title,
        is_lab: false,
        doubts,
        grid_lines,
        word_lines: (!lines.is_empty()).then(|| Lines::of(lines)),
    })
}

/// Reads a file of words. If they are to be found in `puzzle`, its grid helps to tell them apart.
pub(crate) fn word_file(text: &str, puzzle: Option<&Puzzle>) -> Result<WordFile, ReadError> {
    let entries = classify::classify(text)?.0;
    let mut doubts = Vec::new();
    let (words, title) = if let Some(lines) = counted_lines(&entries) {
        (items::one_a_line(lines)?, None)
    } else {
        let side = Side::new(&entries);
        let title = side.account(true, true, &mut doubts);
        let counts: Vec<_> = numbers(&entries).collect();
        let grid = puzzle.map(|puzzle| &puzzle.grid);
        let words = items::words(
            &side.lines(),
            counts.first().map(|count| count.1),
            grid,
            &mut doubts,
        )?;
        if let Some((entry, _)) = counts.iter().find(|count| count.1 != words.listed()) {
            return Err(wrong_count(entry, &words));
        }
        (words, title)
    };
    if words.typed().len() == 0 {
        return Err(Problem::EmptyList.overall());
    }
    Ok(WordFile {
        words,
        title,
        doubts,
    })
}

/// The lines after a count, if they are just that many: each is then a word, whatever it looks like.
fn counted_lines<'a, 'b>(entries: &'a [Entry<'b>]) -> Option<&'a [Entry<'b>]> {
    let (count, lines) = entries.split_first()?;
    let is_heading = |line: &Entry<'_>| line.kind == Kind::WordsHeading && line.text.contains(':');
    (count.kind == Kind::Number(lines.len()) && !lines.iter().any(is_heading)).then_some(lines)
}

/// The lone numbers among `entries`.
fn numbers<'a, 'b>(entries: &'a [Entry<'b>]) -> impl Iterator<Item = (&'a Entry<'b>, usize)> {
    entries.iter().filter_map(|entry| match entry.kind {
        Kind::Number(number) => Some((entry, number)),
        _ => None,
    })
}

/// Checks the size lines, and returns the numbers that are no side of the grid.
fn unexplained_numbers<'a, 'b>(
    above: &'a [Entry<'b>],
    below: &'a [Entry<'b>],
    grid: &LetterGrid,
    grid_lines: Lines,
    doubts: &mut Vec<Doubt>,
) -> Result<Vec<(&'a Entry<'b>, usize)>, ReadError> {
    let (width, height) = grid.size();
    let is_wrong = |entry: &&Entry<'_>| matches!(entry.kind, Kind::Size(one, other) if (one, other) != (width, height) && (other, one) != (width, height));
    if let Some(entry) = above.iter().chain(below).find(is_wrong) {
        return Err(wrong_size(entry, grid, grid_lines));
    }
    let (sides, mut others): (Vec<_>, Vec<_>) =
        numbers(above).partition(|&(_, side)| side == width || side == height);
    if let [(entry, side)] = sides[..]
        && side != height
    {
        doubts.push(Doubt::NotSquare(entry.number));
    }
    others.extend(numbers(below));
    Ok(others)
}

/// The error for a size line that the grid belies.
fn wrong_size(entry: &Entry<'_>, grid: &LetterGrid, lines: Lines) -> ReadError {
    let (announced, (width, height)) = (excerpt(entry.text), grid.size());
    Problem::WrongSize {
        announced,
        lines,
        width,
        height,
    }
    .at(entry)
}

/// The error for a count that the list belies.
fn wrong_count(entry: &Entry<'_>, words: &Words) -> ReadError {
    let announced = excerpt(
        entry
            .text
            .trim_matches(|character: char| !character.is_ascii_digit()),
    );
    Problem::WrongCount {
        announced,
        listed: words.listed(),
    }
    .at(entry)
}

impl Reading {
    /// Makes the words of `file` the puzzle's, and returns the lines of any that they replace.
    pub(crate) fn replace_words(&mut self, file: WordFile) -> Option<Lines> {
        self.puzzle.words = file.words;
        self.title = self.title.take().or(file.title);
        self.is_lab = false;
        self.word_lines.take()
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = self.puzzle.grid.size();
        let words = counted(self.puzzle.words().len(), "word");
        write!(
            out,
            "{width}x{height} grid, {words} (grid on {}",
            self.grid_lines
        )?;
        if let Some(lines) = self.word_lines {
            write!(out, ", words on {lines}")?;
        }
        if let Some(title) = &self.title {
            write!(out, ", title {}", crate::text::quote(title))?;
        }
        write!(out, ")")
    }
}

#[cfg(test)]
mod tests;
