//! Hexagons with a corner at the top, where odd rows lie half a cell to the right.

use super::{Edge, Point, Size, Topology};
use crate::Position;

pub(super) struct Hexagonal;

/// From a cell's centre to its corners: 1 over the square root of 3.
const RADIUS: f64 = 0.577_350_269_189_625_8;
const ROW_PITCH: f64 = 1.5 * RADIUS;

const CORNERS: [Point; 6] = [
    Point::new(0.0, -RADIUS),
    Point::new(0.5, -RADIUS / 2.0),
    Point::new(0.5, RADIUS / 2.0),
    Point::new(0.0, RADIUS),
    Point::new(-0.5, RADIUS / 2.0),
    Point::new(-0.5, -RADIUS / 2.0),
];

/// The change in row and column across each side, from an even row and from an odd one.
const STEPS: [[(isize, isize); 6]; 2] = [
    [(-1, 0), (0, 1), (1, 0), (1, -1), (0, -1), (-1, -1)],
    [(-1, 1), (0, 1), (1, 1), (1, 0), (0, -1), (-1, 0)],
];

/// How far a cell is from the left, in half cells.
fn half_cells(cell: Position) -> usize {
    2 * cell.column + cell.row % 2
}

impl Topology for Hexagonal {
    fn side_count(&self, _: Size, _: Position) -> usize {
        6
    }

    fn follow(&self, _: Size, cell: Position, side: usize) -> (Position, usize) {
        (cell.offset(STEPS[cell.row % 2][side]), (side + 3) % 6)
    }

    fn lower_bound(&self, from: Position, to: Position) -> usize {
        let (rows, across) = (from.row.abs_diff(to.row), half_cells(from).abs_diff(half_cells(to)));
        rows + across.saturating_sub(rows) / 2
    }

    fn centre(&self, _: Size, cell: Position) -> Point {
        Point::new(half_cells(cell) as f64 / 2.0, cell.row as f64 * ROW_PITCH)
    }

    fn edge(&self, size: Size, cell: Position, side: usize) -> Edge {
        Edge::of_polygon(self.centre(size, cell), &CORNERS, side)
    }

    fn bounds(&self, size: Size) -> [Point; 2] {
        let right = size.columns as f64 - if size.rows == 1 { 0.5 } else { 0.0 };
        [Point::new(-0.5, -RADIUS), Point::new(right, (size.rows - 1) as f64 * ROW_PITCH + RADIUS)]
    }
}
