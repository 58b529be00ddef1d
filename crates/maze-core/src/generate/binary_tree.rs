//! Binary tree: each cell opens up or left. A strong diagonal grain.

use super::{Job, Random};
use crate::support::lanes;
use crate::{Error, Maze};

pub(super) fn carve(job: &Job, random: &mut Random) -> Result<Maze, Error> {
    let mut maze = Maze::walled(job.rows, job.columns)?;
    for row in 0..job.rows {
        for word in 0..job.columns.div_ceil(64) {
            let (cells, first_column) = (lanes::within(job.columns, word), u64::from(word == 0));
            let up = if row == 0 { 0 } else { random.bits() | first_column };
            maze.open_above.add_word(row, word, up & cells);
            maze.open_left.add_word(row, word, !up & cells & !first_column);
        }
    }
    Ok(maze)
}
