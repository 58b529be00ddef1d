//! Shaped mazes. The maze is carved as a rectangle, cut to the shape and mended, so that a mask
//! works with every algorithm and keeps its look.

use super::Random;
use super::disjoint_sets::DisjointSets;
use crate::format::{self, ReadError};
use crate::search::{Board, SEEN};
use crate::support::memory;
use crate::support::text::{self, Excerpt};
use crate::{BitGrid, Direction, Error, Maze, Position};

/// A shape to carve a maze in.
#[derive(Clone, Debug)]
pub struct Mask(BitGrid);

impl Mask {
    /// The shape of the squares that are `inside`, in a grid of this size.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        inside: impl FnMut(Position) -> bool,
    ) -> Result<Self, Error> {
        crate::maze::check_size(rows, columns)?;
        BitGrid::from_fn(rows, columns, inside).map(Self)
    }

    /// Reads the dark pixels of a PNG, or the characters of a text that are not blank.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        if let Some(dark) = format::dark_pixels(bytes)? {
            return Ok(Self(dark));
        }
        let text = text::decode(bytes);
        let lines = || Excerpt::whole(text.trim_end()).lines();
        let rows = lines().count();
        let columns = lines().map(|line| line.text.chars().count()).max().unwrap_or(0);
        crate::maze::check_size(rows, columns).map_err(|error| match error {
            Error::Empty => Error::EmptyMask,
            other => other,
        })?;
        let mut inside = BitGrid::new(rows, columns)?;
        for (row, line) in lines().enumerate() {
            for (column, character) in line.text.chars().enumerate() {
                inside.set(Position::new(row, column), !character.is_whitespace());
            }
        }
        Ok(Self(inside))
    }

    /// The cells outside the shape at this size, and how many pieces of the shape were left out:
    /// a maze is connected, so only the largest is kept.
    fn outside(&self, rows: usize, columns: usize) -> Result<(BitGrid, usize), Error> {
        let scale = |at: usize, from: usize, to: usize| {
            ((2 * at + 1) as u64 * to as u64 / (2 * from as u64)) as usize
        };
        let blank = BitGrid::from_fn(rows, columns, |cell| {
            let row = scale(cell.row, rows, self.0.rows());
            !self.0.contains(Position::new(row, scale(cell.column, columns, self.0.columns())))
        })?;
        let shape = Maze::from_tiles(blank)?;
        let (mut pieces, mut largest) = (0, None);
        Board::new(&shape)?.flood_the_rest(|first, size| {
            if shape.is_floor(Position::new(first / columns, first % columns)) {
                pieces += 1;
                largest = largest.max(Some((size, first)));
            }
        })?;
        let mut board = Board::new(&shape)?;
        board.flood(largest.ok_or(Error::EmptyMask)?.1, |_, _| {})?;
        Ok((
            BitGrid::from_fn(rows, columns, |cell| !board.has(board.index(cell), SEEN))?,
            pieces - 1,
        ))
    }

    /// Cuts a perfect maze to the shape, leaving it perfect. Returns the pieces left out.
    pub(super) fn apply(&self, maze: &mut Maze, random: &mut Random) -> Result<usize, Error> {
        let columns = maze.columns();
        let (outside, pieces_left_out) = self.outside(maze.rows(), columns)?;
        for cell in outside.iter() {
            Direction::ALL.into_iter().for_each(|side| maze.set_side(cell, side, false));
        }
        maze.solid = Some(outside);

        let number = |cell: Position| (cell.row * columns + cell.column) as u32;
        let mut sets = DisjointSets::new(maze.square_count())?;
        let sides =
            maze.squares().flat_map(|cell| [(cell, Direction::Right), (cell, Direction::Down)]);
        let inner =
            sides.filter(|&(cell, side)| maze.is_floor(cell) && maze.is_floor(cell.step(side)));
        for (cell, side) in inner.clone().filter(|&(cell, side)| maze.is_open(cell, side)) {
            sets.join(number(cell), number(cell.step(side)));
        }
        let mut seams = memory::collect(inner.filter(|&(cell, side)| {
            sets.find(number(cell)) != sets.find(number(cell.step(side)))
        }))?;
        random.shuffle(&mut seams);
        for (cell, side) in seams {
            if sets.join(number(cell), number(cell.step(side))) {
                maze.set_side(cell, side, true);
            }
        }
        Ok(pieces_left_out)
    }
}
