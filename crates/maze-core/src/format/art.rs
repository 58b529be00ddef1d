//! `+--+` drawings, and the micromouse contests' files with `o` for a post.

use std::io::{self, Write};

use super::error::Cause;
use super::fit::{Fit, Sample};
use super::tidy::{Alphabet, Body};
use super::tiles::Tile;
use super::{Export, Format, Layout, Marking, MazeFile, ReadError, Spec, Syntax};
use crate::endpoints::{Corners, Marks};
use crate::support::text::Line;
use crate::support::{memory, quoted};
use crate::{BitGrid, Maze, Notation, Position};

pub(super) const SPEC: Spec = Spec {
    extension: "txt",
    layout: Layout::Cells,
    marking: Marking::WhereNeeded,
    corners: Corners::Never,
    notation: Notation::Cells,
    allows_revisits: false,
    syntax: Syntax::Text { alphabet: ALPHABET, fit, read },
    write,
};

const ALPHABET: Alphabet = Alphabet::new("+o-|sg", "+|");

fn fit(sample: &Sample) -> Fit {
    sample.rows(&ALPHABET).fit(&ALPHABET, |one| "+-|".contains(one))
}

fn is_post(character: char) -> bool {
    matches!(character, '+' | 'o' | 'O')
}

fn read(body: &Body) -> Result<MazeFile, ReadError> {
    let lines = body.lines();
    let mut drawing = Drawing::from_first_line(&body.first, lines.len() / 2)?;
    if lines.len().is_multiple_of(2) {
        let last = body.last.number;
        return Err(Cause::Expected(
            "lines of posts and of cells by turns, ending with the bottom border",
        )
        .at_line(last, 1));
    }
    for (index, line) in lines.enumerate() {
        drawing.read_line(index, &line)?;
    }
    Ok(MazeFile::new(Format::Art, drawing.maze, drawing.marks))
}

struct Drawing {
    maze: Maze,
    marks: Marks,
    indent: usize,
    /// Columns of text from one post to the next.
    pitch: usize,
}

impl Drawing {
    fn from_first_line(line: &Line, rows: usize) -> Result<Self, ReadError> {
        let text = line.text.trim();
        let indent = line.text.chars().take_while(|one| one.is_whitespace()).count();
        let span = text.chars().count() - 1;
        let pitch = text.chars().skip(1).position(is_post).map_or(0, |between| between + 1);
        if !text.starts_with(is_post) || pitch < 2 || !span.is_multiple_of(pitch) || rows == 0 {
            return Err(Cause::Expected("a top border with evenly spaced posts, such as +--+--+")
                .at(line, indent + 1));
        }
        // Short lines leave their walls out, so every side starts open.
        let mut maze = Maze::walled(rows, span / pitch)?;
        maze.open_above = BitGrid::from_words(rows + 1, span / pitch, |_, _| u64::MAX)?;
        maze.open_left = BitGrid::from_words(rows, span / pitch + 1, |_, _| u64::MAX)?;
        Ok(Self { maze, marks: Marks::default(), indent, pitch })
    }

    fn read_line(&mut self, index: usize, line: &Line) -> Result<(), ReadError> {
        for (column, character) in line.text.trim_end().chars().enumerate() {
            let result = match character {
                '\t' if column >= self.indent => Err(Cause::Tab),
                _ if character.is_whitespace() => Ok(()),
                _ => self.place(character, index, column),
            };
            result.map_err(|cause| cause.at(line, column + 1))?;
        }
        Ok(())
    }

    /// Takes in a character that is not blank, from line `index` of the drawing.
    #[inline]
    fn place(&mut self, character: char, index: usize, column: usize) -> Result<(), Cause> {
        let off_pitch = || Cause::OffPitch(quoted(&character.to_string()), self.pitch);
        let along = column
            .checked_sub(self.indent)
            .filter(|&along| along <= self.maze.columns() * self.pitch);
        let along = along.ok_or_else(off_pitch)?;
        let (square, within) = (Position::new(index / 2, along / self.pitch), along % self.pitch);
        let mark = match character.to_ascii_uppercase() {
            'S' => Some(Tile::Start),
            'G' | 'F' | 'E' => Some(Tile::Goal),
            _ => None,
        };
        match (index % 2 == 1, within, mark) {
            (true, 1.., Some(mark)) => self.marks.add(mark, square)?,
            (_, _, Some(_)) => {
                return Err(Cause::Expected("this mark inside a cell, not in the place of a wall"));
            }
            (true, 0, _) if character == '+' => {
                return Err(Cause::Expected("a line of cells here: a cell is one line high"));
            }
            (true, 0, _) => self.maze.open_left.set(square, false),
            (_, 1.., _) if matches!(character, '|' | '+') => return Err(off_pitch()),
            (false, _, _) if within == self.pitch / 2 => self.maze.open_above.set(square, false),
            _ => {}
        }
        Ok(())
    }
}

fn write(export: &Export, out: &mut dyn Write) -> io::Result<()> {
    let maze = export.maze();
    let mut cells: Vec<[u8; 4]> = memory::zeroed(maze.columns() + 1)?;
    for index in 0..=2 * maze.rows() {
        let row = index / 2;
        let (openings, spellings) = if index % 2 == 0 {
            (&maze.open_above, [b"+---", b"+   "])
        } else {
            (&maze.open_left, [b"|   ", b"    "])
        };
        for (column, text) in cells.iter_mut().enumerate() {
            *text = *spellings[usize::from(openings.contains(Position::new(row, column)))];
        }
        if index % 2 == 1 {
            export.marks.spell_row(row, *b"SG", |column, letter| cells[column][2] = letter);
        }
        out.write_all(&cells.as_flattened()[..=4 * maze.columns()])?;
        out.write_all(b"\n")?;
    }
    Ok(())
}
