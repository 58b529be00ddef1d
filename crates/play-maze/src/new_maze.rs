//! The maze for a player who has brought none.

use maze_cli::Screen;
use maze_core::{Algorithm, Error, Generated, Generator, Grid};

use crate::Arguments;

pub(crate) fn filling_the_terminal(arguments: &Arguments, seed: u64) -> Result<Generated, Error> {
    let algorithm = arguments.algorithm.unwrap_or(Algorithm::Backtracker);
    let (grid, levels) =
        (arguments.grid.unwrap_or(Grid::Square), arguments.levels.map_or(1, usize::from));
    let (lines, characters) = Screen::size();
    // Each level has a last line of wall, and a caption unless it is alone.
    let lines = (lines.saturating_sub(Screen::FOOTER_LINES) / levels).saturating_sub(levels.min(2));
    let width = characters.saturating_sub(if grid == Grid::Hexagonal { 3 } else { 1 }) / 2;
    // A cell takes twice the room of a tile, for its walls.
    let (rows, columns) = if algorithm == Algorithm::Scatter {
        (lines.saturating_sub(1), width.saturating_sub(1))
    } else {
        (lines / 2, width / 2)
    };
    let mut generator = Generator::new(rows.max(2), columns.max(2));
    generator.algorithm = algorithm;
    generator.grid = grid;
    generator.levels = levels;
    generator.start = arguments.flags.start;
    generator.goal = arguments.flags.goal;
    generator.generate(seed)
}
