//! Growing tree: extend the newest cell three times in four, and else a random one.

use super::tree::Tree;
use super::{Job, Random};
use crate::support::memory;
use crate::{Error, Maze};

pub(super) fn carve(job: &Job, random: &mut Random) -> Result<Maze, Error> {
    let mut tree = Tree::new(job)?;
    let mut progress = job.progress();
    let mut active = vec![tree.plant(random)];
    while let Some(newest) = active.len().checked_sub(1) {
        let chosen = if random.below(4) == 0 { random.below(active.len()) } else { newest };
        match tree.free_sides(active[chosen]) {
            0 => _ = active.swap_remove(chosen),
            free => {
                let grown = tree.extend(active[chosen], free, random);
                memory::push(&mut active, grown)?;
                progress.advance(1);
            }
        }
    }
    tree.into_maze()
}
