//! Liverpool's format, `#` for a solid tile, and the dialects of other courses.

use std::io::{self, Write};

use super::error::Cause;
use super::tidy::{Alphabet, Body};
use super::tiles::{self, Grid, Tile};
use super::{Export, Format, Layout, Marking, MazeFile, Note, ReadError, Spec, Syntax};
use crate::endpoints::Corners;
use crate::support::text::Line;
use crate::support::{memory, quoted};
use crate::{Maze, Notation, Position};

pub(super) const SPEC: Spec = Spec {
    extension: "txt",
    layout: Layout::Tiles,
    marking: Marking::WhereNeeded,
    corners: Corners::IfBothAreFloor,
    notation: Notation::Drawn,
    allows_revisits: false,
    syntax: Syntax::Text(Alphabet::new("#█%.@sfegabp", "#█%"), read),
    write,
};

fn read(body: &Body) -> Result<MazeFile, ReadError> {
    let (rows, indent) = trimmed(body.lines())?;
    let dialect = Dialect::of(&rows);
    let is_stranger = |character| dialect.tile(character).is_none();
    // An underline or a number, taken as a row of floor, would open a way round the maze.
    for outer in [rows.first(), rows.last()].into_iter().flatten() {
        if outer.text.contains(is_stranger)
            && !outer.text.contains(|one| dialect.tile(one) == Some(Tile::Solid))
        {
            return Err(Cause::NotARow(quoted(outer.text)).at(outer, indent + 1));
        }
    }

    let mut first_stranger = None;
    let grid =
        Grid { rows: &rows, indent, usual: [b' ', if dialect.is_pacman { b'%' } else { b'#' }] };
    let (solid, marks) = grid.read(|character, square| match dialect.tile(character) {
        _ if character == '\t' => Err(Cause::Tab),
        Some(tile) => Ok(tile),
        None => {
            first_stranger.get_or_insert((character, square));
            Ok(Tile::Floor)
        }
    })?;
    let mut file = MazeFile::new(Format::Ascii, Maze::from_tiles(solid)?, marks);
    file.notes.extend(first_stranger.map(|(character, Position { row, column })| Note {
        line: Some(rows[row].number),
        is_warning: true,
        text: format!(
            "{} in column {} is read as floor, like any other character that is not a wall or a mark",
            quoted(&character.to_string()),
            indent + column + 1
        ),
    }));
    Ok(file)
}

/// The rows without their trailing blanks and their common indentation, and how wide that was.
fn trimmed<'a>(lines: &[Line<'a>]) -> Result<(Vec<Line<'a>>, usize), ReadError> {
    if let Some(empty) = lines.iter().find(|line| line.is_blank()) {
        return Err(Cause::EmptyLine.at(empty, 1));
    }
    let first = lines.first().map_or("", |line| line.text);
    let shared = |line: &Line| {
        let is_shared = |&(one, other): &(char, char)| {
            one.is_whitespace() && other.is_whitespace() && (one == '\t') == (other == '\t')
        };
        line.text.chars().zip(first.chars()).take_while(is_shared).count()
    };
    let indent = lines.iter().map(shared).min().unwrap_or(0);
    let rows = lines.iter().map(|line| {
        let start = line.text.char_indices().nth(indent).map_or(0, |(offset, _)| offset);
        Line { text: line.text[start..].trim_end(), ..*line }
    });
    Ok((memory::collect(rows)?, indent))
}

#[derive(Clone, Copy)]
struct Dialect {
    /// Berkeley's: walls of `%`, start `P`, and a goal at each dot.
    is_pacman: bool,
    /// CS50's: from `A` to `B`.
    is_a_to_b: bool,
}

impl Dialect {
    fn of(rows: &[Line]) -> Self {
        let first_wall = rows
            .iter()
            .find_map(|line| line.text.chars().find(|one| matches!(one, '#' | '█' | '%')));
        let holds =
            |letter| rows.iter().any(|line| memchr::memchr(letter, line.text.as_bytes()).is_some());
        Self { is_pacman: first_wall == Some('%'), is_a_to_b: holds(b'A') && holds(b'B') }
    }

    fn tile(self, character: char) -> Option<Tile> {
        Some(match character {
            '#' | '█' => Tile::Solid,
            '%' if self.is_pacman => Tile::Solid,
            'P' | 'p' if self.is_pacman => Tile::Start,
            '.' if self.is_pacman => Tile::Goal,
            // Ghosts and capsules.
            'G' | 'g' | 'O' | 'o' if self.is_pacman => Tile::Floor,
            'A' if self.is_a_to_b => Tile::Start,
            'B' if self.is_a_to_b => Tile::Goal,
            'S' | 's' | '@' => Tile::Start,
            'F' | 'f' | 'E' | 'e' | 'G' | 'g' => Tile::Goal,
            _ if character == '.' || character.is_whitespace() => Tile::Floor,
            _ => return None,
        })
    }
}

fn write(export: &Export, out: &mut dyn Write) -> io::Result<()> {
    tiles::write_rows(export, [if survives_trimming(export) { b' ' } else { b'.' }, b'#'], out)
}

/// Whether every row, the first column and the last have something in them other than floor.
fn survives_trimming(export: &Export) -> bool {
    let maze = export.maze();
    if !maze.is_tiles() {
        // A row of cells can be all floor, but a post stands at each end of the others.
        let is_open_row = |row| {
            maze.open_left.row(row).iter().map(|word| word.count_ones() as usize).sum::<usize>()
                > maze.columns()
        };
        return !(0..maze.rows()).any(is_open_row);
    }
    let marks = &export.marks;
    let shows = |tile| {
        !maze.is_floor(tile)
            || marks.start == Some(tile)
            || marks.goals.binary_search(&tile).is_ok()
    };
    let column_shows = |column| (0..maze.rows()).any(|row| shows(Position::new(row, column)));
    let row_shows = |row| (0..maze.columns()).any(|column| shows(Position::new(row, column)));
    column_shows(0) && column_shows(maze.columns() - 1) && (0..maze.rows()).all(row_shows)
}
