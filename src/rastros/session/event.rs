//! What a session answers, as data that each front end words in its own way.

#![expect(
    missing_docs,
    reason = "a variant's comment or message explains its fields"
)]

use serde::Serialize;

use crate::rastros::game::joined;
use crate::rastros::generate::WinIn;
use crate::rastros::report::{AnalysisReport, AnalyzedMove};
use crate::rastros::{Cell, Ending, Game, MoveError, Player, Position, Review, SaveError, Verdict};

/// Something that an action brought about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Event {
    /// Another position is on show.
    Shown(View),
    /// The program chose the move to `target` for `player`.
    Chose { player: Player, target: Cell },
    /// The computer now plays for `player`, at `level`.
    Computer { player: Player, level: u8 },
    /// This is the best move.
    Hint(AnalyzedMove),
    /// What was proved about the position on show.
    Analysis(AnalysisReport),
    /// What was proved about the moves that lead to it.
    Review(Review),
    /// A problem has been set, in which `player` is to move and win.
    Puzzle { player: Player, win_in: WinIn },
    /// The try at `target` wins in time, and has been played.
    RightTry { target: Cell },
    /// The try at `target` does not win in time. If its `verdict` is a win, that is too slow.
    WrongTry {
        target: Cell,
        verdict: Verdict,
        reply: Option<Cell>,
    },
    /// The problem is solved.
    Solved,
}

/// Why an action was not carried out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Refusal {
    #[error("{cause}; choose one of {}", joined(legal, " "))]
    Illegal { cause: MoveError, legal: Vec<Cell> },
    #[error("the game is over: {winner} won; type new, undo, or pos N to go back")]
    GameOver { winner: Player },
    #[error("{}", cause.cause)]
    BadList { cause: SaveError },
    #[error("a problem takes one try at a time")]
    OneTryAtATime,
    #[error("there is no round {asked}; choose from 0, the start, to {last}")]
    NoSuchRound { asked: usize, last: usize },
    #[error("there is no move to take back")]
    NothingToUndo,
    #[error("it is not the computer's turn")]
    NotComputersTurn,
}

/// The position on show, with all that is needed to draw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct View {
    #[serde(skip)]
    pub(crate) position: Position,
    size: u8,
    start: Cell,
    /// The moves that lead to it.
    moves: Vec<Cell>,
    /// The moves that follow it.
    later: Vec<Cell>,
    mover: Player,
    legal: Vec<Cell>,
    winner: Option<Player>,
    ending: Option<Ending>,
    /// In a problem, the moves that its winner has left.
    pub(crate) win_in: Option<u32>,
}

impl View {
    /// The view of the last position of `shown`, which is the first part of the game `whole`.
    pub(super) fn new(shown: &Game, whole: &Game, win_in: Option<u32>) -> Self {
        let position = shown.position();
        Self {
            position,
            size: position.board().size(),
            start: position.board().start(),
            moves: shown.moves().to_vec(),
            later: whole.moves()[shown.moves().len()..].to_vec(),
            mover: position.mover(),
            legal: position.legal_moves().collect(),
            winner: position.outcome().map(|outcome| outcome.winner),
            ending: position.outcome().map(|outcome| outcome.ending),
            win_in,
        }
    }
}
