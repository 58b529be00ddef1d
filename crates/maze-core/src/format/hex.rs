//! Dalhousie's format: a hex digit for each cell, whose bits are its walls.

use std::io::{self, Write};

use super::digits::{self, Digits};
use super::error::Cause;
use super::tidy::{Alphabet, Body};
use super::{Export, Format, Layout, Marking, MazeFile, ReadError, Spec, Syntax};
use crate::Direction::{Down, Left, Right, Up};
use crate::endpoints::{Corners, Marks};
use crate::support::text::Line;
use crate::support::{lanes, memory};
use crate::{Direction, Maze, Notation};

pub(super) const SPEC: Spec = Spec {
    extension: "txt",
    layout: Layout::Cells,
    marking: Marking::Never,
    corners: Corners::Always,
    notation: Notation::Cells,
    allows_revisits: false,
    syntax: Syntax::Text(ALPHABET, read),
    write,
};

pub(super) const ALPHABET: Alphabet = Alphabet::new("0123456789abcdef", "");
const DIGITS: Digits = Digits { base: 16, description: "a hex digit (0 to 9, a to f)" };

/// The sides that a digit's bits stand for, from the lowest.
pub(super) type Sides = [Direction; 4];
pub(super) const SIDES: Sides = [Up, Left, Right, Down];

fn read(body: &Body) -> Result<MazeFile, ReadError> {
    Ok(MazeFile::new(Format::Hex, read_cells(body.lines(), SIDES)?, Marks::default()))
}

fn write(export: &Export, out: &mut dyn Write) -> io::Result<()> {
    write_cells(export.maze(), SIDES, b'a', out)
}

/// The bit of a digit that stands for each direction.
fn flags(sides: Sides) -> [u8; 4] {
    Direction::ALL.map(|side| (0..4).filter(|&bit| sides[bit] == side).map(|bit| 1 << bit).sum())
}

pub(super) fn read_cells(lines: &[Line], sides: Sides) -> Result<Maze, ReadError> {
    let rows = digits::rows(lines)?;
    let columns = rows.first().map_or(0, |first| digits::symbols(first).count());
    let mut maze = Maze::walled(rows.len(), columns)?;
    let mut values = memory::zeroed(columns)?;
    let flags = flags(sides);
    for (row, line) in rows.iter().enumerate() {
        DIGITS.parse(line, &mut values)?;
        let mut carry = 0;
        for (word, block) in lanes::blocks(&values, 0xf).enumerate() {
            let [up, left, right, down] = flags.map(|flag| !block.having(flag));
            if row == 0 {
                maze.open_above.row_mut(0)[word] = up;
            }
            if word == 0 {
                carry = left & 1;
            }
            // Each wall is taken from the earlier of its cells, and the later one must agree.
            let (above, beside) = (maze.open_above.row(row)[word], right << 1 | carry);
            let disputed =
                [(up ^ above, Up), ((left ^ beside) & lanes::within(columns, word), Left)];
            if let Some(&(bits, side)) = disputed.iter().find(|(bits, _)| *bits != 0) {
                let column = word * 64 + bits.trailing_zeros() as usize;
                let has_wall = values[column] & flags[side as usize] != 0;
                return Err(disagreement(&rows, row, column, side, !has_wall));
            }
            maze.open_above.row_mut(row + 1)[word] = down;
            maze.open_left.row_mut(row)[word] = beside;
            carry = right >> 63;
        }
        if columns.is_multiple_of(64) {
            maze.open_left.row_mut(row)[columns / 64] = carry;
        }
    }
    // An opening across a blank line shows that both sides of it are one maze.
    match digits::gaps(&rows).find(|&(above, _)| maze.open_above.columns_in(above).next().is_none())
    {
        Some((_, blank)) => Err(Cause::EmptyLine.at_line(blank, 1)),
        None => Ok(maze),
    }
}

/// The error for a cell whose wall on `side` is not what its earlier neighbour says.
fn disagreement(
    rows: &[Line],
    row: usize,
    column: usize,
    side: Direction,
    first_has_wall: bool,
) -> ReadError {
    let describe = |row: usize, column: usize| {
        let (digit, at) = digits::symbols(&rows[row]).nth(column).unwrap_or_default();
        format!("`{digit}` (line {}, column {at})", rows[row].number)
    };
    let (earlier, sides) = match side {
        Up => (describe(row - 1, column), ["below", "above"]),
        _ => (describe(row, column - 1), ["on its right", "on its left"]),
    };
    let cause =
        Cause::Disagreement { cells: [earlier, describe(row, column)], sides, first_has_wall };
    cause.at(&rows[row], digits::column_of(&rows[row], column))
}

/// Whether the digits round the edge all have their outer walls, in this bit order.
pub(super) fn border_is_closed(lines: &[Line], sides: Sides) -> bool {
    let [up, left, right, down] = flags(sides).map(|flag| {
        move |digit: char| digit.to_digit(16).is_none_or(|value| value as u8 & flag != 0)
    });
    let mut rows = lines.iter().map(|line| line.text.trim()).filter(|row| !row.is_empty());
    rows.clone().take(1).all(|row| row.chars().all(up))
        && rows.clone().rev().take(1).all(|row| row.chars().all(down))
        && rows.all(|row| row.starts_with(left) && row.ends_with(right))
}

/// Writes the rows of digits, with `ten` for the digit after 9.
pub(super) fn write_cells(
    maze: &Maze,
    sides: Sides,
    ten: u8,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut line: Vec<u8> = memory::zeroed(maze.columns() + 1)?;
    line[maze.columns()] = b'\n';
    for row in 0..maze.rows() {
        let digits = &mut line[..maze.columns()];
        lanes::spread(digits, |word| {
            let openings = maze.openings(row, word);
            sides.map(|side| !openings[side as usize])
        });
        digits.iter_mut().for_each(|digit| *digit += if *digit < 10 { b'0' } else { ten - 10 });
        out.write_all(&line)?;
    }
    Ok(())
}
