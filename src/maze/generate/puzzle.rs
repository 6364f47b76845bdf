//! Mazes for a puzzle book: no 42, any grid and shape, and a level.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::algorithm::Algorithm;
use super::braid::MIN_LOOPS;
use super::carver::Carver;
use super::ends::{self, End};
use super::generator::MazeGenerator;
use super::ground::Ground;
use super::tune::{DIFFICULTIES, Difficulty, Tuning};
use super::{carve, level};
use crate::grid::{Mask, Point, Shape, ShapeError, parsed_size};
use crate::level::Level;
use crate::maze::effort::Tree;
use crate::maze::icons::Icons;
use crate::maze::maze::Maze;
use crate::maze::mesh::{Mesh, Passages, Tiling};
use crate::maze::puzzle::Puzzle;
use crate::maze::session::Session;
use crate::maze::walls::{CellIndex, OutOfMemory};
use crate::picture::Length;
use crate::random::Seed;
use crate::series::Generate;
use crate::text::{parsed, parsed_option};

/// The longest side of a puzzle.
pub(crate) const MAX_SIDE: usize = 2000;
/// The most rings of a round puzzle, which is then as wide as the largest square one.
const MAX_RINGS: usize = MAX_SIDE / 2;
/// The default side of a rectangle at a named level.
const USUAL_SIDE: usize = 20;
/// The default longer side of a shape there. It then has about as many cells.
const USUAL_SHAPE_SIDE: usize = 25;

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

/// What a person asks of a puzzle. The default is a medium maze of 20 by 20.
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
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// The width and the height, or twice the same number of rings. Without it, the level chooses.
    #[serde(deserialize_with = "parsed_size")]
    pub size: Option<(usize, usize)>,
    /// The shape of the cells.
    #[serde(deserialize_with = "parsed")]
    pub grid: Tiling,
    /// Without one, the maze is a rectangle. It may come from a file, so it is no key.
    #[serde(skip)]
    pub shape: Option<Shape>,
    /// Without one, the way is left as it is carved. On other grids than the square one, `easy`,
    /// `medium` and `hard` are 2, 3 and 4.
    #[serde(deserialize_with = "parsed_option")]
    pub level: Option<Level>,
    /// Without one, the level chooses.
    #[serde(deserialize_with = "parsed_option")]
    pub algorithm: Option<Algorithm>,
    /// Asks for an arcade board in place of a perfect maze. It has no level.
    pub arcade: bool,
    /// Where the way starts.
    #[serde(deserialize_with = "parsed_option")]
    pub entry: Option<End>,
    /// Where it ends.
    #[serde(deserialize_with = "parsed_option")]
    pub exit: Option<End>,
    /// What is drawn at the two ends in place of arrows.
    #[serde(deserialize_with = "parsed_option")]
    pub icons: Option<Icons>,
    /// How thick the walls are drawn. Without it, they are in proportion to the cells.
    #[serde(deserialize_with = "parsed_option")]
    pub wall: Option<Length>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            size: None,
            grid: Tiling::Square,
            shape: None,
            level: Some(Level::Medium),
            algorithm: None,
            arcade: false,
            entry: None,
            exit: None,
            icons: None,
            wall: None,
        }
    }
}

/// Fails unless there is room for a mesh of so many `cells`, whose many tables abort without it.
fn check_memory(cells: usize) -> Result<(), OutOfMemory> {
    /// The peak that a level 5 maze was measured to take, rounded up.
    const BYTES_A_CELL: usize = 128;
    Ok(Vec::<[u8; BYTES_A_CELL]>::new().try_reserve_exact(cells)?)
}

impl Generate for Options {
    type Puzzle = Puzzle;
    type Error = PuzzleError;

