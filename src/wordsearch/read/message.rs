//! What the readers have to say: why they refuse a text, or what they are not sure of.

use std::fmt;
#[cfg(feature = "cli")]
use std::mem::discriminant;

use serde::Serialize;

use crate::text::{counted, line_at, quote};
use crate::wordsearch::alphabet::MAX_LETTERS;
use crate::wordsearch::words::{ListError, MAX_BYTES, MAX_WORD_LEN, MAX_WORDS, some_of};

/// The most lines that hold something, in a layout that has to be guessed.
pub(super) const MAX_LINES: usize = 4_000_000;
/// The most cells in a grid: as many as a file of 256 MiB has bytes.
pub(super) const MAX_CELLS: usize = 1 << 28;

/// The most characters in a clue: a paragraph, of which a page holds only a few.
pub(super) const MAX_CLUE_LEN: usize = 1000;

/// Why a text is not a puzzle. Its message says what to change.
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

    /// This error with the line of `text` on which its word stands, if it is about a word.
    pub(super) fn located_in(mut self, text: &str) -> Self {
        if let Cause::LongLetter { word } = &self.cause {
            self.line = text.find(word).map(|offset| line_at(text, offset));
        }
        self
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
        "this looks like a row of the grid on {grid}, but line {between} stands between them; \
         correct that line, or put a # before each line that is not part of the puzzle"
    )]
    SecondGrid { grid: Lines, between: usize },
    #[error(
        "the file holds several puzzles, with grids on {grid} and on {other}; put each in a file of its own"
    )]
    SeveralPuzzles { grid: Lines, other: Lines },
    #[error("the list that opens on line {opened} breaks off here; check its brackets and quotes")]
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
        "the key {} does not say what it holds; name the words' key with --column, or call it \"word\" or \"words\"",
        quote(key)
    )]
    UnknownKey { key: String },
    #[error(
        "there is no column {}; give one of {}, or its number",
        quote(column),
        some_of(names)
    )]
    NoColumn { column: String, names: Vec<String> },
    #[error(
        "{} cannot go in a grid{}; use up to {MAX_WORD_LEN} letters or digits, with only spaces and punctuation between them",
        quote(word),
        if others.is_empty() { String::new() } else { format!(", nor can {}", Lines::joined(others)) }
    )]
    Unusable { word: String, others: Vec<Lines> },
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

/// A choice between two plausible readings. Its message says how to settle it.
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
    #[error(
        "line {line} looks like a row, but was not taken as one; if it is, make it like the others"
    )]
    StrayRow { line: usize },
    #[error("line {line} gives the grid's width but not its height; check that no row is missing")]
    NotSquare { line: usize },
    #[error("left out {lines}; if words to find stand there, move them into the list")]
    LeftOut { lines: Lines },
    #[error(
        "took line {line} as a heading; if it is a word to find, put a line \"Words:\" above it"
    )]
    BareHeading { line: usize },
    #[error(
        "took the spaces on {lines} as separating words; to settle it, put commas between the words, or give --literal"
    )]
    SpacesSeparate { lines: Lines },
    #[error("took the spaces on {lines} as inside words; if not, put commas between the words")]
    SpacesJoin { lines: Lines },
    #[error("took the commas on {lines} {AS_SEPARATING}")]
    CommasSeparate { lines: Lines },
    #[error(
        "took the \"and\" on line {line} as separating two words; to settle it, write one word a line"
    )]
    Conjunction { line: usize },
    #[error(
        "took {lines} as words with clues; to settle it, name the columns with --column and --clues, give --literal, or write one word a line"
    )]
    Clues { lines: Lines },
    #[error(
        "took what follows the colons on {lines} as the words; if those are clues, write \" - \" for each colon"
    )]
    Groups { lines: Lines },
    #[error(
        "took line {line} as a word; if it is a title or a heading, put \"Title:\" before it, and if it is a note, a # and a space"
    )]
    TitleAsWord { line: usize },
    #[error(
        "took line {line} as a row of the grid; if it only numbers the columns, put a # before it"
    )]
    NumbersAsRow { line: usize },
    #[error(
        "took the blanks on {lines} as cells outside a shape; if they are, write a dot in each, and if not, add the missing letters"
    )]
    BlanksAsShape { lines: Lines },
    #[error("took the {separator} on {lines} {AS_SEPARATING}")]
    #[non_exhaustive]
    Separates {
        separator: &'static str,
        lines: Lines,
    },
}

/// How the warnings of a separator end.
const AS_SEPARATING: &str = "as separating words; if they part columns, choose those with \
    --column and --clues, each by its name or number, and if they are part of the words, give --literal";

impl ReadWarning {
    /// The warning that `separator` was taken to part the words on `lines`.
    pub(super) fn separates(separator: &'static str, lines: Lines) -> Self {
        let separator = match separator {
            "," | "，" | "、" | "،" => return Self::CommasSeparate { lines },
            "\t" => "tabs",
            ";" | "；" => "semicolons",
            "|" => "bars",
            "•" => "bullets",
            _ => "spaces",
        };
        Self::Separates { separator, lines }
    }

    /// The messages of `warnings`, with one for all those that differ only in their lines.
    #[cfg(feature = "cli")]
    pub(crate) fn merged(warnings: &[Self]) -> Vec<String> {
        let lines = |warning: &Self| match *warning {
            Self::LeftOut { lines }
            | Self::SpacesJoin { lines }
            | Self::CommasSeparate { lines }
            | Self::Separates { lines, .. }
            | Self::Clues { lines }
            | Self::Groups { lines } => Some(lines),
            _ => None,
        };
        let is_same = |one: &Self, next: &Self| {
            lines(one).is_some() && discriminant(one) == discriminant(next)
        };
        let message = |same: &[Self]| match &same.iter().filter_map(lines).collect::<Vec<_>>()[..] {
            runs @ [first, ..] => {
                same[0]
                    .to_string()
                    .replacen(&first.to_string(), &Lines::joined(runs), 1)
            }
            [] => same[0].to_string(),
        };
        warnings.chunk_by(is_same).map(message).collect()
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

impl Lines {
    /// The most stretches that a message names, so that it stays one readable line.
    pub(super) const MAX_RUNS: usize = 8;

    /// The stretches that the rising `numbers` make. The last takes in any beyond the most.
    pub(super) fn runs(numbers: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Self> {
        let mut runs: Vec<Self> = Vec::new();
        for line in numbers {
            let is_full = runs.len() == Self::MAX_RUNS;
            match runs.last_mut() {
                Some(run) if run.last + 1 >= line || is_full => run.last = run.last.max(line),
                _ => runs.push(Self {
                    first: line,
                    last: line,
                }),
            }
        }
        runs.into_iter()
    }

    /// `runs` in words, such as `lines 2, 4-6 and 8`.
    fn joined(runs: &[Self]) -> String {
        let numbers = |run: &Self| run.to_string().replace(char::is_alphabetic, "");
        match runs {
            [most @ .., _, last] => {
                let first: Vec<_> = runs[..=most.len()].iter().map(numbers).collect();
                format!("lines{} and{}", first.join(","), numbers(last))
            }
            _ => runs.iter().map(Self::to_string).collect(),
        }
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { first, last } if first == last => write!(out, "line {first}"),
            Self { first, last } => write!(out, "lines {first}-{last}"),
        }
    }
}
