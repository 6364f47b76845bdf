//! The class `Maze`.

use pyo3::exceptions::{PyAttributeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyInt, PyList, PyString};
use tool::Seed;
use tool::maze::Puzzle;

use crate::settings::Settings;

/// The most cells that a notebook draws unasked. More would make it slow and show little.
const MAX_SHOWN: usize = 250_000;

/// A maze with its shortest path, made by `MazeGenerator.generate`.
///
/// Two mazes are equal when their walls, ends and seeds are.
#[pyclass(frozen, module = "mazegen")]
pub(crate) struct Maze {
    /// The maze, if its cells are squares.
    square: Option<tool::maze::Maze>,
    /// The maze, if it has a level.
    puzzle: Option<Puzzle>,
    /// What it came from.
    seed: Seed,
    /// The settings and seed that make it again.
    settings: Settings,
    /// Built on first use and kept, or `maze.walls[y][x]` in a loop would be quadratic.
    walls: PyOnceLock<Py<PyList>>,
    /// Kept for the same reason.
    path: PyOnceLock<Py<PyString>>,
    /// Kept for the same reason.
    tiles: PyOnceLock<Py<PyList>>,
    /// Kept for the same reason.
    graph: PyOnceLock<Py<PyDict>>,
}

impl Maze {
    /// The maze that `settings` gave with `seed`, in one form or both.
    pub(crate) fn new(
        mut settings: Settings,
        seed: Seed,
        square: Option<tool::maze::Maze>,
        puzzle: Option<Puzzle>,
    ) -> Self {
        settings.seed = Some(seed.clone());
        Self {
            square,
            puzzle,
            seed,
            settings,
            walls: PyOnceLock::new(),
            path: PyOnceLock::new(),
            tiles: PyOnceLock::new(),
            graph: PyOnceLock::new(),
        }
    }

    /// The square maze, or an `AttributeError` for an attribute that only such a maze has.
    fn square(&self) -> PyResult<&tool::maze::Maze> {
        let grid = self.settings.grid;
        self.square.as_ref().ok_or_else(|| {
            PyAttributeError::new_err(format!(
                "only a square maze has that; use graph or to_svg() for a {grid} one"
            ))
        })
    }

    /// The maze, unless its cells are squares.
    fn other_grid(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref().filter(|_| self.square.is_none())
    }

    /// The picture, unless it is too large.
    fn svg(&self, solution: bool) -> Option<String> {
        match &self.puzzle {
            Some(puzzle) => puzzle.svg(solution),
            None => self.square.as_ref()?.svg(solution),
        }
    }
}

#[pymethods]
impl Maze {
    /// The number of columns.
    #[getter]
    fn width(&self) -> usize {
        self.settings.size.0
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> usize {
        self.settings.size.1
    }

    /// Where the path starts, as `(x, y)`.
    #[getter]
    fn entry(&self) -> PyResult<(usize, usize)> {
        self.square().map(|maze| (maze.entry().x, maze.entry().y))
    }

    /// Where the path ends, as `(x, y)`.
    #[getter]
    fn exit(&self) -> PyResult<(usize, usize)> {
        self.square().map(|maze| (maze.exit().x, maze.exit().y))
    }

    /// The seed that makes this maze again: an `int` if it is a whole number.
    #[getter]
    fn seed<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        let text = self.seed.to_string();
        // `int` also reads spellings such as `1_000`, which are another seed.
        (py.get_type::<PyInt>().call1((&text,)).ok())
            .filter(|number| number.to_string() == text)
            .unwrap_or_else(|| PyString::new(py, &text).into_any())
    }

    /// Whether the maze holds the 42, which needs at least 9 by 7 cells.
    #[getter]
    fn has_pattern(&self) -> bool {
        self.square().is_ok_and(tool::maze::Maze::has_pattern)
    }

    /// The closed sides of each cell, as `walls[y][x]`.
    ///
    /// Each is the sum of 1 for north, 2 for east, 4 for south and 8 for
    /// west. The cells of the 42, and those outside a shape, give 15.
    #[getter]
    fn walls(&self, py: Python) -> PyResult<&Py<PyList>> {
        self.walls.get_or_try_init(py, || {
            let (maze, rows) = (self.square()?, PyList::empty(py));
            for y in 0..self.height() {
                let digits = (0..self.width()).map(|x| maze.walls((x, y)));
                rows.append(PyList::new(py, digits)?)?;
            }
            Ok(rows.unbind())
        })
    }

