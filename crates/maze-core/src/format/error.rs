//! Why a file is not a maze.

use std::fmt;

use super::{FileKind, Format};
use crate::support::text::Line;
use crate::{Error, Position};

/// Why a file could not be read as a maze. It displays as the cause, without the location.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct ReadError {
    format: Option<Format>,
    location: Option<(usize, usize)>,
    cause: Box<Cause>,
}

impl ReadError {
    pub(super) fn in_format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    pub(super) fn cause(&self) -> &Cause {
        &self.cause
    }

    /// The line and the column of the fault, both from 1, if it lies at one place in a text.
    pub fn location(&self) -> Option<(usize, usize)> {
        self.location
    }

    /// The format that the file was being read as, if it came that far.
    pub fn format(&self) -> Option<Format> {
        self.format
    }

    /// The rule of its course that the file breaks, where that is what made it unreadable.
    pub fn broken_rule(&self) -> Option<&'static str> {
        let has_two_starts =
            self.format == Some(Format::Sfx) && matches!(*self.cause, Cause::TwoStarts(_));
        has_two_starts.then_some("it must have one S, but it has more")
    }

    /// For a `points` file, the sentence with which the UNSW course reports this fault.
    pub fn course_sentence(&self) -> Option<&'static str> {
        match *self.cause {
            _ if self.format != Some(Format::Points) => None,
            Cause::Limit(_) => None,
            Cause::WallOffRight(_) | Cause::WallOffBottom(_) => {
                Some("Input does not represent a maze.")
            }
            _ => Some("Incorrect input."),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.course_sentence() {
            Some(sentence) => write!(formatter, "{sentence} {}", self.cause),
            None => self.cause.fmt(formatter),
        }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { format: None, location: None, cause: Box::new(cause) }
    }
}

impl From<Error> for ReadError {
    fn from(error: Error) -> Self {
        Cause::Limit(error).into()
    }
}

