//! The grids that a maze can be made on: a file for each, and the one table that lists them.

mod hexagonal;
mod plane;
mod round;
mod square;
mod tiling;
mod triangular;

pub(crate) use plane::rounded;
pub use plane::{Edge, Point};
pub(crate) use tiling::Tiling;

use crate::support::table;
use crate::{Error, Position};

table! {
    /// How a maze's cells fit together. On every grid a cell is known by its row and column.
    pub enum Grid: &'static dyn Topology {
        /// Squares.
        Square = "square" => &square::Square,
        /// Hexagons with a corner at the top. Odd rows lie half a cell to the right.
        Hexagonal = "hexagonal" => &hexagonal::Hexagonal,
        /// Triangles, which point up where row plus column is even.
        Triangular = "triangular" => &triangular::Triangular,
        /// Rings round the centre cell `0,0`. A row is a ring, counted clockwise from the top.
        Round = "round" => &round::Round,
        /// Squares, where a tunnel can pass under one to join the two on either side of it.
        Weave = "weave" => &square::Square,
    }
}

/// The size of one level, as a user gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

/// Where the cells of one level lie, and which of them touch. A cell's sides are numbered
/// clockwise from 0.
pub(crate) trait Topology {
    /// Refuses a size at which the cells would not make one piece.
    fn check(&self, _size: Size) -> Result<(), Error> {
        Ok(())
    }

    fn row_count(&self, size: Size) -> usize {
        size.rows
    }

    /// No row is longer than the last.
    fn row_length(&self, size: Size, _row: usize) -> usize {
        size.columns
    }

    fn side_count(&self, size: Size, cell: Position) -> usize;

    /// The cell beyond a side, which may be off the grid, and its own number for that side.
    fn follow(&self, size: Size, cell: Position, side: usize) -> (Position, usize);

    /// No walk between two cells has fewer moves, and one move changes this by at most one.
    fn lower_bound(&self, from: Position, to: Position) -> usize;

    /// The start and the goal, unless they are the first cell and the last.
    fn usual_ends(&self, _size: Size) -> Option<[Position; 2]> {
        None
    }

    fn centre(&self, size: Size, cell: Position) -> Point;

    fn edge(&self, size: Size, cell: Position, side: usize) -> Edge;

    /// The top left and the bottom right of the smallest rectangle that holds every cell.
    fn bounds(&self, size: Size) -> [Point; 2];
}
