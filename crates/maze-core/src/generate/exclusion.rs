//! Telling whether a maze has been seen before, at eight bytes for each that has.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::support::lanes;
use crate::{CellForm, Error, Maze};

/// Mazes that a [`Batch`](crate::Batch) is to leave out. Only the walls inside the border count, so
/// other ends or gates do not make another maze, and nor does writing its cells as tiles.
#[derive(Clone, Debug, Default)]
pub struct Exclusion(HashSet<u64>);

impl Exclusion {
    /// Adds a maze.
    pub fn insert(&mut self, maze: &Maze) -> Result<(), Error> {
        self.0.try_reserve(2).map_err(|_| Error::OutOfMemory)?;
        self.0.extend(fingerprints(maze)?);
        Ok(())
    }

    /// Whether it has a maze with the same walls.
    pub fn contains(&self, maze: &Maze) -> Result<bool, Error> {
        Ok(!self.0.is_empty()
            && fingerprints(maze)?.any(|fingerprint| self.0.contains(&fingerprint)))
    }
}

fn fingerprints(maze: &Maze) -> Result<impl Iterator<Item = u64> + use<>, Error> {
    let form = CellForm::of(maze)?;
    Ok(std::iter::once(inner_fingerprint(maze))
        .chain(form.is_lattice().then(|| inner_fingerprint(form.cells()))))
}

/// Of the grid and the passages between its cells.
pub(super) fn inner_fingerprint(maze: &Maze) -> u64 {
    let mut hasher = DefaultHasher::new();
    maze.tiling().hash(&mut hasher);
    if !maze.is_square() {
        maze.cells()
            .for_each(|cell| maze.neighbours(cell).for_each(|next| (cell, next).hash(&mut hasher)));
        return hasher.finish();
    }
    for row in 0..maze.rows() {
        for word in 0..maze.columns().div_ceil(64) {
            let [up, _, right, _] = maze.openings(row, word);
            [if row == 0 { 0 } else { up }, right & lanes::within(maze.columns() - 1, word)]
                .hash(&mut hasher);
        }
    }
    hasher.finish()
}
