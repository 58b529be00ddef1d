//! A maze as a file or a picture.

use std::collections::BTreeSet;
use std::io::{self, Write};

use maze_core::{Export, Format};
use maze_draw::{Look, Picture, Scene, Setting, Style, Target};
use pyo3::prelude::*;

use crate::error::{named, refusal};
use crate::maze::Puzzle;
use crate::running::Interest;

/// What a picture shows.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Options {
    solve: bool,
    heatmap: bool,
    title: Option<String>,
    look: Option<String>,
}

/// A GIF shows searches, which the module does not draw.
fn targets() -> Vec<Target> {
    Target::all().filter(|&target| target != Target::Picture(Picture::Gif)).collect()
}

fn target_named(name: &str) -> PyResult<Target> {
    named("format or picture", &targets(), Target::name, name)
}

#[pyfunction]
pub(crate) fn is_binary(target: &str) -> PyResult<bool> {
    target_named(target).map(Target::is_binary)
}

/// The name of the picture or format that a file's extension asks for.
#[pyfunction]
pub(crate) fn target_for(extension: &str, is_square: bool) -> PyResult<&'static str> {
    let Some(target) = Target::of_extension(extension).filter(|one| targets().contains(one)) else {
        let known: BTreeSet<_> = targets().into_iter().map(Target::extension).collect();
        let known = Vec::from_iter(known).join(", .");
        return Err(refusal(format_args!(
            "cannot write a .{extension} file, only .{known}; or say which with to="
        )));
    };
    Ok(if is_square { target } else { target.for_other_grids() }.name())
}

/// The bytes, and what is wrong with them that did not stop them being written.
pub(crate) fn write(
    puzzle: &Puzzle,
    target: &str,
    options: Options,
    interest: &Interest,
) -> PyResult<(Vec<u8>, Option<String>)> {
    let target = target_named(target)?;
    let given = [
        ("solve", options.solve, Setting::Path),
        ("heatmap", options.heatmap, Setting::Heatmap),
        ("title", options.title.is_some(), Setting::Title),
        ("look", options.look.is_some(), Setting::Look),
    ];
    for (name, is_given, setting) in given {
        if is_given && !matches!(target, Target::Picture(picture) if picture.takes(setting)) {
            return Err(refusal(format_args!("{name} does nothing for {}", target.name())));
        }
    }
    let mut out = Buffer { bytes: Vec::new(), interest };
    let warning = match target {
        Target::Picture(picture) => draw(puzzle, picture, options, &mut out)?,
        Target::Maze(format) => export(puzzle, format, &mut out)?,
    };
    Ok((out.bytes, warning))
}

fn export(puzzle: &Puzzle, format: Format, out: &mut Buffer) -> PyResult<Option<String>> {
    let export = Export::new(&puzzle.maze, &puzzle.endpoints, format).map_err(refusal)?;
    export.write(out).map_err(refusal)?;
    let name = format.name();
    Ok(if export.keeps_endpoints() {
        export.mistaken_for().map(|other| {
            format!("this looks like {}; read it with format=\"{name}\"", other.name())
        })
    } else {
        Some(format!(
            "{name} cannot keep this maze's start and goal, so a reader will choose others"
        ))
    })
}

fn draw(
    Puzzle { maze, endpoints, .. }: &Puzzle,
    picture: Picture,
    options: Options,
    out: &mut Buffer,
) -> PyResult<Option<String>> {
    let mut style = Style::default();
    style.title = options.title;
    style.look = options
        .look
        .map_or(Ok(Look::default()), |look| named("look", Look::ALL, Look::name, &look))?;
    picture.check(maze, &style).map_err(refusal)?;
    let mut scene = Scene::new(maze, endpoints).map_err(refusal)?;
    if options.heatmap {
        scene.show_heatmap().map_err(refusal)?;
    }
    if options.solve
        && let Some(path) = maze_core::solve(maze, endpoints).map_err(refusal)?
    {
        scene.show_path(path).map_err(refusal)?;
    }
    let missing =
        picture.missing_letter(&style).map(|letter| format!("no font has the letter {letter:?}"));
    let flaw = picture.flaw(&scene, &style).or(missing);
    picture.write(&[scene], &style, out).map_err(refusal)?;
    Ok(flaw)
}

struct Buffer<'a> {
    bytes: Vec<u8>,
    interest: &'a Interest,
}

impl Write for Buffer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.interest.check();
        self.bytes.try_reserve(bytes.len()).map_err(|_| maze_core::Error::OutOfMemory)?;
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
