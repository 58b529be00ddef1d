//! Maze files: a module for each format, and the one table that lists them.

mod art;
mod ascii;
mod detect;
mod digits;
mod error;
mod export;
mod file;
mod fit;
mod floorplan;
mod foreign;
mod graph;
mod guess;
mod hex;
mod hex42;
mod mms;
mod movingai;
mod pixels;
mod points;
mod prolog;
mod pyamaze;
mod reader;
mod second_opinion;
mod sfx;
mod symbols;
mod tidy;
mod tiles;
mod wall_list;

use std::io::{self, Write};

pub use error::ReadError;
pub use export::Export;
pub use file::{MazeFile, Note};
pub use foreign::FileKind;
pub use graph::{Set, SetEntry};
pub use hex42::without_answer;
pub use pixels::PNG_KEYWORD;
pub(crate) use pixels::dark_pixels;
pub(crate) use points::{COURSE_POINT_COLUMNS, COURSE_POINT_ROWS};
pub use reader::{HEAD_BYTES, MAX_INPUT_BYTES, Reader, cannot_begin_a_maze, read};
pub use symbols::Symbols;

use crate::endpoints::{Corners, Marks};
use crate::support::table;
use crate::{Maze, Notation, Position};
use fit::{Fit, Sample};
use tidy::{Alphabet, Body};

table! {
    /// A way of storing a maze.
    pub enum Format: &'static Spec {
        /// Dalhousie: a hex digit a cell, with walls 1 above, 2 left, 4 right and 8 below.
        Hex = "hex" => &hex::SPEC,
        /// Liverpool, and its dialects: `#` for a solid tile.
        Ascii = "ascii" => &ascii::SPEC,
        /// Chicago: `X` for a solid tile, with `S` and `F`.
        Sfx = "sfx" => &sfx::SPEC,
        /// UNSW: a digit for each corner of a cell.
        Points = "points" => &points::SPEC,
        /// San Jose State: 0 and 1, written as a Scheme list.
        Floorplan = "floorplan" => &floorplan::SCHEME,
        /// A floorplan written with commas.
        Csv = "csv" => &floorplan::CSV,
        /// A floorplan written as nested JSON lists.
        FloorplanJson = "floorplan-json" => &floorplan::JSON,
        /// The 42 schools: a hex digit a cell, with walls 1 north, 2 east, 4 south and 8 west.
        Hex42 = "hex42" => &hex42::SPEC,
        /// Drawings: `+--+`, other posts, box-drawing characters and underscores.
        Art = "art" => &art::SPEC,
        /// Moving AI Lab maps.
        MovingAi = "movingai" => &movingai::SPEC,
        /// A PNG with a pixel a tile.
        Pixels = "pixels" => &pixels::SPEC,
        /// Dalhousie's Prolog facts: `rows`, `columns` and `wall`.
        Prolog = "prolog" => &prolog::SPEC,
        /// JSON with the cells and passages of a maze on any grid.
        Graph = "graph" => &graph::SPEC,
        /// Any grid of symbols, whose legend is guessed. It is written as spaced `#`, `.`, `S` and `G`.
        Tiles = "tiles" => &guess::SPEC,
        /// The CSV of the Python package pyamaze.
        Pyamaze = "pyamaze" => &pyamaze::SPEC,
        /// Micromouse: the mms simulator's `.num`; binary `.maz` files are read as this too.
        Mms = "mms" => &mms::SPEC,
        /// A line of a data set: JSON with the walls, the ends and a shortest path.
        Jsonl = "jsonl" => &graph::LINE,
    }
}

impl Format {
    /// The usual file extension, without its dot.
    pub fn extension(self) -> &'static str {
        self.entry().extension
    }

    /// How solutions to its mazes are usually written.
    pub fn notation(self) -> Notation {
        self.entry().notation
    }

    /// Whether its files are something other than text.
    pub fn is_binary(self) -> bool {
        matches!(self.entry().syntax, Syntax::Binary(_))
    }

    /// Whether it can hold a maze that is not [square](crate::Maze::is_square).
    pub fn holds_every_grid(self) -> bool {
        self.entry().layout == Layout::AnyGrid
    }
}

/// All that the rest of the crate knows about a format.
pub(crate) struct Spec {
    extension: &'static str,
    layout: Layout,
    marking: Marking,
    corners: Corners,
    notation: Notation,
    syntax: Syntax,
    write: fn(&Export, &mut dyn Write) -> io::Result<()>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Cells,
    Tiles,
    /// Tiles, less the closed border that cells would get.
    BareTiles,
    /// The maze as it is, on whatever grid.
    AnyGrid,
}

/// When the start and the goals are written down.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Marking {
    Never,
    /// Only if the reader would otherwise choose others.
    WhereNeeded,
    Always,
    /// As numbers, which may be equal, for the start and one goal.
    Coordinates,
    /// Never, because the format's ends are always in the same places.
    Fixed(FixedEnds),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FixedEnds {
    /// To the middle cell, or to any of the two or four that share the middle.
    BottomLeftToCentre,
    BottomRightToTopLeft,
}

impl FixedEnds {
    fn marks(self, maze: &Maze) -> Marks {
        let last = maze.last_square();
        if self == Self::BottomRightToTopLeft {
            return Marks { start: Some(last), goals: vec![Position::new(0, 0)] };
        }
        let middle = |last: usize| last / 2..=last.div_ceil(2);
        let goals = middle(last.row)
            .flat_map(|row| middle(last.column).map(move |column| Position::new(row, column)));
        Marks { start: Some(Position::new(last.row, 0)), goals: goals.collect() }
    }
}

enum Syntax {
    Text {
        alphabet: Alphabet,
        /// How well a text fits the format, by which its files are detected.
        fit: fn(&Sample) -> Fit,
        read: fn(&Body) -> Result<MazeFile, ReadError>,
    },
    /// Any text that no format with a syntax of its own can read.
    Guessed,
    Binary(fn(&[u8]) -> Result<MazeFile, ReadError>),
}
