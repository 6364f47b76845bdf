//! What each of the five levels asks of a maze.

use super::algorithm::Algorithm;
use crate::level::Level;

/// The default sizes of one level, and the aims that its mazes are tuned to.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Difficulty {
    /// The default side of a rectangle.
    pub(super) side: usize,
    /// The default longer side of a shape, which then has about as many cells as the rectangle.
    pub(super) shape_side: usize,
    /// The default rings of a round maze, which also give about as many cells.
    pub(super) rings: usize,
    /// The default longer side of a hidden picture, in blocks of 2x2 cells.
    pub(super) picture_side: usize,
    /// The default algorithm. Long corridors suit a small child, and many forks everybody else.
    pub(super) algorithm: Algorithm,
    /// The path's length, in percent of the length that it would have without walls.
    pub(super) detour: u64,
    /// The percent of the cells that the path covers at least.
    pub(super) cover: u64,
    /// The percent of the maze's districts that the path enters at least. This keeps it from
    /// staying on one side, or following the outline.
    pub(super) spread: u64,
    /// The percent of the cells that the model solver enters in vain, from either end.
    pub(super) effort: u64,
    /// How many forks lead into a deep branch at least, in percent of the maze's side.
    pub(super) forks: u64,
}

/// Levels 1 to 5. By default, each has two to three times the cells of the one before.
#[rustfmt::skip]
const DIFFICULTIES: [Difficulty; 5] = [
    Difficulty { side: 6, shape_side: 10, rings: 3, picture_side: 13, algorithm: Algorithm::Backtracker, detour: 130, cover: 0, spread: 0, effort: 0, forks: 20 },
    Difficulty { side: 10, shape_side: 14, rings: 5, picture_side: 16, algorithm: Algorithm::Backtracker, detour: 165, cover: 4, spread: 40, effort: 7, forks: 30 },
    Difficulty { side: 16, shape_side: 20, rings: 8, picture_side: 20, algorithm: Algorithm::GrowingTree, detour: 200, cover: 8, spread: 50, effort: 15, forks: 40 },
    Difficulty { side: 24, shape_side: 30, rings: 13, picture_side: 24, algorithm: Algorithm::GrowingTree, detour: 250, cover: 12, spread: 60, effort: 25, forks: 50 },
    Difficulty { side: 36, shape_side: 44, rings: 19, picture_side: 29, algorithm: Algorithm::GrowingTree, detour: 300, cover: 18, spread: 70, effort: 40, forks: 70 },
];

impl Difficulty {
    /// What `level` asks for.
    pub(super) fn of(level: Level) -> &'static Self {
        &DIFFICULTIES[level.index()]
    }
}
