//! What can be wrong with a save.

use serde::Serialize;

use crate::rastros::{BoardError, Cell, MoveError};
use crate::text::{counted, quote};

/// Why a text is not a saved game. It prints as a sentence that names the line.
///
/// ```
/// assert_eq!("no save".parse::<tool::rastros::Game>().unwrap_err().line(), 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct SaveError {
    line: usize,
    #[serde(flatten)]
    pub(crate) cause: Cause,
}

impl SaveError {
    /// The line at fault, counted from 1.
    #[must_use]
    pub const fn line(&self) -> usize {
        self.line
    }

    /// Whether the text is laid out as a save, but lists a move that the rules forbid.
    #[cfg(feature = "cli")]
    pub(crate) const fn is_illegal_move(&self) -> bool {
        matches!(self.cause, Cause::NotACell { .. } | Cause::Illegal { .. })
    }
}

/// What is wrong with one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Cause {
    #[error("the file is empty; a save holds the board, a blank line and the list of moves")]
    Empty,
    #[error("the board is missing; it goes before the list of moves")]
    NoBoard,
    #[error(
        "{} is not a row of the board; a row holds only . # * 1 and 2",
        quote(text)
    )]
    NotARow { text: String },
    #[error("this row has {}, but the others have {width}", counted(*.found, "cell"))]
    RowWidth { found: usize, width: usize },
    #[error("the rows have {}, but a board is from 5 to 8 cells wide", counted(*width, "cell"))]
    Size { width: usize },
    #[error("the board has {}, but it is {width} cells wide, so it needs {width}", counted(*.found, "row"))]
    RowCount { found: usize, width: usize },
    #[error(
        "{} is not a round; write its number and its moves, as in 01: d4 e4",
        quote(text)
    )]
    NotARound { text: String },
    #[error("this round is numbered {}, but round {expected:02} comes next", quote(.found))]
    RoundNumber { found: String, expected: usize },
    #[error("this round has {}; each has 2, and only the last may have 1", counted(*found, "move"))]
    RoundLength { found: usize },
    #[error("{}", BoardError::NotACell(text.clone()))]
    NotACell { text: String },
    #[error("the move to {target} is not legal: {cause}")]
    Illegal { target: Cell, cause: MoveError },
    #[error(
        "the board shows a game in progress, but the list of moves is missing; add it below the board"
    )]
    NoList,
    #[error("this round has 2 moves, but an earlier one has 1; add the move that is missing")]
    ShortRound,
    #[error("the board shows {}; mark the cell of the one piece with *", counted(*found, "piece"))]
    PieceCount { found: usize },
    #[error("every game starts on {start}, so mark it as visited, with #")]
    FreeStart { start: Cell },
    #[error(
        "no game leaves that mark on {cell}; the trail leads unbroken from {start} to the piece, and each digit stays on its own goal"
    )]
    Stray { cell: Cell, start: Cell },
    #[error(
        "the board shows {found} on {cell}, but the list of moves leaves {expected} there; make them agree"
    )]
    Disagreement {
        cell: Cell,
        found: char,
        expected: char,
    },
}

impl Cause {
    /// The error of this cause on `line`.
    pub(super) const fn on(self, line: usize) -> SaveError {
        SaveError { line, cause: self }
    }
}
