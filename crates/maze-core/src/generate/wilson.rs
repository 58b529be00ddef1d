//! Wilson's algorithm: loop-erased random walks. Every maze is equally likely.

use super::tree::{FRAME, FREE, ROOT, Tree};
use super::{Job, Random};
use crate::{Direction, Error, Maze};

pub(super) fn carve(job: &Job, random: &mut Random) -> Result<Maze, Error> {
    let mut tree = Tree::new(job)?;
    let mut progress = job.progress();
    // Any root gives the same distribution, and walks find the centre soonest.
    let root = tree.index(job.rows / 2, job.columns / 2);
    tree.cells[root] = ROOT;
    for first in 0..tree.cells.len() {
        if tree.cells[first] < FREE {
            continue;
        }
        wander(&mut tree, first, random);
        // Each cell holds the way by which the walk left it last, and following those skips the loops.
        let mut here = first;
        while tree.cells[here] >= FREE {
            let way = Direction::ALL[usize::from(tree.cells[here] & 3)];
            tree.cells[here] = way.bit();
            here = tree.ways.neighbour(here, way);
            progress.advance(1);
        }
    }
    tree.into_maze()
}

/// Walks at random from a free cell until it meets the tree.
fn wander(tree: &mut Tree, mut here: usize, random: &mut Random) {
    let offsets = tree.ways.offsets();
    let cells = &mut tree.cells[..];
    loop {
        let mut draws = random.bits();
        for _ in 0..32 {
            let way = draws as u8 & 3;
            draws >>= 2;
            cells[here] = FREE | way;
            let next = here.wrapping_add(offsets[usize::from(way)]);
            match cells[next] {
                FREE.. => here = next,
                FRAME => {}
                _ => return,
            }
        }
    }
}
