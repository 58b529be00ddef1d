//! The scratch grid of the generators that grow a tree a cell at a time.

use super::random::{SIDE_CHOICES, SIDE_DRAWS};
use super::{Job, Random};
use crate::maze::Ways;
use crate::support::{lanes, memory};
use crate::{Direction, Error, Maze};

/// A cell outside the tree. Each direction tests its own one of these bits.
pub(super) const FREE: u8 = 0xf0;
/// The frame round the grid: neither free nor in the tree.
pub(super) const FRAME: u8 = 0;
/// The first cell of the tree. Every other holds the [`Direction::bit`] of the way to its parent.
pub(super) const ROOT: u8 = 0x0f;

/// A byte for each cell, with a frame round them so that every cell has four neighbours.
pub(super) struct Tree {
    pub(super) cells: Vec<u8>,
    pub(super) ways: Ways,
    /// [`SIDE_CHOICES`] as offsets, which saves a look-up in the step that every other waits for.
    chosen_offsets: [[usize; 16]; SIDE_DRAWS],
    rows: usize,
    columns: usize,
}

impl Tree {
    pub(super) fn new(job: &Job) -> Result<Self, Error> {
        let (rows, columns) = (job.rows, job.columns);
        // One column of frame serves as the right of a row and the left of the next.
        let mut cells: Vec<u8> = memory::zeroed((rows + 2) * (columns + 1))?;
        for row in cells.chunks_mut(columns + 1).skip(1).take(rows) {
            row[..columns].fill(FREE);
        }
        let ways = Ways::new(columns + 1);
        let chosen_offsets = SIDE_CHOICES.map(|choices| choices.map(|way| ways.neighbour(0, way)));
        Ok(Self { cells, ways, chosen_offsets, rows, columns })
    }

    pub(super) fn index(&self, row: usize, column: usize) -> usize {
        (row + 1) * (self.columns + 1) + column
    }

    /// Makes a random cell the root, and returns it.
    pub(super) fn plant(&mut self, random: &mut Random) -> usize {
        let root = self.index(random.below(self.rows), random.below(self.columns));
        self.cells[root] = ROOT;
        root
    }

    #[inline(always)]
    fn around(&self, cell: usize) -> [u8; 4] {
        let (cells, stride) = (&self.cells[..], self.columns + 1);
        [cells[cell - stride], cells[cell - 1], cells[cell + 1], cells[cell + stride]]
    }

    /// The sides of a cell on which there is a free one.
    #[inline]
    pub(super) fn free_sides(&self, cell: usize) -> u8 {
        let [up, left, right, down] = self.around(cell);
        (up & 0x10 | left & 0x20 | right & 0x40 | down & 0x80) >> 4
    }

    /// The sides of a cell on which there is one of the tree.
    #[inline]
    pub(super) fn joined_sides(&self, cell: usize) -> u8 {
        let [up, left, right, down] = self.around(cell).map(|other| u8::from(other & ROOT != 0));
        up | left << 1 | right << 2 | down << 3
    }

    /// Adds a random one of the `free` neighbours of a cell to the tree, and returns it.
    #[inline]
    pub(super) fn extend(&mut self, cell: usize, free: u8, random: &mut Random) -> usize {
        let (draw, free) = (random.below(SIDE_DRAWS), usize::from(free));
        let next = cell.wrapping_add(self.chosen_offsets[draw][free]);
        self.cells[next] = SIDE_CHOICES[draw][free].opposite().bit();
        next
    }

    /// Joins a cell to a random one of its neighbours in the tree.
    #[inline]
    pub(super) fn attach(&mut self, cell: usize, random: &mut Random) {
        self.cells[cell] = random.side_among(self.joined_sides(cell)).bit();
    }

    /// The maze with an opening between each cell and its parent.
    pub(super) fn into_maze(mut self) -> Result<Maze, Error> {
        let mut maze = Maze::walled(self.rows, self.columns)?;
        for row in (0..self.rows).rev() {
            let (first, mut carry) = (self.index(row, 0), 0);
            for (word, block) in
                lanes::blocks(&self.cells[first..][..self.columns], FRAME).enumerate()
            {
                let [up, left, right, down] = Direction::ALL.map(|way| block.equal_to(way.bit()));
                maze.open_above.row_mut(row)[word] = up;
                maze.open_above.row_mut(row + 1)[word] |= down;
                maze.open_left.row_mut(row)[word] = left | right << 1 | carry;
                carry = right >> 63;
            }
            // The tree's memory is given back as the maze's is taken, so that the two never add up.
            if first < self.cells.len() / 8 * 7 {
                self.cells.truncate(first);
                self.cells.shrink_to_fit();
            }
        }
        Ok(maze)
    }
}
