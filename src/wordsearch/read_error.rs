//! What the readers of puzzles and of lists have to say: why they refuse a text, what they left out
//! of it, and what they are not sure of.

use std::fmt;

use serde::Serialize;

use super::alphabet::MAX_LETTERS;
use super::list::question::Question;
use super::words::{ListError, MAX_BYTES, MAX_WORD_LEN, MAX_WORDS, some_of};
use crate::text::{Line, counted, excerpt, quote};

/// The most lines in a list, or in a puzzle that is not in the lab's format.
pub(super) const MAX_LINES: usize = 4_000_000;
/// The most cells in a grid: as many as a file of 256 MiB has bytes.
pub(super) const MAX_CELLS: usize = 1 << 28;

/// The most characters in a clue: a paragraph, of which a page holds only a few.
pub(super) const MAX_CLUE_LEN: usize = 1000;

/// The most bytes that a spreadsheet or a document may unpack to.
pub(super) const MAX_UNPACKED: usize = 64 << 20;
/// The most lines that a message quotes.
const MAX_QUOTED: usize = 10;

/// Why a text is not a puzzle or a list. Its message says what to change.
///
/// ```
/// let error = "a b c\nd e\n1\nabc".parse::<tool::wordsearch::Puzzle>().unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    line: Option<usize>,
    #[serde(flatten)]
    cause: Cause,
}

impl ReadError {
    /// The line to change, counted from 1, if there is one.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// If this error is about a word, gives it the line that the word has among `words`.
    pub(super) fn located_among<'a>(
        mut self,
        mut words: impl Iterator<Item = (usize, &'a str)>,
    ) -> Self {
        if let Cause::LongLetter { word } = &self.cause {
            self.line = words.find(|it| it.1.contains(word)).map(|it| it.0);
        }
        self
    }

    /// The error for `words` that no grid can hold, each with its line, if there are any.
    pub(super) fn unusable<'a>(
        words: impl ExactSizeIterator<Item = (usize, &'a str)>,
    ) -> Option<Self> {
        let count = words.len();
        let rows: Vec<_> = words
            .take(MAX_QUOTED)
            .map(|it| (it.0, excerpt(it.1)))
            .collect();
        let (line, word) = rows.first()?.clone();
        Some(Cause::Unusable { word, rows, count }.at(line))
    }

    /// The warning that replaces an error about unusable words, when they can be left out.
    pub(super) fn as_left_out(&self) -> Option<ReadWarning> {
        match self.cause.clone() {
            Cause::Unusable { rows, count, .. } => Some(ReadWarning::Unpickable { rows, count }),
            _ => None,
        }
    }
}

/// `rows` in quotes, each with its line. They are the first of `count`.
fn quoted(rows: &[(usize, String)], count: usize) -> String {
    let row = |(line, text): &(usize, String)| {
        format!("{} (line {line})", quote(&text.replace('\t', " ")))
    };
    let shown = rows.iter().map(row).collect::<Vec<_>>().join(", ");
    match count - rows.len() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

impl From<Cause> for ReadError {
    /// The error of the whole text.
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

impl From<ListError> for ReadError {
    fn from(error: ListError) -> Self {
        Self::from(match error {
            ListError::TooManyWords => Cause::TooManyWords,
            ListError::LongLetter(word) => Cause::LongLetter { word },
        })
    }
}

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Cause {
    #[error("the input is empty; give a grid of letters, then the words to find")]
    Empty,
    #[error("found no grid; write it one row a line, and leave a blank line before the words")]
    NoGrid,
    #[error(
        "found a grid on {grid} but no words; list them under it after a line \"Words:\", \
         or name their file with --words"
    )]
    NoWords { grid: Lines },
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
    #[error(
        "{} is not a single letter; write one letter in each cell of the row",
        quote(text)
    )]
    NotALetter { text: String },
    #[error(
        "the file holds several puzzles, with grids on {grid} and on {other}; put each in a file of its own"
    )]
    SeveralPuzzles { grid: Lines, other: Lines },
    #[error(
        "the list that opens on line {opened} breaks off here; check its brackets, quotes and commas"
    )]
    BrokenList { opened: usize },
    #[error(
        "the number of words is given as {announced}, but the list has {listed}; \
         correct the number or the list"
    )]
    WrongCount { announced: String, listed: usize },
    #[error(
        "{} does not fit the grid on {grid}, which is {width} wide and {height} high; \
         correct or remove this line",
        quote(announced)
    )]
    WrongSize {
        announced: String,
        grid: Lines,
        width: usize,
        height: usize,
    },
    #[error(
        "the text is too long (the limit is {MAX_LINES} lines); check that it is the right file"
    )]
    TooManyLines,
    #[error("the grid is too large (the limit is {MAX_CELLS} cells); split it")]
    TooManyCells,
    #[error("the grid has over {MAX_LETTERS} different letters; check that it is the right file")]
    TooManyLetters,
    #[error("not enough memory for the grid")]
    NoMemory,
    #[error("the list is too long (the limits are {MAX_WORDS} words and {} MiB); split it", MAX_BYTES >> 20)]
    TooManyWords,
    #[error(
        "{} has a letter with more marks than any script uses; retype the word",
        quote(word)
    )]
    LongLetter { word: String },
    #[error("the clue is too long (the limit is {MAX_CLUE_LEN} characters); shorten it")]
    LongClue,
    #[error("a literal list has no columns; choose columns or literal, not both")]
    LiteralColumns,
    #[error("this is {format}, not plain text; save it as plain text (.txt) or as CSV")]
    NotPlainText { format: &'static str },
    #[error(
        "{} is a spreadsheet's error; correct that cell, and save the sheet again",
        quote(text)
    )]
    FailedFormula { text: String },
    #[error(
        "cannot read this file; if it is a spreadsheet or a document, save it as .xlsx or .docx, without a password"
    )]
    BadDocument,
    #[error("this holds too much for a spreadsheet, a document or JSON (the limit is {} MiB, unpacked); copy the words into a new file", MAX_UNPACKED >> 20)]
    LargeDocument,
    #[error("{0}")]
    Question(Box<Question>),
    #[error(
        "there is no column {}; give one of {}, or its number",
        quote(column),
        some_of(names)
    )]
    NoColumn { column: String, names: Vec<String> },
    #[error(
        "{} cannot go in a grid{}; use up to {MAX_WORD_LEN} letters or digits, with only spaces and punctuation between them",
        quote(word),
        if *count == 1 { String::new() } else { format!(", nor can {}", quoted(&rows[1..], count - 1)) }
    )]
    Unusable {
        word: String,
        rows: Vec<(usize, String)>,
        count: usize,
    },
}

