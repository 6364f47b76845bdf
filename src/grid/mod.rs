//! Points, directions, grids and their shapes, shared by the three puzzles.

mod cells;
mod error;
mod figure;
mod mask;
mod point;
mod read;
mod rim;
mod shape;
mod silhouette;

pub(crate) use cells::Grid;
pub use error::ShapeError;
pub(crate) use mask::Mask;
#[cfg(feature = "cli")]
pub(crate) use point::parse_size;
pub(crate) use point::parsed_size;
pub use point::{Direction, Point};
pub use shape::Shape;

#[cfg(test)]
mod tests;
