//! What reading a file yields.

use super::Format;
use crate::endpoints::{self, Marks};
use crate::{BitGrid, Endpoints, Error, Maze, Place};

/// A maze as it was read, with what else its file said.
#[derive(Clone, Debug)]
pub struct MazeFile {
    pub(super) maze: Maze,
    pub(super) format: Format,
    pub(super) notes: Vec<Note>,
    pub(crate) marks: Marks,
    /// The first line that was padded to the maze's width.
    pub(crate) short_line: Option<usize>,
    /// The solid tiles that are water, which joins only water.
    pub(super) water: Option<BitGrid>,
    pub(super) doubt: Doubt,
}

/// How far a format's reader doubts that a file was meant in that format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    None,
    /// Its legend is to be guessed too, and the guess taken if it explains more.
    Slight,
    /// The guess stands in its place, even if that is a refusal.
    Grave,
}

/// Something about a file that did not stop it being read, but that its owner should know.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The line that it is about, from 1.
    pub line: Option<usize>,
    /// Whether the file may not mean what it was taken to mean.
    pub is_warning: bool,
    /// What to say.
    pub text: String,
}

impl Note {
    /// The note as the tools show it, for a file of this name: `maze.txt:3: warning: ...`.
    pub fn about(&self, name: impl std::fmt::Display) -> String {
        let line = self.line.map_or(String::new(), |line| format!(":{line}"));
        let kind = if self.is_warning { "warning" } else { "note" };
        format!("{name}{line}: {kind}: {}", self.text)
    }

    pub(crate) fn remark(line: Option<usize>, text: impl Into<String>) -> Self {
        Self { line, is_warning: false, text: text.into() }
    }

    pub(super) fn warning(line: Option<usize>, text: impl Into<String>) -> Self {
        Self { line, is_warning: true, text: text.into() }
    }
}

impl MazeFile {
    pub(super) fn new(format: Format, maze: Maze, marks: Marks) -> Self {
        Self {
            maze,
            format,
            marks,
            notes: Vec::new(),
            short_line: None,
            water: None,
            doubt: Doubt::None,
        }
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The maze, without the rest.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// The format that it was read as.
    pub fn format(&self) -> Format {
        self.format
    }

    /// What was skipped or assumed.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The start and the goals. Each is the place given here; else the file's mark; else a corner,
    /// in the formats that have that custom; else a gap in the border; else the first or the last
    /// open square.
    pub fn endpoints(&self, start: Option<Place>, goal: Option<Place>) -> Result<Endpoints, Error> {
        endpoints::resolve(&self.maze, self.marks.clone(), self.format.entry().corners, start, goal)
    }

    /// As [`Self::endpoints`], but where both places are in a map's water, the water becomes the
    /// maze and the land is solid.
    pub fn choose_endpoints(
        &mut self,
        start: Option<Place>,
        goal: Option<Place>,
    ) -> Result<Endpoints, Error> {
        let is_wet =
            |water: &BitGrid, place| matches!(place, Some(Place::At(at)) if water.contains(at));
        let is_voyage = |water: &mut BitGrid| {
            is_wet(water, start) && (is_wet(water, goal) || goal == Some(Place::Farthest))
        };
        if let Some(water) = self.water.take_if(is_voyage) {
            self.maze = Maze::from_tiles(water.complement()?)?;
        }
        self.endpoints(start, goal)
    }
}
