//! The 42 schools' A-Maze-ing: hex digits in another bit order, then the entry, the exit and a path.

use std::io::{self, Write};

use super::error::Cause;
use super::fit::{Fit, Sample};
use super::hex::{self, Sides};
use super::tidy::{Alphabet, Body, Page};
use super::{Export, Format, Layout, Marking, MazeFile, ReadError, Reader, Spec, Syntax};
use crate::Direction::{Down, Left, Right, Up};
use crate::endpoints::{Corners, Marks};
use crate::support::memory;
use crate::support::text::{self, Excerpt, Line, Lines};
use crate::{Endpoints, Error, Maze, Notation, Position};

pub(super) const SPEC: Spec = Spec {
    marking: Marking::Coordinates,
    notation: Notation::Compass,
    syntax: Syntax::Text { alphabet: ALPHABET, fit, read },
    write,
    extension: "txt",
    layout: Layout::Cells,
    corners: Corners::Always,
};

const ALPHABET: Alphabet = Alphabet { is_syntax: is_path, ..Alphabet::new("0123456789abcdef", "") };
pub(super) const SIDES: Sides = [Up, Right, Down, Left];

fn is_path(line: &str) -> bool {
    line.trim().bytes().all(|letter| b"NESW".contains(&letter.to_ascii_uppercase()))
}

/// The rows of digits, and the lines from the entry on.
fn split(lines: Lines) -> (Lines, Lines) {
    match lines
        .clone()
        .rev()
        .take(8)
        .filter(|line| line.text.contains(','))
        .min_by_key(|line| line.number)
    {
        Some(entry) => (lines.before(entry), lines.starting_at(entry)),
        None => (lines, Lines::default()),
    }
}

fn fit(sample: &Sample) -> Fit {
    let rows = sample.rows(&ALPHABET).before(|row| row.contains(','));
    let has_entry = Body::of(sample.page, &ALPHABET)
        .is_ok_and(|body| coordinates(&split(body.lines()).1.first()).is_some());
    // A few digits could agree by chance.
    let agrees = || {
        rows.count(|_| true) >= 40 && hex::disagreements(&rows, SIDES) <= rows.count(|_| true) / 40
    };
    match hex::likeness(&rows) {
        _ if rows.whole().is_empty() => Fit::No,
        Fit::Likely(_) if has_entry => Fit::Distinct,
        _ if has_entry => Fit::Possible,
        Fit::No => Fit::No,
        fit if hex::border_is_closed(&rows, SIDES) => fit,
        _ if agrees() => Fit::Possible,
        _ => Fit::No,
    }
}

fn coordinates(line: &Line) -> Option<(usize, usize)> {
    let (x, y) = line.text.trim().trim_start_matches('(').trim_end_matches(')').split_once(',')?;
    Some((x.trim().parse().ok()?, y.trim().parse().ok()?))
}

fn read(body: &Body) -> Result<MazeFile, ReadError> {
    let (rows, rest) = split(body.lines());
    let maze = hex::read_cells(rows, SIDES)?;
    let mut rest = rest.filled();
    let mut marks = Marks::default();
    if let Some(entry) = rest.next() {
        let no_exit =
            || Cause::Expected("the exit, as x,y, after the entry").at_line(entry.number + 1, 1);
        marks.start = Some(endpoint(&entry, "entry", &maze)?);
        marks.goals.push(endpoint(&rest.next().ok_or_else(no_exit)?, "exit", &maze)?);
    }
    match rest.enumerate().find(|(index, line)| *index > 0 || !is_path(line.text)) {
        Some((_, extra)) => {
            Err(Cause::Expected("only a path in N, E, S and W after the exit").at(&extra, 1))
        }
        None => Ok(MazeFile::new(Format::Hex42, maze, marks)),
    }
}

fn endpoint(line: &Line, role: &'static str, maze: &Maze) -> Result<Position, ReadError> {
    let (x, y) =
        coordinates(line).ok_or_else(|| Cause::Expected("a position, as x,y").at(line, 1))?;
    let (rows, columns) = (maze.rows(), maze.columns());
    let outside = || Cause::EndpointOutside { role, x, y, columns, rows }.at(line, 1);
    Some(Position::new(y, x)).filter(|&cell| maze.contains(cell)).ok_or_else(outside)
}

fn write(export: &Export, out: &mut dyn Write) -> io::Result<()> {
    let maze = export.maze();
    hex::write_cells(maze, SIDES, b'A', out)?;
    let (Some(start), Some(&goal)) = (export.marks.start, export.marks.goals.first()) else {
        return Ok(());
    };
    writeln!(out, "\n{},{}\n{},{}", start.column, start.row, goal.column, goal.row)?;
    match crate::solve(maze, &Endpoints::new(start, goal))? {
        Some(path) => Notation::Compass.write(maze, Some(&path), out),
        None => Ok(()),
    }
}

/// A copy of a maze file less any solution that it holds, which only `hex42` files do.
pub fn without_answer(bytes: &[u8], format: Option<Format>) -> Result<Vec<u8>, Error> {
    let mut copy = Vec::new();
    let mut keep = |part: &[u8]| memory::reserve(&mut copy, part.len()).map(|()| copy.extend(part));
    let text = if format == Some(Format::Hex42) { text::decode(bytes) } else { "".into() };
    match line_of_answer(&text) {
        Some(answer) => Excerpt::whole(&text)
            .lines()
            .filter(|line| line.number != answer)
            .try_for_each(|line| keep(line.text.as_bytes()).and_then(|()| keep(b"\n")))?,
        None => keep(bytes)?,
    }
    Ok(copy)
}

fn line_of_answer(text: &str) -> Option<usize> {
    let page = Page::of(text, Reader::default());
    let (_, mut rest) = split(Body::of(&page, &ALPHABET).ok()?.lines());
    rest.next_back().filter(|line| is_path(line.text)).map(|line| line.number)
}
