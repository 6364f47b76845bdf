//! Points, directions, grids and their shapes, shared by the three puzzles.

mod cells;
mod figure;
mod mask;
mod point;
mod shape;

pub(crate) use cells::Grid;
pub use figure::Figure;
pub use mask::Mask;
pub(crate) use point::parsed_size;
pub use point::{Direction, Point, parse_size};
pub use shape::{Shape, ShapeError};

#[cfg(test)]
mod tests;
