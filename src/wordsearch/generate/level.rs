//! How hard a puzzle is.

use std::str::FromStr;

use crate::grid::Direction;

/// The directions in which a puzzle's words run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Right and down.
    Easy,
    /// Right, down, and the two diagonals that go right.
    Medium,
    /// All eight.
    #[default]
    Hard,
}

impl Level {
    /// The directions that this level allows.
    pub(super) fn directions(self) -> &'static [Direction] {
        use Direction::{East, NorthEast, South, SouthEast};
        match self {
            Self::Easy => &[East, South],
            Self::Medium => &[East, South, SouthEast, NorthEast],
            Self::Hard => &Direction::ALL,
        }
    }
}

impl FromStr for Level {
    type Err = &'static str;

    /// Reads `easy`, `medium` or `hard`, in any case.
    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_ascii_lowercase().as_str() {
            "easy" => Ok(Self::Easy),
            "medium" => Ok(Self::Medium),
            "hard" => Ok(Self::Hard),
            _ => Err("the level is easy, medium or hard"),
        }
    }
}