/// Each mistake that a maze file can hold. Text from the file is quoted before it gets here.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Limit(Error),
    #[error("there is no maze here: the file is empty, or holds only words")]
    NoMaze,
    #[error("this is {0}, not a maze that can be read{advice}", advice = .0.advice())]
    Foreign(FileKind),
    #[error("its first megabyte is not the beginning of any maze")]
    Hopeless,
    #[error("this maze is not on a square grid, and this program reads only mazes that are")]
    NotSquare,
    #[error("{0} is not a row of any maze format that is read")]
    UnknownFormat(String),
    #[error("{found} is not {expected}")]
    Stranger { found: String, expected: &'static str },
    #[error("this row has {found} {unit}, but the first has {expected}")]
    Ragged { found: usize, expected: usize, unit: &'static str },
    #[error("an empty line inside the maze; remove it, or keep each maze in a file of its own")]
    EmptyLine,
    #[error("a tab inside the maze could be any number of tiles; use spaces")]
    Tab,
    #[error(
        "every other column is blank, which is spacing and not floor; read it with --from tiles"
    )]
    SpacedOut,
    #[error(
        "{0} looks like text inside the maze; remove it, and keep each maze in a file of its own"
    )]
    WordsInside(String),
    #[error("{0} is neither a row of the maze nor a caption; remove it")]
    NotARow(String),
    #[error(
        "this line is outside the code fence, but it is not a caption; keep one maze in a file"
    )]
    OutsideFence,
    #[error("this line gives the size as {0} by {1}, but the maze is {2} x {3}")]
    WrongSize(usize, usize, usize, usize),
    #[error("a second start; the first is at {0} (row,column from 0), and a maze has only one")]
    TwoStarts(Position),
    #[error(
        "{} has {} wall {}, but its neighbour {} has {} wall {}; the two must agree",
        .cells[0], if *.first_has_wall { "a" } else { "no" }, .sides[0],
        .cells[1], if *.first_has_wall { "no" } else { "a" }, .sides[1]
    )]
    Disagreement { cells: [String; 2], sides: [&'static str; 2], first_has_wall: bool },
    #[error("a maze needs at least 2 rows of at least 2 digits")]
    TooFewPoints,
    #[error("the course allows at most {0} {1}")]
    OverCourseLimit(usize, &'static str),
    #[error("this row ends in {0}, which is a wall running off the right; end it in 0 or 2")]
    WallOffRight(char),
    #[error(
        "the last row holds a {0}, which is a wall running off the bottom; use only 0 and 1 there"
    )]
    WallOffBottom(char),
    #[error(
        "{0} is not 0 (floor) or 1 (solid); if it is no mistake, say what the symbols mean with \
         --walls and --marks"
    )]
    OtherNumber(String),
    #[error("an empty field; write 0 for floor")]
    EmptyField,
    #[error("{0}")]
    Brackets(&'static str),
    #[error("expected {0}")]
    Expected(&'static str),
    #[error(
        "the {role} {x},{y} (column first, from 0) is outside a maze {columns} wide and {rows} high"
    )]
    EndpointOutside { role: &'static str, x: usize, y: usize, columns: usize, rows: usize },
    #[error("{0} is out of line with the posts, which stand every {1} columns")]
    OffPitch(String, usize),
    #[error("the header says {said} {unit}, but there are {found}")]
    HeaderMismatch { said: usize, found: usize, unit: &'static str },
    #[error("this cell has a wall {0}, but its neighbour there has none; the two must agree")]
    OneSidedWall(&'static str),
    #[error("this cell is outside the maze, which has {0} rows and {1} columns")]
    CellOutside(usize, usize),
    #[error(
        "there are {found} cells, but they reach to {rows} rows and {columns} columns; list every cell"
    )]
    CellsMissing { found: usize, rows: usize, columns: usize },
    #[error("this row has {found} tiles, but most have {usual}")]
    Uneven { found: usize, usual: usize },
    #[error(
        "cannot tell what is meant by {0}; costs, portals and several floors are not read, but if \
         there are only walls, floor and two ends, name them with --walls and --marks"
    )]
    Unexplained(String),
    #[error(
        "cannot tell which of {0} is the wall; name it with --walls, unless they are costs, which \
         are not read"
    )]
    WhichIsWall(String),
    #[error("the mark {0} is nowhere in the maze")]
    NoSuchMark(String),
    #[error(
        "--walls is only for grids of symbols, and --marks for those and drawings; leave out --from"
    )]
    LegendUnused,
    #[error(
        "the numbers beside this grid of {0} x {1} tiles are not just its size and its two ends; \
         remove them, or give the ends with --start and --goal"
    )]
    StrayNumbers(usize, usize),
    #[error(
        "however these numbers are counted, they do not put both ends on floor; give the ends with \
         --start and --goal"
    )]
    EndsNotOnFloor,
    #[error(
        "these numbers put the ends on floor in more than one way (row or column first, from 0 or \
         from 1); give the ends with --start and --goal"
    )]
    EndsAmbiguous,
    #[error("not a readable PNG: {0}")]
    Png(String),
    #[error(
        "this PNG is a picture of a maze, not a pixel a tile; scan-maze reads it, and --to pixels \
         writes a PNG that every tool reads"
    )]
    Picture,
    #[error(
        "this PNG shows no walls: a wall is a pixel that is nearer to black than to white; \
         scan-maze finds walls of any colour"
    )]
    NothingDark,
    #[error("{0}")]
    Graph(String),
}

impl Cause {
    pub(super) fn at(self, line: &Line, column: usize) -> ReadError {
        self.at_line(line.number, column)
    }

    pub(super) fn at_line(self, line: usize, column: usize) -> ReadError {
        ReadError { location: Some((line, column)), ..self.into() }
    }

    pub(super) fn stranger(character: char, expected: &'static str) -> Self {
        Self::Stranger { found: crate::support::quoted(&character.to_string()), expected }
    }
}
