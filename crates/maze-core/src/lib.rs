//! Mazes: one model, the files that hold it, and what can be done with it.
//!
//! ```
//! use maze_core::{Checker, Notation};
//!
//! // The format is told from the content.
//! let file = maze_core::read(b"31d35\ne63ce\n346b5\nea43c\nb988d\n")?;
//! let endpoints = file.endpoints(None, None)?;
//!
//! let path = maze_core::solve(file.maze(), &endpoints)?;
//! let mut solution = Vec::new();
//! Notation::Compass.write(file.maze(), path.as_ref(), &mut solution)?;
//! assert_eq!(solution, b"ESSSESEE\n");
//!
//! let verdict = Checker::new(file.format()).check(file.maze(), &endpoints, &solution)?;
//! assert!(verdict.fault.is_none());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate takes bytes and writers, and never opens a file or a terminal. Memory that grows
//! with the maze is asked for fallibly, which is why most functions can return
//! [`Error::OutOfMemory`].

mod analysis;
mod check;
mod endpoints;
mod error;
mod format;
mod game;
mod generate;
mod maze;
mod notation;
mod search;
mod support;

pub use analysis::{Analysis, Counts, Statistics, broken_rules};
pub use check::{Checker, Fault, FaultKind, Verdict};
pub use endpoints::{Endpoints, Place};
pub use error::Error;
pub use format::{Export, Format, MazeFile, Note, ReadError, Reader, read};
pub use game::{Game, Message, Protocol, Reply, Walk};
pub use generate::{Algorithm, Generated, Generator, Mask};
pub use maze::{BitGrid, CellForm, Direction, MAX_SQUARES, Maze, Path, Position};
pub use notation::Notation;
pub use search::{Outcome, Solver, Step, solve};

/// What the other crates of maze-tools share with this one. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::check::solution_size_limit;
    pub use crate::format::{MAX_INPUT_BYTES, PNG_KEYWORD, is_binary, without_answer};
    pub use crate::maze::Walls;
    pub use crate::notation::{is_written_solution, write_drawn};
    pub use crate::search::Distances;
    pub use crate::support::parallel::map as map_in_parallel;
    pub use crate::support::{counted, printable};
}
