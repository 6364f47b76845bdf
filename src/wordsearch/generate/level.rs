//! What each level asks of a word search.

use crate::grid::Direction;
use crate::level::Level;

/// The directions that `level` allows.
pub(super) fn directions(level: Level) -> &'static [Direction] {
    use Direction::{East, NorthEast, South, SouthEast};
    match level {
        Level::Easy => &[East, South],
        Level::Medium => &[East, South, SouthEast, NorthEast],
        _ => &Direction::ALL,
    }
}
