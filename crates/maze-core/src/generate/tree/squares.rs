//! The tree on squares. Its loops cannot predict which way they go next, so they look that up
//! rather than branch on it.

use std::hint::{black_box, select_unpredictable};
use std::ops::Range;

use super::Tree;
use crate::generate::random::{SIDE_CHOICES, SIDE_DRAWS};
use crate::generate::{Job, Random};
use crate::maze::Ways;
use crate::support::{lanes, memory};
use crate::{Direction, Error, Maze, Position};

/// A cell outside the tree. Each direction tests its own one of these bits. While a walk wanders,
/// the two lowest hold the side by which it left.
const FREE: u8 = 0xf0;
/// The frame round the grid: neither free nor in the tree.
const FRAME: u8 = 0;
const WAITING: u8 = FRAME;
/// The first cell of the tree. Every other holds the [`Direction::bit`] of the way to its parent.
const ROOT: u8 = 0x0f;

/// A byte for each cell, with a frame round them so that every cell has four neighbours.
pub(in crate::generate) struct SquareTree {
    cells: Vec<u8>,
    ways: Ways,
    /// [`SIDE_CHOICES`] as offsets, which saves a look-up in the step that every other waits for.
    chosen_offsets: [[usize; 16]; SIDE_DRAWS],
    rows: usize,
    columns: usize,
}

impl SquareTree {
    #[inline(always)]
    fn around(&self, cell: usize) -> [u8; 4] {
        let (cells, stride) = (&self.cells[..], self.columns + 1);
        [cells[cell - stride], cells[cell - 1], cells[cell + 1], cells[cell + stride]]
    }

    /// The sides of a cell on which there is a free one.
    #[inline]
    fn free_sides(&self, cell: usize) -> u8 {
        let [up, left, right, down] = self.around(cell);
        (up & 0x10 | left & 0x20 | right & 0x40 | down & 0x80) >> 4
    }

    /// The sides of a cell on which there is one of the tree.
    #[inline]
    fn joined_sides(&self, cell: usize) -> u8 {
        let [up, left, right, down] = self.around(cell).map(|other| u8::from(other & ROOT != 0));
        up | left << 1 | right << 2 | down << 3
    }
}

impl Tree for SquareTree {
    const DRAWS_AT_ONCE: usize = 64;

    fn new(job: &Job) -> Result<Self, Error> {
        let (rows, columns) = (job.rows, job.columns);
        // One column of frame serves as the right of a row and the left of the next.
        let count = (rows + 2).checked_mul(columns + 1).ok_or(Error::OutOfMemory)?;
        let mut cells: Vec<u8> = memory::zeroed(count)?;
        for row in cells.chunks_mut(columns + 1).skip(1).take(rows) {
            row[..columns].fill(FREE);
        }
        let ways = Ways::new(columns + 1);
        let chosen_offsets = SIDE_CHOICES.map(|choices| choices.map(|way| ways.neighbour(0, way)));
        Ok(Self { cells, ways, chosen_offsets, rows, columns })
    }

    fn numbers(&self) -> Range<usize> {
        0..self.cells.len()
    }

    fn number(&self, cell: Position) -> usize {
        (cell.row + 1) * (self.columns + 1) + cell.column
    }

    fn random_cell(&self, random: &mut Random) -> usize {
        self.number(Position::new(random.below(self.rows), random.below(self.columns)))
    }

    fn most_neighbours(&self) -> usize {
        4
    }

    #[inline]
    fn is_free(&self, cell: usize) -> bool {
        self.cells[cell] >= FREE
    }

    fn plant(&mut self, cell: usize) -> usize {
        self.cells[cell] = ROOT;
        cell
    }

    #[inline]
    fn parent(&self, cell: usize) -> Option<usize> {
        (self.cells[cell] != ROOT).then(|| self.ways.follow(cell, self.cells[cell]).0)
    }

    #[inline(always)]
    fn extend(&mut self, cell: usize, random: &mut Random) -> Option<usize> {
        let free @ 1.. = usize::from(self.free_sides(cell)) else { return None };
        let draw = random.below(SIDE_DRAWS);
        let next = cell.wrapping_add(self.chosen_offsets[draw][free]);
        self.cells[next] = SIDE_CHOICES[draw][free].opposite().bit();
        Some(next)
    }

    #[inline]
    fn attach(&mut self, cell: usize, random: &mut Random) -> bool {
        let joined @ 1.. = self.joined_sides(cell) else { return false };
        self.cells[cell] = random.side_among(joined).bit();
        true
    }

    #[inline]
    fn stroll(&mut self, cell: &mut usize, random: &mut Random) -> bool {
        let (next, way_back) = self.ways.follow(*cell, random.direction().bit());
        let state = self.cells[next];
        if state != FRAME {
            *cell = next;
        }
        if state == FREE {
            self.cells[next] = way_back;
        }
        state == FREE
    }

    #[inline]
    fn wander(&mut self, mut here: usize, random: &mut Random) {
        let (cells, offsets) = (&mut self.cells[..], self.ways.offsets());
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

    #[inline]
    fn settle(&mut self, cell: usize) -> usize {
        let way = Direction::ALL[usize::from(self.cells[cell] & 3)];
        self.cells[cell] = way.bit();
        self.ways.neighbour(cell, way)
    }

    /// Every neighbour is written down, and only the free ones are counted.
    #[inline]
    fn reserve_neighbours(&mut self, cell: usize, slots: &mut [usize]) -> usize {
        let neighbours = self.ways.offsets().map(|offset| cell.wrapping_add(offset));
        let mut count = 0;
        for (neighbour, state) in neighbours.map(|neighbour| (neighbour, self.cells[neighbour])) {
            self.cells[neighbour] = select_unpredictable(state == FREE, WAITING, state);
            slots[count] = neighbour;
            count += usize::from(state == FREE);
        }
        count
    }

    #[inline]
    fn prefetch(&self, cells: impl Iterator<Item = usize>) {
        black_box(cells.fold(0, |sides, cell| sides | self.free_sides(cell)));
    }

    fn into_maze(mut self) -> Result<Maze, Error> {
        let mut maze = Maze::walled(self.rows, self.columns)?;
        for row in (0..self.rows).rev() {
            let (first, mut carry) = (self.number(Position::new(row, 0)), 0);
            for (word, block) in
                lanes::blocks(&self.cells[first..][..self.columns], FRAME).enumerate()
            {
                let [up, left, right, down] = Direction::ALL.map(|way| block.equal_to(way.bit()));
                maze.open_above.add_word(row, word, up);
                maze.open_above.add_word(row + 1, word, down);
                maze.open_left.add_word(row, word, left | right << 1 | carry);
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
