//! Aldous-Broder: one random walk, which opens the wall into each cell that it enters first.
//! Every maze is equally likely.

use super::tree::{FRAME, FREE, Tree};
use super::{Job, Random};
use crate::{Error, Maze};

pub(super) fn carve(job: &Job, random: &mut Random) -> Result<Maze, Error> {
    let mut tree = Tree::new(job)?;
    let mut progress = job.progress();
    let mut here = tree.plant(random);
    let mut free = job.rows * job.columns - 1;
    while free > 0 {
        let way = random.direction();
        let next = tree.ways.neighbour(here, way);
        match tree.cells[next] {
            FRAME => continue,
            FREE => {
                tree.cells[next] = way.opposite().bit();
                free -= 1;
                progress.advance(1);
            }
            _ => {}
        }
        here = next;
    }
    tree.into_maze()
}
