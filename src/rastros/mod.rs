//! Rastros: the rules, saved games, and an exact solver.

mod board;
pub(crate) mod command;
pub(crate) mod engine;
pub(crate) mod game;
pub(crate) mod level;
mod position;
pub(crate) mod referee;
pub(crate) mod review;
#[cfg(test)]
mod samples;
pub(crate) mod save;
pub(crate) mod timeline;
pub(crate) mod tournament;

pub use board::{Board, BoardError, Cell, Player};
pub use engine::{Analysis, Budget, Engine, Verdict};
pub use game::Game;
pub use position::{Ending, MoveError, Outcome, Position};
pub use save::SaveError;
