//! Writing a scan as a maze file or as JSON.

use std::io::{self, Write};

use maze_cli::{Destination, Failure, Renderer, Source, warn};
use maze_core::{Endpoints, Export, Format, Maze};
use maze_scan::{Pixel, Scan};
use serde::Serialize;

#[derive(Serialize)]
struct Summary {
    rows: Option<usize>,
    columns: Option<usize>,
    moves: Option<usize>,
    start: [u32; 2],
    goal: [u32; 2],
    route: Option<Vec<[u32; 2]>>,
}

pub(crate) fn write_json(scan: &Scan, out: &mut dyn Write) -> io::Result<()> {
    let pair = |pixel: Pixel| [pixel.x, pixel.y];
    let summary = Summary {
        rows: scan.maze().map(|(maze, _)| maze.rows()),
        columns: scan.maze().map(|(maze, _)| maze.columns()),
        moves: scan.moves(),
        start: pair(scan.start()),
        goal: pair(scan.goal()),
        route: scan.route().map(|route| route.iter().copied().map(pair).collect()),
    };
    serde_json::to_writer(&mut *out, &summary)?;
    writeln!(out)
}

pub(crate) fn write_maze(
    scan: &Scan,
    format: Option<Format>,
    source: &Source,
    destination: &Destination,
) -> Result<(), Failure> {
    let Some((maze, endpoints)) = scan.maze() else {
        return Err(Failure::at(
            source,
            "found no square grid, so there is no maze file; but there is a route, which --solve and --json give",
        ));
    };
    let format = format.unwrap_or_else(|| format_that_keeps(maze, endpoints));
    let export = Export::new(maze, endpoints, format)?;
    if !export.keeps_endpoints() {
        warn(format_args!(
            "{} cannot keep this maze's start and goal, so a reader will choose others",
            format.name()
        ));
    }
    Renderer::export(&export, format, destination)?.commit()
}

/// A format that has the maze's own squares and looks like the picture, and that keeps the ends.
fn format_that_keeps(maze: &Maze, endpoints: &Endpoints) -> Format {
    let legible = if maze.is_tiles() { Format::Ascii } else { Format::Art };
    let keeps = Export::new(maze, endpoints, legible).is_ok_and(|export| export.keeps_endpoints());
    if keeps { legible } else { Format::Hex42 }
}
