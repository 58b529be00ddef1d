//! Pictures made of characters.

mod glyph;
mod mesh;
mod parts;
mod squares;
mod view;

use std::io::{self, Write};

pub use glyph::Ink;
use maze_support::parallel;
pub use view::View;

use crate::Style;
use crate::series::Series;

fn write_title(style: &Style, out: &mut dyn Write) -> io::Result<()> {
    style.safe_title().map_or(Ok(()), |title| writeln!(out, "{title}"))
}

pub(crate) fn write_box(scenes: &mut Series, style: &Style, out: &mut dyn Write) -> io::Result<()> {
    write_title(style, out)?;
    scenes.draw_each(|index, scene| {
        if index > 0 {
            writeln!(out)?;
        }
        write_view(&View::new(scene, style.color)?, out)
    })
}

/// Makes the lines on every core, a batch at a time.
fn write_view(view: &View, out: &mut dyn Write) -> io::Result<()> {
    const BATCH_CHARACTERS: usize = 1 << 21;
    /// Each line of a batch costs more than its characters.
    const BATCH_LINES: usize = 1 << 13;
    let (height, width) = (view.height(), view.width());
    let batch = BATCH_CHARACTERS.div_ceil(width).min(BATCH_LINES);
    for numbers in (0..height).step_by(batch).map(|first| first..height.min(first + batch)) {
        let size = numbers.len() * width;
        let lines = parallel::map(size, numbers, |number| view.line(number, &|_| None));
        lines.into_iter().try_for_each(|line| writeln!(out, "{}", line?))?;
    }
    Ok(())
}

pub(crate) fn write_drawn(
    scenes: &mut Series,
    style: &Style,
    out: &mut dyn Write,
) -> io::Result<()> {
    write_title(style, out)?;
    scenes.draw_each(|_, scene| {
        let path = scene.path.as_ref().map(|(path, _)| path);
        maze_core::write_drawn(scene.maze, path, scene.fault.map(|square| (square, b'!')), out)
    })
}
