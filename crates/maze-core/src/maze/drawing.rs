//! A maze on any grid, as lines in the plane.

use super::Maze;
use crate::{Edge, Point, Position};

/// One side of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Side {
    /// Where it lies.
    pub edge: Edge,
    /// The cell on its other side, unless that is solid or outside.
    pub beyond: Option<Position>,
    /// Whether it has no wall. With no cell beyond, it is then a gate. A side that a tunnel passes
    /// under is not open.
    pub is_open: bool,
}

/// What joins two cells.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Passage {
    /// An open side, here, as the first cell has it.
    Side(Edge),
    /// A tunnel under this cell.
    Tunnel(Position),
    /// Stairs, straight up or down.
    Stairs,
}

impl Maze {
    /// The top left and the bottom right of the smallest rectangle that holds a level's grid.
    pub fn bounds(&self) -> [Point; 2] {
        self.tiling().bounds()
    }

    /// The middle of a cell, in the plane of its level.
    pub fn centre(&self, cell: Position) -> Point {
        self.tiling().centre(cell)
    }

    /// The sides of a cell, clockwise. A solid one has none.
    pub fn sides(&self, cell: Position) -> impl Iterator<Item = Side> + Clone {
        let tiling = self.tiling();
        let count = if self.is_floor(cell) { tiling.side_count(cell) } else { 0 };
        (0..count).map(move |side| Side {
            edge: tiling.edge(cell, side),
            beyond: self.cell_beyond(cell, side),
            is_open: self.is_numbered_side_open(cell, side),
        })
    }

    /// What joins two cells, if one move leads from one to the other.
    pub fn passage(&self, from: Position, to: Position) -> Option<Passage> {
        let tiling = self.tiling();
        self.is_joined(from, to).then(|| match tiling.side_towards(from, to) {
            Some(side) => Passage::Side(tiling.edge(from, side)),
            None if tiling.level_of(from) != tiling.level_of(to) => Passage::Stairs,
            None => Passage::Tunnel(from.half_way_to(to)),
        })
    }

    /// The two cells that a tunnel under this one joins, in reading order.
    pub fn tunnel_under(&self, cell: Position) -> Option<[Position; 2]> {
        self.mesh.as_ref().filter(|_| self.is_floor(cell))?.tunnel_under(cell)
    }

    /// Where stairs lead from a cell: to the level before, and to the level after.
    pub fn stairs(&self, cell: Position) -> impl Iterator<Item = Position> {
        let mesh = self.mesh.as_deref().filter(|_| self.is_floor(cell));
        mesh.into_iter().flat_map(move |mesh| mesh.stairs(cell))
    }
}
