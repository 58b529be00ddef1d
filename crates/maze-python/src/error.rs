//! Every refusal becomes one Python exception, with the tools' words.

use std::fmt::Display;

use maze_core::ReadError;
use maze_support::quoted;
use pyo3::exceptions::PyValueError;
use pyo3::{PyErr, PyResult, create_exception};

create_exception!(
    maze_tools,
    MazeError,
    PyValueError,
    "A maze could not be read, made, solved or written."
);

pub(crate) fn refusal(message: impl Display) -> PyErr {
    MazeError::new_err(message.to_string())
}

/// Locates a reader's error in the file of this name.
pub(crate) fn unreadable(name: &str, error: &ReadError) -> PyErr {
    let place =
        error.location().map_or(String::new(), |(line, column)| format!(":{line}:{column}"));
    let reading =
        error.format().map_or(String::new(), |format| format!(" (read as {})", format.name()));
    refusal(format_args!("{name}{place}: {error}{reading}"))
}

/// The member of one of the libraries' tables that has this name.
pub(crate) fn named<T: Copy>(
    what: &str,
    all: &[T],
    name: fn(T) -> &'static str,
    given: &str,
) -> PyResult<T> {
    all.iter().copied().find(|&member| name(member) == given).ok_or_else(|| {
        let names: Vec<&str> = all.iter().map(|&member| name(member)).collect();
        refusal(format_args!("there is no {what} {}; use {}", quoted(given), names.join(", ")))
    })
}

/// A value that may be left out, spelled as on the command line.
pub(crate) fn parsed<T: std::str::FromStr<Err: Display>>(
    text: Option<&str>,
) -> PyResult<Option<T>> {
    text.map(|text| text.parse().map_err(refusal)).transpose()
}
