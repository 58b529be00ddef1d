//! Micromouse mazes: the mms simulator's `x y N E S W` lines, and binary `.maz` files.

use std::io::{self, Write};

use super::error::Cause;
use super::fit::{Fit, Sample};
use super::tidy::{Alphabet, Body};
use super::wall_list::{self, Entry};
use super::{Export, FixedEnds, Format, Layout, Marking, MazeFile, ReadError, Spec, Syntax};
use crate::Direction::{Down, Left, Right, Up};
use crate::endpoints::Corners;
use crate::{Direction, Maze, Notation, Position};

pub(super) const SPEC: Spec = Spec {
    extension: "num",
    layout: Layout::Cells,
    marking: Marking::Fixed(FixedEnds::BottomLeftToCentre),
    corners: Corners::Never,
    notation: Notation::Cells,
    syntax: Syntax::Text { alphabet: ALPHABET, fit, read },
    write,
};

const ALPHABET: Alphabet = Alphabet::new("0123456789", "");
/// In the order of a line's fields, and of a byte's bits.
const SIDES: [Direction; 4] = [Up, Right, Down, Left];

/// The `x` and `y` of a line, and its walls.
fn parse(line: &str) -> Option<([usize; 2], [bool; 4])> {
    wall_list::fields(line.split_whitespace())
}

/// Rows of six digits could be a floorplan, but those would not all begin differently.
fn fit(sample: &Sample) -> Fit {
    let rows = sample.rows(&ALPHABET);
    let entries: Vec<_> = rows.beginnings().filter_map(parse).collect();
    let mut cells: Vec<_> = entries.iter().map(|&(cell, _)| cell).collect();
    cells.sort_unstable();
    cells.dedup();
    let has_corner =
        entries.iter().any(|&(cell, [_, _, south, west])| cell == [0, 0] && south && west);
    let is_table = match cells.len() {
        ..4 => false,
        4 => has_corner && rows.whole().len() == 4,
        // There may be a size, and a typing mistake.
        count => cells[0] == [0, 0] && count + 1 + count / 16 >= rows.whole().len(),
    };
    if is_table { Fit::Distinct } else { Fit::No }
}

fn read(body: &Body) -> Result<MazeFile, ReadError> {
    let (mut rows, mut columns) = (0, 0);
    for line in body.lines().filled() {
        let expected = "x and y, then 1 or 0 for a wall to the north, east, south and west";
        let ([x, y], _) = parse(line.text).ok_or_else(|| Cause::Expected(expected).at(&line, 1))?;
        (rows, columns) = (rows.max(y.saturating_add(1)), columns.max(x.saturating_add(1)));
    }
    let entries = body.lines().filter_map(|line| {
        let ([x, y], walls) = parse(line.text)?;
        Some(Entry { cell: Position::new(rows - 1 - y, x), walls, line: line.number })
    });
    Ok(file(wall_list::assemble_table(rows, columns, SIDES, entries)?))
}

fn file(maze: Maze) -> MazeFile {
    let marks = FixedEnds::BottomLeftToCentre.marks(&maze);
    MazeFile::new(Format::Mms, maze, marks)
}

/// The side of the maze in a `.maz` file: a byte a cell, by columns from the bottom left.
fn side_of_binary(bytes: &[u8]) -> Option<usize> {
    let side = [16, 32].into_iter().find(|side| side * side == bytes.len())?;
    let has_west_wall = bytes[..side].iter().all(|cell| cell & 8 != 0);
    let has_south_wall = bytes.iter().step_by(side).all(|cell| cell & 4 != 0);
    (has_west_wall && has_south_wall && bytes.iter().all(|&cell| cell < 0x20)).then_some(side)
}

/// Reads a `.maz` file, if it is one.
pub(super) fn read_binary(bytes: &[u8]) -> Option<Result<MazeFile, ReadError>> {
    let side = side_of_binary(bytes)?;
    let entries = bytes.iter().enumerate().map(|(index, cell)| Entry {
        cell: Position::new(side - 1 - index % side, index / side),
        walls: [0, 1, 2, 3].map(|bit| cell >> bit & 1 == 1),
        line: 1,
    });
    let maze = wall_list::assemble_table(side, side, SIDES, entries);
    let fault = || Cause::Expected("neighbouring cells of a .maz file to agree about each wall");
    Some(maze.map(file).map_err(|_| ReadError::from(fault()).in_format(Format::Mms)))
}

fn write(export: &Export, out: &mut dyn Write) -> io::Result<()> {
    let maze = export.maze();
    for x in 0..maze.columns() {
        for y in 0..maze.rows() {
            let cell = Position::new(maze.rows() - 1 - y, x);
            let [north, east, south, west] = SIDES.map(|side| u8::from(!maze.is_open(cell, side)));
            writeln!(out, "{x} {y} {north} {east} {south} {west}")?;
        }
    }
    Ok(())
}
