//! The scratch copy of a maze that searches work on.

use super::bfs::Fan;
use crate::maze::Ways;
use crate::support::{lanes, memory, parallel};
use crate::{Direction, Endpoints, Error, Maze, Path, Position};

/// The ways in which one can move from the square, as [`Direction::bit`]s.
pub(crate) const PASSAGES: u8 = 0b1111;
/// The square is wanted: a search ends there, and dead-end filling spares it.
pub(crate) const PINNED: u8 = 1 << 4;
/// A search has been here. The two bits below this one hold the move that brought it.
pub(crate) const SEEN: u8 = 1 << 7;
pub(super) const ARRIVAL_SHIFT: u8 = 5;

/// A byte for each square, in reading order. No passage leads off the grid, so following
/// passages needs no other test of bounds.
pub(crate) struct Board {
    pub(crate) squares: Vec<u8>,
    pub(crate) columns: usize,
    /// The current and the next level of a flood, kept because small floods come by the million.
    pub(super) levels: [Vec<u64>; 2],
    pub(super) fan: Fan,
    pub(super) ways: Ways,
}

impl Board {
    pub(crate) fn new(maze: &Maze) -> Result<Self, Error> {
        const BAND_ROWS: usize = 256;
        let (rows, columns) = (maze.rows(), maze.columns());
        let mut squares: Vec<u8> = memory::zeroed(maze.square_count())?;
        let bands = squares.chunks_mut(BAND_ROWS * columns).zip((0..rows).step_by(BAND_ROWS));
        parallel::map(maze.square_count(), bands, |(band, first_row)| {
            for (bytes, row) in band.chunks_mut(columns).zip(first_row..) {
                lanes::spread(bytes, |word| maze.openings(row, word));
            }
        });
        let mut board = Self {
            squares,
            columns,
            levels: Default::default(),
            fan: Fan::new(columns),
            ways: Ways::new(columns),
        };
        for (square, side) in maze.gates() {
            *board.square_mut(square) &= !side.bit();
        }
        Ok(board)
    }

    /// A board with the goals pinned.
    pub(super) fn with_goals(maze: &Maze, endpoints: &Endpoints) -> Result<Self, Error> {
        let mut board = Self::new(maze)?;
        for &goal in endpoints.goals().iter().filter(|&&goal| maze.is_floor(goal)) {
            *board.square_mut(goal) |= PINNED;
        }
        Ok(board)
    }

    #[inline]
    pub(crate) fn index(&self, square: Position) -> usize {
        square.row * self.columns + square.column
    }

    #[inline]
    pub(crate) fn position(&self, index: usize) -> Position {
        position(index, self.columns)
    }

    #[inline]
    pub(crate) fn square_mut(&mut self, square: Position) -> &mut u8 {
        let index = self.index(square);
        &mut self.squares[index]
    }

    #[inline]
    pub(crate) fn has(&self, index: usize, flags: u8) -> bool {
        self.squares[index] & flags != 0
    }

    #[inline]
    pub(crate) fn neighbour(&self, index: usize, direction: Direction) -> usize {
        self.ways.neighbour(index, direction)
    }

    /// The moves from a square to squares that no search has seen.
    pub(super) fn fresh_moves(&self, index: usize) -> impl Iterator<Item = Direction> {
        let is_fresh = move |&way: &Direction| {
            self.has(index, way.bit()) && !self.has(self.neighbour(index, way), SEEN)
        };
        Direction::ALL.into_iter().filter(is_fresh)
    }

    /// Marks a square as seen, remembering the move that came to it.
    #[inline]
    pub(super) fn arrive(&mut self, index: usize, by: Direction) {
        self.squares[index] |= SEEN | (by as u8) << ARRIVAL_SHIFT;
    }

    /// The move that came to a seen square.
    #[inline]
    pub(super) fn arrival(&self, index: usize) -> Direction {
        Direction::ALL[usize::from(self.squares[index] >> ARRIVAL_SHIFT & 3)]
    }

    /// Appends the moves by which a search came from `start` to `end`.
    pub(super) fn retrace(
        &self,
        start: usize,
        end: usize,
        moves: &mut Vec<Direction>,
    ) -> Result<(), Error> {
        let (earlier, mut here) = (moves.len(), end);
        while here != start {
            let arrival = self.arrival(here);
            memory::push(moves, arrival)?;
            here = self.neighbour(here, arrival.opposite());
        }
        moves[earlier..].reverse();
        Ok(())
    }

    /// The path by which a search came from `start` to `end`.
    pub(super) fn route(&self, start: usize, end: usize) -> Result<Path, Error> {
        let mut moves = Vec::new();
        self.retrace(start, end, &mut moves)?;
        Ok(Path::new(self.position(start), moves))
    }
}

/// The square at an index into rows that are `columns` long.
#[inline]
pub(super) fn position(index: usize, columns: usize) -> Position {
    Position::new(index / columns, index % columns)
}
