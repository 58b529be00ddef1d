//! Chicago's format: `X` for a solid tile, `S`, `F`, and spaces that count even at a row's end.

use super::error::Cause;
use super::file::Doubt;
use super::fit::{Fit, Sample};
use super::tidy::{Alphabet, Body};
use super::tiles::{self, Grid, Tile, width};
use super::{Format, Layout, Marking, MazeFile, Note, ReadError, Spec, Syntax};
use crate::endpoints::Corners;
use crate::support::text::Line;
use crate::{Maze, Notation};

pub(super) const SPEC: Spec = Spec {
    extension: "txt",
    layout: Layout::Tiles,
    marking: Marking::Always,
    corners: Corners::IfBothAreFloor,
    notation: Notation::Maybe,
    syntax: Syntax::Text { alphabet: ALPHABET, fit, read },
    write: |export, out| tiles::write_rows(export, *b" X", out),
};

const ALPHABET: Alphabet = Alphabet::new("sfx", "x");

fn fit(sample: &Sample) -> Fit {
    sample.rows(&ALPHABET).fit(&ALPHABET, |one| "XxSs".contains(one))
}

fn read(body: &Body) -> Result<MazeFile, ReadError> {
    let columns = body.lines().map(|line| width(line.text)).max().unwrap_or(0);
    let rows = body.widened(|line| {
        line.is_blank() && width(line.text) == columns && !line.text.contains('\t')
    });
    let (solid, marks) =
        Grid { rows: rows.clone(), size: (rows.len(), columns), indent: 0, usual: *b" X" }.read(
            |character, _, _| match character {
                'X' | 'x' => Ok(Tile::Solid),
                'S' | 's' => Ok(Tile::Start),
                'F' | 'f' => Ok(Tile::Goal),
                '\t' => Err(Cause::Tab),
                _ if character.is_whitespace() => Ok(Tile::Floor),
                _ => Err(Cause::stranger(character, "X, S, F or a space")),
            },
        )?;
    let short_line = rows.clone().find(|line| width(line.text) < columns).map(|line| line.number);
    // sfx has no other way to write floor, so these cannot be refused.
    let is_indented =
        rows.len() > 1 && rows.clone().all(|line| line.is_blank() || line.text.starts_with("  "));
    let warning = match (is_indented, tiles::is_spaced_out(rows.clone())) {
        (true, _) => Some(
            "every row begins with spaces, which are floor in sfx; if they are indentation, remove them",
        ),
        (_, true) => Some(
            "every other column is blank, which is floor in sfx; if that is spacing, remove it",
        ),
        _ => None,
    };
    // With a border, the blanks between its tiles can be nothing but spacing.
    let is_unbroken = |line: Line| !line.text.trim_end().contains("  ");
    let is_bordered = is_unbroken(body.first) && is_unbroken(body.last);
    let doubt =
        if is_bordered && tiles::is_spaced_out(rows.clone()) { Doubt::Slight } else { Doubt::None };
    let notes = Vec::from_iter(warning.map(|text| Note {
        line: Some(rows.first().number),
        is_warning: true,
        text: text.into(),
    }));
    Ok(MazeFile {
        short_line,
        notes,
        doubt,
        ..MazeFile::new(Format::Sfx, Maze::from_tiles(solid)?, marks)
    })
}
