//! Squares.

use super::{Edge, Point, Size, Topology};
use crate::{Direction, Position};

pub(super) struct Square;

const CORNERS: [Point; 4] =
    [Point::new(-0.5, -0.5), Point::new(0.5, -0.5), Point::new(0.5, 0.5), Point::new(-0.5, 0.5)];

impl Topology for Square {
    fn side_count(&self, _: Size, _: Position) -> usize {
        4
    }

    fn follow(&self, _: Size, cell: Position, side: usize) -> (Position, usize) {
        (cell.step(Direction::CLOCKWISE[side]), (side + 2) % 4)
    }

    fn lower_bound(&self, from: Position, to: Position) -> usize {
        from.distance(to)
    }

    fn centre(&self, _: Size, cell: Position) -> Point {
        Point::new(cell.column as f64, cell.row as f64)
    }

    fn edge(&self, size: Size, cell: Position, side: usize) -> Edge {
        Edge::of_polygon(self.centre(size, cell), &CORNERS, side)
    }

    fn bounds(&self, size: Size) -> [Point; 2] {
        [CORNERS[0], CORNERS[0] + Point::new(size.columns as f64, size.rows as f64)]
    }
}
