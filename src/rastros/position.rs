//! The literal rules: one position, its legal moves, and how a game ends.

use super::board::{Board, Cell, Player};

/// The piece and its trail at one moment of a game.
///
/// ```
/// use tool::rastros::{Board, Player, Position};
///
/// let position = Position::start(Board::STANDARD).play("d4".parse()?)?;
/// assert_eq!(position.mover(), Player::Two);
/// assert_eq!(position.legal_moves().count(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// Every cell that the piece has stood on, its present one included.
    visited: u64,
    piece: Cell,
}

/// The way a game ended.
///
/// ```
/// let mut game = tool::rastros::Game::new(tool::rastros::Board::of_size(5).unwrap());
/// ["b2", "a1"].iter().for_each(|cell| game.play(cell.parse().unwrap()).unwrap());
/// assert_eq!(game.position().outcome().unwrap().ending, tool::rastros::Ending::Goal);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(rename_all = "lowercase")
)]
pub enum Ending {
    /// The piece reached the winner's goal.
    Goal,
    /// The loser had no move.
    Blocked,
}

/// The result of a finished game.
///
/// ```
/// let mut game = tool::rastros::Game::new(tool::rastros::Board::of_size(5).unwrap());
/// ["b2", "a1"].iter().for_each(|cell| game.play(cell.parse().unwrap()).unwrap());
/// assert_eq!(game.position().outcome().unwrap().winner.number(), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Who won.
    pub winner: Player,
    /// How they won.
    pub ending: Ending,
}

/// Why a move is not legal.
///
/// ```
/// # use tool::rastros::{Board, Game, MoveError};
/// let played = Game::new(Board::STANDARD).play("a1".parse().unwrap());
/// assert!(matches!(played, Err(MoveError::TooFar { .. })));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over: {0} won")]
    GameOver(Player),
    /// The cell is beyond the edge of a smaller board.
    #[error("{0} is off the board")]
    OffBoard(Cell),
    /// The piece is or has been on the cell.
    #[error("{0} has been visited already")]
    Visited(Cell),
    /// The cell does not touch the piece.
    #[error("{target} is not next to the piece on {piece}")]
    TooFar {
        /// Where the piece stands.
        piece: Cell,
        /// Where it was asked to go.
        target: Cell,
    },
}

impl Position {
    /// The position before the first move.
    #[must_use]
    pub const fn start(board: Board) -> Self {
        Self {
            board,
            visited: board.start().bit(),
            piece: board.start(),
        }
    }

    /// The board that the game is played on.
    #[must_use]
    pub const fn board(&self) -> Board {
        self.board
    }

    /// Where the piece stands.
    #[must_use]
    pub const fn piece(&self) -> Cell {
        self.piece
    }

    /// Whether the piece is or has been on `cell`.
    #[must_use]
    pub const fn is_visited(&self, cell: Cell) -> bool {
        self.visited & cell.bit() != 0
    }

    /// The number of moves made, by both players together.
    #[must_use]
    pub const fn moves_played(&self) -> usize {
        self.visited.count_ones() as usize - 1
    }

    /// Whose turn it is.
    #[must_use]
    pub const fn mover(&self) -> Player {
        if self.moves_played().is_multiple_of(2) {
            Player::One
        } else {
            Player::Two
        }
    }

    /// The legal moves, from a1 to h8 row by row. A finished game has none.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let on_goal = self.board.owner_of_goal(self.piece).is_some();
        Cell::each(if on_goal {
            0
        } else {
            self.piece.neighbours() & self.free()
        })
    }

    /// The result, once the game has ended.
    #[must_use]
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(winner) = self.board.owner_of_goal(self.piece) {
            return Some(Outcome {
                winner,
                ending: Ending::Goal,
            });
        }
        let blocked = Outcome {
            winner: self.mover().opponent(),
            ending: Ending::Blocked,
        };
        self.legal_moves().next().is_none().then_some(blocked)
    }

    /// The position after a move to `target`.
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn play(&self, target: Cell) -> Result<Self, MoveError> {
        if let Some(outcome) = self.outcome() {
            Err(MoveError::GameOver(outcome.winner))
        } else if !self.board.contains(target) {
            Err(MoveError::OffBoard(target))
        } else if self.is_visited(target) {
            Err(MoveError::Visited(target))
        } else if self.board.direction(self.piece, target).is_none() {
            Err(MoveError::TooFar {
                piece: self.piece,
                target,
            })
        } else {
            Ok(self.after(target))
        }
    }

    /// The position after a move that is known to be legal.
    pub(crate) const fn after(&self, target: Cell) -> Self {
        Self {
            board: self.board,
            visited: self.visited | target.bit(),
            piece: target,
        }
    }

    /// The set of cells not yet visited.
    pub(crate) const fn free(&self) -> u64 {
        self.board.cells() & !self.visited
    }
}
