//! The tree on one level of any other grid.

use std::ops::Range;

use super::Tree;
use crate::generate::{Job, Random};
use crate::grid::Tiling;
use crate::maze::Numbering;
use crate::support::memory;
use crate::{Error, Maze, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// The number belongs to no cell, or the cell waits.
    Unavailable,
    Free,
    Joined,
}

pub(in crate::generate) struct MeshTree {
    tiling: Tiling,
    numbering: Numbering,
    states: Vec<State>,
    /// The root is its own. A free cell has the one that a walk went on to.
    parents: Vec<u32>,
    /// The cells that a choice is being made among.
    candidates: Vec<usize>,
}

impl MeshTree {
    /// Makes the candidates those of a cell's neighbours that are in this state.
    fn gather(&mut self, cell: usize, state: State) -> &[usize] {
        let touching = self.tiling.touching(self.numbering.position(cell));
        let numbers = touching.map(|next| self.numbering.index(next));
        self.candidates.clear();
        self.candidates.extend(numbers.filter(|&next| self.states[next] == state));
        &self.candidates
    }

    /// The cell beyond a random side, or the same one if that side is the border.
    fn random_step(&self, cell: usize, random: &mut Random) -> usize {
        let position = self.numbering.position(cell);
        let side = random.below(self.tiling.side_count(position));
        self.tiling.follow(position, side).map_or(cell, |(next, _)| self.numbering.index(next))
    }

    fn join(&mut self, cell: usize, parent: usize) -> usize {
        (self.states[cell], self.parents[cell]) = (State::Joined, parent as u32);
        cell
    }
}

impl Tree for MeshTree {
    const DRAWS_AT_ONCE: usize = 1;

    fn new(job: &Job) -> Result<Self, Error> {
        let (tiling, numbering) = (job.tiling, Numbering { columns: job.columns });
        let count = job.rows * job.columns;
        let state = |cell| {
            if tiling.contains(numbering.position(cell)) { State::Free } else { State::Unavailable }
        };
        let (states, parents) = (memory::collect((0..count).map(state))?, memory::zeroed(count)?);
        Ok(Self { tiling, numbering, states, parents, candidates: Vec::new() })
    }

    fn numbers(&self) -> Range<usize> {
        0..self.states.len()
    }

    fn number(&self, cell: Position) -> usize {
        self.numbering.index(cell)
    }

    fn random_cell(&self, random: &mut Random) -> usize {
        loop {
            let cell = random.below(self.states.len());
            if self.is_free(cell) {
                return cell;
            }
        }
    }

    /// Only the centre of a round maze has more than a hexagon.
    fn most_neighbours(&self) -> usize {
        self.tiling.side_count(Position::default()).max(6)
    }

    fn is_free(&self, cell: usize) -> bool {
        self.states[cell] == State::Free
    }

    fn plant(&mut self, cell: usize) -> usize {
        self.join(cell, cell)
    }

    fn parent(&self, cell: usize) -> Option<usize> {
        Some(self.parents[cell] as usize).filter(|&parent| parent != cell)
    }

    fn extend(&mut self, cell: usize, random: &mut Random) -> Option<usize> {
        let next = random.one_of(self.gather(cell, State::Free))?;
        Some(self.join(next, cell))
    }

    fn attach(&mut self, cell: usize, random: &mut Random) -> bool {
        random
            .one_of(self.gather(cell, State::Joined))
            .map(|parent| self.join(cell, parent))
            .is_some()
    }

    fn stroll(&mut self, cell: &mut usize, random: &mut Random) -> bool {
        let before = std::mem::replace(cell, self.random_step(*cell, random));
        let is_new = self.is_free(*cell);
        if is_new {
            self.join(*cell, before);
        }
        is_new
    }

    fn wander(&mut self, mut here: usize, random: &mut Random) {
        while self.is_free(here) {
            let next = self.random_step(here, random);
            self.parents[here] = next as u32;
            here = next;
        }
    }

    fn settle(&mut self, cell: usize) -> usize {
        self.states[cell] = State::Joined;
        self.parents[cell] as usize
    }

    fn reserve_neighbours(&mut self, cell: usize, slots: &mut [usize]) -> usize {
        self.gather(cell, State::Free);
        for (slot, &next) in slots.iter_mut().zip(&self.candidates) {
            (*slot, self.states[next]) = (next, State::Unavailable);
        }
        self.candidates.len()
    }

    fn into_maze(self) -> Result<Maze, Error> {
        let mut maze = Maze::walled_on(self.tiling)?;
        for cell in self.numbers().filter(|&cell| self.states[cell] == State::Joined) {
            if let Some(parent) = self.parent(cell) {
                maze.set_joined(
                    self.numbering.position(cell),
                    self.numbering.position(parent),
                    true,
                );
            }
        }
        Ok(maze)
    }
}
