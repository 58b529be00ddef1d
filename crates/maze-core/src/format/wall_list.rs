//! What the formats that list each cell's walls have in common.

use super::ReadError;
use super::error::Cause;
use crate::{BitGrid, Direction, Maze, Position};

/// One side of one cell, and the line that says it has a wall.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    pub(super) cell: Position,
    pub(super) side: Direction,
    pub(super) line: usize,
}

/// The maze with just these walls. One between two cells must be given from both.
pub(super) fn assemble(
    rows: usize,
    columns: usize,
    mut walls: impl Iterator<Item = Wall> + Clone,
) -> Result<Maze, ReadError> {
    let mut maze = Maze::walled(rows, columns)?;
    let plane = || BitGrid::new(rows, columns);
    let mut given = [plane()?, plane()?, plane()?, plane()?];
    for Wall { cell, side, line } in walls.clone() {
        if !maze.contains(cell) {
            return Err(Cause::CellOutside(rows, columns).at_line(line, 1));
        }
        given[side as usize].set(cell, true);
    }
    let is_one_sided = |cell: Position, side: Direction| {
        let beyond = cell.step(side);
        maze.contains(beyond) && !given[side.opposite() as usize].contains(beyond)
    };
    let has_fault =
        |&side: &Direction| given[side as usize].iter().any(|at| is_one_sided(at, side));
    if Direction::ALL.iter().any(has_fault)
        && let Some(wall) = walls.find(|wall| is_one_sided(wall.cell, wall.side))
    {
        let place = match wall.side {
            Direction::Up => "above it",
            Direction::Left => "on its left",
            Direction::Right => "on its right",
            Direction::Down => "below it",
        };
        return Err(Cause::OneSidedWall(place).at_line(wall.line, 1));
    }
    for cell in maze.squares() {
        for side in Direction::ALL {
            maze.set_side(cell, side, !given[side as usize].contains(cell));
        }
    }
    Ok(maze)
}
