//! Why a maze cannot be made.

use super::algorithm::Algorithm;
use crate::grid::Point;
use crate::maze::walls::{MAX_CELLS, OutOfMemory};
use crate::text::quote;

/// Why a maze cannot be made. Each message names the config key, and says what to change.
///
/// ```
/// use tool::maze::{MazeError, MazeGenerator};
/// assert!(matches!(MazeGenerator::new(1, 1).generate(), Err(MazeError::SingleCell)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeError {
    /// A width or a height that is not a positive whole number within the limit.
    #[error("{key} must be a whole number from 1 to {MAX_CELLS}, not {}", quote(.text))]
    BadSize {
        /// `WIDTH` or `HEIGHT`.
        key: &'static str,
        /// What was given.
        text: String,
    },
    /// An entry or an exit that is not a pair of whole numbers from 0.
    #[error("{key} must be x,y: two whole numbers from 0, such as 0,0, not {}", quote(.text))]
    BadCoordinates {
        /// `ENTRY` or `EXIT`.
        key: &'static str,
        /// What was given.
        text: String,
    },
    /// A choice of mode that is neither true nor false.
    #[error("PERFECT must be True or False, not {}", quote(.0))]
    BadMode(String),
    /// A name that no algorithm has.
    #[error("ALGORITHM must be one of {}, not {}", Algorithm::listed(), quote(.0))]
    UnknownAlgorithm(String),
    /// More than 200 million cells.
    #[error("{width}x{height} is more than {} million cells; lower WIDTH or HEIGHT", MAX_CELLS / 1_000_000)]
    #[non_exhaustive]
    TooLarge {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
    /// A single cell, which cannot hold both an entry and an exit.
    #[error("a 1x1 maze cannot hold both ENTRY and EXIT; raise WIDTH or HEIGHT")]
    SingleCell,
    /// A Pac-Man board too small for its two loops.
    #[error(
        "a {width}x{height} Pac-Man board has no room for two loops; \
         make WIDTH and HEIGHT at least 3x2 or 2x3, or set PERFECT=True"
    )]
    #[non_exhaustive]
    NoRoomForLoops {
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
    /// An entry or an exit outside the grid.
    #[error(
        "{key} {point} is outside the grid, which runs from 0,0 to {last}; \
         the nearest free cell is {nearest}"
    )]
    #[non_exhaustive]
    Outside {
        /// `ENTRY` or `EXIT`.
        key: &'static str,
        /// The cell asked for.
        point: Point,
        /// The bottom right cell.
        last: Point,
        /// A cell that would do.
        nearest: Point,
    },
    /// An entry or an exit on a closed cell of the 42.
    #[error("{key} {point} is on the 42; the nearest free cell is {nearest}")]
    #[non_exhaustive]
    OnPattern {
        /// `ENTRY` or `EXIT`.
        key: &'static str,
        /// The cell asked for.
        point: Point,
        /// A cell that would do.
        nearest: Point,
    },
    /// The entry and the exit are one cell.
    #[error("ENTRY and EXIT are both {0}; move one of them")]
    SameCell(Point),
    /// The machine refused the memory.
    #[error("{OutOfMemory}; lower WIDTH or HEIGHT")]
    OutOfMemory,
    /// Both a perfect maze and an arcade board were asked for.
    #[error(
        "an arcade board has loops, and a perfect maze has none; set PERFECT=False, or do without arcade"
    )]
    PerfectArcade,
    /// An entry or an exit on a closed cell outside the maze's shape.
    #[error("{key} {point} is outside the shape; the nearest free cell is {nearest}")]
    #[non_exhaustive]
    OffShape {
        /// `ENTRY` or `EXIT`.
        key: &'static str,
        /// The cell asked for.
        point: Point,
        /// A cell that would do.
        nearest: Point,
    },
}

impl std::str::FromStr for Algorithm {
    type Err = MazeError;

    /// Reads a name in any case, with `-`, `_`, a space or nothing between its words.
    fn from_str(text: &str) -> Result<Self, MazeError> {
        let letters = |name: &str| name.replace(['-', '_', ' ', '\''], "").to_lowercase();
        let typed = letters(text);
        Self::ALL
            .iter()
            .find(|each| each.names().iter().any(|name| letters(name) == typed))
            .copied()
            .ok_or_else(|| MazeError::UnknownAlgorithm(text.to_owned()))
    }
}
