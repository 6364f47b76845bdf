//! From options to puzzles: the work that all seeds share, and then the work for each seed.

use std::sync::Arc;

use super::carver::Carver;
use super::difficulty::Difficulty;
use super::generator::{Goal, MazeGenerator};
use super::options::Options;
use super::puzzle_error::PuzzleError;
use super::reveal::HiddenPicture;
use super::tune::Tuning;
use super::{carve, cells, ends, weave};
use crate::grid::ShapeError;
use crate::level::Level;
use crate::maze::draw::outline::LazyOutline;
use crate::maze::effort::Tree;
use crate::maze::mesh::Mesh;
use crate::maze::passages::Passages;
use crate::maze::puzzle::{Puzzle, Style};
use crate::maze::session::Session;
use crate::maze::tiling::Tiling;
use crate::maze::walls::{CellIndex, OutOfMemory};
use crate::random::{Random, Seed};
use crate::series::Generate;

impl Generate for Options {
    type Puzzle = Puzzle;
    type Error = PuzzleError;

    fn at_level(
        &self,
        level: Option<Level>,
    ) -> Result<impl Fn(&Seed) -> Result<Puzzle, PuzzleError>, PuzzleError> {
        let options = Self {
            level: level.or(self.level),
            ..self.clone()
        };
        let maker = options.maker()?;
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

    /// Checks the options, and prepares all that the puzzles of different seeds have in common.
    #[doc(hidden)]
    pub fn maker(&self) -> Result<PuzzleMaker, PuzzleError> {
        self.check_conflicts()?;
        match PuzzleMaker::new(self, self.size()) {
            // A thin shape may need more cells than its level has.
            Err(PuzzleError::Shape(ShapeError::FallsApart {
                would_do: Some(larger),
                ..
            })) if self.size.is_none() => PuzzleMaker::new(self, larger),
            maker => maker,
        }
    }

    /// A generator of the same mazes on the square grid, for a program that wants a plain
    /// [`Maze`](crate::maze::Maze).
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

/// Makes puzzles from valid [`Options`].
#[derive(Clone, Debug)]
pub struct PuzzleMaker {
    /// The cells. A woven maze adds its crossings to them, since each seed has different ones.
    mesh: Arc<Mesh>,
    /// The entry and the exit.
    ends: [CellIndex; 2],
    /// Makes a square maze. The other grids read only its algorithm and its size.
    generator: MazeGenerator,
    /// The level in effect.
    level: Option<Level>,
    /// How the puzzles are drawn.
    style: Style,
}

impl PuzzleMaker {
    /// The maker of `options` at `size`.
    fn new(options: &Options, size: (usize, usize)) -> Result<Self, PuzzleError> {
        let mesh = Arc::new(cells::checked_mesh(options, size)?);
        let picture = options.reveal.as_ref();
        let picture = picture
            .map(|shape| HiddenPicture::new(shape, size))
            .transpose()?;
        let given = match &picture {
            Some(picture) => picture.ends().map(|point| Some(ends::End::At(point))),
            None => [options.entry, options.exit],
        };
        let ends = match given {
            // Nothing lies above the first cell or below the last, so both are on the outline.
            [None, None] if options.arcade => [CellIndex(0), CellIndex(mesh.outside().0 - 1)],
            _ => ends::choose(&mesh, given)?,
        };

        let difficulty = options.level().map(Difficulty::of);
        let algorithm = options.algorithm.or(difficulty.map(|it| it.algorithm));
        let mut generator = MazeGenerator::new(size.0, size.1)
            .algorithm(algorithm.unwrap_or_default())
            .entry(mesh.point(ends[0]))
            .exit(mesh.point(ends[1]))
            .perfect(!options.arcade)
            .arcade(options.arcade);
        if mesh.tiling == Tiling::Square {
            generator.ground = cells::ground(options, size)?;
            let tuned = |difficulty| Goal::Level(Tuning::new(difficulty, mesh.clone(), ends, size));
            generator.goal = picture.map(Goal::Picture).or_else(|| difficulty.map(tuned));
        }
        Ok(Self {
            mesh,
            ends,
            generator,
            level: options.level(),
            style: Style {
                icons: options.icons.clone(),
                wall: options.wall,
                fills_path: options.reveal.is_some(),
                outline: options.shape.clone().map(LazyOutline::new).map(Arc::new),
            },
        })
    }

    /// The number of cells in each puzzle.
    #[must_use]
    pub fn cells(&self) -> usize {
        self.mesh.len()
    }

    /// The puzzle of `seed`.
    ///
    /// # Errors
    /// When there is too little memory for it.
    pub fn generate(&self, seed: &Seed) -> Result<Puzzle, PuzzleError> {
        let (passages, path) = match self.mesh.tiling {
            Tiling::Square => self.carve_squares(seed)?,
            _ => self.carve_mesh(seed)?,
        };
        Ok(Puzzle {
            passages,
            path,
            level: self.level,
            seed: seed.clone(),
            style: self.style.clone(),
        })
    }

    /// The passages and the path of a square maze. The generator makes it, because only it can add
    /// loops, and have its steps replayed.
    fn carve_squares(&self, seed: &Seed) -> Result<(Passages, Vec<CellIndex>), OutOfMemory> {
        let plan = self.generator.build(seed, |_| {})?;
        let mut path = vec![self.ends[0]];
        for &side in &plan.path {
            path.push(self.mesh.neighbours(path[path.len() - 1])[side as usize]);
        }
        Ok((Passages::of(self.mesh.clone(), &plan.walls), path))
    }

    /// The passages and the path of a maze on any other grid.
    fn carve_mesh(&self, seed: &Seed) -> Result<(Passages, Vec<CellIndex>), OutOfMemory> {
        let mut random = Random::new(seed);
        let is_woven = self.mesh.tiling == Tiling::Weave;
        let mesh = if is_woven {
            Arc::new(weave::with_crossings(&self.mesh, self.ends, &mut random))
        } else {
            self.mesh.clone()
        };
        let mut carver = Carver::new(Passages::closed(mesh.clone()), random, |_| {});
        carver.is_shaped = true;
        carve::spanning_tree(&mut carver, self.generator.algorithm)?;
        let (mut passages, mut random) = (carver.walls, carver.random);
        if is_woven {
            passages = weave::open_crossings(&passages)?;
        }
        if let Some(difficulty) = self.level.map(Difficulty::of) {
            let tuning = Tuning::new(difficulty, mesh.clone(), self.ends, self.generator.size);
            tuning.tune(&mut passages, &mut random);
        }
        let path = Tree::of(&mesh, &passages, self.ends).path;
        Ok((passages, path))
    }

    /// A session that shows one of this maker's puzzles, if the grid is the square one.
    #[must_use]
    pub fn session(&self, puzzle: &Puzzle) -> Option<Session> {
        Some(Session::new(self.generator.clone(), puzzle.maze()?))
    }
}
