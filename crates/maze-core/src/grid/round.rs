//! Rings round a centre cell. A ring has as many cells as the one inside it, or twice as many.

use std::f64::consts::TAU;

use super::{Edge, Point, Size, Topology};
use crate::{Error, Position};

pub(super) struct Round;

// The sides of a cell in a ring. Every side of the centre cell leads outwards.
const CLOCKWISE: usize = 0;
const INWARD: usize = 1;
const ANTICLOCKWISE: usize = 2;
const FIRST_OUTWARD: usize = 3;

/// The radius of a ring's inner wall. The centre is as large as makes the first ring's cells about
/// square.
fn inner_radius(size: Size, ring: usize) -> usize {
    ((size.columns + 3) / 6).saturating_add(ring) - 1
}

fn first_outward(cell: Position) -> usize {
    if cell.row == 0 { 0 } else { FIRST_OUTWARD }
}

impl Round {
    /// How many cells of the next ring lie against each of this one's. The rim has one side each.
    fn split(&self, size: Size, ring: usize) -> usize {
        if ring == size.rows {
            1
        } else {
            self.row_length(size, ring + 1) / self.row_length(size, ring)
        }
    }

    /// The point at this radius and this many of a ring's cells from where they begin, which is
    /// such that the rim's first cell is at the very top.
    fn point(&self, size: Size, radius: f64, ring: usize, cells: f64) -> Point {
        let turns = |cells: f64, ring| cells / self.row_length(size, ring) as f64;
        let (sine, cosine) = (TAU * (turns(cells, ring) - turns(0.5, size.rows))).sin_cos();
        Point::new(sine, -cosine) * radius
    }
}

impl Topology for Round {
    fn check(&self, size: Size) -> Result<(), Error> {
        // With fewer, two cells would touch twice. With more, each visit to the centre is slow.
        match size.columns {
            3..=10_000 => Ok(()),
            _ => Err(Error::Impossible(
                "the columns of a round maze are the cells of its first ring, and must be from 3 to 10000",
            )),
        }
    }

    fn row_count(&self, size: Size) -> usize {
        size.rows.saturating_add(1)
    }

    /// A ring doubles once that leaves 8 cells or fewer for each unit of its inner radius, so that
    /// none is narrower than three quarters of its depth.
    fn row_length(&self, size: Size, ring: usize) -> usize {
        if ring == 0 {
            return 1;
        }
        let room = inner_radius(size, ring).saturating_mul(8) / size.columns;
        size.columns << (room.max(1).ilog2() as usize).min(ring - 1)
    }

    fn side_count(&self, size: Size, cell: Position) -> usize {
        first_outward(cell) + self.split(size, cell.row)
    }

    fn follow(&self, size: Size, cell: Position, side: usize) -> (Position, usize) {
        let Position { row, column } = cell;
        let length = self.row_length(size, row);
        match side.checked_sub(first_outward(cell)) {
            Some(nth) => (Position::new(row + 1, column * self.split(size, row) + nth), INWARD),
            None if side == CLOCKWISE => (Position::new(row, (column + 1) % length), ANTICLOCKWISE),
            None if side == ANTICLOCKWISE => {
                (Position::new(row, (column + length - 1) % length), CLOCKWISE)
            }
            None => {
                let split = self.split(size, row - 1);
                let inner = Position::new(row - 1, column / split);
                (inner, first_outward(inner) + column % split)
            }
        }
    }

    fn lower_bound(&self, from: Position, to: Position) -> usize {
        from.row.abs_diff(to.row)
    }

    fn usual_ends(&self, size: Size) -> Option<[Position; 2]> {
        Some([Position::new(size.rows, 0), Position::new(0, 0)])
    }

    fn centre(&self, size: Size, cell: Position) -> Point {
        if cell.row == 0 {
            return Point::default();
        }
        let radius = inner_radius(size, cell.row) as f64 + 0.5;
        self.point(size, radius, cell.row, cell.column as f64 + 0.5)
    }

    fn edge(&self, size: Size, cell: Position, side: usize) -> Edge {
        let outer = inner_radius(size, cell.row + 1) as f64;
        let inner = outer - 1.0;
        let corner = |radius, along| self.point(size, radius, cell.row, cell.column as f64 + along);
        let line = |from, to| Edge { from, to, arc_centre: None };
        let arc = |from, to| Edge { from, to, arc_centre: Some(Point::default()) };
        match side.checked_sub(first_outward(cell)) {
            Some(nth) => {
                let along = |nth: usize| nth as f64 / self.split(size, cell.row) as f64;
                arc(corner(outer, along(nth)), corner(outer, along(nth + 1)))
            }
            None if side == CLOCKWISE => line(corner(outer, 1.0), corner(inner, 1.0)),
            None if side == ANTICLOCKWISE => line(corner(inner, 0.0), corner(outer, 0.0)),
            None => arc(corner(inner, 1.0), corner(inner, 0.0)),
        }
    }

    fn bounds(&self, size: Size) -> [Point; 2] {
        let radius = inner_radius(size, size.rows + 1) as f64;
        [Point::new(-radius, -radius), Point::new(radius, radius)]
    }
}
