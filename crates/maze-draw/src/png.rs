//! PNG with a palette, painted and compressed a band of rows at a time.

use std::io::{self, Write};

use font8x8::UnicodeFonts;
use maze_core::PNG_KEYWORD;
use png::{ColorType, DeflateCompression, Encoder, Filter};

use crate::canvas::{Canvas, Pair, Sheet};
use crate::colour::Colour;
use crate::paint::paint;
use crate::raster::Band;
use crate::{Scene, Style};

const BAND_PIXELS: usize = 1 << 21;
/// Few programs can open more than this.
const MOST_PIXELS: f64 = (1_u64 << 33) as f64;

pub(crate) fn missing_letter(style: &Style) -> Option<char> {
    style.safe_title()?.chars().find(|&character| glyph(character).is_none())
}

pub(crate) fn check(rows: usize, columns: usize, style: &Style) -> io::Result<()> {
    let sheet = Sheet::new(rows, columns, style, 2.0, 1.0);
    if sheet.width * sheet.height > MOST_PIXELS {
        let size = format!("{} x {} pixels", sheet.width, sheet.height);
        return Err(io::Error::other(format!(
            "{size} is too large for a picture; use a smaller cell size"
        )));
    }
    Ok(())
}

pub(crate) fn write(scene: &Scene, style: &Style, out: &mut dyn Write) -> io::Result<()> {
    let (rows, columns) = (scene.cells().rows(), scene.cells().columns());
    check(rows, columns, style)?;
    let sheet = Sheet::new(rows, columns, style, 2.0, 1.0);
    let (width, height) = (sheet.width as usize, sheet.height as usize);
    let mut encoder = Encoder::new(out, width as u32, height as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(Colour::all().flat_map(Colour::rgb).collect::<Vec<u8>>());
    encoder.set_filter(Filter::Up);
    encoder.set_deflate_compression(DeflateCompression::Level(if width * height > 1 << 24 {
        1
    } else {
        6
    }));
    encoder.add_text_chunk(PNG_KEYWORD.into(), "picture".into())?;
    let title = style.safe_title().unwrap_or_default();
    if !title.is_empty() {
        encoder.add_itxt_chunk("Title".into(), title.clone())?;
    }
    let mut png = encoder.write_header()?;
    let mut image = png.stream_writer_with_size(1 << 16)?;

    let (layout, band_rows) = (sheet.layout, (BAND_PIXELS / width).max(1));
    let cell_row = |y: usize| ((y as f64 - layout.origin.1) / layout.cell) as usize;
    let mut band = Band::new(width);
    for top in (0..height).step_by(band_rows) {
        let bottom = height.min(top + band_rows);
        band.move_to(top..bottom)?;
        // A row more on each side, for what reaches over from it.
        let first = cell_row(top).saturating_sub(1).min(scene.cells().rows() - 1);
        paint(scene, layout, first..cell_row(bottom) + 2, &mut band)?;
        band.rectangles(Colour::WALL, lettering(&title, &sheet))?;
        image.write_all(&band.pixels)?;
    }
    image.finish()?;
    Ok(png.finish()?)
}

fn glyph(character: char) -> Option<[u8; 8]> {
    let others =
        || font8x8::LATIN_FONTS.get(character).or_else(|| font8x8::GREEK_FONTS.get(character));
    font8x8::BASIC_FONTS.get(character).or_else(others)
}

/// The squares that make up the title's letters.
fn lettering(title: &str, sheet: &Sheet) -> impl Iterator<Item = Pair> {
    let dot = sheet.title_size / 8.0;
    title.chars().enumerate().flat_map(move |(index, character)| {
        let rows = glyph(character).or(glyph('?')).unwrap_or_default();
        (0..64).filter(move |bit| rows[bit / 8] >> (bit % 8) & 1 == 1).map(move |bit| {
            let x = sheet.margin + (8 * index + bit % 8) as f64 * dot;
            let y = (4 + bit / 8) as f64 * dot;
            ((x, y), (x + dot, y + dot))
        })
    })
}