impl Cause {
    /// The error of one `line`.
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError {
            line: Some(line),
            cause: self,
        }
    }
}

/// What a reader left out, or a choice that it made between two layouts of a puzzle.
///
/// ```
/// let list: tool::wordsearch::WordList = "cat\ndog\nFind them all in the grid below.".parse().unwrap();
/// assert!(matches!(list.warnings[..], [tool::wordsearch::ReadWarning::LeftOut { .. }]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(
    missing_docs,
    reason = "each variant's message explains it and its fields"
)]
pub enum ReadWarning {
    #[error(
        "took {grid} as the grid, but it could be {rival}; \
         to settle it, put a line \"Grid:\" above the grid and a line \"Words:\" above the words"
    )]
    RivalGrid { grid: Lines, rival: Lines },
    #[error(
        "took line {row} as a row of the grid and line {other} as not one; \
         to settle it, put a blank line between the grid and the rest"
    )]
    UnclearEdge { row: usize, other: usize },
    #[error(
        "took the rows above line {line} and those from it on as one grid; \
         close the gap, or remove one of the two grids"
    )]
    GapInGrid { line: usize },
    #[error("left out {}", quoted(rows, *count))]
    LeftOut {
        rows: Vec<(usize, String)>,
        count: usize,
    },
    #[error("left out {}, which no grid can hold", quoted(rows, *count))]
    Unpickable {
        rows: Vec<(usize, String)>,
        count: usize,
    },
    #[error(
        "took line {line} as a row of the grid; if it only numbers the columns, put a # before it"
    )]
    NumbersAsRow { line: usize },
    #[error(
        "took the blanks on {lines} as cells outside a shape; if they are, write a dot in each, and if not, add the missing letters"
    )]
    BlanksAsShape { lines: Lines },
}

impl ReadWarning {
    /// The warning that `lines` were left out, if there are any.
    pub(super) fn left_out<'a>(mut lines: impl Iterator<Item = Line<'a>>) -> Option<Self> {
        let first = lines.by_ref().take(MAX_QUOTED);
        let rows: Vec<_> = first
            .map(|it| (it.number, excerpt(it.text.trim())))
            .collect();
        let count = rows.len() + lines.count();
        (count > 0).then_some(Self::LeftOut { rows, count })
    }
}

/// A stretch of a text's lines, which are counted from 1.
///
/// ```
/// let lines = tool::wordsearch::Puzzle::read("solx\naulz\n\nWords: sol").unwrap().grid_lines;
/// assert_eq!((lines.first, lines.last), (1, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Lines {
    /// The number of the first.
    pub first: usize,
    /// The number of the last.
    pub last: usize,
}

impl fmt::Display for Lines {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { first, last } if first == last => write!(out, "line {first}"),
            Self { first, last } => write!(out, "lines {first}-{last}"),
        }
    }
}
