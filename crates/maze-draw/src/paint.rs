//! Draws a scene on any canvas, so that SVG, PNG and PDF look alike.

use std::io;
use std::iter::once;
use std::ops::Range;

use maze_core::{BitGrid, Direction, Position};

use crate::Scene;
use crate::canvas::{Canvas, Layout, Pair, Pen, Point};
use crate::colour::Colour;
use crate::layer::{Layer, Spot, centre_of, stretches};
use crate::scene::End;

/// Draws all that lies in these rows of cells, and perhaps more.
pub(crate) fn paint(
    scene: &Scene,
    layout: Layout,
    rows: Range<usize>,
    canvas: &mut impl Canvas,
) -> io::Result<()> {
    let rows = rows.start..rows.end.min(scene.cells().rows());
    let path = scene.path.as_ref().map(|(_, path)| path);
    let mut painter = Painter { scene, path, layout, rows, canvas };
    painter.heatmap()?;
    painter.walls()?;
    painter.analysis()?;
    if let Some(path) = path {
        painter.layer(path, painter.round_pen(Colour::PATH, 0.3))?;
    }
    scene.ends().try_for_each(|end| painter.end(end))?;
    let fault = scene.fault.map(|square| scene.form.spot(square));
    painter.crosses(painter.round_pen(Colour::FAULT, 0.16), 0.3, fault.into_iter())
}

struct Painter<'a, C> {
    scene: &'a Scene<'a>,
    path: Option<&'a Layer>,
    layout: Layout,
    rows: Range<usize>,
    canvas: &'a mut C,
}

