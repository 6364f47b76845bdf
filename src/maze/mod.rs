//! Mazes: perfect ones and Pac-Man boards with a 42 in the middle, and puzzles to print.
//!
//! [`MazeGenerator`] makes a [`Maze`] by the school's rules, and [`check_file`] checks any
//! program's. [`Options`] make a [`Puzzle`] of any level, grid and shape.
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

pub(crate) mod check;
pub(crate) mod draw;
mod effort;
pub(crate) mod floor_plan;
pub(crate) mod generate;
#[cfg(feature = "cli")]
pub(crate) mod grade;
pub(crate) mod icons;
pub(crate) mod marked;
#[expect(clippy::module_inception, reason = "the file is named for its type")]
mod maze;
mod mesh;
mod number;
mod passages;
pub(crate) mod puzzle;
pub(crate) mod read;
pub(crate) mod session;
pub(crate) mod side;
mod solve;
mod story;
#[cfg(feature = "cli")]
pub(crate) mod tiled;
pub(crate) mod tiling;
mod walls;
pub(crate) mod write;

pub use check::{CheckReport, Criteria, check_file};
pub use generate::ends::End;
pub use generate::options::Options;
pub use generate::puzzle_error::PuzzleError;
pub use generate::{Algorithm, MazeError, MazeGenerator};
pub use icons::{Icon, Icons, IconsError};
pub use maze::Maze;
pub use puzzle::{Graph, Puzzle};
pub use read::hex::{MazeFile, MazeFileError};
pub use tiling::Tiling;

#[cfg(test)]
mod tests;
