//! Python values as settings. A bad one gets the message that it would get in a config.

use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyString};
use tool::Seed;
use tool::maze::{Algorithm, MazeError};

/// The exception for `error`.
pub(crate) fn raise(error: MazeError) -> PyErr {
    match error {
        MazeError::OutOfMemory => PyMemoryError::new_err(error.to_string()),
        error => PyValueError::new_err(error.to_string()),
    }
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

/// Whether the maze is perfect. Truthiness would read the text `"False"` as true.
pub(crate) fn mode(value: &Bound<PyAny>) -> PyResult<bool> {
    value.extract().or_else(|_| match value.extract::<u8>() {
        Ok(number @ (0 | 1)) => Ok(number == 1),
        _ => Err(raise(MazeError::BadMode(shown(value)))),
    })
}

/// A seed. The text of other objects often holds their address, and would not repeat.
pub(crate) fn seed(value: &Bound<PyAny>) -> PyResult<Seed> {
    let is_number = value.is_instance_of::<PyFloat>() || value.hasattr("__index__")?;
    if !is_number && !value.is_instance_of::<PyString>() {
        let message = format!("SEED must be a number or a text, not {}", shown(value));
        return Err(PyValueError::new_err(message));
    }
    Ok(Seed::from(value.str()?.to_str()?))
}

/// An algorithm, by name.
pub(crate) fn algorithm(value: &Bound<PyAny>) -> PyResult<Algorithm> {
    value.to_string().parse().map_err(raise)
}
