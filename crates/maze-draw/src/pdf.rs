//! Vector PDF, fitted to the paper: worksheets and their answer keys.

use std::io::{self, Write};

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::canvas::{Canvas, Layout, Pair, Pen, Point};
use crate::colour::Colour;
use crate::paint::paint;
use crate::picture::{Spec, Writer};
use crate::{Scene, Style};

pub(crate) const SPEC: Spec = Spec {
    name: "pdf",
    extension: "pdf",
    writer: Writer::Several(write),
    can_show: |character| encode(character).is_some(),
};

const MARGIN: f64 = 42.0;
const TITLE_SIZE: f64 = 18.0;
/// A cell is at most 2 cm, so that a tiny maze does not fill the page.
const LARGEST_CELL: f64 = 56.0;
const FONT: Name = Name(b"Label");

fn write(scenes: &[Scene], style: &Style, out: &mut dyn Write) -> io::Result<()> {
    let per_page = style.per_page.max(1);
    let sections: &[bool] = if style.answers { &[false, true] } else { &[false] };
    let mut pdf = Pdf::new();
    let mut last_id = Ref::new(1);
    let [catalog, tree, font, info] = [(); 4].map(|()| last_id.bump());
    let mut pages = Vec::new();
    for &is_answer in sections {
        for (index, on_page) in scenes.chunks(per_page).enumerate() {
            let mut page = Page::new(style, pages.len() + 1);
            let slots = page.slots(per_page, &scenes[0]);
            for ((scene, slot), number) in on_page.iter().zip(slots).zip(index * per_page + 1..) {
                page.place(scene, slot, number, is_answer)?;
            }
            let (id, contents) = (last_id.bump(), last_id.bump());
            let packed = miniz_oxide::deflate::compress_to_vec_zlib(&page.content.finish(), 2);
            pdf.stream(contents, &packed).filter(Filter::FlateDecode);
            let ((width, height), mut entry) = (style.paper.size(), pdf.page(id));
            entry.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
            entry.resources().fonts().pair(FONT, font);
            entry.finish();
            pages.push(id);
        }
    }
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.type1_font(font)
        .base_font(Name(b"Helvetica"))
        .encoding_predefined(Name(b"WinAnsiEncoding"));
    pdf.document_info(info)
        .title(TextStr(style.title.as_deref().unwrap_or("Mazes")))
        .creator(TextStr("maze-tools"));
    out.write_all(&pdf.finish())
}

/// A character in the encoding of the fonts that every reader has.
fn encode(character: char) -> Option<u8> {
    let mut buffer = [0; 4];
    let (bytes, _, is_missing) =
        encoding_rs::WINDOWS_1252.encode(character.encode_utf8(&mut buffer));
    bytes.first().copied().filter(|_| !is_missing)
}

/// A page, with y growing downward as in the other pictures.
struct Page<'a> {
    content: Content,
    style: &'a Style,
    /// The part that is left for mazes.
    area: Pair,
}

impl<'a> Page<'a> {
    fn new(style: &'a Style, number: usize) -> Self {
        let (width, height) = style.paper.size();
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        let (right, bottom) = (f64::from(width) - MARGIN, f64::from(height) - MARGIN);
        let mut page = Self { content, style, area: ((MARGIN, MARGIN), (right, bottom)) };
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
    fn slots(&self, count: usize, scene: &Scene) -> Vec<Pair> {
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

    fn place(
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
        let mut solved = None;
        if is_answer {
            let path = maze_core::solve(scene.maze, scene.endpoints)?;
            label += if path.is_some() { ": answer" } else { ": there is no path" };
            path.map_or(Ok(()), |path| solved.insert(scene.clone()).show_path(path))?;
        }
        self.text(&label, (origin.0, top + label_size), label_size);
        paint(solved.as_ref().unwrap_or(scene), layout, 0..usize::MAX, self)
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

impl Canvas for Page<'_> {
    fn lines(&mut self, pen: Pen, lines: impl Iterator<Item = Pair>) -> io::Result<()> {
        let mut lines = lines.peekable();
        if lines.peek().is_some() {
            self.set_colour(pen.colour);
            let cap = if pen.is_round {
                LineCapStyle::RoundCap
            } else {
                LineCapStyle::ProjectingSquareCap
            };
            self.content.set_line_width(pen.width as f32).set_line_cap(cap);
            for (from, to) in lines {
                self.content
                    .move_to(short(from.0), short(from.1))
                    .line_to(short(to.0), short(to.1));
            }
            self.content.stroke();
        }
        Ok(())
    }

    fn rectangles(
        &mut self,
        colour: Colour,
        corners: impl Iterator<Item = Pair>,
    ) -> io::Result<()> {
        let mut corners = corners.peekable();
        if corners.peek().is_some() {
            self.set_colour(colour);
            for (from, to) in corners {
                self.content.rect(
                    short(from.0),
                    short(from.1),
                    short(to.0 - from.0),
                    short(to.1 - from.1),
                );
            }
            // The hairline hides the seams that readers leave between neighbouring shapes.
            self.content.set_line_width(0.0).fill_nonzero_and_stroke();
        }
        Ok(())
    }

    fn disc(&mut self, colour: Colour, centre: Point, radius: f64) -> io::Result<()> {
        self.lines(
            Pen { colour, width: 2.0 * radius, is_round: true },
            std::iter::once((centre, centre)),
        )
    }
}
