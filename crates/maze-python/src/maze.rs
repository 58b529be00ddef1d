//! A maze with its ends.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use maze_core::{
    Array, Checker, Endpoints, Error, Format, MazeFile, Notation, Place, Position, Solver,
    Statistics,
};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyDict;

use crate::arrays::array;
use crate::error::{named, refusal};
use crate::running::{Interest, interruptibly};
use crate::writing;

type Cell = (usize, usize);

/// A fault's kind, step, message and hint.
type Fault = (&'static str, Option<usize>, String, Option<String>);

pub(crate) struct Puzzle {
    pub(crate) maze: maze_core::Maze,
    pub(crate) endpoints: Endpoints,
}

/// It is shared with any work on it, which may outlast an interrupted call.
#[pyclass(frozen, module = "maze_tools._native")]
pub(crate) struct Maze {
    puzzle: Arc<Puzzle>,
    format: Option<Format>,
}

fn cell(position: Position) -> Cell {
    (position.row, position.column)
}

impl Maze {
    pub(crate) fn new(maze: maze_core::Maze, endpoints: Endpoints) -> Self {
        Self { puzzle: Arc::new(Puzzle { maze, endpoints }), format: None }
    }

    pub(crate) fn of_file(
        mut file: MazeFile,
        start: Option<Place>,
        goal: Option<Place>,
    ) -> Result<Self, Error> {
        let (endpoints, format) = (file.choose_endpoints(start, goal)?, Some(file.format()));
        Ok(Self { format, ..Self::new(file.into_maze(), endpoints) })
    }

    fn work<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce(&Puzzle, &Interest) -> PyResult<T> + Send + 'static,
    ) -> PyResult<T> {
        let puzzle = Arc::clone(&self.puzzle);
        interruptibly(py, puzzle.maze.rows() * puzzle.maze.columns(), move |interest| {
            work(&puzzle, interest)
        })
    }

    fn array<'py>(
        &self,
        py: Python<'py>,
        make: fn(&maze_core::Maze) -> Result<Array, Error>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let Array { columns, values, .. } =
            self.work(py, move |puzzle, _| make(&puzzle.maze).map_err(refusal))?;
        array(py, &[values.len() / columns, columns], &values)
    }
}

#[pymethods]
impl Maze {
    /// The grid, and its rows, columns and levels.
    fn layout(&self) -> (&'static str, usize, usize, usize) {
        let (maze, (rows, columns)) = (&self.puzzle.maze, self.puzzle.maze.size());
        (maze.grid().name(), rows, columns, maze.levels())
    }

    fn ends(&self) -> (Cell, Vec<Cell>) {
        let endpoints = &self.puzzle.endpoints;
        (cell(endpoints.start()), endpoints.goals().iter().copied().map(cell).collect())
    }

    fn format(&self) -> Option<&'static str> {
        self.format.map(Format::name)
    }

    fn with_format(&self, format: Option<&str>) -> Self {
        Self { puzzle: Arc::clone(&self.puzzle), format: format.and_then(Format::from_name) }
    }

    fn has_walls_of(&self, other: &Self) -> bool {
        self.puzzle.maze == other.puzzle.maze
    }

    fn hash_walls(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(&self.puzzle.maze)
    }

    fn neighbours(&self, row: usize, column: usize) -> Vec<Cell> {
        let (maze, here) = (&self.puzzle.maze, Position::new(row, column));
        maze.neighbours(here).filter(|_| maze.is_floor(here)).map(cell).collect()
    }

    fn walls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.array(py, maze_core::Maze::to_walls)
    }

    fn tiles<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.array(py, maze_core::Maze::to_tiles)
    }

    fn solve(&self, py: Python, algorithm: &str) -> PyResult<Option<Vec<Cell>>> {
        let solver = named("search", Solver::ALL, Solver::name, algorithm)?;
        self.work(py, move |Puzzle { maze, endpoints }, interest| {
            let path = match solver {
                Solver::Auto => maze_core::solve(maze, endpoints),
                _ => {
                    solver.search(maze, endpoints, |_| interest.check()).map(|outcome| outcome.path)
                }
            };
            Ok(path.map_err(refusal)?.map(|path| path.positions().map(cell).collect()))
        })
    }

    fn check(
        &self,
        py: Python,
        solution: PyBackedBytes,
        notation: Option<&str>,
        shortest: bool,
        strict: bool,
        revisits: Option<bool>,
    ) -> PyResult<Option<Fault>> {
        let mut checker = self.format.map_or_else(Checker::default, Checker::new);
        checker.notation = notation
            .map(|name| named("notation", Notation::ALL, Notation::name, name))
            .transpose()?;
        checker.shortest = shortest;
        checker.strict = strict;
        checker.allow_revisits = revisits.unwrap_or(checker.allow_revisits);
        self.work(py, move |Puzzle { maze, endpoints }, _| {
            let fault = checker.check(maze, endpoints, &solution).map_err(refusal)?.fault;
            Ok(fault.map(|fault| (fault.kind.name(), fault.step, fault.message, fault.hint)))
        })
    }

    fn stats<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let found = self.work(py, |puzzle, _| {
            Statistics::of(&puzzle.maze, &puzzle.endpoints).map_err(refusal)
        })?;
        let figures = PyDict::new(py);
        let counts = [
            ("open_squares", found.open_squares),
            ("dead_ends", found.dead_ends),
            ("junctions", found.junctions),
            ("loops", found.loops),
            ("areas", found.areas),
        ];
        counts.into_iter().try_for_each(|(name, count)| figures.set_item(name, count))?;
        figures.set_item("perfect", found.is_perfect())?;
        figures.set_item("shortest_moves", found.shortest_moves)?;
        figures.set_item("choices", found.shortest_moves.map(|_| found.choices))?;
        figures.set_item("difficulty", found.shortest_moves.map(|_| found.difficulty))?;
        Ok(figures)
    }

    fn write(
        &self,
        py: Python,
        target: String,
        options: writing::Options,
    ) -> PyResult<(Vec<u8>, Option<String>)> {
        self.work(py, move |puzzle, interest| writing::write(puzzle, &target, options, interest))
    }
}
