//! Mazes from files and pictures.

use std::path::PathBuf;

use maze_core::{Format, Reader, Set, Symbols};
use maze_scan::{Picture, Pixel};
use maze_support::describe;
use maze_support::folder::data_files;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::error::{named, parsed, refusal, unreadable};
use crate::maze::Maze;
use crate::running::interruptibly;

/// The flags of every tool that reads a maze.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Options {
    format: Option<String>,
    walls: Option<String>,
    marks: Option<String>,
    start: Option<String>,
    goal: Option<String>,
}

fn symbols(text: &str) -> PyResult<Symbols> {
    Symbols::new(text).ok_or_else(|| {
        refusal(format_args!("expected some symbols, in at most {} bytes", Symbols::MAX_BYTES))
    })
}

/// The maze, and each of the reader's notes with whether it is a warning.
#[pyfunction]
pub(crate) fn read(
    py: Python,
    name: String,
    data: PyBackedBytes,
    options: Options,
) -> PyResult<(Maze, Vec<(String, bool)>)> {
    let (start, goal) = (parsed(options.start.as_deref())?, parsed(options.goal.as_deref())?);
    let mut reader = Reader::default();
    reader.format =
        options.format.map(|name| named("format", Format::ALL, Format::name, &name)).transpose()?;
    reader.walls = options.walls.as_deref().map(symbols).transpose()?;
    reader.marks = options.marks.as_deref().map(symbols).transpose()?;
    reader.ends_are_given = start.is_some() && goal.is_some();
    reader.any_grid = true;
    interruptibly(py, data.len(), move |_| {
        let file = reader.read(&data).map_err(|error| unreadable(&name, &error))?;
        let notes = file.notes().iter().map(|note| (note.text.clone(), note.is_warning)).collect();
        Ok((Maze::of_file(file, start, goal).map_err(refusal)?, notes))
    })
}

#[pyfunction]
pub(crate) fn read_set(py: Python, name: String, data: PyBackedBytes) -> PyResult<Vec<Maze>> {
    interruptibly(py, data.len(), move |interest| {
        let set = Set::of(&data)
            .ok_or_else(|| refusal(format_args!("{name}: this is not a .jsonl set of mazes")))?;
        let mazes = set.entries().map(|entry| {
            interest.check();
            Maze::of_file(entry.read().map_err(|error| unreadable(&name, &error))?, None, None)
                .map_err(refusal)
        });
        mazes.collect()
    })
}

#[pyfunction]
pub(crate) fn scan(
    py: Python,
    name: String,
    data: PyBackedBytes,
    start: Option<(u32, u32)>,
    goal: Option<(u32, u32)>,
) -> PyResult<Maze> {
    let mut options = maze_scan::Options::default();
    [options.start, options.goal] = [start, goal].map(|end| end.map(|(x, y)| Pixel { x, y }));
    interruptibly(py, usize::MAX, move |_| {
        let scan = Picture::decode(&data).and_then(|picture| picture.scan(&options));
        let scan = scan.map_err(|error| refusal(format_args!("{name}: {error}")))?;
        let no_grid = || {
            refusal(format_args!(
                "{name}: this maze is not on a square grid; `scan-maze --solve` draws its route"
            ))
        };
        let (maze, endpoints) = scan.maze().ok_or_else(no_grid)?;
        Ok(Maze::new(maze.clone(), endpoints.clone()))
    })
}

#[pyfunction]
pub(crate) fn maze_files(folder: PathBuf) -> PyResult<Vec<PathBuf>> {
    data_files(&folder, |_| true)
        .map_err(|error| refusal(format_args!("{}: {}", folder.display(), describe(&error))))
}
