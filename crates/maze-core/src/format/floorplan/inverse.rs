//! Floorplans that may be meant the other way round, with 0 for a wall.

use crate::format::file::Doubt;
use crate::format::guess::moves;
use crate::format::{MazeFile, Note};
use crate::{BitGrid, Error, Maze, Position};

/// A larger maze was not typed by hand, and is not worth two more searches.
const MOST_TILES: usize = 1 << 20;

/// Adds a doubt or a note to a file whose 1s look more like the floor than its 0s do.
pub(super) fn consider(file: &mut MazeFile, first_line: &str) -> Result<(), Error> {
    let (maze, marks) = (&file.maze, &file.marks);
    if maze.square_count() > MOST_TILES || maze.rows().min(maze.columns()) < 2 {
        return Ok(());
    }
    let border = 2 * (maze.rows() + maze.columns()) - 4;
    let walls = || maze.solid.iter().flat_map(BitGrid::iter);
    let ones_on_border = walls().filter(|&tile| maze.is_on_edge(tile)).count();
    let is_bordered_by_ones = 4 * ones_on_border >= 3 * border;
    let is_bordered_by_zeros = ones_on_border <= 2;
    let is_cornered_by_ones =
        !maze.is_floor(Position::default()) && !maze.is_floor(maze.last_square());
    if is_bordered_by_ones || !(marks.is_complete() || is_bordered_by_zeros || is_cornered_by_ones)
    {
        return Ok(());
    }

    let is_mark = |tile| marks.start == Some(tile) || marks.goals.binary_search(&tile).is_ok();
    let zeros = BitGrid::from_fn(maze.rows(), maze.columns(), |tile| {
        maze.is_floor(tile) && !is_mark(tile)
    })?;
    if moves(&Maze::from_tiles(zeros)?, marks)?.is_none() {
        return Ok(());
    }
    // What we write must read back the same, however it looks.
    let is_our_spelling =
        first_line.starts_with("((") || first_line.contains(',') && !first_line.contains(' ');
    let is_open_field = border < 20 || 5 * walls().count() < 2 * (maze.square_count() - border);
    if is_bordered_by_zeros && !is_open_field && !is_our_spelling {
        file.doubt = Doubt::Slight;
    }
    let text = match moves(maze, marks)? {
        None => {
            "there is no path with 1 as the wall, but there is one with 1 as the floor; for that use --walls 0"
        }
        Some(_) if !is_cornered_by_ones || marks.is_complete() => return Ok(()),
        Some(_) => {
            "1 is read as the wall, although it would make a path too; if it is the floor, use --walls 0"
        }
    };
    file.notes.push(Note::remark(None, text));
    Ok(())
}
