//! Rastros: the rules, saved games, an exact solver, problems to print, and a checker of proofs.

mod bitboard;
mod board;
mod budget;
#[cfg(feature = "cli")]
pub(crate) mod command;
mod draw;
mod forced;
pub(crate) mod game;
pub(crate) mod generate;
#[cfg(feature = "cli")]
pub(crate) mod grade;
mod level;
pub(crate) mod messages;
mod minimax;
mod position;
#[cfg(feature = "cli")]
pub(crate) mod referee;
pub(crate) mod report;
mod review;
#[cfg(test)]
#[path = "../../tests/rastros/samples.rs"]
mod samples;
pub(crate) mod save;
pub(crate) mod session;
pub(crate) mod solver;
pub mod verify;

pub use board::{Board, BoardError, Cell, Player};
pub use budget::Budget;
pub use game::Game;
pub use generate::{Options, Problem, ProblemError, WinIn};
pub use level::{Level, LevelError};
pub use position::{Ending, MoveError, Outcome, Position};
pub use review::{Judgement, Review, ReviewedMove};
pub use save::SaveError;
pub use solver::{Analysis, Engine, Verdict};
