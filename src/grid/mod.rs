//! Points, directions, grids and their shapes, shared by the three puzzles.

mod cells;
mod figure;
mod mask;
mod point;
mod shape;

pub(crate) use cells::Grid;
pub(crate) use mask::Mask;
#[cfg(feature = "cli")]
pub(crate) use point::parse_size;
pub(crate) use point::parsed_size;
pub use point::{Direction, Point};
pub use shape::{Shape, ShapeError};

#[cfg(test)]
mod tests;
