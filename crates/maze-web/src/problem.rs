//! Why a request has no answer.

use std::fmt::Display;

use maze_core::ReadError;
use serde::Serialize;

/// What to tell the user, and the line of their text that it is about.
#[derive(Debug, Serialize)]
pub struct Problem {
    pub(crate) message: String,
    pub(crate) line: Option<usize>,
}

impl Problem {
    /// One that is about no line.
    pub fn new(message: impl Display) -> Self {
        Self { message: message.to_string(), line: None }
    }

    pub(crate) fn of_reading(error: ReadError) -> Self {
        let place =
            error.location().map(|(line, column)| format!("line {line}, column {column}: "));
        let reading = error.format().map(|format| format!(" (read as {})", format.name()));
        Self {
            message: format!("{}{error}{}", place.unwrap_or_default(), reading.unwrap_or_default()),
            line: error.location().map(|(line, _)| line),
        }
    }
}

impl<E: std::error::Error> From<E> for Problem {
    fn from(error: E) -> Self {
        Self::new(error)
    }
}
