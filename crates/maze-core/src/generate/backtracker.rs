//! The recursive backtracker: a random depth-first walk. Long, winding corridors.

use super::tree::{ROOT, Tree};
use super::{Job, Random};
use crate::{Error, Maze};

pub(super) fn carve(job: &Job, random: &mut Random) -> Result<Maze, Error> {
    let mut tree = Tree::new(job)?;
    let mut here = tree.plant(random);
    let mut progress = job.progress();
    // Each cell holds the way to its parent, so there is no stack.
    loop {
        match tree.free_sides(here) {
            0 if tree.cells[here] == ROOT => return tree.into_maze(),
            0 => here = tree.ways.follow(here, tree.cells[here]).0,
            free => {
                here = tree.extend(here, free, random);
                progress.advance(1);
            }
        }
    }
}
