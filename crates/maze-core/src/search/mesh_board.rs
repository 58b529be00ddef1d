//! The board for a maze on any other grid.

use super::Board;
use crate::maze::Numbering;
use crate::support::memory;
use crate::{Error, Maze, Position};

const PINNED: u8 = 1;
const SEEN: u8 = 2;
const FILLED: u8 = 4;

/// With more goals than this, measuring to each would cost more than it saves.
const MOST_GOALS_MEASURED: usize = 16;

/// Five bytes for each cell. The passages are read from the maze itself.
pub(crate) struct MeshBoard<'a> {
    maze: &'a Maze,
    flags: Vec<u8>,
    came_from: Vec<u32>,
}

impl<'a> MeshBoard<'a> {
    pub(crate) fn new(maze: &'a Maze) -> Result<Self, Error> {
        let count = maze.square_count();
        Ok(Self { maze, flags: memory::zeroed(count)?, came_from: memory::zeroed(count)? })
    }

    /// The one neighbour of a dead end that may be filled.
    fn way_out_of_dead_end(&self, cell: usize) -> Option<usize> {
        if self.flags[cell] & (PINNED | FILLED) != 0 {
            return None;
        }
        let mut neighbours = self.neighbours(cell);
        neighbours.next().filter(|_| neighbours.next().is_none())
    }
}

impl<'a> Board for MeshBoard<'a> {
    #[inline]
    fn numbering(&self) -> Numbering {
        self.maze.numbering()
    }

    fn cell_count(&self) -> usize {
        self.flags.len()
    }

    #[inline]
    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.around(cell).flatten()
    }

    #[inline]
    fn around(&self, cell: usize) -> impl Iterator<Item = Option<usize>> + Clone {
        let numbering = self.numbering();
        self.maze.around(numbering.position(cell)).map(move |link| {
            let passage = link.filter(|link| link.is_open && self.maze.is_floor(link.to))?;
            Some(numbering.index(passage.to)).filter(|&next| self.flags[next] & FILLED == 0)
        })
    }

    fn lower_bound(&self, goals: &[Position]) -> impl Fn(usize) -> usize + use<'a> {
        let (tiling, numbering) = (self.maze.tiling(), self.numbering());
        let on_grid = goals.iter().copied().filter(|&goal| tiling.contains(goal));
        let goals: Vec<_> =
            if goals.len() <= MOST_GOALS_MEASURED { on_grid.collect() } else { Vec::new() };
        move |cell| {
            goals
                .iter()
                .map(|&goal| tiling.lower_bound(numbering.position(cell), goal))
                .min()
                .unwrap_or(0)
        }
    }

    fn is_pinned(&self, cell: usize) -> bool {
        self.flags[cell] & PINNED != 0
    }

    fn set_pinned(&mut self, cell: usize, pinned: bool) {
        self.flags[cell] = self.flags[cell] & !PINNED | if pinned { PINNED } else { 0 };
    }

    fn is_seen(&self, cell: usize) -> bool {
        self.flags[cell] & SEEN != 0
    }

    fn arrive(&mut self, cell: usize, from: usize) {
        self.flags[cell] |= SEEN;
        self.came_from[cell] = from as u32;
    }

    fn came_from(&self, cell: usize) -> usize {
        self.came_from[cell] as usize
    }

    fn fill_dead_ends(&mut self, mut filled: impl FnMut(usize)) {
        for mut cell in 0..self.cell_count() {
            while let Some(next) = self.way_out_of_dead_end(cell) {
                self.flags[cell] |= FILLED;
                filled(cell);
                cell = next;
            }
        }
    }
}
