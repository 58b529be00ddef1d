//! Laying out and drawing one page.

use std::io;

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Ref, Str};

use super::file::File;
use super::{FONT, encode};
use crate::canvas::{Canvas, Layout, Pair, Pen, Point};
use crate::colour::Colour;
use crate::paint::paint;
use crate::{Scene, Style};

const MARGIN: f64 = 42.0;
const TITLE_SIZE: f64 = 18.0;
/// A cell is at most 2 cm, so that a tiny maze does not fill the page.
const LARGEST_CELL: f64 = 56.0;
/// The drawing is compressed and sent to the file in pieces of about this many bytes.
const STREAM_BYTES: usize = 1 << 20;
const SHAPES_IN_A_PATH: usize = 5000;

/// A page, with y growing downward as in the other pictures.
pub(super) struct Page<'a, 'out> {
    file: &'a mut File<'out>,
    /// The drawing so far: what has gone to the file, and what has not.
    streams: Vec<Ref>,
    content: Content,
    style: &'a Style,
    /// The part that is left for mazes.
    area: Pair,
}

impl<'a, 'out> Page<'a, 'out> {
    pub(super) fn new(file: &'a mut File<'out>, style: &'a Style, number: usize) -> Self {
        let (width, height) = style.paper.size();
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        let (right, bottom) = (f64::from(width) - MARGIN, f64::from(height) - MARGIN);
        let mut page = Self {
            file,
            streams: Vec::new(),
            content,
            style,
            area: ((MARGIN, MARGIN), (right, bottom)),
        };
        if let Some(title) = style.safe_title() {
            // Helvetica's capitals average under 0.7 of their size in width.
            let size = TITLE_SIZE.min((right - MARGIN) / (0.7 * title.chars().count() as f64));
            page.text(&title, (MARGIN, MARGIN + size), size);
            page.area.0.1 += 1.6 * TITLE_SIZE;
        }
        page.text(&number.to_string(), (right.midpoint(MARGIN), bottom + 14.0), 9.0);
        page
    }

    /// The places for `count` mazes, in the grid that makes one like `scene` largest.
    pub(super) fn slots(&self, count: usize, scene: &Scene) -> Vec<Pair> {
        let ((left, top), (right, bottom)) = self.area;
        let size = |across: usize| {
            ((right - left) / across as f64, (bottom - top) / count.div_ceil(across) as f64)
        };
        let cell = |across| {
            (size(across).0 / scene.cells().columns() as f64)
                .min(size(across).1 / scene.cells().rows() as f64)
        };
        let across =
            (1..=count).rev().max_by(|&one, &other| cell(one).total_cmp(&cell(other))).unwrap_or(1);
        let (width, height) = size(across);
        let corner =
            |column: usize, row: usize| (left + column as f64 * width, top + row as f64 * height);
        (0..count)
            .map(|index| {
                (
                    corner(index % across, index / across),
                    corner(index % across + 1, index / across + 1),
                )
            })
            .collect()
    }

    pub(super) fn place(
        &mut self,
        scene: &Scene,
        ((left, top), (right, bottom)): Pair,
        number: usize,
        is_answer: bool,
    ) -> io::Result<()> {
        let (rows, columns) = (scene.cells().rows() as f64, scene.cells().columns() as f64);
        let arrow = 13_f64.min((right - left).min(bottom - top) / 20.0);
        let (label_size, room) = (arrow, 1.5 * arrow);
        let (width, height) =
            (right - left - 2.0 * room, bottom - top - 2.5 * room - 1.5 * label_size);
        let cell = (width / columns)
            .min(height / rows)
            .min(self.style.cell_size.map_or(LARGEST_CELL, f64::from));
        let origin = (left.midpoint(right) - cell * columns / 2.0, top + 1.5 * label_size + room);
        let wall = self.style.wall_width.map_or((cell / 7.0).min(2.0), f64::from);
        let layout = Layout { origin, cell, wall, arrow };

        let mut label = format!("Maze {number}");
        if is_answer {
            label += if scene.path.is_some() { ": answer" } else { ": there is no path" };
        }
        self.text(&label, (origin.0, top + label_size), label_size);
        paint(scene, layout, 0..usize::MAX, self)
    }

    /// The streams that make up the page.
    pub(super) fn finish(mut self) -> io::Result<Vec<Ref>> {
        self.send().map(|()| self.streams)
    }

    fn send(&mut self) -> io::Result<()> {
        let drawing = std::mem::replace(&mut self.content, Content::new()).finish();
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&drawing, 2);
        self.streams.push(
            self.file.add(|chunk, id| _ = chunk.stream(id, &packed).filter(Filter::FlateDecode))?,
        );
        Ok(())
    }

    /// Traces shapes into paths of a moderate length, and has `ink` paint each path.
    fn paths(
        &mut self,
        pen: Pen,
        shapes: impl Iterator<Item = Pair>,
        trace: impl Fn(&mut Content, Pair) -> &mut Content,
        ink: impl Fn(&mut Content) -> &mut Content,
    ) -> io::Result<()> {
        let mut shapes = shapes.peekable();
        while shapes.peek().is_some() {
            self.set_colour(pen.colour);
            let cap = if pen.is_round {
                LineCapStyle::RoundCap
            } else {
                LineCapStyle::ProjectingSquareCap
            };
            self.content.set_line_width(pen.width as f32).set_line_cap(cap);
            shapes
                .by_ref()
                .take(SHAPES_IN_A_PATH)
                .for_each(|shape| _ = trace(&mut self.content, shape));
            if ink(&mut self.content).len() > STREAM_BYTES {
                self.send()?;
            }
        }
        Ok(())
    }

    fn text(&mut self, text: &str, (x, y): Point, size: f64) {
        let bytes: Vec<u8> =
            text.chars().map(|character| encode(character).unwrap_or(b'?')).collect();
        self.set_colour(Colour::WALL);
        let upright = [1.0, 0.0, 0.0, -1.0, x as f32, y as f32];
        self.content
            .begin_text()
            .set_font(FONT, size as f32)
            .set_text_matrix(upright)
            .show(Str(&bytes))
            .end_text();
    }

    fn set_colour(&mut self, colour: Colour) {
        let [red, green, blue] = colour.rgb().map(|channel| f32::from(channel) / 255.0);
        self.content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
    }
}

/// A length to a hundredth of a point, which keeps the file short.
fn short(length: f64) -> f32 {
    ((length * 100.0).round() / 100.0) as f32
}

impl Canvas for Page<'_, '_> {
    fn lines(&mut self, pen: Pen, lines: impl Iterator<Item = Pair>) -> io::Result<()> {
        self.paths(
            pen,
            lines,
            |content, (from, to)| {
                content.move_to(short(from.0), short(from.1)).line_to(short(to.0), short(to.1))
            },
            Content::stroke,
        )
    }

    fn rectangles(
        &mut self,
        colour: Colour,
        corners: impl Iterator<Item = Pair>,
    ) -> io::Result<()> {
        // The hairline hides the seams that readers leave between neighbouring shapes.
        let hairline = Pen { colour, width: 0.0, is_round: false };
        self.paths(
            hairline,
            corners,
            |content, (from, to)| {
                content.rect(
                    short(from.0),
                    short(from.1),
                    short(to.0 - from.0),
                    short(to.1 - from.1),
                )
            },
            Content::fill_nonzero_and_stroke,
        )
    }

    fn disc(&mut self, colour: Colour, centre: Point, radius: f64) -> io::Result<()> {
        self.lines(
            Pen { colour, width: 2.0 * radius, is_round: true },
            std::iter::once((centre, centre)),
        )
    }
}
