//! The compiled part of the `mazegen` Python package. Its doc comments become the docstrings.

mod arguments;

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyInt, PyList, PyString, PyTuple};
use tool::maze::Algorithm;

use arguments::raise;

/// The settings of a maze, and the way to generate it.
///
/// `entry` and `exit` are `(x, y)` from the top left; they default to the
/// top left and bottom right cells. `perfect=True` gives a maze without
/// loops, and `False` a Pac-Man board. `seed` is any number or text; without
/// one, each maze gets a fresh seed. `algorithm` is one of `ALGORITHMS`.
///
/// Raises `ValueError` if no maze fits the settings.
#[pyclass(frozen, module = "mazegen")]
struct MazeGenerator(tool::maze::MazeGenerator);

#[pymethods]
impl MazeGenerator {
    /// Checks the settings. Python shows the class's docstring for this.
    #[new]
    #[pyo3(
        signature = (width, height, entry=None, exit=None, *, perfect=None, seed=None, algorithm=None),
        text_signature = "(width, height, entry=None, exit=None, *, perfect=False, seed=None, algorithm='backtracker')"
    )]
    fn new(
        width: &Bound<PyAny>,
        height: &Bound<PyAny>,
        entry: Option<&Bound<PyAny>>,
        exit: Option<&Bound<PyAny>>,
        perfect: Option<&Bound<PyAny>>,
        seed: Option<&Bound<PyAny>>,
        algorithm: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        let mut generator = tool::maze::MazeGenerator::new(
            arguments::side("WIDTH", width)?,
            arguments::side("HEIGHT", height)?,
        );
        if let Some(entry) = entry {
            generator = generator.entry(arguments::point("ENTRY", entry)?);
        }
        if let Some(exit) = exit {
            generator = generator.exit(arguments::point("EXIT", exit)?);
        }
        if let Some(perfect) = perfect {
            generator = generator.perfect(arguments::mode(perfect)?);
        }
        if let Some(seed) = seed {
            generator = generator.seed(arguments::seed(seed)?);
        }
        if let Some(algorithm) = algorithm {
            generator = generator.algorithm(arguments::algorithm(algorithm)?);
        }
        generator.validate().map_err(raise)?;
        Ok(Self(generator))
    }

    /// Make a maze and find its shortest path.
    ///
    /// Other threads run meanwhile. Raises `MemoryError` if the memory for
    /// the maze cannot be had.
    fn generate(&self, py: Python) -> PyResult<Maze> {
        Ok(Maze {
            inner: py.detach(|| self.0.generate()).map_err(raise)?,
            walls: PyOnceLock::new(),
            path: PyOnceLock::new(),
        })
    }
}

/// A maze with its shortest path, made by `MazeGenerator.generate`.
#[pyclass(frozen, module = "mazegen")]
struct Maze {
    /// The maze itself.
    inner: tool::maze::Maze,
    /// Built on first use and kept, or `maze.walls[y][x]` in a loop would be quadratic.
    walls: PyOnceLock<Py<PyList>>,
    /// Kept for the same reason.
    path: PyOnceLock<Py<PyString>>,
}

#[pymethods]
impl Maze {
    /// The number of columns.
    #[getter]
    fn width(&self) -> usize {
        self.inner.width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> usize {
        self.inner.height()
    }

    /// Where the path starts, as `(x, y)`.
    #[getter]
    fn entry(&self) -> (usize, usize) {
        (self.inner.entry().x, self.inner.entry().y)
    }

    /// Where the path ends, as `(x, y)`.
    #[getter]
    fn exit(&self) -> (usize, usize) {
        (self.inner.exit().x, self.inner.exit().y)
    }

    /// The seed that makes this maze again: an `int` if it is a whole number.
    #[getter]
    fn seed<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        let text = self.inner.seed().to_string();
        // `int` also reads spellings such as `1_000`, which are another seed.
        (py.get_type::<PyInt>().call1((&text,)).ok())
            .filter(|number| number.to_string() == text)
            .unwrap_or_else(|| PyString::new(py, &text).into_any())
    }

    /// Whether the maze is large enough to hold the 42: at least 9 by 7.
    #[getter]
    fn has_pattern(&self) -> bool {
        self.inner.has_pattern()
    }

    /// The closed sides of each cell, as `walls[y][x]`.
    ///
    /// Each is the sum of 1 for north, 2 for east, 4 for south and 8 for
    /// west. The cells of the 42 give 15.
    #[getter]
    fn walls(&self, py: Python) -> PyResult<&Py<PyList>> {
        self.walls.get_or_try_init(py, || {
            let rows = PyList::empty(py);
            for y in 0..self.height() {
                let digits = (0..self.width()).map(|x| self.inner.walls((x, y)));
                rows.append(PyList::new(py, digits)?)?;
            }
            Ok(rows.unbind())
        })
    }

    /// The shortest path from the entry to the exit, in N, E, S and W.
    #[getter]
    fn path(&self, py: Python) -> &Py<PyString> {
        self.path.get_or_init(py, || {
            let letters: String = self.inner.path().map(|step| step.to_string()).collect();
            PyString::new(py, &letters).unbind()
        })
    }

    /// Return the whole maze file, as `tool maze` writes it.
    fn to_hex(&self) -> String {
        self.inner.to_hex()
    }

    /// The size and the seed.
    fn __repr__(&self, py: Python) -> PyResult<String> {
        let (width, height, seed) = (self.width(), self.height(), self.seed(py).repr()?);
        Ok(format!("<Maze {width}x{height}, seed {seed}>"))
    }
}

/// The compiled part of mazegen.
#[pymodule(name = "_native")]
fn mazegen(module: &Bound<PyModule>) -> PyResult<()> {
    let names = Algorithm::ALL.iter().map(ToString::to_string);
    module.add("ALGORITHMS", PyTuple::new(module.py(), names)?)?;
    module.add_class::<MazeGenerator>()?;
    module.add_class::<Maze>()
}
