//! New mazes, and sets of them.

use maze_core::{Algorithm, Batch, Generator, Grid, Mask, Outline};
use maze_data::Arrays;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyDict;

use crate::arrays::array;
use crate::error::{named, parsed, refusal, unreadable};
use crate::maze::Maze;
use crate::running::interruptibly;

/// gen-maze's flags.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Options {
    rows: usize,
    columns: usize,
    count: usize,
    seed: u64,
    algorithm: String,
    grid: String,
    levels: usize,
    outline: Option<String>,
    mask: Option<(String, PyBackedBytes)>,
    keep_aspect: bool,
    density: Option<f64>,
    braid: f64,
    unsolvable: bool,
    gates: bool,
    start: Option<String>,
    goal: Option<String>,
    min_moves: Option<usize>,
    max_moves: Option<usize>,
    exclude: Vec<(String, PyBackedBytes)>,
}

impl Options {
    fn cells(&self) -> usize {
        let tries = if self.min_moves.or(self.max_moves).is_some() || !self.exclude.is_empty() {
            usize::MAX
        } else {
            self.count
        };
        [self.rows, self.columns, self.levels].into_iter().fold(tries, usize::saturating_mul)
    }

    fn batch(&self) -> PyResult<Batch> {
        let mut batch = Batch::new(self.generator()?, self.count);
        batch.min_moves = self.min_moves;
        batch.max_moves = self.max_moves;
        batch.blank().map_err(refusal)?;
        for (name, bytes) in &self.exclude {
            maze_data::exclude(bytes, &mut batch.exclude).map_err(|error| match error {
                maze_data::Error::Maze(error) => unreadable(name, &error),
                other => refusal(format_args!("{name}: {other}")),
            })?;
        }
        Ok(batch)
    }

    fn generator(&self) -> PyResult<Generator> {
        let outline = |name| named("outline", Outline::ALL, Outline::name, name);
        let mask = |(name, bytes): &(String, PyBackedBytes)| {
            Mask::read(bytes).map_err(|error| unreadable(name, &error))
        };
        let mut generator = Generator::new(self.rows, self.columns);
        generator.algorithm = named("algorithm", Algorithm::ALL, Algorithm::name, &self.algorithm)?;
        generator.grid = named("grid", Grid::ALL, Grid::name, &self.grid)?;
        generator.levels = self.levels;
        generator.outline = self.outline.as_deref().map(outline).transpose()?;
        generator.mask = self.mask.as_ref().map(mask).transpose()?;
        generator.keep_aspect = self.keep_aspect;
        generator.density = self.density;
        generator.braid = self.braid;
        generator.unsolvable = self.unsolvable;
        generator.gates = self.gates;
        generator.start = parsed(self.start.as_deref())?;
        generator.goal = parsed(self.goal.as_deref())?;
        Ok(generator)
    }
}

#[pyfunction]
pub(crate) fn generate(py: Python, options: Options) -> PyResult<Maze> {
    interruptibly(py, options.cells(), move |interest| {
        let made = options.batch()?.map(options.seed, Ok, |_| interest.check()).next();
        let made = made.ok_or_else(|| refusal("no maze was asked for"))?.map_err(refusal)?;
        Ok(Maze::new(made.maze, made.endpoints))
    })
}

#[pyfunction]
pub(crate) fn dataset(py: Python<'_>, options: Options) -> PyResult<Bound<'_, PyDict>> {
    let Arrays { walls, start, goal, moves, paths, .. } =
        interruptibly(py, options.cells(), move |interest| {
            Arrays::of(&options.batch()?, options.seed, |_| interest.check()).map_err(refusal)
        })?;
    let arrays = PyDict::new(py);
    arrays.set_item("walls", array(py, &walls.shape, &walls.values)?)?;
    for (name, tensor) in [("start", start), ("goal", goal), ("moves", moves)] {
        arrays.set_item(name, array(py, &tensor.shape, &tensor.values)?)?;
    }
    arrays.set_item("paths", array(py, &paths.shape, &paths.values)?)?;
    Ok(arrays)
}
