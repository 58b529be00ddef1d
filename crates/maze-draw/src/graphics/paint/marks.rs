//! What stands on a maze: its ends, stairs, a fault and the analysis.

use std::ops::Range;

use maze_core::{BitGrid, Position};

use super::Painter;
use crate::colour::Colour;
use crate::graphics::canvas::Brush;
use crate::graphics::geometry::{Point, Vector, point};
use crate::graphics::plan::{Mark, place_of, runs};
use crate::layer::Spot;

/// From the outside of the wall to an arrow's near end, as a share of its length.
const ARROW_GAP: f64 = 0.2;

impl Mark {
    /// The corners of the arrow at its gate, if it has one: inward for the start, and outward for a goal.
    pub(in crate::graphics) fn arrow(self, wall: f64, length: f64) -> Option<[Point; 7]> {
        let (gate, outward) = self.gate?;
        let near = gate + outward * (wall / 2.0 + ARROW_GAP * length);
        let far = near + outward * length;
        let (tail, tip) = if self.is_start { (far, near) } else { (near, far) };
        let outline = [
            (0.0, -0.1),
            (0.48, -0.1),
            (0.48, -0.3),
            (1.0, 0.0),
            (0.48, 0.3),
            (0.48, 0.1),
            (0.0, 0.1),
        ];
        Some(
            outline
                .map(|(along, aside)| tail + (tip - tail) * along + (tip - tail).across() * aside),
        )
    }
}

impl Painter<'_> {
    /// An arrow at each gate; else a disc for the start and a square for a goal, which stay apart
    /// in black and white.
    pub(super) fn ends(&mut self, is_shaded: bool) {
        let (plan, colours, level) = (self.plan, self.manner.colours, self.level.clone());
        let reach = if self.has_corridors() { 0.2 } else { 0.26 } * self.magnification();
        for &end in plan.ends.iter().filter(|end| plan.is_in(end.square, &level)) {
            let colour = if end.is_start { colours.start } else { colours.goal };
            if let Some(arrow) = end.arrow(self.manner.wall, self.manner.arrow) {
                self.plotter.take(Brush::Fill(colour)).polygon(&arrow);
                self.plotter.take(Brush::Round(colour, 0.06 * self.manner.arrow)).polygon(&arrow);
                continue;
            }
            // The centre of a round maze has room for a bolder mark.
            let reach = if plan.is_hub(end.square) { reach.max(0.38) } else { reach };
            if is_shaded {
                // A rim of paper keeps the mark clear of the colours round it.
                self.disc_or_square(end, Colour::PAPER, 1.3 * reach);
            }
            self.disc_or_square(end, colour, reach);
        }
    }

    fn disc_or_square(&mut self, end: Mark, colour: Colour, reach: f64) {
        let plotter = self.plotter.take(Brush::Fill(colour));
        if end.is_start {
            plotter.disc(end.at, 1.15 * reach);
        } else {
            plotter.rectangle(end.at - point(reach, reach), end.at + point(reach, reach));
        }
    }

    /// A triangle that points down for stairs to the next level, and up for stairs to the one before.
    pub(super) fn stairs(&mut self) {
        let plan = self.plan;
        if plan.cells.levels() == 1 {
            return;
        }
        let size = if self.has_corridors() { 0.22 } else { 0.29 };
        let mut triangles = Vec::new();
        for cell in plan.floor(self.rows.clone()) {
            let is_both = plan.cells.stairs(cell).count() == 2;
            for other in plan.cells.stairs(cell) {
                let way = point(0.0, if other > cell { size } else { -size });
                let (base, height) = if is_both { (0.18, 1.0) } else { (-0.7, 1.6) };
                let foot = plan.cells.centre(cell) + way * base;
                let aside = way.across() * (0.62 * height);
                triangles.push([foot - aside, foot + way * height, foot + aside]);
            }
        }
        for brush in [Brush::Round(Colour::PAPER, 0.1), Brush::Fill(self.manner.colours.stairs)] {
            self.plotter.take(brush);
            triangles.iter().for_each(|triangle| self.plotter.polygon(triangle));
        }
    }

    pub(super) fn fault(&mut self) {
        let fault = self.plan.scene.fault.filter(|&square| self.plan.is_in(square, &self.level));
        let Some(at) = fault.map(|square| self.plan.place(square)) else { return };
        for (colour, width) in [(Colour::PAPER, 0.26), (self.manner.colours.fault, 0.15)] {
            self.plotter.take(Brush::Round(colour, width));
            self.cross(at, 0.26);
        }
    }

    pub(super) fn analysis(&mut self) {
        let Some((analysis, paths)) = &self.plan.scene.analysis else { return };
        let colours = self.manner.colours;
        self.plotter.take(Brush::Fill(colours.pillar));
        for post in within(&analysis.pillars, self.rows.start..self.rows.end + 1) {
            self.plotter.disc(place_of(Spot::new(2 * post.row, 2 * post.column)), 0.16);
        }
        self.plotter.take(Brush::Round(colours.cul_de_sac, 0.09));
        for cell in within(&analysis.cul_de_sacs, self.rows.clone()) {
            self.cross(self.plan.cells.centre(cell), 0.17);
        }
        let brush = self.line_brush(colours.entry_exit, 0.36);
        self.trace(brush, 0.0, &|rows, visit| runs(paths, rows, visit));
    }

    fn cross(&mut self, centre: Point, reach: f64) {
        for arm in [point(reach, reach), point(reach, -reach)] {
            self.plotter.line(centre - arm, centre + arm);
        }
    }
}

fn within(set: &BitGrid, rows: Range<usize>) -> impl Iterator<Item = Position> {
    rows.flat_map(|row| set.columns_in(row).map(move |column| Position::new(row, column)))
}
