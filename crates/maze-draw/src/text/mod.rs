//! Pictures made of characters.

mod glyph;
mod view;

use std::io::{self, Write};

pub use glyph::Ink;
use maze_support::parallel;
pub use view::View;

use crate::picture::{Spec, Writer};
use crate::{Scene, Style};

pub(crate) const BOX: Spec =
    Spec { name: "box", extension: "txt", writer: Writer::Several(write_box), can_show: |_| true };
pub(crate) const DRAWN: Spec = Spec { name: "drawn", writer: Writer::Several(write_drawn), ..BOX };

fn write_title(style: &Style, out: &mut dyn Write) -> io::Result<()> {
    style.safe_title().map_or(Ok(()), |title| writeln!(out, "{title}"))
}

fn write_box(scenes: &[Scene], style: &Style, out: &mut dyn Write) -> io::Result<()> {
    write_title(style, out)?;
    for (index, scene) in scenes.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        write_view(&View::new(scene, style.color), out)?;
    }
    Ok(())
}

/// Makes the lines on every core, a batch at a time.
fn write_view(view: &View, out: &mut dyn Write) -> io::Result<()> {
    const BATCH_CHARACTERS: usize = 1 << 21;
    let (height, width) = (view.height(), view.width());
    let batch = BATCH_CHARACTERS.div_ceil(width);
    for numbers in (0..height).step_by(batch).map(|first| first..height.min(first + batch)) {
        let size = numbers.len() * width;
        let lines = parallel::map(size, numbers, |number| view.line(number, &|_| None));
        lines.into_iter().try_for_each(|line| writeln!(out, "{}", line?))?;
    }
    Ok(())
}

fn write_drawn(scenes: &[Scene], style: &Style, out: &mut dyn Write) -> io::Result<()> {
    write_title(style, out)?;
    scenes.iter().try_for_each(|scene| {
        let path = scene.path.as_ref().map(|(path, _)| path);
        maze_core::write_drawn(scene.maze, path, scene.fault.map(|square| (square, b'!')), out)
    })
}
