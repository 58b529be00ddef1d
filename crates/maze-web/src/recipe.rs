//! The settings of a new maze, as the page's address spells them.

use std::str::FromStr;

use maze_core::{Algorithm, Generated, Generator, Grid, Mask, Outline};
use maze_draw::{Look, Scene, Style};
use maze_support::quoted;
use serde::Deserialize;

use crate::Problem;
use crate::limits::{MOST_CELLS, cells_drawn, hold_to};

/// The one shape that is not an [`Outline`].
pub(crate) const HEART: &str = "heart";
const HEART_MASK: &str = include_str!("../../../mazes/masks/heart.txt");

/// Each setting means what gen-maze's flag of that name does.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Recipe {
    grid: String,
    rows: String,
    columns: String,
    levels: String,
    algorithm: String,
    braid: String,
    /// An outline, the heart, or nothing.
    shape: String,
    look: String,
    seed: String,
}

impl Recipe {
    /// The generator for a picture, which has gates.
    pub(crate) fn generator(&self) -> Result<Generator, Problem> {
        let (rows, columns) = (count("rows", &self.rows)?, count("columns", &self.columns)?);
        let mut generator = Generator::new(rows, columns);
        generator.grid = named("grid", &self.grid, Grid::from_name)?;
        generator.levels = count("levels", &self.levels)?;
        generator.algorithm = named("algorithm", &self.algorithm, Algorithm::from_name)?;
        generator.braid = parsed("braid", &self.braid, "a number from 0 to 1")?;
        generator.gates = true;
        match &*self.shape {
            "" => {}
            HEART => generator.mask = Some(heart()?),
            outline => generator.outline = Some(named("shape", outline, Outline::from_name)?),
        }
        check_size(&generator).map(|()| generator)
    }

    pub(crate) fn seed(&self) -> Result<u64, Problem> {
        parsed("the seed", &self.seed, "a whole number of at most 19 digits")
    }

    pub(crate) fn generate(&self) -> Result<Generated, Problem> {
        Ok(self.generator()?.generate(self.seed()?)?)
    }

    pub(crate) fn style(&self) -> Result<Style, Problem> {
        let mut style = Style::default();
        style.look = named("look", &self.look, Look::from_name)?;
        Ok(style)
    }
}

/// The scene of a maze that was made with gates.
pub(crate) fn scene_of(made: &Generated) -> Result<Scene<'_>, maze_core::Error> {
    let mut scene = Scene::new(&made.maze, &made.endpoints)?;
    scene.show_gates_in_outline();
    Ok(scene)
}

/// [`Mask::read`] would bring its decoders of text and pictures into the first view.
fn heart() -> Result<Mask, maze_core::Error> {
    let rows: Vec<&[u8]> = HEART_MASK.lines().map(str::as_bytes).collect();
    let columns = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    Mask::from_fn(rows.len(), columns, |at| rows[at.row].get(at.column) == Some(&b'#'))
}

fn check_size(generator: &Generator) -> Result<(), Problem> {
    // Even a blank takes memory, so a hopeless size is refused first. Rings grow as they go out.
    let Generator { rows, columns, levels, .. } = *generator;
    let width = if generator.grid == Grid::Round { columns.max(rows) } else { columns };
    hold_to(MOST_CELLS, rows.saturating_mul(width).saturating_mul(levels), "cells")?;
    hold_to(MOST_CELLS, cells_drawn(&generator.blank()?.maze)?, "cells")
}

/// A whole number. One too large for this machine is left for a limit to refuse.
pub(crate) fn count(what: &str, text: &str) -> Result<usize, Problem> {
    let count: std::num::NonZeroU128 = parsed(what, text, "a whole number from 1")?;
    Ok(count.get().try_into().unwrap_or(usize::MAX))
}

pub(crate) fn parsed<T: FromStr>(what: &str, text: &str, expected: &str) -> Result<T, Problem> {
    text.trim().parse().map_err(|_| Problem::new(format!("{what} must be {expected}")))
}

pub(crate) fn named<T>(what: &str, name: &str, find: fn(&str) -> Option<T>) -> Result<T, Problem> {
    find(name).ok_or_else(|| Problem::new(format!("there is no {what} called {}", quoted(name))))
}
