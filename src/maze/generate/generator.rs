//! From settings to a maze.

use super::algorithm::Algorithm;
use super::carver::{Carver, Step};
use super::error::MazeError;
use super::ground::Ground;
use super::reveal::HiddenPicture;
use super::tune::Tuning;
use super::{arcade, braid, carve};
use crate::grid::Point;
use crate::maze::floor_plan::FloorPlan;
use crate::maze::maze::Maze;
use crate::maze::side::Side;
use crate::maze::solve;
#[cfg(feature = "cli")]
use crate::maze::walls::Cells;
use crate::maze::walls::{MAX_CELLS, OutOfMemory, Walls};
use crate::random::{Random, Seed};

/// Holds the settings of a maze, and generates it.
///
/// The same settings and seed give the same maze on every machine.
///
/// ```
/// use tool::maze::{Algorithm, MazeGenerator};
///
/// let generator = MazeGenerator::new(20, 15)
///     .entry((0, 14))
///     .exit((19, 0))
///     .perfect(true)
///     .algorithm(Algorithm::Wilson)
///     .seed("natal");
/// assert_eq!(generator.generate()?, generator.generate()?);
/// # Ok::<(), tool::maze::MazeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct MazeGenerator {
    /// The width and the height.
    pub(crate) size: (usize, usize),
    /// Which cells the maze may use.
    pub(crate) ground: Ground,
    /// What the path is made to be. Without a goal, it is left as the algorithm carved it.
    pub(super) goal: Option<Goal>,
    /// Where the path starts.
    pub(crate) entry: Point,
    /// Where the path ends.
    pub(crate) exit: Point,
    /// Whether the maze has no loop.
    pub(crate) perfect: bool,
    /// Whether a Pac-Man board also has short corridors and no choke point.
    pub(crate) arcade: bool,
    /// How it is carved.
    pub(crate) algorithm: Algorithm,
    /// Without one, each maze gets a fresh seed.
    pub(crate) seed: Option<Seed>,
}

/// What a puzzle asks of its path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// It is as hard to find as a level says.
    Level(Tuning),
    /// It fills a picture.
    Picture(HiddenPicture),
}

