//! Points, directions, grids and their shapes, shared by the three puzzles.

mod cells;
mod figure;
mod mask;
mod point;
mod shape;

pub(crate) use cells::Grid;
pub(crate) use mask::Mask;
pub use point::{Direction, Point};
pub(crate) use point::{parse_size, parsed_size};
pub use shape::{Shape, ShapeError};

#[cfg(test)]
mod tests;
