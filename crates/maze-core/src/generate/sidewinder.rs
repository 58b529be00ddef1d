//! Sidewinder: each row is cut into runs, and each run opens upward once.

use super::{Job, Random};
use crate::support::lanes;
use crate::{Error, Maze};

pub(super) fn carve(job: &Job, random: &mut Random) -> Result<Maze, Error> {
    let mut maze = Maze::walled(job.rows, job.columns)?;
    let mut progress = job.progress();
    for row in 0..job.rows {
        let (joins, ups) = (maze.open_left.row_mut(row), maze.open_above.row_mut(row));
        for (word, joined) in joins.iter_mut().enumerate() {
            let inner = lanes::within(job.columns, word) & !u64::from(word == 0);
            *joined = if row == 0 { inner } else { random.bits() & inner };
        }
        if row == 0 {
            continue;
        }
        let mut run_start = 0;
        for word in 0..ups.len() {
            let run_ends = !lanes::from_right(joins, word) & lanes::within(job.columns, word);
            for last in lanes::places(word, run_ends) {
                let up = run_start + random.below(last + 1 - run_start);
                ups[up / 64] |= 1 << (up % 64);
                run_start = last + 1;
            }
        }
        progress.advance(job.columns);
    }
    Ok(maze)
}
