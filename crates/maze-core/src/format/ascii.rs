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
    syntax: Syntax::Text(ALPHABET, read),
    write,
};

const ALPHABET: Alphabet = Alphabet::new("#█%.@sfeg", "#█%");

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

    if tiles::is_spaced_out(&rows) {
        return Err(Cause::SpacedOut.at(&rows[0], indent + 2));
    }

    let (mut first_stranger, mut last_row_with_one) = (None, None);
    let grid =
        Grid { rows: &rows, indent, usual: [b' ', if dialect.is_pacman { b'%' } else { b'#' }] };
    let (solid, marks) = grid.read(|character, square| match dialect.tile(character) {
        _ if character == '\t' => Err(Cause::Tab),
        Some(tile) => Ok(tile),
        None => {
            first_stranger.get_or_insert((character, square));
            let (text, is_new_row) =
                (rows[square.row].text, last_row_with_one.replace(square.row) != Some(square.row));
            if is_new_row && dialect.has_text(text) {
                Err(Cause::WordsInside(quoted(text)))
            } else {
                Ok(Tile::Floor)
            }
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

    /// Whether a row holds words that would be misread: as floor outside the walls, or as a mark.
    fn has_text(self, row: &str) -> bool {
        let hides_a_mark = |word: &str| {
            let strangers = word.chars().filter(|&letter| self.tile(letter).is_none()).count();
            (2..word.chars().count()).contains(&strangers)
        };
        ALPHABET.has_words(row) || row.split(|one: char| !one.is_alphabetic()).any(hides_a_mark)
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
    tiles::write_rows(export, [if spaces_will_do(export) { b' ' } else { b'.' }, b'#'], out)
}

/// Whether floor written as spaces would be read back: none trimmed, and none taken for spacing.
fn spaces_will_do(export: &Export) -> bool {
    let (tiles, marks) = (export.tiles(), &export.marks);
    let (rows, columns) = (tiles.rows(), tiles.columns());
    let shows = |row: usize, column: usize| {
        let tile = Position::new(row, column);
        tiles.floor(row, column / 64) >> (column % 64) & 1 == 0
            || marks.start == Some(tile)
            || marks.goals.binary_search(&tile).is_ok()
    };
    let column_shows = |column| (0..rows).any(|row| shows(row, column));
    let is_small = rows < tiles::SPACED_OUT_FROM.0 || columns < tiles::SPACED_OUT_FROM.1;
    column_shows(0)
        && column_shows(columns - 1)
        && (0..rows).all(|row| (0..columns).any(|column| shows(row, column)))
        && (is_small || (1..columns).step_by(2).any(column_shows))
}
