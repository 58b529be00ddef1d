//! A canvas of pixels that holds only a band of the picture's rows.

use std::io;
use std::ops::Range;

use maze_core::Error;

use crate::canvas::{Canvas, Pair, Pen, Point};
use crate::colour::Colour;

/// Some rows of a picture, as a palette index for each pixel. What falls outside them is dropped.
pub(crate) struct Band {
    pub(crate) pixels: Vec<u8>,
    width: usize,
    rows: Range<usize>,
}

impl Band {
    pub(crate) fn new(width: usize) -> Self {
        Self { pixels: Vec::new(), width, rows: 0..0 }
    }

    /// Moves to other rows, which start blank.
    pub(crate) fn move_to(&mut self, rows: Range<usize>) -> Result<(), Error> {
        self.pixels.clear();
        self.pixels.try_reserve(rows.len() * self.width).map_err(|_| Error::OutOfMemory)?;
        self.pixels.resize(rows.len() * self.width, Colour::PAPER.0);
        self.rows = rows;
        Ok(())
    }

    /// Colours the pixels of a rectangle whose centres pass a test. However thin the rectangle,
    /// it has at least one.
    #[inline]
    fn fill(&mut self, colour: Colour, (from, to): Pair, covers: impl Fn(Point) -> bool) {
        let span = |from: f64, to: f64, limits: Range<usize>| {
            let (first, end) = ((from + 0.5) as usize, (to + 0.5) as usize);
            let first = if first == end { from.midpoint(to) as usize } else { first };
            first.max(limits.start)..end.max(first + 1).min(limits.end)
        };
        let columns = span(from.0, to.0, 0..self.width);
        for row in span(from.1, to.1, self.rows.clone()) {
            let pixels = &mut self.pixels[(row - self.rows.start) * self.width..];
            for column in
                columns.clone().filter(|&column| covers((column as f64 + 0.5, row as f64 + 0.5)))
            {
                pixels[column] = colour.0;
            }
        }
    }

    fn line(&mut self, pen: Pen, (from, to): Pair) {
        let reach = pen.width / 2.0;
        let bounds = (
            (from.0.min(to.0) - reach, from.1.min(to.1) - reach),
            (from.0.max(to.0) + reach, from.1.max(to.1) + reach),
        );
        let along = (to.0 - from.0, to.1 - from.1);
        if !pen.is_round || pen.width < 3.0 && (along.0 == 0.0 || along.1 == 0.0) {
            return self.fill(pen.colour, bounds, |_| true);
        }
        let length_squared = (along.0 * along.0 + along.1 * along.1).max(f64::MIN_POSITIVE);
        self.fill(pen.colour, bounds, |(x, y)| {
            let (x, y) = (x - from.0, y - from.1);
            let share = ((x * along.0 + y * along.1) / length_squared).clamp(0.0, 1.0);
            (x - share * along.0).powi(2) + (y - share * along.1).powi(2)
                <= (reach * reach).max(0.4)
        });
    }
}

impl Canvas for Band {
    fn lines(&mut self, pen: Pen, lines: impl Iterator<Item = Pair>) -> io::Result<()> {
        lines.for_each(|line| self.line(pen, line));
        Ok(())
    }

    fn rectangles(
        &mut self,
        colour: Colour,
        corners: impl Iterator<Item = Pair>,
    ) -> io::Result<()> {
        corners.for_each(|corners| self.fill(colour, corners, |_| true));
        Ok(())
    }

    fn disc(&mut self, colour: Colour, centre: Point, radius: f64) -> io::Result<()> {
        self.line(Pen { colour, width: 2.0 * radius, is_round: true }, (centre, centre));
        Ok(())
    }
}
