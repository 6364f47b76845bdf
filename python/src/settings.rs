//! The arguments of `MazeGenerator`, kept so that it and its mazes can be pickled.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use tool::maze::{Algorithm, End, MazeError, MazeGenerator, Options, Tiling};
use tool::{Level, Seed};

use crate::arguments::{ShapeSource, raise, refuse};

/// Each argument of `MazeGenerator`, as a Rust value.
#[derive(Clone)]
pub(crate) struct Settings {
    pub(crate) size: (usize, usize),
    pub(crate) entry: Option<(usize, usize)>,
    pub(crate) exit: Option<(usize, usize)>,
    pub(crate) perfect: bool,
    pub(crate) seed: Option<Seed>,
    pub(crate) algorithm: Option<Algorithm>,
    pub(crate) arcade: bool,
    pub(crate) pattern: bool,
    pub(crate) shape: Option<ShapeSource>,
    pub(crate) level: Option<Level>,
    pub(crate) grid: Tiling,
}

/// What makes the mazes.
pub(crate) enum Source {
    /// A maze as a config makes it, or a board with loops in a shape.
    Generator(MazeGenerator),
    /// A puzzle with a level, as `tool maze generate` makes it.
    Options(Options),
}

impl Settings {
    /// The source of the mazes, if one fits the settings.
    pub(crate) fn source(&self) -> PyResult<Source> {
        let is_square = self.grid == Tiling::Square;
        if (self.level.is_some() || !is_square) && !self.perfect {
            let what = if is_square { "a level" } else { "this grid" };
            return Err(refuse(format!(
                "{what} is for a maze without loops; add perfect=True"
            )));
        }
        let mut options = Options::default();
        (options.size, options.grid, options.level) = (Some(self.size), self.grid, self.level);
        (options.algorithm, options.arcade) = (self.algorithm, self.arcade);
        options.shape = self.shape.as_ref().map(ShapeSource::read).transpose()?;
        // A perfect maze in a shape is a puzzle too, and so has the default level.
        if self.perfect && (!is_square || self.level.is_some() || self.shape.is_some()) {
            [options.entry, options.exit] =
                [self.entry, self.exit].map(|end| end.map(|point| End::At(point.into())));
            if self.arcade {
                return Err(raise(MazeError::PerfectArcade));
            }
            options.validate().map_err(refuse)?;
            return Ok(Source::Options(options));
        }
        let mut generator = if self.shape.is_some() {
            // Options know only one kind of board with loops. Which kind it is gets set below.
            options.arcade = true;
            options.generator().map_err(refuse)?
        } else {
            let generator = MazeGenerator::new(self.size.0, self.size.1).pattern(self.pattern);
            generator.algorithm(self.algorithm.unwrap_or_default())
        };
        if let Some(entry) = self.entry {
            generator = generator.entry(entry);
        }
        if let Some(exit) = self.exit {
            generator = generator.exit(exit);
        }
        if let Some(seed) = self.seed.clone() {
            generator = generator.seed(seed);
        }
        generator = generator.perfect(self.perfect).arcade(self.arcade);
        generator.validate().map_err(raise)?;
        Ok(Source::Generator(generator))
    }

    /// A function and its arguments, which make a `MazeGenerator` with these settings.
    pub(crate) fn constructor<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyTuple>)> {
        let named = PyDict::new(py);
        named.set_item("perfect", self.perfect)?;
        named.set_item("seed", self.seed.as_ref().map(ToString::to_string))?;
        named.set_item("algorithm", self.algorithm.map(|each| each.to_string()))?;
        named.set_item("arcade", self.arcade)?;
        named.set_item("pattern", self.pattern)?;
        named.set_item("shape", self.shape.clone())?;
        named.set_item("level", self.level.map(|each| each.to_string()))?;
        named.set_item("grid", self.grid.to_string())?;
        let class = py.import("mazegen")?.getattr("MazeGenerator")?;
        let placed = (self.size.0, self.size.1, self.entry, self.exit);
        let function = py.import("copyreg")?.getattr("__newobj_ex__")?;
        Ok((function, (class, placed, named).into_pyobject(py)?))
    }
}
