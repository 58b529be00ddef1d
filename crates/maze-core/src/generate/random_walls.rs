//! Each wall, the border's too, stands by chance: gates, pillars, loops and sealed rooms.

use super::{Job, Random};
use crate::{BitGrid, Error, Maze};

pub(super) fn carve(job: &Job, random: &mut Random) -> Result<Maze, Error> {
    let mut maze = Maze::walled(job.rows, job.columns)?;
    maze.open_above = BitGrid::from_fn(job.rows + 1, job.columns, |_| !random.chance(job.density))?;
    maze.open_left = BitGrid::from_fn(job.rows, job.columns + 1, |_| !random.chance(job.density))?;
    Ok(maze)
}
