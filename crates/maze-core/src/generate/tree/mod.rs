//! The scratch grid of the generators that grow a tree a cell at a time.

mod mesh;
mod squares;

use std::ops::Range;

pub(super) use mesh::MeshTree;
pub(super) use squares::SquareTree;

use super::{Job, Random};
use crate::{Error, Maze, Position};

/// A grid's cells by number, each free or in the tree. Every such generator is written once, over
/// this.
pub(super) trait Tree: Sized {
    /// How many cells of Prim's frontier may be drawn at once.
    const DRAWS_AT_ONCE: usize;

    /// A grid with every cell free.
    fn new(job: &Job) -> Result<Self, Error>;

    /// The numbers in reading order. Some belong to no cell, and are never free.
    fn numbers(&self) -> Range<usize>;

    fn number(&self, cell: Position) -> usize;

    fn random_cell(&self, random: &mut Random) -> usize;

    /// No cell has more neighbours than this.
    fn most_neighbours(&self) -> usize;

    fn is_free(&self, cell: usize) -> bool;

    /// Makes a cell the root, and returns it.
    fn plant(&mut self, cell: usize) -> usize;

    /// For a cell of the tree, unless it is the root.
    fn parent(&self, cell: usize) -> Option<usize>;

    /// Adds a random free neighbour of a cell to the tree, if it has one.
    fn extend(&mut self, cell: usize, random: &mut Random) -> Option<usize>;

    /// Joins a cell to a random one of its neighbours in the tree, and says whether it has one.
    fn attach(&mut self, cell: usize, random: &mut Random) -> bool;

    /// Crosses a random side of a cell of the tree, or stays if that is the border. Says whether
    /// the cell that it comes to was free, and so has now been added.
    fn stroll(&mut self, cell: &mut usize, random: &mut Random) -> bool;

    /// Walks at random from a free cell until it meets the tree. Each cell remembers the side by
    /// which the walk left it last.
    fn wander(&mut self, cell: usize, random: &mut Random);

    /// Adds a cell to the tree by the side that it remembers, and returns its parent.
    fn settle(&mut self, cell: usize) -> usize;

    /// Writes down a cell's free neighbours, and returns how many there were. They then wait:
    /// neither free nor in the tree.
    fn reserve_neighbours(&mut self, cell: usize, slots: &mut [usize]) -> usize;

    /// Has the processor fetch what lies round these cells.
    fn prefetch(&self, _cells: impl Iterator<Item = usize>) {}

    /// The maze with an opening between each cell and its parent.
    fn into_maze(self) -> Result<Maze, Error>;
}
