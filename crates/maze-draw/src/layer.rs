//! Lines on the grid of half cells, and their merging into runs.

use std::ops::Range;

use maze_core::{BitGrid, Direction, Error, Maze, Position};

/// A place in half cells. The centre of cell `r,c` is `2r+1,2c+1`; sides and posts lie between.
pub(crate) type Spot = Position;

pub(crate) fn centre_of(cell: Position) -> Spot {
    Spot::new(2 * cell.row + 1, 2 * cell.column + 1)
}

/// A straight stretch of a layer, from its top or left end.
pub(crate) type Run = (Spot, Spot);

/// A set of spots. Neighbouring ones are joined by a line.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    spots: BitGrid,
    rows: usize,
    columns: usize,
    /// Lines run along the even rows and columns for walls, and along the odd ones for paths.
    parity: usize,
}

impl Layer {
    fn new(cells: &Maze, parity: usize) -> Result<Self, Error> {
        let (rows, columns) = (2 * cells.rows() + 1, 2 * cells.columns() + 1);
        Ok(Self { spots: BitGrid::new(rows, columns)?, rows, columns, parity })
    }

    /// An empty layer for paths.
    pub(crate) fn for_paths(cells: &Maze) -> Result<Self, Error> {
        Self::new(cells, 1)
    }

    /// The closed sides for which `shows` is true, with the posts at their ends.
    pub(crate) fn of_walls(
        cells: &Maze,
        shows: impl Fn(Position, Direction) -> bool,
    ) -> Result<Self, Error> {
        let mut layer = Self::new(cells, 0)?;
        let mut add = |cell: Position, side: Direction, along: Direction| {
            if !cells.is_open(cell, side) && shows(cell, side) {
                let middle = centre_of(cell).step(side);
                for spot in [middle.step(along), middle, middle.step(along.opposite())] {
                    layer.set(spot, true);
                }
            }
        };
        for row in 0..cells.rows() {
            for column in 0..cells.columns() {
                add(Position::new(row, column), Direction::Up, Direction::Left);
                add(Position::new(row, column), Direction::Left, Direction::Up);
            }
            add(Position::new(row, cells.columns() - 1), Direction::Right, Direction::Up);
        }
        for column in 0..cells.columns() {
            add(Position::new(cells.rows() - 1, column), Direction::Down, Direction::Left);
        }
        Ok(layer)
    }

    #[inline]
    pub(crate) fn contains(&self, spot: Spot) -> bool {
        self.spots.contains(spot)
    }

    #[inline]
    pub(crate) fn set(&mut self, spot: Spot, present: bool) {
        self.spots.set(spot, present);
    }

    /// The longest runs within these rows of spots: the horizontal ones row by row, and then the
    /// vertical ones column by column.
    pub(crate) fn runs(&self, rows: Range<usize>) -> impl Iterator<Item = Run> {
        let rows = rows.start..rows.end.min(self.rows);
        let horizontal =
            rows.clone().filter(move |row| row % 2 == self.parity).flat_map(move |row| {
                let stretches =
                    stretches(0..self.columns, move |column| self.contains(Spot::new(row, column)));
                stretches.map(move |run| (Spot::new(row, run.start), Spot::new(row, run.end - 1)))
            });
        let vertical = (self.parity..self.columns).step_by(2).flat_map(move |column| {
            let stretches =
                stretches(rows.clone(), move |row| self.contains(Spot::new(row, column)));
            stretches.map(move |run| (Spot::new(run.start, column), Spot::new(run.end - 1, column)))
        });
        horizontal.chain(vertical).filter(|(from, to)| from != to)
    }
}

/// The longest ranges in which a test holds.
pub(crate) fn stretches(
    mut range: Range<usize>,
    holds: impl Fn(usize) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let start = range.find(|&at| holds(at))?;
        Some(start..range.find(|&at| !holds(at)).unwrap_or(range.end))
    })
}
