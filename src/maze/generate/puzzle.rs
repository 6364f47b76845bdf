//! Mazes for a puzzle book: no 42, any shape, a level, and both ends on the outline.

use serde::Serialize;

use super::algorithm::Algorithm;
use super::braid::FEWEST_LOOPS;
use super::generator::MazeGenerator;
use super::ground::Ground;
use super::level;
use crate::grid::{Mask, Point, Shape, ShapeError};
use crate::level::Level;
use crate::maze::maze::Maze;
use crate::maze::walls::OutOfMemory;
use crate::random::Seed;

/// The longest side of a puzzle.
pub(crate) const LONGEST_SIDE: usize = 2000;
/// The side of a rectangle whose size is not given.
const USUAL_SIDE: usize = 20;
/// The longer side of a shape whose size is not given. It then has about as many cells.
const USUAL_SHAPE_SIDE: usize = 25;

/// Why a puzzle cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each message explains its fields")]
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

/// What a person asks of a puzzle. The default is a medium maze of 20 by 20.
#[derive(Clone, Debug)]
pub struct PuzzleOptions {
    /// The width and the height.
    pub size: Option<(usize, usize)>,
    /// Without one, the maze is a rectangle.
    pub shape: Option<Shape>,
    /// Without one, the path is left as it is carved, between the far ends.
    pub level: Option<Level>,
    /// Without one, the level chooses.
    pub algorithm: Option<Algorithm>,
    /// Asks for an arcade board in place of a perfect maze. It has no level.
    pub arcade: bool,
}

impl Default for PuzzleOptions {
    fn default() -> Self {
        Self {
            size: None,
            shape: None,
            level: Some(Level::Medium),
            algorithm: None,
            arcade: false,
        }
    }
}

impl PuzzleOptions {
    /// Valid settings, which lack only a seed. One serves a whole booklet.
    ///
    /// # Errors
    /// When no maze of this shape fits the size.
    pub fn generator(&self) -> Result<MazeGenerator, PuzzleError> {
        let of_shape = |shape: &Shape| shape.own_size().unwrap_or(shape.size_for(USUAL_SHAPE_SIDE));
        let size = self.size.or(self.shape.as_ref().map(of_shape));
        let size = size.unwrap_or((USUAL_SIDE, USUAL_SIDE));
        let mask = self.checked_mask(size)?;
        let level = self.level.filter(|_| !self.arcade);
        let algorithm = self
            .algorithm
            .or(level.map(Level::algorithm))
            .unwrap_or_default();

        // Nothing lies above the first cell or below the last, so both are on the outline.
        let mut generator = MazeGenerator::new(size.0, size.1).algorithm(algorithm);
        generator.entry = mask.points().next().unwrap_or(generator.entry);
        generator.exit = mask.points().last().unwrap_or(generator.exit);
        generator.ground = match self.shape {
            Some(_) => Ground::Shape(mask.clone()),
            None => Ground::Plain,
        };
        if let Some(level) = level {
            let walls = generator.blank()?;
            let distances = level::distances(&walls, walls.cell(generator.entry))?;
            let distance = |point: Point| distances[walls.cell(point).index()] as usize;
            let (fewest, most) = level.length(mask.count(), distance(generator.exit));
            if distance(generator.exit) > most {
                // The maze is too narrow for a much longer way, so the easier ones end sooner.
                let outline = mask.outline().into_iter().map(|(point, _)| point);
                let near = outline.filter(|&point| (1..=most).contains(&distance(point)));
                generator.exit = near
                    .max_by_key(|&point| distance(point))
                    .unwrap_or(generator.exit);
            }
            generator.length = Some((fewest, most));
        }
        Ok(generator.perfect(!self.arcade).arcade(self.arcade))
    }

    /// The cells of the maze at `size`, if they are enough.
    fn checked_mask(&self, size: (usize, usize)) -> Result<Mask, PuzzleError> {
        let ((width, height), most) = (size, LONGEST_SIDE);
        if width.min(height) == 0 || width.max(height) > most {
            return Err(PuzzleError::BadSize {
                width,
                height,
                most,
            });
        }
        let mask_at = |size| match &self.shape {
            Some(shape) => shape.mask(size),
            None => Ok(Mask::from_fn(size, |_| true)),
        };
        let is_enough = |mask: &Mask| {
            let loops = || Ground::Shape(mask.clone()).room_for_loops(mask.size());
            mask.count() > 1 && (!self.arcade || loops() >= FEWEST_LOOPS)
        };
        let mask = mask_at(size)?;
        if is_enough(&mask) {
            return Ok(mask);
        }
        let larger = [1, 2, 4, 8].map(|more| (width + more, height + more));
        let mut larger = larger.into_iter().chain([(3 * width, 3 * height)]);
        let would_do = larger.find(|&size| {
            size.0.max(size.1) <= most && mask_at(size).is_ok_and(|mask| is_enough(&mask))
        });
        Err(match mask.count() {
            1 => PuzzleError::SingleCell {
                width,
                height,
                would_do,
            },
            _ => PuzzleError::NoRoomForLoops {
                width,
                height,
                would_do,
            },
        })
    }
}

/// The puzzle of `seed`, from the settings that [`PuzzleOptions::generator`] gave.
///
/// # Errors
/// When the memory for it cannot be had.
pub fn generate_puzzle(generator: &MazeGenerator, seed: &Seed) -> Result<Maze, PuzzleError> {
    let mut generator = generator.clone();
    generator.seed = Some(seed.clone());
    generator.generate().or(Err(PuzzleError::OutOfMemory))
}
