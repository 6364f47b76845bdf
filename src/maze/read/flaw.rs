//! What can be wrong with the text of a maze file.

use std::fmt;

use serde::Serialize;

use crate::maze::walls::{MOST_CELLS, OutOfMemory};
use crate::text::{TextError, counted, quote};

/// The most bytes to convert from another encoding, which takes up to four times the memory.
pub(super) const LARGEST_TO_CONVERT: usize = 256 << 20;

/// One of the two ends of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum End {
    /// The way in.
    Entry,
    /// The way out.
    Exit,
}

impl fmt::Display for End {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(["entry", "exit"][*self as usize])
    }
}

/// Why a file has no grid that can be read. Lines and columns count from 1.
#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum HexError {
    #[error("the file is empty; a maze file starts with rows of hex digits")]
    Empty,
    #[error("line {line}, column {column}: {} is not a hex digit; a row has one digit from 0 to f for each cell", quote(&.found.to_string()))]
    BadDigit {
        line: usize,
        column: usize,
        found: char,
    },
    #[error("line {line}: this row has {} and the first has {width}; make them equal", counted(*.found, "cell"))]
    UnevenRow {
        line: usize,
        found: usize,
        width: usize,
    },
    #[error("more than {} million cells, which is the limit", MOST_CELLS / 1_000_000)]
    TooLarge,
    #[error("a file over {} MiB must be ASCII or UTF-8; save it so", LARGEST_TO_CONVERT >> 20)]
    TooLargeToConvert,
    #[error("{OutOfMemory}")]
    OutOfMemory,
    #[error(transparent)]
    #[serde(untagged)]
    Text(#[from] TextError),
}

impl From<OutOfMemory> for HexError {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// A departure from the format that leaves the grid readable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum HexFlaw {
    #[error("line {line}: a blank line does not belong here; remove it")]
    StrayBlankLine { line: usize },
    #[error("line {line}: a blank line must come between the grid and the entry; add one")]
    NoBlankLine { line: usize },
    #[error(
        "the file ends before the {end}; the grid is followed by a blank line, the entry, the exit and the path"
    )]
    MissingEnd { end: End },
    #[error("line {line}: the {end} must be written x,y, not {}", quote(.text))]
    BadPoint { line: usize, end: End, text: String },
    #[error("line {line}: the path may hold only N, E, S and W, not {}", quote(&.found.to_string()))]
    BadLetter { line: usize, found: char },
    #[error("line {line}: nothing may follow the path; remove it")]
    Surplus { line: usize },
    #[error("line {line}: this row has {} and the first has {width}; the shorter rows are filled with closed cells", counted(*.found, "cell"))]
    Padded {
        line: usize,
        found: usize,
        width: usize,
    },
}
