//! The scratch grid of the generators that grow a tree a cell at a time.

use super::{Job, Random};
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
        Ok(Self { cells, rows, columns })
    }

    pub(super) fn index(&self, row: usize, column: usize) -> usize {
        (row + 1) * (self.columns + 1) + column
    }

    /// How far each direction moves an index. Add it wrapping.
    pub(super) fn offsets(&self) -> [usize; 4] {
        Direction::offsets(self.columns + 1)
    }

    #[inline]
    pub(super) fn neighbour(&self, cell: usize, way: Direction) -> usize {
        cell.wrapping_add(self.offsets()[way as usize])
    }

    /// Makes a random cell the root, and returns it.
    pub(super) fn plant(&mut self, random: &mut Random) -> usize {
        let root = self.index(random.below(self.rows), random.below(self.columns));
        self.cells[root] = ROOT;
        root
    }

    #[inline]
    fn around(&self, cell: usize) -> [u8; 4] {
        let stride = self.columns + 1;
        let window = &self.cells[cell - stride..=cell + stride];
        [window[0], window[stride - 1], window[stride + 1], window[2 * stride]]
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
        let way = random.side_among(free);
        let next = self.neighbour(cell, way);
        self.cells[next] = way.opposite().bit();
        next
    }

    /// Joins a cell to a random one of its neighbours in the tree.
    #[inline]
    pub(super) fn attach(&mut self, cell: usize, random: &mut Random) {
        self.cells[cell] = random.side_among(self.joined_sides(cell)).bit();
    }

    /// The maze with an opening between each cell and its parent.
    pub(super) fn into_maze(self) -> Result<Maze, Error> {
        let mut maze = Maze::walled(self.rows, self.columns)?;
        for row in 0..self.rows {
            let cells = &self.cells[self.index(row, 0)..][..self.columns];
            let mut carry = 0;
            for (word, block) in lanes::blocks(cells, FRAME).enumerate() {
                let [up, left, right, down] = Direction::ALL.map(|way| block.equal_to(way.bit()));
                maze.open_above.row_mut(row)[word] |= up;
                maze.open_above.row_mut(row + 1)[word] = down;
                maze.open_left.row_mut(row)[word] = left | right << 1 | carry;
                carry = right >> 63;
            }
        }
        Ok(maze)
    }
}
