//! The compiled part of the `mazegen` Python package. Its doc comments become the docstrings.

mod arguments;
mod maze;
mod settings;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tool::maze::{Algorithm, MazeError, Tiling};
use tool::{Generate, Seed, Shape};

use maze::Maze;
use settings::{Settings, Source};

/// Holds the settings of a maze, and generates it.
///
/// `entry` and `exit` are `(x, y)` from the top left; they default to the
/// first and last free cells. `perfect=True` gives a maze without loops,
/// and `False` a Pac-Man board, which `arcade=True` frees of choke points.
/// `seed` is any number or text; without one, each maze gets a fresh seed.
/// `algorithm` is one of `ALGORITHMS`.
///
/// `shape` is one of `SHAPES`, a drawing's name, rows of text with `#` for
/// a cell, or the bytes of a PNG. `level` is from 1 to 5, and `easy`,
/// `medium` and `hard` are 2, 3 and 4. `grid` is one of `GRIDS`. A level, and
/// any grid but `square`, need `perfect=True`. A perfect maze with a shape or
/// on such a grid has level 3 by default.
///
/// A shape, a level, such a grid or `pattern=False` leaves the 42 out.
///
/// Raises `ValueError` if no maze fits the settings.
#[pyclass(frozen, module = "mazegen")]
struct MazeGenerator {
    /// What was asked for, to pickle.
    settings: Settings,
    /// The same, checked.
    source: Source,
}

#[pymethods]
impl MazeGenerator {
    /// Checks the settings. Python shows the class's docstring for this.
    #[new]
    #[pyo3(
        signature = (
            width, height, entry=None, exit=None, *, perfect=None, seed=None, algorithm=None,
            arcade=None, pattern=None, shape=None, level=None, grid=None
        ),
        text_signature = "(width, height, entry=None, exit=None, *, perfect=False, seed=None, algorithm=None, arcade=False, pattern=True, shape=None, level=None, grid='square')"
    )]
    #[expect(clippy::too_many_arguments, reason = "Python passes them by name")]
    fn new(
        width: &Bound<PyAny>,
        height: &Bound<PyAny>,
        entry: Option<&Bound<PyAny>>,
        exit: Option<&Bound<PyAny>>,
        perfect: Option<&Bound<PyAny>>,
        seed: Option<&Bound<PyAny>>,
        algorithm: Option<&Bound<PyAny>>,
        arcade: Option<&Bound<PyAny>>,
        pattern: Option<&Bound<PyAny>>,
        shape: Option<&Bound<PyAny>>,
        level: Option<&Bound<PyAny>>,
        grid: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        let settings = Settings {
            size: (
                arguments::side("WIDTH", width)?,
                arguments::side("HEIGHT", height)?,
            ),
            entry: entry
                .map(|value| arguments::point("ENTRY", value))
                .transpose()?,
            exit: exit
                .map(|value| arguments::point("EXIT", value))
                .transpose()?,
            perfect: perfect.map_or(Ok(false), |value| arguments::switch("PERFECT", value))?,
            seed: seed.map_or(Ok(None), arguments::seed)?,
            algorithm: algorithm.map(arguments::algorithm).transpose()?,
            arcade: arcade.map_or(Ok(false), |value| arguments::switch("ARCADE", value))?,
            pattern: pattern.map_or(Ok(true), |value| arguments::switch("pattern", value))?,
            shape: shape.map(arguments::ShapeSource::of).transpose()?,
            level: level.map(arguments::level).transpose()?,
            grid: grid.map_or(Ok(Tiling::Square), arguments::grid)?,
        };
        let source = settings.source()?;
        Ok(Self { settings, source })
    }

    /// Make a maze and find its shortest path.
    ///
    /// Other threads run meanwhile. Raises `MemoryError` if the memory for
    /// the maze cannot be had.
    fn generate(&self, py: Python) -> PyResult<Maze> {
        let (seed, square, puzzle) = py.detach(|| match &self.source {
            Source::Generator(generator) => {
                let maze = generator.generate().map_err(arguments::raise)?;
                PyResult::Ok((maze.seed().clone(), Some(maze), None))
            }
            Source::Options(options) => {
                let seed = self.settings.seed.clone().unwrap_or_else(Seed::fresh);
                let puzzle = options
                    .generate(&seed)
                    .or(Err(arguments::raise(MazeError::OutOfMemory)))?;
                Ok((seed, puzzle.maze(), Some(puzzle)))
            }
        })?;
        Ok(Maze::new(self.settings.clone(), seed, square, puzzle))
    }

    /// For `pickle` and `copy`.
    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyTuple>)> {
        self.settings.constructor(py)
    }
}

/// The compiled part of mazegen.
#[pymodule(name = "_native")]
fn mazegen(module: &Bound<PyModule>) -> PyResult<()> {
    let names = Algorithm::ALL.iter().map(ToString::to_string);
    module.add("ALGORITHMS", PyTuple::new(module.py(), names)?)?;
    module.add("SHAPES", PyTuple::new(module.py(), Shape::names())?)?;
    module.add("GRIDS", PyTuple::new(module.py(), Tiling::NAMES)?)?;
    module.add_class::<MazeGenerator>()?;
    module.add_class::<Maze>()
}
