//! Pictures that print-maze drew. They carry a label that says where the grid and the ends lie,
//! since a bare room or a cell of two pixels does not show that. The walls are read from the pixels.

use imageproc::geometric_transformations::Projection;
use maze_core::{BitGrid, Direction, Maze, Position};
use serde::Deserialize;

use crate::ends::{Chosen, Ends};
use crate::geometry::Point;
use crate::grid::{Grid, Lattice, Mapping, tile_of};
use crate::{MAX_PIXELS, Picture};

/// No primary of a wall is this bright, and some primary of every path and coloured mark is.
const LIGHT: u8 = 0x70;

/// Lengths are in the picture's own pixels.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Label {
    size: [f32; 2],
    /// The centre of the top left post.
    origin: [f32; 2],
    cell: f32,
    rows: usize,
    columns: usize,
    kind: Kind,
    start: [usize; 2],
    goals: Vec<[usize; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Cells,
    /// Cells, of which some are outside the maze.
    Shape,
    Tiles,
}

impl Label {
    /// The keyword of the PNG's text chunk. The SVG's attribute has `data-` before it.
    pub(crate) const NAME: &str = "maze-grid";

    pub(crate) fn parse(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    /// The maze and its ends, unless the picture no longer agrees with its label.
    pub(crate) fn read(&self, picture: &Picture) -> Option<(Grid, Chosen)> {
        let drawn = Drawn { label: self, picture };
        let ends = std::iter::once(&self.start).chain(&self.goals);
        let ends: Vec<_> = ends.map(|&[row, column]| Position::new(row, column)).collect();
        if !self.fits(picture)
            || !ends.iter().all(|end| end.row < self.rows && end.column < self.columns)
        {
            return None;
        }
        let maze =
            if self.kind == Kind::Tiles { drawn.tiles(&ends)? } else { drawn.cells(&ends)? };
        let [left, top] = self.origin.map(|place| place * picture.zoom as f32);
        let lines = [self.columns, self.rows].map(|count| {
            (0..=count).map(|line| line as f32 * self.cell * picture.zoom as f32).collect()
        });
        let grid =
            Grid::new(maze, lines, Vec::new(), Mapping::flat(Projection::translate(left, top)));
        let goals = ends[1..].iter().map(|&goal| grid.centre(goal)).collect();
        let chosen = Chosen { start: grid.centre(ends[0]), goals, by: Ends::Marks };
        ends.iter().all(|&end| drawn.shows_end(&grid.maze, end)).then_some((grid, chosen))
    }

    fn fits(&self, picture: &Picture) -> bool {
        let size = [picture.width(), picture.height()].map(|side| side as f32);
        // A shape is cropped, so its grid may be larger than the picture.
        let squares = self.rows.saturating_mul(self.columns) as u64;
        self.size.map(f32::ceil) == size
            && self.cell >= 1.0
            && !self.goals.is_empty()
            && squares <= MAX_PIXELS
    }
}

/// A picture, seen through its label.
struct Drawn<'a> {
    label: &'a Label,
    picture: &'a Picture,
}

impl Drawn<'_> {
    /// The colour at an offset, in cells, from the middle of a tile of the lattice.
    fn colour(&self, tile: Position, offset: Point) -> [u8; 3] {
        let Label { origin: [left, top], cell, .. } = *self.label;
        let cells = Point::new(tile.column as f32, tile.row as f32) * 0.5 + offset;
        let at = (Point::new(left, top) + cells * cell) * self.picture.zoom as f32;
        let colour = self.picture.colours.get_pixel_checked(at.x as u32, at.y as u32);
        colour.filter(|_| at.x.min(at.y) >= 0.0).map_or([u8::MAX; 3], |colour| colour.0)
    }

    /// Whether a line is dark in its middle, and this far to each side.
    fn is_dark(&self, tile: Position, reach: Point) -> bool {
        let is_dark =
            |share: f32| self.colour(tile, reach * share).iter().all(|&primary| primary < LIGHT);
        [0.0, -1.0, 1.0].into_iter().all(is_dark)
    }

    fn squares(&self) -> impl Iterator<Item = Position> + use<> {
        crate::grid::squares(self.label.rows, self.label.columns)
    }

    fn is_solid(&self, square: Position) -> bool {
        // Beyond any mark, but a pixel short of the next square.
        let reach = (0.5 - 1.1 / self.label.cell).clamp(0.0, 0.42);
        let ways = [Point::new(reach, 0.0), Point::new(0.0, reach)];
        ways.iter().all(|&reach| self.is_dark(tile_of(square), reach))
    }

    fn tiles(&self, ends: &[Position]) -> Option<Maze> {
        let mut solid = BitGrid::new(self.label.rows, self.label.columns).ok()?;
        self.squares().for_each(|square| solid.set(square, self.is_solid(square)));
        // A black mark fills a tiny square.
        if self.label.cell < 8.0
            && self.picture.colours.pixels().all(|colour| colour[0] == colour[2])
        {
            ends.iter().for_each(|&end| solid.set(end, false));
        }
        Maze::from_tiles(solid).ok()
    }

    fn cells(&self, ends: &[Position]) -> Option<Maze> {
        let mut lattice = Lattice::new(self.label.rows, self.label.columns)?;
        // Only the very middle of a rounded wall is sure to be on the line.
        let reach = (1.0 / self.label.cell).min(0.2);
        for cell in self.squares() {
            for way in Direction::ALL {
                let (side, is_level) =
                    (tile_of(cell).step(way), matches!(way, Direction::Up | Direction::Down));
                let reach = if is_level { Point::new(reach, 0.0) } else { Point::new(0.0, reach) };
                lattice.set(side, self.is_dark(side, reach));
            }
        }
        if self.label.kind == Kind::Shape {
            lattice.fill(&lattice.outside());
            lattice.fill(&lattice.holes(ends)?);
        }
        lattice.into_maze()
    }

    /// Whether there is a mark at a square or a gate beside it. A solid end is not drawn.
    fn shows_end(&self, maze: &Maze, end: Position) -> bool {
        let is_inked = |tile| self.colour(tile, Point::default()) != [u8::MAX; 3];
        let is_shown_at = |side| {
            let leads_out = !maze.is_floor(end.step(side))
                && (self.label.kind == Kind::Shape || maze.is_open(end, side));
            leads_out || maze.is_open(end, side) && is_inked(tile_of(end).step(side))
        };
        !maze.is_floor(end) || is_inked(tile_of(end)) || Direction::ALL.into_iter().any(is_shown_at)
    }
}
