//! UNSW's format: a digit for each corner, which adds 1 for a wall to the right and 2 for one down.

use std::io::{self, Write};

use super::digits::{self, Digits};
use super::error::Cause;
use super::file::Doubt;
use super::fit::{Fit, Sample};
use super::tidy::{Alphabet, Body};
use super::{Export, Format, Layout, Marking, MazeFile, Note, ReadError, Spec, Syntax};
use crate::endpoints::{Corners, Marks};
use crate::support::lanes;
use crate::support::memory;
use crate::support::text::{Excerpt, Line};
use crate::{Maze, Notation};

pub(super) const SPEC: Spec = Spec {
    extension: "txt",
    layout: Layout::Cells,
    marking: Marking::Never,
    corners: Corners::Never,
    notation: Notation::Cells,
    syntax: Syntax::Text { alphabet: ALPHABET, fit, read: read_loosely },
    write,
};

/// The most rows of points that the course allows.
pub(crate) const COURSE_POINT_ROWS: usize = 41;
/// The most points in a row that the course allows.
pub(crate) const COURSE_POINT_COLUMNS: usize = 31;

const ALPHABET: Alphabet = Alphabet::new("0123", "");
const DIGITS: Digits = Digits { base: 4, description: "a digit from 0 to 3" };
const RIGHT: u8 = 1;
const DOWN: u8 = 2;

fn fit(sample: &Sample) -> Fit {
    let rows = sample.rows(&ALPHABET);
    let Fit::Likely(digits) = rows.fit(&ALPHABET, |digit| ALPHABET.uses(digit)) else {
        return Fit::No;
    };
    let uprights = rows.count(|digit| matches!(digit, '2' | '3'));
    let is_punctuated = rows.count(|one| ",;([{".contains(one)) > 0;
    let is_marked = uprights == 0 && rows.count(|one| "SsFf".contains(one)) > 0;
    // Tiles with a border of 1s have a wall running off the right in nearly every row.
    let off_the_right = rows.whole().iter().filter(|row| row.ends_with('1')).count();
    let is_walled =
        uprights > 0 && 4 * uprights < digits && off_the_right > 2.max(rows.whole().len() / 2);
    let has_uprights = uprights > 1 && 12 * uprights >= digits;
    let has_others = rows.count(|_| true) > digits + 2 + digits / 10;
    if is_punctuated || is_marked || has_others {
        Fit::No
    } else if !is_walled && (has_uprights || sample.page.reader.prefer_points) {
        Fit::Likely(digits)
    } else {
        Fit::Possible
    }
}

/// A maze has more than two upright walls, so a lone 2 and a lone 3 are more like a start and a goal.
fn read_loosely(body: &Body) -> Result<MazeFile, ReadError> {
    let mut file = read(body.lines().filled())?;
    let text = body.lines().text().as_bytes();
    let is_lone = |digit| memchr::memchr_iter(digit, text).take(2).count() == 1;
    if is_lone(b'2')
        && is_lone(b'3')
        && !body.page.reader.prefer_points
        && body.page.reader.format.is_none()
    {
        let is_zeros = |line: Line| line.text.chars().all(|one| one == '0' || one.is_whitespace());
        let is_hemmed =
            |line: Line| line.text.trim().starts_with('0') && line.text.trim().ends_with('0');
        if is_zeros(body.first) && is_zeros(body.last) && body.lines().filled().all(is_hemmed) {
            file.doubt = Doubt::Grave;
        } else if file.maze.square_count() >= 12 {
            let text =
                "read as points; if 2 and 3 are the ends of a maze of tiles, use --from tiles";
            file.notes.push(Note::remark(None, text));
        }
    }
    Ok(file)
}

/// Reads with the course's size limits, and with no captions and no blank but the space.
pub(super) fn read_strictly(text: &str) -> Result<MazeFile, ReadError> {
    let is_row = |line: &Line| !line.text.trim_start_matches(' ').is_empty();
    let rows: Vec<Line> =
        Excerpt::whole(text).lines().filter(is_row).take(COURSE_POINT_ROWS + 1).collect();
    for line in &rows {
        if let Some((offset, other)) =
            line.text.char_indices().find(|(_, one)| !matches!(one, ' ' | '0'..='3'))
        {
            return Err(Cause::stranger(other, DIGITS.description).at(line, line.column_at(offset)));
        }
        if let Some((_, column)) = digits::symbols(line).nth(COURSE_POINT_COLUMNS) {
            return Err(
                Cause::OverCourseLimit(COURSE_POINT_COLUMNS, "digits in a row").at(line, column)
            );
        }
    }
    match rows.get(COURSE_POINT_ROWS) {
        Some(extra) => Err(Cause::OverCourseLimit(COURSE_POINT_ROWS, "rows").at(extra, 1)),
        None => read(rows.iter().copied()),
    }
}

fn read<'a>(rows: impl Iterator<Item = Line<'a>> + Clone) -> Result<MazeFile, ReadError> {
    let (first, height) = (rows.clone().next(), rows.clone().count());
    let width = first.map_or(0, |first| digits::symbols(&first).count());
    if height < 2 || width < 2 {
        return Err(Cause::TooFewPoints.at_line(first.map_or(1, |first| first.number), 1));
    }
    let mut maze = Maze::walled(height - 1, width - 1)?;
    let mut values: Vec<u8> = memory::zeroed(width)?;
    // The course tests the whole file for bad input before it looks for walls off the edge.
    let mut off_the_edge = None;
    for (row, line) in rows.enumerate() {
        DIGITS.parse(&line, &mut values)?;
        let is_last = row == maze.rows();
        let fault = |cause: fn(char) -> Cause, at: usize| {
            cause((b'0' + values[at]).into()).at(&line, digits::column_of(&line, at))
        };
        off_the_edge = off_the_edge.or_else(|| {
            let below = values.iter().take_while(|_| is_last).position(|value| value & DOWN != 0);
            let beside =
                || (values[width - 1] & RIGHT != 0).then(|| fault(Cause::WallOffRight, width - 1));
            below.map(|at| fault(Cause::WallOffBottom, at)).or_else(beside)
        });
        let blocks = || lanes::blocks(&values, RIGHT | DOWN);
        maze.open_above.add_row(row, blocks().map(|block| !block.having(RIGHT)));
        if !is_last {
            maze.open_left.add_row(row, blocks().map(|block| !block.having(DOWN)));
        }
    }
    off_the_edge.map_or_else(|| Ok(MazeFile::new(Format::Points, maze, Marks::default())), Err)
}

fn write(export: &Export, out: &mut dyn Write) -> io::Result<()> {
    let maze = export.maze();
    let mut line: Vec<u8> = memory::zeroed(maze.columns() + 1)?;
    for row in 0..=maze.rows() {
        lanes::spread(&mut line, |word| {
            let right = !maze.open_above.word(row, word) & lanes::within(maze.columns(), word);
            [right, if row < maze.rows() { !maze.open_left.word(row, word) } else { 0 }]
        });
        line.iter_mut().for_each(|digit| *digit += b'0');
        out.write_all(&line)?;
        out.write_all(b"\n")?;
    }
    Ok(())
}
