//! Rastros: the rules, saved games, and an exact solver.

mod board;
pub(crate) mod engine;
mod position;

pub use board::{Board, BoardError, Cell, Player};
pub use engine::{Budget, Engine};
pub use position::{Ending, MoveError, Outcome, Position};