impl MazeGenerator {
    /// Settings for a Pac-Man board from the top left cell to the bottom right one, carved by
    /// the backtracker from a fresh seed.
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            size: (width, height),
            ground: Ground::with_pattern((width, height)),
            goal: None,
            entry: Point::new(0, 0),
            exit: Point::new(width.saturating_sub(1), height.saturating_sub(1)),
            perfect: false,
            arcade: false,
            algorithm: Algorithm::default(),
            seed: None,
        }
    }

    /// Settings for more mazes like `plan`.
    #[cfg(feature = "cli")]
    pub(crate) fn like(plan: &FloorPlan) -> Self {
        let walls = &plan.walls;
        let free = walls.cells().filter(|&cell| !walls.is_solid(cell));
        let exits: usize = free.clone().map(|cell| walls.exits(cell).count()).sum();
        let ends = Self::new(walls.size().0, walls.size().1)
            .entry(plan.entry)
            .exit(plan.exit);
        ends.pattern(!plan.is_puzzle)
            .perfect(exits / 2 < free.count())
    }

    /// Starts the path at `(x, y)`.
    pub fn entry(mut self, entry: impl Into<Point>) -> Self {
        self.entry = entry.into();
        self
    }

    /// Ends the path at `(x, y)`.
    pub fn exit(mut self, exit: impl Into<Point>) -> Self {
        self.exit = exit.into();
        self
    }

    /// Asks for a maze without loops, or else for a Pac-Man board: loops, and no dead ends.
    pub fn perfect(mut self, perfect: bool) -> Self {
        self.perfect = perfect;
        self
    }

    /// Asks for an arcade board: a Pac-Man board with short corridors, on which blocking any one
    /// cell cuts nothing off but the pockets of the 2. It cannot also be [perfect](Self::perfect).
    pub fn arcade(mut self, arcade: bool) -> Self {
        self.arcade = arcade;
        self
    }

    /// Draws the 42 where it fits, as by default, or else makes a plain maze.
    pub fn pattern(mut self, pattern: bool) -> Self {
        self.ground = if pattern {
            Ground::with_pattern(self.size)
        } else {
            Ground::Plain
        };
        self
    }

    /// Chooses how the corridors are carved.
    pub fn algorithm(mut self, algorithm: Algorithm) -> Self {
        self.algorithm = algorithm;
        self
    }

    /// Fixes the maze. As in a config, an empty seed or `None` asks for a fresh one.
    pub fn seed(mut self, seed: impl Into<Seed>) -> Self {
        self.seed = Seed::typed(&seed.into().to_string());
        self
    }

    /// Checks the settings without generating anything.
    ///
    /// # Errors
    /// Those of [`Self::generate`], except for lack of memory.
    pub fn validate(&self) -> Result<(), MazeError> {
        let (width, height) = self.size;
        for (key, side) in [("WIDTH", width), ("HEIGHT", height)] {
            if !(1..=MAX_CELLS).contains(&side) {
                let text = side.to_string();
                return Err(MazeError::BadSize { key, text });
            }
        }
        match width.saturating_mul(height) {
            1 => return Err(MazeError::SingleCell),
            cells if cells > MAX_CELLS => return Err(MazeError::TooLarge { width, height }),
            _ => {}
        }
        self.validate_end("ENTRY", self.entry, self.exit)?;
        self.validate_end("EXIT", self.exit, self.entry)?;
        if self.entry == self.exit {
            return Err(MazeError::SameCell(self.entry));
        }
        if self.perfect && self.arcade {
            return Err(MazeError::PerfectArcade);
        }
        if !self.perfect && self.ground.room_for_loops(self.size) < braid::MIN_LOOPS {
            return Err(MazeError::NoRoomForLoops { width, height });
        }
        Ok(())
    }

    /// Checks that one end of the path is a free cell, or finds the nearest that is not `other`.
    fn validate_end(&self, key: &'static str, point: Point, other: Point) -> Result<(), MazeError> {
        let last = Point::new(self.size.0 - 1, self.size.1 - 1);
        let inside = Point::new(point.x.min(last.x), point.y.min(last.y));
        let is_free = |point| self.ground.is_free(point);
        if point == inside && is_free(point) {
            return Ok(());
        }
        let nearest = if let Ground::Shape(mask) = &self.ground {
            let distance = |cell: &Point| cell.x.abs_diff(inside.x) + cell.y.abs_diff(inside.y);
            mask.points()
                .min_by_key(|cell| (*cell == other, distance(cell)))
        } else {
            // The digits' strokes are one cell thick, so a free cell is always one step away.
            let around = Side::ALL.map(|side| inside.moved(side.direction(), 1, self.size));
            let cells = std::iter::once(inside).chain(around.into_iter().flatten());
            cells.min_by_key(|&cell| (!is_free(cell), cell == other))
        };
        let nearest = nearest.unwrap_or(inside);
        Err(match self.ground {
            _ if point != inside => MazeError::Outside {
                key,
                point,
                last,
                nearest,
            },
            Ground::Shape(_) => MazeError::OffShape {
                key,
                point,
                nearest,
            },
            _ => MazeError::OnPattern {
                key,
                point,
                nearest,
            },
        })
    }

    /// Makes a maze and finds its shortest path.
    ///
    /// # Errors
    /// When no maze fits the settings, or the memory for it cannot be had.
    pub fn generate(&self) -> Result<Maze, MazeError> {
        self.generate_watched(|_| {})
    }

    /// Like [`Self::generate`], and tells `watch` of each step: about two for every cell.
    pub(crate) fn generate_watched(&self, watch: impl FnMut(Step)) -> Result<Maze, MazeError> {
        self.validate()?;
        let seed = self.seed.clone().unwrap_or_else(Seed::fresh);
        let plan = self.build(&seed, watch).or(Err(MazeError::OutOfMemory))?;
        let has_pattern = matches!(self.ground, Ground::Pattern(..));
        Ok(Maze {
            plan,
            seed,
            has_pattern,
        })
    }

    /// The grid before any carving.
    pub(crate) fn blank(&self) -> Result<Walls, OutOfMemory> {
        self.ground.walls(self.size)
    }

    /// Carves the tree, sets its level or adds loops, and solves.
    pub(super) fn build(
        &self,
        seed: &Seed,
        mut watch: impl FnMut(Step),
    ) -> Result<FloorPlan, OutOfMemory> {
        let mut carver = Carver::new(self.blank()?, Random::new(seed), &mut watch);
        carver.is_shaped = matches!(self.ground, Ground::Shape(_));
        match &self.goal {
            Some(Goal::Picture(picture)) => picture.carve(&mut carver),
            _ => carve::spanning_tree(&mut carver, self.algorithm)?,
        }
        if let Some(Goal::Level(tuning)) = &self.goal {
            tuning.tune_walls(&mut carver);
        }
        if !self.perfect {
            braid::braid(&mut carver);
        }
        if self.arcade {
            arcade::add_escapes(&mut carver)?;
        }
        let mut walls = carver.walls;
        let searched = |cell| watch(Step::Searched(cell));
        let path = solve::shortest_path(&mut walls, self.entry, self.exit, searched)?;
        Ok(FloorPlan {
            misstep: None,
            walls,
            entry: self.entry,
            exit: self.exit,
            path,
            is_puzzle: matches!(self.ground, Ground::Plain | Ground::Shape(_)),
        })
    }
}