    fn at_level(
        &self,
        level: Option<Level>,
    ) -> Result<impl Fn(&Seed) -> Result<Puzzle, PuzzleError>, PuzzleError> {
        let level = level.or(self.level);
        let maker = Self {
            level,
            ..self.clone()
        }
        .maker()?;
        Ok(move |seed: &Seed| maker.generate(seed))
    }
}

impl Options {
    /// Checks the options without making a maze.
    ///
    /// # Errors
    /// When they conflict, or no maze of this shape fits the size.
    pub fn validate(&self) -> Result<(), PuzzleError> {
        self.maker().map(drop)
    }

    /// Valid settings, which lack only a seed. One serves all the puzzles of a level.
    #[doc(hidden)]
    pub fn maker(&self) -> Result<PuzzleMaker, PuzzleError> {
        let level = match (self.grid, self.level) {
            (Tiling::Square, Some(level)) if self.arcade && level.number().is_some() => {
                return Err(PuzzleError::ArcadeWith { key: "level" });
            }
            (Tiling::Square, level) => level.filter(|_| !self.arcade),
            _ if self.arcade => return Err(PuzzleError::ArcadeWith { key: "grid" }),
            (_, Some(Level::Easy)) => Some(Level::Two),
            (_, Some(Level::Medium)) => Some(Level::Three),
            (_, Some(Level::Hard)) => Some(Level::Four),
            (_, level) => level,
        };
        let difficulty =
            (level.and_then(Level::number)).map(|number| &DIFFICULTIES[usize::from(number) - 1]);
        let mut size = self.size.unwrap_or_else(|| self.usual_size(difficulty));
        let mesh = match self.checked_mesh(size) {
            Err(PuzzleError::Shape(ShapeError::FallsApart {
                would_do: Some(larger),
                ..
            })) if self.size.is_none() && difficulty.is_some() => {
                size = larger;
                self.checked_mesh(size)
            }
            mesh => mesh,
        };
        let mesh = Arc::new(mesh?);
        let [entry, exit] = [("entry", self.entry), ("exit", self.exit)]
            .map(|(key, end)| end.map(|end| locate(&mesh, key, end)).transpose());
        let mut ends = match [entry?, exit?] {
            // Nothing lies above the first cell or below the last, so both are on the outline.
            [None, None] if difficulty.is_none() => [CellIndex(0), CellIndex(mesh.outside().0 - 1)],
            given => ends::complete(&mesh, given),
        };
        if ends[0] == ends[1] {
            return Err(PuzzleError::SameEnds);
        }
        let own = difficulty
            .map(|each| each.algorithm)
            .or(level.map(Level::algorithm));
        let mut generator = MazeGenerator::new(size.0, size.1)
            .algorithm(self.algorithm.or(own).unwrap_or_default());
        (generator.perfect, generator.arcade) = (!self.arcade, self.arcade);
        generator.tuning = difficulty.map(|each| Tuning::new(each, mesh.clone(), ends, size));
        generator.ground = self.ground(size)?;
        if let (Some(level), None) = (level, difficulty) {
            let may_move = self.entry.is_none() && self.exit.is_none();
            generator.length = Some(level::aim(level, &mesh, &mut ends, may_move));
        }
        [generator.entry, generator.exit] = ends.map(|end| mesh.point(end));
        Ok(PuzzleMaker {
            mesh,
            ends,
            generator,
            level,
            icons: self.icons.clone(),
            wall: self.wall,
        })
    }

    /// The size if none is given.
    fn usual_size(&self, difficulty: Option<&Difficulty>) -> (usize, usize) {
        let side = match (self.grid, &self.shape) {
            (Tiling::Round, _) => difficulty.map_or(USUAL_SIDE / 2, |each| each.rings),
            (_, None) => difficulty.map_or(USUAL_SIDE, |each| each.side),
            (_, Some(_)) => difficulty.map_or(USUAL_SHAPE_SIDE, |each| each.shape_side),
        };
        // Two triangles stand for each square, but have fewer turnings.
        let quarters = if self.grid == Tiling::Triangle { 3 } else { 4 };
        let side = (side * quarters).div_ceil(4);

        match (self.grid, &self.shape) {
            (_, Some(shape)) => shape.own_size().unwrap_or(shape.size_for(side)),
            (Tiling::Hex | Tiling::Triangle, None) => (side, low_rows(side)),
            _ => (side, side),
        }
    }

