//! Makes mazes.
//!
//! A [`MazeGenerator`] makes a square maze in steps. `carve` joins all the cells into a tree, `tune`
//! changes that tree to suit a level, and `braid` and `arcade` add loops. `reveal` carves a tree
//! whose path is a picture.
//!
//! A puzzle to print can have any grid. It starts as `options`, for which `cells` lays out a mesh
//! and `ends` picks the entry and the exit. `maker` then runs the steps above for each seed, with
//! `weave` adding the crossings of a woven maze.

mod algorithm;
mod arcade;
mod braid;
mod carve;
mod carver;
mod cells;
mod choke_points;
mod difficulty;
pub(crate) mod ends;
mod error;
mod generator;
pub(crate) mod ground;
mod maker;
pub(crate) mod options;
pub(crate) mod puzzle_error;
mod reveal;
mod tune;
mod union_find;
mod weave;

pub use algorithm::Algorithm;
pub(crate) use carver::Step;
pub use error::MazeError;
pub use generator::MazeGenerator;
