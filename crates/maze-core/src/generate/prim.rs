//! Prim's algorithm, the kind that adds a random cell of the frontier. Many short dead ends.

use std::hint::select_unpredictable;

use super::tree::{FRAME, FREE, Tree};
use super::{Job, Random};
use crate::support::memory;
use crate::{Error, Maze};

/// A cell that waits in the frontier. Like the frame, it is neither free nor in the tree.
const WAITING: u8 = FRAME;

pub(super) fn carve(job: &Job, random: &mut Random) -> Result<Maze, Error> {
    let mut tree = Tree::new(job)?;
    let mut progress = job.progress();
    let offsets = tree.ways.offsets();
    let (mut frontier, mut waiting): (Vec<usize>, usize) = (Vec::new(), 0);
    let mut added = tree.plant(random);
    loop {
        memory::lengthen(&mut frontier, waiting + 4)?;
        // Every neighbour is written down, and only the free ones are counted: no branch.
        for neighbour in offsets.map(|offset| added.wrapping_add(offset)) {
            let state = tree.cells[neighbour];
            tree.cells[neighbour] = select_unpredictable(state == FREE, WAITING, state);
            frontier[waiting] = neighbour;
            waiting += usize::from(state == FREE);
        }
        if waiting == 0 {
            return tree.into_maze();
        }
        let chosen = random.below(waiting);
        waiting -= 1;
        added = frontier[chosen];
        frontier[chosen] = frontier[waiting];
        tree.attach(added, random);
        progress.advance(1);
    }
}
