//! The flags of every tool that reads a maze.

use clap::Args;
use maze_core::{Format, Place, Reader, Symbols};

use crate::named;

const HEADING: &str = "Reading the maze";

/// How to read a maze and where its path runs.
#[derive(Args, Clone, Copy, Debug, Default)]
pub struct MazeFlags {
    /// Read the maze as this format instead of detecting it
    #[arg(short, long, value_name = "FORMAT", value_parser = named(Format::ALL.to_vec(), Format::name), help_heading = HEADING)]
    pub from: Option<Format>,

    /// The symbols of a text grid that are solid, instead of guessing them; all others are floor.
    /// Separate symbols of several characters with commas
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = symbols, help_heading = HEADING)]
    pub walls: Option<Symbols>,

    /// The start's symbol, then the goal's, instead of guessing them
    #[arg(long, value_name = "SG", allow_hyphen_values = true, value_parser = two_symbols, help_heading = HEADING)]
    pub marks: Option<Symbols>,

    /// Where the path starts: ROW,COL, counted from 0 in the maze's own squares whatever its
    /// format; or the open square nearest to top-left, top-right, bottom-left, bottom-right or centre
    #[arg(long, value_name = "PLACE", help_heading = HEADING)]
    pub start: Option<Place>,

    /// Where the path ends: a PLACE as for --start, or farthest (from the start)
    #[arg(long, value_name = "PLACE", help_heading = HEADING)]
    pub goal: Option<Place>,
}

impl MazeFlags {
    /// A reader that honours these flags.
    pub fn reader(&self) -> Reader {
        let mut reader = Reader::default();
        (reader.format, reader.any_grid) = (self.from, true);
        (reader.walls, reader.marks) = (self.walls, self.marks);
        reader.ends_are_given = self.start.is_some() && self.goal.is_some();
        reader
    }
}

fn symbols(text: &str) -> Result<Symbols, String> {
    Symbols::new(text)
        .ok_or_else(|| format!("expected some symbols, in at most {} bytes", Symbols::MAX_BYTES))
}

fn two_symbols(text: &str) -> Result<Symbols, &'static str> {
    let marks = Symbols::new(text).filter(|marks| marks.to_vec().len() == 2);
    marks.ok_or("expected two symbols, such as SG: the start's, then the goal's")
}
