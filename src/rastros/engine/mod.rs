//! Chooses moves and proves who wins.

mod bits;
mod budget;
pub(crate) mod minimax;

pub use budget::Budget;

use super::{Cell, Position};

/// The solver, with the table of what it has proved so far.
#[derive(Debug, Default)]
pub struct Engine {}

impl Engine {
    /// An engine that has searched nothing yet.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// The best move that can be found within `budget`, or `None` in a finished game.
    pub fn best_move(&mut self, position: &Position, budget: &mut Budget<'_>) -> Option<Cell> {
        let moves: Vec<Cell> = position.legal_moves().collect();
        minimax::deepen(position, &moves, budget).first().copied()
    }
}
