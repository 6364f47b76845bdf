//! Why the options of a maze to print make no maze.

use serde::Serialize;

use crate::grid::ShapeError;
use crate::maze::walls::OutOfMemory;

/// Why a puzzle cannot be made.
///
/// ```
/// let mut options = tool::maze::Options::default();
/// options.size = Some((0, 5));
/// assert!(matches!(options.validate(), Err(tool::maze::PuzzleError::BadSize { .. })));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each message explains its fields")]
#[non_exhaustive]
pub enum PuzzleError {
    #[error("a {width}x{height} maze is out of range; make each side from 1 to {most} cells")]
    BadSize {
        width: usize,
        height: usize,
        most: usize,
    },
    #[error("at {width}x{height} the maze has one cell, and needs an entry and an exit; {}", advice(*.would_do))]
    SingleCell {
        width: usize,
        height: usize,
        would_do: Option<(usize, usize)>,
    },
    #[error("at {width}x{height} the board has no room for two loops; {}", advice(*.would_do))]
    NoRoomForLoops {
        width: usize,
        height: usize,
        would_do: Option<(usize, usize)>,
    },
    #[error("the size of a round maze is its rings; give one number from 1 to {most}")]
    BadRings { most: usize },
    #[error("a round maze takes no shape; leave the shape out, or choose another grid")]
    RoundShape,
    #[error(
        "an arcade board has square cells and no level; leave out the {key}, or do without arcade"
    )]
    ArcadeWith { key: &'static str },
    #[error(
        "a hidden picture sets its maze's outline, corridors and ends; leave out the {key}, or do without reveal"
    )]
    RevealWith { key: &'static str },
    #[error("a hidden picture needs a larger maze; make each side of the size {min_side} or more")]
    NoRoomForPicture { min_side: usize },
    #[error(
        "a round maze has no columns and rows; name a place for its {key}, such as top or centre"
    )]
    RoundCell { key: &'static str },
    #[error("the {key} {x},{y} is no cell of the maze; the nearest is {},{}", nearest[0], nearest[1])]
    NoSuchCell {
        key: &'static str,
        x: usize,
        y: usize,
        nearest: [usize; 2],
    },
    #[error("the entry and the exit are the same cell; move one of them")]
    SameEnds,
    #[error("{OutOfMemory}; choose a smaller size")]
    OutOfMemory,
    #[error(transparent)]
    #[serde(untagged)]
    Shape(#[from] ShapeError),
}

impl From<OutOfMemory> for PuzzleError {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// What to change, given a size that would do.
fn advice(would_do: Option<(usize, usize)>) -> String {
    would_do.map_or(
        "draw the shape with thicker lines".to_owned(),
        |(width, height)| format!("the size {width}x{height} would do"),
    )
}
