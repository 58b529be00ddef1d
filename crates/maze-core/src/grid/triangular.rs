//! Triangles, which point up where row plus column is even.

use super::{Edge, Point, Size, Topology};
use crate::Direction::{Down, Left, Right};
use crate::{Error, Position};

pub(super) struct Triangular;

/// Half of a side: half the square root of 3.
const COLUMN_PITCH: f64 = 0.866_025_403_784_438_6;
const ROW_PITCH: f64 = 1.5;

/// Of one that points up. The others are the same, turned half round.
const CORNERS: [Point; 3] =
    [Point::new(0.0, -1.0), Point::new(COLUMN_PITCH, 0.5), Point::new(-COLUMN_PITCH, 0.5)];

fn points_up(cell: Position) -> bool {
    (cell.row + cell.column).is_multiple_of(2)
}

impl Topology for Triangular {
    fn check(&self, size: Size) -> Result<(), Error> {
        match size.columns {
            1 => Err(Error::Impossible("a triangular maze needs at least 2 columns")),
            _ => Ok(()),
        }
    }

    fn side_count(&self, _: Size, _: Position) -> usize {
        3
    }

    fn follow(&self, _: Size, cell: Position, side: usize) -> (Position, usize) {
        let way = [Right, Down, Left][side];
        (cell.step(if points_up(cell) { way } else { way.opposite() }), side)
    }

    fn lower_bound(&self, from: Position, to: Position) -> usize {
        from.distance(to)
    }

    fn centre(&self, _: Size, cell: Position) -> Point {
        let raised = if points_up(cell) { 0.0 } else { 0.5 };
        Point::new(cell.column as f64 * COLUMN_PITCH, cell.row as f64 * ROW_PITCH - raised)
    }

    fn edge(&self, size: Size, cell: Position, side: usize) -> Edge {
        let turn = if points_up(cell) { 1.0 } else { -1.0 };
        Edge::of_polygon(self.centre(size, cell), &CORNERS.map(|corner| corner * turn), side)
    }

    fn bounds(&self, size: Size) -> [Point; 2] {
        let last =
            Point::new(size.columns as f64 * COLUMN_PITCH, size.rows as f64 * ROW_PITCH - 1.0);
        [Point::new(-COLUMN_PITCH, -1.0), last]
    }
}
