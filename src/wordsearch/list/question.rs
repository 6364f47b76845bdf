//! What the reader asks when two readings give different words and neither is clearly likelier.

use std::fmt;

use serde::Serialize;

use crate::table::align;
use crate::text::{escape, quote};

/// What the reader cannot tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Doubt {
    /// Which column holds the words.
    Columns,
    /// Whether some lines hold words.
    Lines,
    /// Whether the first line of each block is its heading.
    Headings,
    /// Whether spaces part words, or are inside phrases.
    Spaces,
}

/// One possible reading, as the options that choose it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "answer", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Answer {
    /// One column holds the words.
    Column {
        /// Its number, from 1.
        column: usize,
        /// The number of the column of clues, if there is one.
        clues: Option<usize>,
    },
    /// Every cell is a word.
    AllCells,
    /// These lines hold words.
    Take {
        /// Their numbers.
        lines: Vec<usize>,
    },
    /// These lines hold none.
    LeaveOut {
        /// Their numbers.
        lines: Vec<usize>,
    },
    /// The first line of each block is, or is not, its heading.
    Headings {
        /// Whether it is.
        headings: bool,
    },
    /// Each line is one word.
    Literal,
}

impl Answer {
    /// What a person types to give this answer: flags, or the keys of a book.
    fn typed(&self, is_for_book: bool) -> String {
        let numbers = |lines: &[usize]| {
            let numbers: Vec<_> = lines.iter().map(usize::to_string).collect();
            numbers.join(if is_for_book { ", " } else { "," })
        };
        let [flags, keys] = match self {
            Self::Column { column, clues } => {
                let [flag, key] = clues.map_or_else(Default::default, |clues| {
                    [format!(" --clues {clues}"), format!(" and clues = {clues}")]
                });
                [
                    format!("--column {column}{flag}"),
                    format!("column = {column}{key}"),
                ]
            }
            Self::AllCells => ["--column all", "column = \"all\""].map(String::from),
            Self::Take { lines } => {
                let lines = numbers(lines);
                [format!("--take {lines}"), format!("take = [{lines}]")]
            }
            Self::LeaveOut { lines } => {
                let lines = numbers(lines);
                [
                    format!("--leave-out {lines}"),
                    format!("leave_out = [{lines}]"),
                ]
            }
            Self::Headings { headings } => {
                let flag = if *headings { "yes" } else { "no" };
                [
                    format!("--headings {flag}"),
                    format!("headings = {headings}"),
                ]
            }
            Self::Literal => ["--literal", "literal = true"].map(String::from),
        };
        if is_for_book { keys } else { flags }
    }

    /// What this answer means. `first` is the first row that the question shows.
    fn meaning(&self, first: &[String]) -> String {
        match self {
            Self::Column { column, .. } => {
                let cell = first.get(column - 1).map_or("", String::as_str);
                format!(
                    "the words are in the column that starts with {}",
                    quote(cell)
                )
            }
            Self::AllCells => "every cell is a word".into(),
            Self::Take { .. } => "hide them in the grid".into(),
            Self::LeaveOut { .. } => "leave them out".into(),
            Self::Headings { headings: true } => "each is the heading of its block".into(),
            Self::Headings { headings: false } => "they are words".into(),
            Self::Literal => "every line of the file is one word, just as it stands".into(),
        }
    }
}

/// A doubt, the rows that raise it, and the ways to settle it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Question {
    /// What is unclear.
    pub doubt: Doubt,
    /// The first of the rows in doubt, each with its line and its cells.
    pub rows: Vec<(usize, Vec<String>)>,
    /// The readings to choose from.
    pub answers: Vec<Answer>,
    /// Whether the message gives the keys of a book instead of flags.
    #[serde(skip)]
    pub(super) is_for_book: bool,
}

impl Question {
    /// The question about `rows`, of which it keeps as much as a message can show.
    pub(super) fn new<'a>(
        doubt: Doubt,
        rows: impl Iterator<Item = (usize, Vec<&'a str>)>,
        answers: Vec<Answer>,
    ) -> Self {
        const MAX_ROWS: usize = 5;
        const MAX_COLUMNS: usize = 12;
        let shorten = |cells: Vec<&str>| {
            let max_len = if cells.len() == 1 { 60 } else { 20 };
            let cut = |cell: &&str| match cell.char_indices().nth(max_len) {
                Some((end, _)) => format!("{}...", &cell[..end]),
                None => (*cell).to_owned(),
            };
            cells.iter().take(MAX_COLUMNS).map(cut).collect()
        };
        let rows = rows.take(MAX_ROWS);
        Self {
            doubt,
            rows: rows.map(|(line, cells)| (line, shorten(cells))).collect(),
            answers,
            is_for_book: false,
        }
    }

    /// The question whether these `lines` hold words, unless there are none. Each has its number.
    pub(super) fn about_lines(lines: &[(usize, &str)]) -> Option<Self> {
        let shown = lines.iter().map(|&(number, text)| (number, vec![text]));
        let numbers = || lines.iter().map(|line| line.0).collect();
        let answers = vec![
            Answer::Take { lines: numbers() },
            Answer::LeaveOut { lines: numbers() },
            Answer::Literal,
        ];
        (!lines.is_empty()).then(|| Self::new(Doubt::Lines, shown, answers))
    }
}

impl fmt::Display for Question {
    /// Writes the question, the rows under their column numbers, and a line for each answer.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self.doubt {
            Doubt::Columns => "which column holds the words?",
            Doubt::Lines => "are these lines words to hide?",
            Doubt::Headings => "are these lines headings, or words?",
            Doubt::Spaces => "do the spaces part words, or is each line a phrase?",
        })?;
        let mut shown = Vec::new();
        let width = self.rows.iter().map(|row| row.1.len()).max().unwrap_or(0);
        if width > 1 {
            let numbers = (1..=width).map(|column| column.to_string());
            shown.push([String::new()].into_iter().chain(numbers).collect());
        }
        for (line, cells) in &self.rows {
            let cells = cells.iter().map(|cell| escape(cell).into_owned());
            let cells = cells.chain(std::iter::repeat(String::new())).take(width);
            shown.push([format!("line {line}")].into_iter().chain(cells).collect());
        }
        write_aligned(out, &shown)?;
        out.write_str("\nAnswer with one of these:")?;
        let first = self.rows.first().map_or(&[][..], |row| &row.1);
        let line = |answer: &Answer| vec![answer.typed(self.is_for_book), answer.meaning(first)];
        write_aligned(out, &self.answers.iter().map(line).collect::<Vec<_>>())
    }
}

/// Writes each of `rows` on a new line, with its cells under those of the others.
fn write_aligned(out: &mut fmt::Formatter<'_>, rows: &[Vec<String>]) -> fmt::Result {
    let lines = align(rows, |_| false);
    lines.iter().try_for_each(|line| write!(out, "\n  {line}"))
}