    /// The cells of the maze at `size`, if they are enough.
    fn checked_mesh(&self, size: (usize, usize)) -> Result<Mesh, PuzzleError> {
        let ((width, height), most) = (size, MAX_SIDE);
        match self.grid {
            Tiling::Round if self.shape.is_some() => return Err(PuzzleError::RoundShape),
            Tiling::Round if width == height && (1..=MAX_RINGS).contains(&width) => {
                check_memory(3 * width * width)?;
                return Ok(Mesh::round(width));
            }
            Tiling::Round => return Err(PuzzleError::BadRings { most: MAX_RINGS }),
            _ if width.min(height) == 0 || width.max(height) > most => {
                return Err(PuzzleError::BadSize {
                    width,
                    height,
                    most,
                });
            }
            Tiling::Triangle => check_memory(2 * width * height)?,
            _ => check_memory(width * height)?,
        }
        let is_enough = |mesh: &Mesh, size| {
            let has_loops = |ground: Ground| ground.room_for_loops(size) >= MIN_LOOPS;
            mesh.len() > 1 && (!self.arcade || self.ground(size).is_ok_and(has_loops))
        };
        let cells = match self.mesh(size)? {
            Some(mesh) if is_enough(&mesh, size) => return Ok(mesh),
            mesh => mesh.map(|mesh| mesh.len()),
        };
        let larger = [1, 2, 4, 8].map(|more| (width + more, height + more));
        let mut larger = larger.into_iter().chain([(3 * width, 3 * height)]);
        let would_do = larger.find(|&size| {
            size.0.max(size.1) <= most
                && self
                    .mesh(size)
                    .ok()
                    .flatten()
                    .is_some_and(|mesh| is_enough(&mesh, size))
        });
        Err(match cells {
            None => ShapeError::FallsApart { size, would_do }.into(),
            Some(1) => PuzzleError::SingleCell {
                width,
                height,
                would_do,
            },
            Some(_) => PuzzleError::NoRoomForLoops {
                width,
                height,
                would_do,
            },
        })
    }

    /// The ground of a square maze at `size`.
    fn ground(&self, size: (usize, usize)) -> Result<Ground, ShapeError> {
        let mask = self.shape.as_ref().map(|shape| shape.mask(size));
        Ok(mask.transpose()?.map_or(Ground::Plain, Ground::Shape))
    }

    /// The squares, hexagons or triangles at `size`, unless the shape falls apart on that grid.
    fn mesh(&self, size @ (width, height): (usize, usize)) -> Result<Option<Mesh>, ShapeError> {
        let Some(shape) = &self.shape else {
            // An odd number of triangles makes both ends of a row alike.
            let width = if self.grid == Tiling::Triangle {
                (2 * width - 1).max(2)
            } else {
                width
            };
            return Ok(Some(Mesh::new(
                self.grid,
                &Mask::from_fn((width, height), |_| true),
            )));
        };
        let squares = shape.mask(size)?;
        // A picture is sampled at every half cell, where the odd rows have their middles.
        let halves = || shape.mask((2 * width + 1, low_rows(height))).ok();
        let mask = match (self.grid, shape.own_size()) {
            (Tiling::Square, _) | (Tiling::Hex, Some(_)) => {
                return Ok(Some(Mesh::new(self.grid, &squares)));
            }
            (Tiling::Hex, None) => halves().map(|halves| {
                Mask::from_fn((width + 1, halves.size().1), |Point { x, y }| {
                    halves.contains(Point::new(2 * x + y % 2, y))
                })
            }),
            (_, Some(_)) => Some(Mask::from_fn((2 * width, height), |Point { x, y }| {
                squares.contains(Point::new(x / 2, y))
            })),
            (_, None) => halves(),
        };
        Ok(mask.and_then(|mask| Mesh::in_one_piece(self.grid, &mask)))
    }

