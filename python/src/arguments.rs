//! Python values as settings. A bad one gets the message that it would get in a config.

use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyFloat, PyString};
use tool::maze::{Algorithm, MazeError, Tiling};
use tool::{Level, Seed, Shape};

/// The exception for `error`.
pub(crate) fn raise(error: MazeError) -> PyErr {
    match error {
        MazeError::OutOfMemory => PyMemoryError::new_err(error.to_string()),
        error => PyValueError::new_err(error.to_string()),
    }
}

/// The exception for a bad argument.
pub(crate) fn refuse(why: impl std::fmt::Display) -> PyErr {
    PyValueError::new_err(why.to_string())
}

/// How a message shows a value. Its `repr` tells the text `'20'` from the number.
fn shown(value: &Bound<PyAny>) -> String {
    format!("{value:?}")
}

/// A width or a height.
pub(crate) fn side(key: &'static str, value: &Bound<PyAny>) -> PyResult<usize> {
    value.extract().map_err(|_| {
        let text = shown(value);
        raise(MazeError::BadSize { key, text })
    })
}

/// An entry or an exit: any sequence of two whole numbers.
pub(crate) fn point(key: &'static str, value: &Bound<PyAny>) -> PyResult<(usize, usize)> {
    value.extract::<[usize; 2]>().map(Into::into).map_err(|_| {
        let text = shown(value);
        raise(MazeError::BadCoordinates { key, text })
    })
}

/// True or false. Truthiness would read the text `"False"` as true.
pub(crate) fn switch(key: &str, value: &Bound<PyAny>) -> PyResult<bool> {
    value.extract().or_else(|_| match value.extract::<u8>() {
        Ok(number @ (0 | 1)) => Ok(number == 1),
        _ => Err(refuse(format!(
            "{key} must be True or False, not \"{}\"",
            shown(value)
        ))),
    })
}

/// A seed, unless it asks for fresh ones. The text of other objects often holds their address, and
/// would not repeat.
pub(crate) fn seed(value: &Bound<PyAny>) -> PyResult<Option<Seed>> {
    let is_number = value.is_instance_of::<PyFloat>() || value.hasattr("__index__")?;
    if !is_number && !value.is_instance_of::<PyString>() {
        let message = format!("SEED must be a number or a text, not {}", shown(value));
        return Err(PyValueError::new_err(message));
    }
    let seed = Seed::from(value.str()?.to_str()?);
    let is_fresh = matches!(seed.to_string().to_ascii_lowercase().as_str(), "" | "none");
    Ok((!is_fresh).then_some(seed))
}

/// An algorithm, by name.
pub(crate) fn algorithm(value: &Bound<PyAny>) -> PyResult<Algorithm> {
    value.to_string().parse().map_err(raise)
}

/// A grid, by name.
pub(crate) fn grid(value: &Bound<PyAny>) -> PyResult<Tiling> {
    value.to_string().parse().map_err(refuse)
}

/// A level, by number or by name.
pub(crate) fn level(value: &Bound<PyAny>) -> PyResult<Level> {
    value.to_string().parse().map_err(refuse)
}

/// A shape, as it was given.
#[derive(Clone, IntoPyObject)]
pub(crate) enum ShapeSource {
    /// A figure's name, or rows with `#` for a cell.
    Text(String),
    /// The bytes of a PNG.
    Png(Vec<u8>),
}

impl ShapeSource {
    /// A text or bytes.
    pub(crate) fn of(value: &Bound<PyAny>) -> PyResult<Self> {
        if let Ok(bytes) = value.cast::<PyBytes>() {
            return Ok(Self::Png(bytes.as_bytes().to_vec()));
        }
        value
            .extract()
            .map(Self::Text)
            .map_err(|_| unknown_shape(&shown(value)))
    }

    /// The shape itself.
    pub(crate) fn read(&self) -> PyResult<Shape> {
        match self {
            Self::Png(bytes) => Shape::from_png(bytes).map_err(refuse),
            Self::Text(rows) if rows.contains('#') => Shape::from_text(rows).map_err(refuse),
            Self::Text(name) => {
                Shape::named(name).ok_or_else(|| unknown_shape(&format!("{name:?}")))
            }
        }
    }
}

/// The exception for a value that is no shape.
fn unknown_shape(shown: &str) -> PyErr {
    let names = Shape::names().join(", ");
    refuse(format!(
        "shape must be one of {names}, rows with # for a cell, or a PNG's bytes, not {shown}"
    ))
}
