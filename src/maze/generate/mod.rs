//! Makes mazes: `carve` spans the ground with a tree, `level` or `tune` sets how hard it is, and
//! `braid` and `arcade` add loops. `generator` runs them in that order, and `puzzle` makes mazes to
//! print on any grid.

mod algorithm;
mod arcade;
mod braid;
mod carve;
mod carver;
mod choke_points;
pub(crate) mod ends;
mod error;
mod generator;
pub(crate) mod ground;
pub(crate) mod level;
pub(crate) mod puzzle;
mod tune;

pub use algorithm::Algorithm;
pub(crate) use carver::Step;
pub use error::MazeError;
pub use generator::MazeGenerator;
