//! What the reader has to say: why it refuses a text, or what it is not sure of.

use std::fmt;

use super::classify::Entry;
use crate::text::{counted, quote};
use crate::wordsearch::alphabet::MOST_LETTERS;
use crate::wordsearch::words::TooManyWords;

/// The most lines that hold something.
pub(super) const MOST_LINES: usize = 4_000_000;
/// The most cells in a grid: as many as a file of 256 MiB has bytes.
pub(super) const MOST_CELLS: usize = 1 << 28;

/// Why a text is not a puzzle. Its message says what to change.
///
/// ```
/// let error = "a b c\nd e\n1\nabc".parse::<tool::wordsearch::Puzzle>().unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// ```
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{problem}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    line: Option<usize>,
    problem: Problem,
}

impl ReadError {
    /// The line at fault, counted from 1, if the fault is in one line.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

/// What is wrong with a text.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error("the input is empty; give a grid of letters, then the words to find")]
    Empty,
    #[error("found no grid; write it one row a line, and leave a blank line before the words")]
    NoGrid,
    #[error(
        "found a grid on {0} but no words; list them under it after a line \"Words:\", \
         or name their file with --words"
    )]
    NoWords(Lines),
    #[error("the list is empty; write the words one a line")]
    EmptyList,
    #[error(
        "this row has {}, but the row on line {model} has {width}; make them equal, \
         or put a blank line between the grid and what is not part of it",
        counted(*letters, "letter")
    )]
    Ragged {
        letters: usize,
        model: usize,
        width: usize,
    },
    #[error("{} is not a single letter; write one letter in each cell of the row", quote(.0))]
    NotALetter(String),
    #[error(
        "this looks like a row of the grid on {0}, but line {1} stands between them; \
         correct that line, or put a # before each line that is not part of the puzzle"
    )]
    SecondGrid(Lines, usize),
    #[error(
        "the number of words is given as {announced}, but the list has {listed}; \
         correct the number or the list"
    )]
    WrongCount { announced: String, listed: usize },
    #[error(
        "{} does not fit the grid on {lines}, which is {width} wide and {height} high; \
         correct or remove this line",
        quote(announced)
    )]
    WrongSize {
        announced: String,
        lines: Lines,
        width: usize,
        height: usize,
    },
    #[error(
        "the text is too long (the limit is {MOST_LINES} lines); check that it is the right file"
    )]
    TooManyLines,
    #[error("the grid is too large (the limit is {MOST_CELLS} cells); split it")]
    TooManyCells,
    #[error("the grid has over {MOST_LETTERS} different letters; check that it is the right file")]
    TooManyLetters,
    #[error("not enough memory for the grid")]
    NoMemory,
    #[error(transparent)]
    TooManyWords(TooManyWords),
}

impl Problem {
    /// This problem as the fault of one line.
    pub(super) fn at(self, entry: &Entry<'_>) -> ReadError {
        ReadError {
            line: Some(entry.number),
            problem: self,
        }
    }

    /// This problem as the fault of the whole text.
    pub(super) fn overall(self) -> ReadError {
        ReadError {
            line: None,
            problem: self,
        }
    }
}

/// A choice between two plausible readings, and how to settle it.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Doubt {
    #[error(
        "took {grid} as the grid, but it could be {rival}; \
         to settle it, put a line \"Grid:\" above the grid and a line \"Words:\" above the words"
    )]
    Rival { grid: Lines, rival: Lines },
    #[error(
        "took line {row} as a row of the grid and line {other} as not one; \
         to settle it, put a blank line between the grid and the rest"
    )]
    Edge { row: usize, other: usize },
    #[error(
        "took the rows above line {0} and those from it on as one grid; \
         close the gap, or remove one of the two grids"
    )]
    Gap(usize),
    #[error(
        "line {0} looks like a row, but was not taken as one; if it is, make it like the others"
    )]
    StrayRow(usize),
    #[error("line {0} gives the grid's width but not its height; check that no row is missing")]
    NotSquare(usize),
    #[error("left out {0}; if words to find stand there, move them into the list")]
    LeftOut(Lines),
    #[error("took line {0} as a heading; if it is a word to find, put a line \"Words:\" above it")]
    Heading(usize),
    #[error(
        "took the spaces on {0} as separating words; to settle it, put commas between the words"
    )]
    SpacesSeparate(Lines),
    #[error("took each of {0} as one word with spaces; if not, put commas between the words")]
    SpacesJoin(Lines),
}

/// The numbers of the first and last of some lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lines(usize, usize);

impl Lines {
    /// The lines that `entries` span; line 0 if there are none.
    pub(super) fn of<'a, 'b: 'a>(entries: impl IntoIterator<Item = &'a Entry<'b>>) -> Self {
        let mut numbers = entries.into_iter().map(|entry| entry.number);
        let first = numbers.next().unwrap_or(0);
        Self(first, numbers.last().unwrap_or(first))
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(first, last) if first == last => write!(out, "line {first}"),
            Self(first, last) => write!(out, "lines {first}-{last}"),
        }
    }
}

/// The start of `text`, as much as a message or a title can use.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(120).collect()
}
