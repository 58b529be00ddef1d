//! SVG with merged lines and plain attributes, which any editor opens.

use std::fmt;
use std::io::{self, Write};

use crate::canvas::{Canvas, Pair, Pen, Point, Sheet};
use crate::colour::Colour;
use crate::paint::paint;
use crate::{Scene, Style};

/// XML parsers limit the length of an attribute.
const SHAPES_IN_A_PATH: usize = 5000;

pub(crate) fn write(scene: &Scene, style: &Style, out: &mut dyn Write) -> io::Result<()> {
    let Sheet { layout, width, height, margin, title_size } =
        Sheet::new(scene.cells().rows(), scene.cells().columns(), style, 4.0, 0.65);
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    )?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, Hex(Colour::PAPER))?;
    if let Some(title) = style.safe_title() {
        let title = title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let (baseline, ink) = (1.4 * title_size, Hex(Colour::WALL));
        writeln!(
            out,
            r#"<text x="{margin}" y="{baseline:.1}" font-family="sans-serif" font-size="{title_size}" fill="{ink}">{title}</text>"#
        )?;
    }
    paint(scene, layout, 0..usize::MAX, &mut Svg(out))?;
    writeln!(out, "</svg>")
}

struct Svg<'a>(&'a mut dyn Write);

impl Svg<'_> {
    fn paths(
        &mut self,
        attributes: &str,
        shapes: impl Iterator<Item = Pair>,
        trace: impl Fn(&mut dyn Write, [Number; 4]) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut shapes = shapes.peekable();
        while shapes.peek().is_some() {
            write!(self.0, r#"<path {attributes} d=""#)?;
            for (from, to) in shapes.by_ref().take(SHAPES_IN_A_PATH) {
                trace(self.0, [from.0, from.1, to.0, to.1].map(Number::from))?;
            }
            writeln!(self.0, r#""/>"#)?;
        }
        Ok(())
    }
}

impl Canvas for Svg<'_> {
    fn lines(&mut self, pen: Pen, lines: impl Iterator<Item = Pair>) -> io::Result<()> {
        let (colour, width, cap) = (
            Hex(pen.colour),
            Number::from(pen.width),
            if pen.is_round { "round" } else { "square" },
        );
        let attributes = format!(
            r#"fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}""#
        );
        self.paths(&attributes, lines, |out, [x, y, to_x, to_y]| match (x == to_x, y == to_y) {
            (_, true) => write!(out, "M{x} {y}H{to_x}"),
            (true, _) => write!(out, "M{x} {y}V{to_y}"),
            _ => write!(out, "M{x} {y}L{to_x} {to_y}"),
        })
    }

    fn rectangles(
        &mut self,
        colour: Colour,
        corners: impl Iterator<Item = Pair>,
    ) -> io::Result<()> {
        let attributes = format!(r#"fill="{}" shape-rendering="crispEdges""#, Hex(colour));
        self.paths(&attributes, corners, |out, [left, top, right, bottom]| {
            write!(out, "M{left} {top}H{right}V{bottom}H{left}Z")
        })
    }

    fn disc(&mut self, colour: Colour, (x, y): Point, radius: f64) -> io::Result<()> {
        let [x, y, radius] = [x, y, radius].map(Number::from);
        writeln!(self.0, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{}"/>"#, Hex(colour))
    }
}

/// A length, to a tenth of a pixel. None is negative.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Number {
    tenths: u64,
}

impl From<f64> for Number {
    fn from(value: f64) -> Self {
        Self { tenths: (value * 10.0 + 0.5) as u64 }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.tenths / 10, self.tenths % 10) {
            (whole, 0) => whole.fmt(formatter),
            (whole, tenths) => write!(formatter, "{whole}.{tenths}"),
        }
    }
}

struct Hex(Colour);

impl fmt::Display for Hex {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0.rgb();
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}
