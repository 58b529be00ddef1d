//! The flags of every tool that reads a maze.

use clap::Args;
use maze_core::{Format, Place, Reader};

use crate::named;

/// How to read a maze and where its path runs.
#[derive(Args, Clone, Copy, Debug, Default)]
pub struct MazeFlags {
    /// Read the maze as this format instead of detecting it
    #[arg(short, long, value_name = "FORMAT", value_parser = named(Format::ALL.to_vec(), Format::name))]
    pub from: Option<Format>,

    /// Where the path starts: ROW,COL, counted from 0 in the maze's own squares whatever its
    /// format; or the open square nearest to top-left, top-right, bottom-left, bottom-right or centre
    #[arg(long, value_name = "PLACE")]
    pub start: Option<Place>,

    /// Where the path ends: a PLACE as for --start, or farthest (from the start)
    #[arg(long, value_name = "PLACE")]
    pub goal: Option<Place>,
}

impl MazeFlags {
    /// A reader that honours `--from`.
    pub fn reader(&self) -> Reader {
        let mut reader = Reader::default();
        (reader.format, reader.any_grid) = (self.from, true);
        reader
    }
}
