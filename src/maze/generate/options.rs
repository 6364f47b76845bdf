//! What a person asks of a maze to print, and the defaults for what they leave out.

use serde::Deserialize;

use super::algorithm::Algorithm;
use super::difficulty::Difficulty;
use super::ends::End;
use super::puzzle_error::PuzzleError;
use super::reveal;
use crate::grid::{Shape, parsed_size};
use crate::level::Level;
use crate::maze::icons::Icons;
use crate::maze::tiling::Tiling;
use crate::picture::Length;
use crate::text::{parsed, parsed_option};

/// The most columns or rows of a puzzle.
pub(crate) const MAX_SIDE: usize = 2000;
/// The most blocks along a hidden picture by default. More would be too small to colour in on A4.
const MAX_PICTURE_SIDE: usize = 32;
/// The default side of an arcade board, which has no level to choose one.
const ARCADE_SIDE: usize = 20;
/// The default longer side of an arcade board in a shape. It then has about as many cells.
const ARCADE_SHAPE_SIDE: usize = 25;

/// What a person asks of a puzzle. The default is a square maze of level 3.
///
/// Its keys are the flags of `tool maze generate`, with their values as they are typed.
///
/// ```
/// use tool::{Generate, Level, Shape, maze};
///
/// let mut options = maze::Options::default();
/// (options.level, options.shape) = (Some(Level::Two), Shape::named("heart"));
/// options.grid = maze::Tiling::Hex;
/// assert!(options.generate(&7.into())?.svg(false).is_some());
/// # Ok::<(), maze::PuzzleError>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// The columns and the rows. For a round maze, both are its number of rings. Without a size,
    /// the level chooses one.
    #[serde(deserialize_with = "parsed_size")]
    pub size: Option<(usize, usize)>,
    /// The shape of the cells.
    #[serde(deserialize_with = "parsed")]
    pub grid: Tiling,
    /// The outline. Without one, the maze is a rectangle. Serde skips it, since it may come from a
    /// file.
    #[serde(skip)]
    pub shape: Option<Shape>,
    /// A picture to hide: the path of a rectangular maze then fills this shape. Serde skips it too.
    #[serde(skip)]
    pub reveal: Option<Shape>,
    /// How hard the maze is. Without one, it is 3, except that an arcade board has no level.
    #[serde(deserialize_with = "parsed_option")]
    pub level: Option<Level>,
    /// How the corridors are carved. Without one, the level chooses.
    #[serde(deserialize_with = "parsed_option")]
    pub algorithm: Option<Algorithm>,
    /// Asks for an arcade board in place of a perfect maze.
    pub arcade: bool,
    /// Where the path starts.
    #[serde(deserialize_with = "parsed_option")]
    pub entry: Option<End>,
    /// Where the path ends.
    #[serde(deserialize_with = "parsed_option")]
    pub exit: Option<End>,
    /// What is drawn at the two ends in place of arrows.
    #[serde(deserialize_with = "parsed_option")]
    pub icons: Option<Icons>,
    /// How thick the walls are drawn. Without it, they are in proportion to the cells.
    #[serde(deserialize_with = "parsed_option")]
    pub wall: Option<Length>,
}

impl Options {
    /// The level in effect. Only an arcade board has none.
    pub(super) fn level(&self) -> Option<Level> {
        (!self.arcade).then(|| self.level.unwrap_or(Level::Three))
    }

    /// Refuses options that contradict each other, whatever the size.
    pub(super) fn check_conflicts(&self) -> Result<(), PuzzleError> {
        let first_given = |keys: &[(&'static str, bool)]| {
            keys.iter()
                .find_map(|&(key, is_given)| is_given.then_some(key))
        };
        let grid = ("grid", self.grid != Tiling::Square);
        if self.arcade
            && let Some(key) = first_given(&[grid, ("level", self.level.is_some())])
        {
            return Err(PuzzleError::ArcadeWith { key });
        }
        let set_by_picture = [
            grid,
            ("shape", self.shape.is_some()),
            ("arcade", self.arcade),
            ("algorithm", self.algorithm.is_some()),
            ("entry", self.entry.is_some()),
            ("exit", self.exit.is_some()),
        ];
        if self.reveal.is_some()
            && let Some(key) = first_given(&set_by_picture)
        {
            return Err(PuzzleError::RevealWith { key });
        }
        if self.grid == Tiling::Round && self.shape.is_some() {
            return Err(PuzzleError::RoundShape);
        }
        Ok(())
    }

    /// The size that was given, or else the level's.
    pub(super) fn size(&self) -> (usize, usize) {
        self.size.unwrap_or_else(|| self.usual_size())
    }

    /// The size that suits the level, the grid and the shape.
    pub(crate) fn usual_size(&self) -> (usize, usize) {
        let difficulty = self.level().map(Difficulty::of);
        match (difficulty, &self.reveal, &self.shape) {
            (Some(level), Some(picture), _) => reveal::size_for(
                picture,
                side_for(picture, level.picture_side).min(MAX_PICTURE_SIDE),
            ),
            (Some(level), ..) if self.grid == Tiling::Round => (level.rings, level.rings),
            (.., Some(shape)) => {
                let side = self.columns(difficulty.map_or(ARCADE_SHAPE_SIDE, |it| it.shape_side));
                shape
                    .own_size()
                    .unwrap_or(shape.size_for(side_for(shape, side)))
            }
            (.., None) => {
                let side = self.columns(difficulty.map_or(ARCADE_SIDE, |it| it.side));
                (side, self.rows(side))
            }
        }
    }

    /// The columns on this grid that are as hard to solve as so many `squares`.
    fn columns(&self, squares: usize) -> usize {
        match self.grid {
            // A column holds two triangles in each row, so fewer columns give as many cells.
            Tiling::Triangle => (3 * squares).div_ceil(4),
            _ => squares,
        }
    }

    /// The rows on this grid that are as high as so many `columns` are wide.
    pub(super) fn rows(&self, columns: usize) -> usize {
        match self.grid {
            // A row of hexagons or of triangles is about 13/15 as high as a column is wide.
            Tiling::Hex | Tiling::Triangle => (columns * 15 + 6) / 13,
            _ => columns,
        }
    }

    /// Whether the entry or the exit is given as a column and a row, which hold at one size only.
    pub(crate) fn has_cell_ends(&self) -> bool {
        [self.entry, self.exit]
            .iter()
            .any(|end| matches!(end, Some(End::At(_))))
    }
}

/// The longer side for `shape`, at a level whose plain shapes have this `side`.
///
/// A plain shape fills about 60% of its square. A slim drawing such as a rocket fills far less, so it
/// is enlarged, by up to a half, to get about as many cells.
fn side_for(shape: &Shape, side: usize) -> usize {
    const SAMPLE_SIDE: usize = 20;
    const USUAL_CELLS: usize = SAMPLE_SIDE * SAMPLE_SIDE * 60 / 100;
    let sample = shape
        .drawing()
        .and_then(|_| shape.mask(shape.size_for(SAMPLE_SIDE)).ok());
    let cells = sample.map_or(USUAL_CELLS, |mask| mask.count());
    (side * side * USUAL_CELLS / cells)
        .isqrt()
        .clamp(side, side * 3 / 2)
}