    /// The maze as `tiles[y][x]`: 1 for a wall or a closed cell, 0 for floor.
    ///
    /// The cell at `(x, y)` is the tile at `(2 * x + 1, 2 * y + 1)`.
    #[getter]
    fn tiles(&self, py: Python) -> PyResult<&Py<PyList>> {
        self.tiles.get_or_try_init(py, || {
            let (maze, rows) = (self.square()?, PyList::empty(py));
            for row in maze.tiles() {
                rows.append(PyList::new(py, row.into_iter().map(u8::from))?)?;
            }
            Ok(rows.unbind())
        })
    }

    /// The shortest path from the entry to the exit, in N, E, S and W.
    #[getter]
    fn path(&self, py: Python) -> PyResult<&Py<PyString>> {
        self.path.get_or_try_init(py, || {
            let letters: String = self.square()?.path().map(|step| step.to_string()).collect();
            Ok(PyString::new(py, &letters).unbind())
        })
    }

    /// The shape of the cells: one of `GRIDS`.
    #[getter]
    fn grid(&self) -> String {
        self.settings.grid.to_string()
    }

    /// The share of the cells that a model solver enters in vain.
    ///
    /// It is `None` unless the maze has a level.
    #[getter]
    fn effort(&self) -> Option<f64> {
        self.puzzle.as_ref()?.effort()
    }

    /// A maze whose cells are not squares, or else `None`.
    ///
    /// `cells` has each centre as `[x, y]`, `passages` the pairs of indices
    /// with no wall between, and `path` the indices from the entry to the exit.
    #[getter]
    fn graph(&self, py: Python) -> PyResult<Option<&Py<PyDict>>> {
        let fields = |puzzle: &Puzzle| {
            let (graph, fields) = (puzzle.graph(), PyDict::new(py));
            fields.set_item("cells", graph.cells)?;
            fields.set_item("passages", graph.passages)?;
            fields.set_item("path", graph.path)?;
            Ok(fields.unbind())
        };
        self.other_grid()
            .map(|puzzle| self.graph.get_or_try_init(py, || fields(puzzle)))
            .transpose()
    }

    /// Return the whole maze file, as `tool maze` writes it.
    fn to_hex(&self) -> PyResult<String> {
        Ok(self.square()?.to_hex())
    }

    /// Return a picture as SVG text, with the path if `solution` is true.
    ///
    /// Raises `ValueError` for a maze of more than 4 million cells.
    #[pyo3(signature = (*, solution=false))]
    fn to_svg(&self, solution: bool) -> PyResult<String> {
        self.svg(solution).ok_or_else(|| {
            PyValueError::new_err("SVG takes up to 4 million cells; make a smaller maze")
        })
    }

    /// The picture that a notebook shows.
    fn _repr_svg_(&self) -> Option<String> {
        (self.width() * self.height() <= MAX_SHOWN).then(|| self.svg(false))?
    }

    /// Whether the walls, the ends and the seeds are the same.
    fn __eq__(&self, other: &Self) -> bool {
        let graph = |maze: &Self| maze.other_grid().map(Puzzle::graph);
        self.seed == other.seed
            && self.settings.size == other.settings.size
            && self.square == other.square
            && graph(self) == graph(other)
    }

    /// Equal mazes have the same size and seed.
    fn __hash__(&self, py: Python) -> PyResult<isize> {
        (self.width(), self.height(), self.seed(py))
            .into_pyobject(py)?
            .hash()
    }

    /// For `copy.copy`.
    fn __copy__(&self) -> Self {
        Self::new(
            self.settings.clone(),
            self.seed.clone(),
            self.square.clone(),
            self.puzzle.clone(),
        )
    }

    /// For `copy.deepcopy`. A maze holds no other object.
    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Self {
        self.__copy__()
    }

    /// For `pickle`. It stores the settings and the seed, from which the maze is made again.
    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (Bound<'py, PyAny>,))> {
        let (constructor, arguments) = self.settings.constructor(py)?;
        let generator = constructor.call1(arguments)?;
        Ok((generator.get_type().getattr("generate")?, (generator,)))
    }

    /// The size and the seed.
    fn __repr__(&self, py: Python) -> PyResult<String> {
        let (width, height, seed) = (self.width(), self.height(), self.seed(py).repr()?);
        Ok(format!("<Maze {width}x{height}, seed {seed}>"))
    }
}
