//! Makes mazes: `carve` spans the ground with a tree, `level` sets the length of its path, and
//! `braid` and `arcade` add loops. `generator` runs them in that order.

mod algorithm;
mod arcade;
mod braid;
mod carve;
mod carver;
mod choke_points;
mod error;
mod generator;
pub(crate) mod ground;
pub(crate) mod level;
pub(crate) mod puzzle;

pub use algorithm::Algorithm;
pub(crate) use carver::Step;
pub use error::MazeError;
pub use generator::MazeGenerator;
