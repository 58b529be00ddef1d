//! Chicago's format: `X` for a solid tile, `S`, `F`, and spaces that count even at a row's end.

use super::error::Cause;
use super::tidy::{Alphabet, Body};
use super::tiles::{self, Grid, Tile, width};
use super::{Format, Layout, Marking, MazeFile, ReadError, Spec, Syntax};
use crate::endpoints::Corners;
use crate::{Maze, Notation};

pub(super) const SPEC: Spec = Spec {
    extension: "txt",
    layout: Layout::Tiles,
    marking: Marking::Always,
    corners: Corners::IfBothAreFloor,
    notation: Notation::Maybe,
    allows_revisits: true,
    syntax: Syntax::Text(Alphabet::new("sfx", "x"), read),
    write: |export, out| tiles::write_rows(export, *b" X", out),
};

fn read(body: &Body) -> Result<MazeFile, ReadError> {
    let columns = body.lines().iter().map(|line| width(line.text)).max().unwrap_or(0);
    let rows = body.widened(|line| {
        line.is_blank() && width(line.text) == columns && !line.text.contains('\t')
    });
    let (solid, marks) =
        Grid { rows, indent: 0, usual: *b" X" }.read(|character, _| match character {
            'X' | 'x' => Ok(Tile::Solid),
            'S' | 's' => Ok(Tile::Start),
            'F' | 'f' => Ok(Tile::Goal),
            '\t' => Err(Cause::Tab),
            _ if character.is_whitespace() => Ok(Tile::Floor),
            _ => Err(Cause::stranger(character, "X, S, F or a space")),
        })?;
    let short_line = rows.iter().find(|line| width(line.text) < columns).map(|line| line.number);
    Ok(MazeFile { short_line, ..MazeFile::new(Format::Sfx, Maze::from_tiles(solid)?, marks) })
}
