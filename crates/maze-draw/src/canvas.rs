//! What SVG, PNG and PDF have in common: a surface to draw on, and where the maze lies on it.

use std::io;

use crate::Style;
use crate::colour::Colour;
use crate::layer::Spot;

/// Rightward and downward, in the picture's own unit.
pub(crate) type Point = (f64, f64);
/// Two ends of a line, or the top left and the bottom right of a rectangle.
pub(crate) type Pair = (Point, Point);

#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub(crate) colour: Colour,
    pub(crate) width: f64,
    /// Whether lines end in a half circle, rather than in a half square.
    pub(crate) is_round: bool,
}

pub(crate) trait Canvas {
    fn lines(&mut self, pen: Pen, lines: impl Iterator<Item = Pair>) -> io::Result<()>;
    fn rectangles(&mut self, colour: Colour, corners: impl Iterator<Item = Pair>)
    -> io::Result<()>;
    fn disc(&mut self, colour: Colour, centre: Point, radius: f64) -> io::Result<()>;
}

/// Where a maze lies on a canvas.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    /// The top-left post.
    pub(crate) origin: Point,
    pub(crate) cell: f64,
    pub(crate) wall: f64,
    /// The length of the arrow at a gate, for which there must be room round the maze.
    pub(crate) arrow: f64,
}

impl Layout {
    #[inline]
    pub(crate) fn point(&self, spot: Spot) -> Point {
        (
            self.origin.0 + spot.column as f64 * self.cell / 2.0,
            self.origin.1 + spot.row as f64 * self.cell / 2.0,
        )
    }
}

/// A picture that is as large as its maze needs, in pixels.
pub(crate) struct Sheet {
    pub(crate) layout: Layout,
    pub(crate) width: f64,
    pub(crate) height: f64,
    pub(crate) margin: f64,
    /// The height of the title's letters, or 0.
    pub(crate) title_size: f64,
}

impl Sheet {
    /// By default the longer side is about 1000 pixels, with cells of `smallest_cell` to 48.
    /// A title's letters are taken to be `letter_width` times as wide as they are high.
    pub(crate) fn new(
        rows: usize,
        columns: usize,
        style: &Style,
        smallest_cell: f64,
        letter_width: f64,
    ) -> Self {
        let (rows, columns) = (rows as f64, columns as f64);
        let fitting = (1000.0 / rows.max(columns)).floor().clamp(smallest_cell, 48.0);
        let cell = style
            .cell_size
            .map_or(fitting.max(2.0 * f64::from(style.wall_width.unwrap_or(0))), f64::from);
        let wall = style.wall_width.map_or((cell / 9.0).round().max(1.0), f64::from);
        let arrow = (0.8 * cell).max(12.0).round();
        let margin = (1.5 * arrow + wall).round();
        let letters = style.safe_title().map_or(0.0, |title| title.chars().count() as f64);
        let title_size = if letters == 0.0 {
            0.0
        } else {
            8.0 * (columns * cell / (8.0 * letters * letter_width)).floor().clamp(2.0, 3.0)
        };
        let top = margin + 1.5 * title_size;
        // A line of odd width covers whole pixels only if it runs through their centres.
        let nudge = wall % 2.0 / 2.0;
        Self {
            layout: Layout { origin: (margin + nudge, top + nudge), cell, wall, arrow },
            width: (columns * cell).max((letters * letter_width * title_size).ceil())
                + 2.0 * (margin + nudge),
            height: top + rows * cell + margin + 2.0 * nudge,
            margin,
            title_size,
        }
    }
}