impl<C: Canvas> Painter<'_, C> {
    fn round_pen(&self, colour: Colour, share_of_cell: f64) -> Pen {
        Pen { colour, width: share_of_cell * self.layout.cell, is_round: true }
    }

    fn layer(&mut self, layer: &Layer, pen: Pen) -> io::Result<()> {
        let (layout, runs) = (self.layout, layer.runs(2 * self.rows.start..2 * self.rows.end + 1));
        self.canvas.lines(pen, runs.map(|(from, to)| (layout.point(from), layout.point(to))))
    }

    fn heatmap(&mut self) -> io::Result<()> {
        /// Rows whose cells are gathered by colour, so that there are few shapes.
        const BAND: usize = 32;
        let (scene, columns) = (self.scene, self.scene.cells().columns());
        for first in self.rows.clone().step_by(BAND).filter(|_| scene.has_heatmap()) {
            let mut by_level = vec![Vec::new(); Colour::HEAT_LEVELS];
            for row in first..self.rows.end.min(first + BAND) {
                let mut start = 0;
                while start < columns {
                    let heat = |column| scene.heat(Position::new(row, column));
                    let level = heat(start);
                    let end = (start + 1..columns)
                        .find(|&column| heat(column) != level)
                        .unwrap_or(columns);
                    if let Some(level) = level {
                        by_level[level].push(rectangle(self.layout, row, start..end));
                    }
                    start = end;
                }
            }
            for (level, rectangles) in by_level.into_iter().enumerate() {
                self.canvas.rectangles(Colour::heat(level), rectangles.into_iter())?;
            }
        }
        Ok(())
    }

    fn walls(&mut self) -> io::Result<()> {
        let (layout, cells) = (self.layout, self.scene.cells());
        let pen = Pen { colour: Colour::WALL, width: layout.wall, is_round: false };
        if !self.scene.is_blocks() {
            return self.layer(&self.scene.walls, pen);
        }
        let solid = self.rows.clone().flat_map(|row| {
            let runs = stretches(0..cells.columns(), move |column| {
                !cells.is_floor(Position::new(row, column))
            });
            runs.map(move |columns| rectangle(layout, row, columns))
        });
        self.canvas.rectangles(Colour::WALL, solid)?;
        let ((left, top), (right, bottom)) =
            (layout.origin, layout.point(Spot::new(2 * cells.rows(), 2 * cells.columns())));
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        let sides = if self.scene.is_framed { &corners[..] } else { &[] };
        self.canvas.lines(pen, sides.windows(2).map(|ends| (ends[0], ends[1])))
    }

    fn analysis(&mut self) -> io::Result<()> {
        let Some((analysis, paths)) = &self.scene.analysis else { return Ok(()) };
        for post in within(&analysis.pillars, self.rows.start..self.rows.end + 1) {
            let centre = self.layout.point(Spot::new(2 * post.row, 2 * post.column));
            self.canvas.disc(Colour::PILLAR, centre, 0.16 * self.layout.cell)?;
        }
        let marked = within(&analysis.cul_de_sacs, self.rows.clone()).map(centre_of);
        self.crosses(self.round_pen(Colour::CUL_DE_SAC, 0.09), 0.17, marked)?;
        self.layer(paths, self.round_pen(Colour::ENTRY_EXIT, 0.36))
    }

    fn crosses(
        &mut self,
        pen: Pen,
        share_of_cell: f64,
        spots: impl Iterator<Item = Spot>,
    ) -> io::Result<()> {
        let (layout, arm) = (self.layout, share_of_cell * self.layout.cell);
        let strokes = |(x, y): Point| {
            [((x - arm, y - arm), (x + arm, y + arm)), ((x - arm, y + arm), (x + arm, y - arm))]
        };
        self.canvas.lines(pen, spots.map(|spot| layout.point(spot)).flat_map(strokes))
    }

    /// An arrow at its gate; else a disc for the start and a square for a goal, which stay apart
    /// in black and white.
    fn end(&mut self, end: End) -> io::Result<()> {
        let (spot, reach) = (self.scene.form.spot(end.square), 0.3 * self.layout.cell);
        let (x, y) = self.layout.point(spot);
        match end.gate {
            Some((gate, outward)) => {
                let is_on_path = self.path.is_some_and(|path| path.contains(spot));
                let to_gate = is_on_path.then_some(((x, y), self.layout.point(gate)));
                self.canvas.lines(self.round_pen(Colour::PATH, 0.3), to_gate.into_iter())?;
                self.arrow(end, gate, outward)
            }
            None => {
                // A rim of paper keeps the mark clear of a heat map's colours.
                let rim = self.scene.has_heatmap().then_some((Colour::PAPER, 1.3 * reach));
                rim.into_iter().chain([(end.colour(), reach)]).try_for_each(|(colour, reach)| {
                    if end.is_start {
                        return self.canvas.disc(colour, (x, y), 1.1 * reach);
                    }
                    self.canvas
                        .rectangles(colour, once(((x - reach, y - reach), (x + reach, y + reach))))
                })
            }
        }
    }

    fn arrow(&mut self, end: End, gate: Spot, outward: Direction) -> io::Result<()> {
        let (length, (x, y)) = (self.layout.arrow, self.layout.point(gate));
        let (right, down) = match outward {
            Direction::Up => (0.0, -1.0),
            Direction::Left => (-1.0, 0.0),
            Direction::Right => (1.0, 0.0),
            Direction::Down => (0.0, 1.0),
        };
        let at = |out: f64, aside: f64| {
            (x + length * (out * right + aside * down), y + length * (out * down + aside * right))
        };
        let (tail, barb, tip) = if end.is_start { (1.3, 0.7, 0.35) } else { (0.35, 0.95, 1.3) };
        let strokes =
            [at(tail, 0.0), at(barb, 0.3), at(barb, -0.3)].map(|from| (from, at(tip, 0.0)));
        self.canvas.lines(
            Pen { colour: end.colour(), width: 0.15 * length, is_round: true },
            strokes.into_iter(),
        )
    }
}

fn rectangle(layout: Layout, row: usize, columns: Range<usize>) -> Pair {
    (
        layout.point(Spot::new(2 * row, 2 * columns.start)),
        layout.point(Spot::new(2 * row + 2, 2 * columns.end)),
    )
}

fn within(set: &BitGrid, rows: Range<usize>) -> impl Iterator<Item = Position> {
    rows.flat_map(|row| set.columns_in(row).map(move |column| Position::new(row, column)))
}
