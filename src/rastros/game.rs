//! A game: a board and the legal moves made on it.

use std::fmt::Display;

use super::{Board, Cell, MoveError, Position};

/// The moves of a game, from its start. It prints as a save file and parses from one.
///
/// ```
/// use tool::rastros::{Board, Game};
///
/// let mut game = Game::new(Board::STANDARD);
/// game.play("d4".parse()?)?;
/// let save = game.to_string();
/// assert!(save.ends_with("1.......\n\n01: d4\n"));
/// assert_eq!(save.parse::<Game>()?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A save does not record the starting cell, so it reads back only for the boards that
/// [`Board::of_size`] gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Cell>,
    /// Where `moves` lead.
    position: Position,
}

impl Game {
    /// A game with no moves yet.
    #[must_use]
    pub const fn new(board: Board) -> Self {
        Self {
            moves: Vec::new(),
            position: Position::start(board),
        }
    }

    /// The moves of both players, in order.
    #[must_use]
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The position after the last move.
    #[must_use]
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Moves the piece to `target`.
    ///
    /// # Errors
    /// If the move is not legal. The game is then unchanged.
    pub fn play(&mut self, target: Cell) -> Result<(), MoveError> {
        self.position = self.position.play(target)?;
        self.moves.push(target);
        Ok(())
    }

    /// Takes the last move back, and returns it.
    pub fn undo(&mut self) -> Option<Cell> {
        let last = self.moves.pop()?;
        *self = self.up_to(self.moves.len());
        Some(last)
    }

    /// This game as it stood after `length` moves, or all of it if it has fewer.
    #[must_use]
    pub fn up_to(&self, length: usize) -> Self {
        let moves: Vec<Cell> = self.moves.iter().copied().take(length).collect();
        let start = Position::start(self.position.board());
        let position = moves.iter().fold(start, |at, &target| at.after(target));
        Self { moves, position }
    }

    /// The number of rounds begun. The last may be half played.
    pub(crate) const fn rounds(&self) -> usize {
        self.moves.len().div_ceil(2)
    }
}

/// The round, from 1, of the move that follows `moves_played` others.
pub(crate) const fn round_after(moves_played: usize) -> usize {
    moves_played / 2 + 1
}

/// `cells` with `separator` between them.
pub(crate) fn joined(cells: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let names: Vec<String> = cells.into_iter().map(|cell| cell.to_string()).collect();
    names.join(separator)
}