    /// The settings of such a maze on the square grid, for whoever wants a plain [`Maze`].
    ///
    /// # Errors
    /// As [`Self::validate`].
    pub fn generator(&self) -> Result<MazeGenerator, PuzzleError> {
        let square = Self {
            grid: Tiling::Square,
            ..self.clone()
        };
        Ok(square.maker()?.generator)
    }
}

/// The rows of hexagons or triangles that are as high as so many `squares`.
fn low_rows(squares: usize) -> usize {
    (squares * 15 + 6) / 13
}

/// The cell of `mesh` that the option `key` asks for.
fn locate(mesh: &Mesh, key: &'static str, end: End) -> Result<CellIndex, PuzzleError> {
    let cell = end.nearest(mesh);
    let nearest = mesh.point(cell);
    match end {
        End::At(_) if mesh.tiling == Tiling::Round => Err(PuzzleError::RoundCell { key }),
        End::At(point @ Point { x, y }) if point != nearest => Err(PuzzleError::NoSuchCell {
            key,
            x,
            y,
            nearest: [nearest.x, nearest.y],
        }),
        _ => Ok(cell),
    }
}

/// Makes puzzles from valid [`Options`].
#[derive(Clone, Debug)]
pub struct PuzzleMaker {
    /// The cells.
    mesh: Arc<Mesh>,
    /// The entry and the exit.
    ends: [CellIndex; 2],
    /// Makes a square maze. The other grids take only its algorithm and its tuning.
    generator: MazeGenerator,
    /// The level in effect.
    level: Option<Level>,
    /// As in the options.
    icons: Option<Icons>,
    /// As in the options.
    wall: Option<Length>,
}

impl PuzzleMaker {
    /// The number of cells in each puzzle.
    #[must_use]
    pub fn cells(&self) -> usize {
        self.mesh.len()
    }

    /// The puzzle of `seed`.
    ///
    /// # Errors
    /// When the memory for it cannot be had.
    pub fn generate(&self, seed: &Seed) -> Result<Puzzle, PuzzleError> {
        let (mesh, mut square) = (self.mesh.clone(), None::<Maze>);
        let passages = if mesh.tiling == Tiling::Square {
            let mut generator = self.generator.clone();
            generator.seed = Some(seed.clone());
            let maze = square.insert(generator.generate().or(Err(OutOfMemory))?);
            Passages::of(mesh, &maze.plan.walls)
        } else {
            let mut carver = Carver::new(Passages::closed(mesh), seed, |_| {});
            carver.is_shaped = true;
            carve::spanning_tree(&mut carver, self.generator.algorithm)?;
            if let Some(tuning) = &self.generator.tuning {
                tuning.tune(&mut carver.walls, &mut carver.random);
            }
            carver.walls
        };
        let way = match &square {
            // Among an arcade board's shortest ways, it is the one in its file.
            Some(maze) => {
                let mut way = vec![self.ends[0]];
                for &side in &maze.plan.path {
                    way.push(self.mesh.neighbours(way[way.len() - 1])[side as usize]);
                }
                way
            }
            None => Tree::of(&self.mesh, &passages, self.ends).way,
        };
        Ok(Puzzle {
            passages,
            way,
            level: self.level,
            square,
            icons: self.icons.clone(),
            wall: self.wall,
        })
    }

    /// A session that shows one of its puzzles, if their cells are squares.
    #[must_use]
    pub fn session(&self, puzzle: &Puzzle) -> Option<Session> {
        Some(Session::new(self.generator.clone(), puzzle.maze()?.clone()))
    }
}
