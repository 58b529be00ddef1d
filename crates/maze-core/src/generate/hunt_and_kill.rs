//! Hunt and kill: walk at random until stuck, then go on from the first free cell.

use super::tree::{FREE, ROOT, Tree};
use super::{Job, Random};
use crate::{Error, Maze};

pub(super) fn carve(job: &Job, random: &mut Random) -> Result<Maze, Error> {
    let mut tree = Tree::new(job)?;
    let mut progress = job.progress();
    // Rooted at the top left, the first free cell always touches the tree, so one pass hunts all.
    let root = tree.index(0, 0);
    for first in root..tree.cells.len() {
        match tree.cells[first] {
            FREE if first == root => tree.cells[root] = ROOT,
            FREE => tree.attach(first, random),
            _ => continue,
        }
        let mut here = first;
        progress.advance(1);
        while let free @ 1.. = tree.free_sides(here) {
            here = tree.extend(here, free, random);
            progress.advance(1);
        }
    }
    tree.into_maze()
}
