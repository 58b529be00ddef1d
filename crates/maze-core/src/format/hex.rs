//! Dalhousie's format: a hex digit for each cell, whose bits are its walls.

use std::io::{self, Write};

use super::digits::{self, Digits};
use super::error::Cause;
use super::tidy::{Alphabet, Body};
use super::{Export, Format, Layout, Marking, MazeFile, ReadError, Spec, Syntax};
use crate::Direction::{Down, Left, Right, Up};
use crate::endpoints::{Corners, Marks};
use crate::support::lanes::{self, Block};
use crate::support::text::Line;
use crate::support::{memory, parallel};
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
    const BAND_ROWS: usize = 256;
    let rows = digits::rows(lines)?;
    let columns = rows.first().map_or(0, |first| digits::symbols(first).count());
    let mut maze = Maze::walled(rows.len(), columns)?;
    let text = Text { rows: &rows, columns, flags: flags(sides) };
    let planes = maze.open_above.bands_mut(BAND_ROWS).zip(maze.open_left.bands_mut(BAND_ROWS));
    let bands = planes.zip((0..rows.len()).step_by(BAND_ROWS));
    let mut bottom = Vec::new();
    for below in parallel::map(rows.len() * columns, bands, |((above, left), first_row)| {
        text.read_band(first_row, above.zip(left))
    }) {
        bottom = below?;
    }
    maze.open_above.row_mut(rows.len()).copy_from_slice(&bottom);
    // An opening across a blank line shows that both sides of it are one maze.
    match digits::gaps(&rows).find(|&(above, _)| maze.open_above.columns_in(above).next().is_none())
    {
        Some((_, blank)) => Err(Cause::EmptyLine.at_line(blank, 1)),
        None => Ok(maze),
    }
}

/// The rows of digits, which can be read a band at a time in any order.
struct Text<'a> {
    rows: &'a [Line<'a>],
    columns: usize,
    flags: [u8; 4],
}

impl Text<'_> {
    /// Fills in the openings above and to the left in some rows, and returns those below the last.
    fn read_band<'a>(
        &self,
        first_row: usize,
        band: impl Iterator<Item = (&'a mut [u64], &'a mut [u64])>,
    ) -> Result<Vec<u64>, ReadError> {
        let Self { rows, columns, flags } = *self;
        let mut values = memory::zeroed(columns)?;
        // The top row has no row before it to agree with, so it is compared with itself.
        let (before, side) = first_row.checked_sub(1).map_or((0, Up), |row| (row, Down));
        DIGITS.parse(&rows[before], &mut values)?;
        let openings = |block: Block| !block.having(flags[side as usize]);
        let mut below = memory::collect(lanes::blocks(&values, 0xf).map(openings))?;

        for ((open_above, open_left), row) in band.zip(first_row..) {
            DIGITS.parse(&rows[row], &mut values)?;
            let mut carry = u64::from(values[0] & flags[Left as usize] == 0);
            for (word, block) in lanes::blocks(&values, 0xf).enumerate() {
                let [up, left, right, down] = flags.map(|flag| !block.having(flag));
                // Each wall is taken from the earlier of its cells, and the later one must agree.
                let (above, beside) = (below[word], right << 1 | carry);
                let disputed =
                    [(up ^ above, Up), ((left ^ beside) & lanes::within(columns, word), Left)];
                if let Some(&(bits, side)) = disputed.iter().find(|(bits, _)| *bits != 0) {
                    let column = word * 64 + bits.trailing_zeros() as usize;
                    let has_wall = values[column] & flags[side as usize] != 0;
                    return Err(disagreement(rows, row, column, side, !has_wall));
                }
                (open_above[word], open_left[word]) = (above, beside);
                (below[word], carry) = (down, right >> 63);
            }
            if columns.is_multiple_of(64) {
                open_left[columns / 64] = carry;
            }
        }
        Ok(below)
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
