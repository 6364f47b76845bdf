//! Mazes with a 42 in the middle: perfect ones, and Pac-Man boards.
//!
//! ```
//! use tool::Direction;
//! use tool::maze::MazeGenerator;
//!
//! let maze = MazeGenerator::new(20, 15).seed(42).generate()?;
//! assert!(!maze.is_open((0, 0), Direction::North));
//! assert_eq!(maze.walls((6, 5)), Some(15)); // a cell of the 42
//!
//! let path: String = maze.path().map(|step| step.to_string()).collect();
//! assert!(maze.to_hex().ends_with(&format!("\n\n0,0\n19,14\n{path}\n")));
//! # Ok::<(), tool::maze::MazeError>(())
//! ```

mod algorithm;
mod board;
mod braid;
mod carve;
pub(crate) mod check;
pub(crate) mod config;
pub(crate) mod draw;
mod error;
mod generated;
mod generator;
pub(crate) mod hex;
mod number;
pub(crate) mod pattern;
mod replay;
mod side;
mod solve;
mod walls;

pub use algorithm::Algorithm;
pub(crate) use board::Board;
pub use error::MazeError;
pub use generated::Maze;
pub use generator::MazeGenerator;
pub(crate) use replay::Replay;
pub(crate) use side::Side;

/// The most cells that a maze may have.
const MOST_CELLS: usize = 200_000_000;

#[cfg(test)]
mod tests;
