//! Prim's algorithm, the kind that adds a random cell of the frontier. Many short dead ends.

use std::hint::{black_box, select_unpredictable};

use super::tree::{FRAME, FREE, Tree};
use super::{Job, Random};
use crate::support::memory;
use crate::{Error, Maze};

/// A cell that waits in the frontier. Like the frame, it is neither free nor in the tree.
const WAITING: u8 = FRAME;
/// The most cells that are drawn at once.
const BATCH: usize = 64;

pub(super) fn carve(job: &Job, random: &mut Random) -> Result<Maze, Error> {
    let mut tree = Tree::new(job)?;
    let mut progress = job.progress();
    let mut frontier = Frontier { slots: vec![0; 4], count: 0 };
    let root = tree.plant(random);
    frontier.add_neighbours(root, &mut tree);
    let mut draws = [0; BATCH];
    // A large frontier is spread over more memory than the cache holds. So its slots are drawn a
    // batch ahead and their cells fetched together. The draws range over every slot that the batch
    // could fill, and one that finds its slot empty is passed over, which keeps the choice even.
    while frontier.count > 0 {
        let draws = &mut draws[..BATCH.min(1 + frontier.count / 64)];
        let slots = frontier.count + 2 * (draws.len() - 1);
        memory::lengthen(&mut frontier.slots, slots + 4)?;
        draws.fill_with(|| random.below(slots));
        let cells = draws.iter().filter_map(|&slot| frontier.slots[..frontier.count].get(slot));
        black_box(cells.fold(0, |sides, &cell| sides | tree.free_sides(cell)));
        for &slot in &*draws {
            if let Some(cell) = frontier.take(slot) {
                tree.attach(cell, random);
                frontier.add_neighbours(cell, &mut tree);
                progress.advance(1);
            }
        }
    }
    tree.into_maze()
}

/// The cells next to the tree, in the first `count` slots.
struct Frontier {
    slots: Vec<usize>,
    count: usize,
}

impl Frontier {
    #[inline]
    fn take(&mut self, slot: usize) -> Option<usize> {
        let cell = *self.slots[..self.count].get(slot)?;
        self.count -= 1;
        self.slots[slot] = self.slots[self.count];
        Some(cell)
    }

    /// Every neighbour is written down and only the free ones are counted, so there is no branch.
    #[inline]
    fn add_neighbours(&mut self, cell: usize, tree: &mut Tree) {
        let neighbours = tree.ways.offsets().map(|offset| cell.wrapping_add(offset));
        for (neighbour, state) in neighbours.map(|neighbour| (neighbour, tree.cells[neighbour])) {
            tree.cells[neighbour] = select_unpredictable(state == FREE, WAITING, state);
            self.slots[self.count] = neighbour;
            self.count += usize::from(state == FREE);
        }
    }
}
