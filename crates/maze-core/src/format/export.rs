//! From a maze to bytes.

use std::borrow::Cow;
use std::io::{self, Write};

use super::{Format, Layout, Marking, Reader, detect};
use crate::endpoints::{self, Corners, Gaps, Marks};
use crate::maze::TileForm;
use crate::support::memory;
use crate::{CellForm, Endpoints, Error, Maze};

/// A maze made ready to be written in a format, converted between cells and tiles if need be.
///
/// ```
/// use maze_core::{Export, Format};
///
/// let file = maze_core::read(b"bd")?;
/// let mut text = Vec::new();
/// Export::new(file.maze(), &file.endpoints(None, None)?, Format::Ascii)?.write(&mut text)?;
/// assert_eq!(text, b"#####\n#   #\n#####\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Export<'a> {
    format: Format,
    maze: Cow<'a, Maze>,
    /// The marks to write, in the format's own squares.
    pub(super) marks: Marks,
    keeps_endpoints: bool,
}

impl Format {
    /// Whether a new maze for it usually has gates, since it has no other way to show its ends.
    pub fn usually_has_gates(self) -> bool {
        matches!(self, Self::Points | Self::Pixels)
    }
}

impl<'a> Export<'a> {
    /// Prepares a maze. This fails if it is too large for the format or for memory, or if it is
    /// on a grid that the format cannot hold.
    pub fn new(maze: &'a Maze, endpoints: &Endpoints, format: Format) -> Result<Self, Error> {
        if !maze.is_square() && !format.holds_every_grid() {
            let others = Format::ALL.iter().filter(|other| other.holds_every_grid());
            return Err(Error::needs_squares(format.name(), others.map(|other| other.name())));
        }
        let (maze, wanted, is_exact) = if format.entry().layout == Layout::Cells {
            let form = CellForm::of(maze)?;
            let wanted = endpoints.map(|square| form.nearest_cell(square))?;
            let is_exact = endpoints
                .goals()
                .iter()
                .chain([&endpoints.start()])
                .all(|&at| form.cell(at).is_some());
            // A solid square that is both ends has no path, but the closed cell that it becomes has.
            let start = endpoints.start();
            let is_exact = is_exact && (maze.is_floor(start) || !endpoints.is_goal(start));
            (form.into_plain_cells()?, wanted, is_exact)
        } else {
            (Cow::Borrowed(maze), endpoints.map(|square| square)?, true)
        };
        let mut export = Self { format, maze, marks: Marks::default(), keeps_endpoints: false };
        if matches!(format.entry().layout, Layout::Tiles | Layout::BareTiles) {
            export.tiles().check_size()?;
        }
        export.keeps_endpoints = export.mark(&wanted)? && is_exact;
        Ok(export)
    }

    /// Whether a reader of the file will find the same start and goals.
    pub fn keeps_endpoints(&self) -> bool {
        self.keeps_endpoints
    }

    /// The format that a reader would take the file for, if that is another. This happens only to
    /// tiny or wall-less mazes: `points` with no 2 or 3, for one, looks like a floorplan.
    pub fn mistaken_for(&self) -> Option<Format> {
        if self.format.is_binary() || self.format.holds_every_grid() {
            return None;
        }
        // The first few rows nearly always settle it, whatever the size.
        let mut bytes = Limited { bytes: Vec::new(), limit: 4096.max(16 * self.maze.columns()) };
        if self.write(&mut bytes).is_err() {
            if detect::head_settles(&bytes.bytes, self.format) {
                return None;
            }
            bytes = Limited { bytes: Vec::new(), limit: usize::MAX };
            self.write(&mut bytes).ok()?;
        }
        let read = Reader::default().read(&bytes.bytes);
        let seen_as = read.map_or_else(|error| error.format(), |file| Some(file.format));
        seen_as.filter(|&other| other != self.format)
    }

    /// Writes the file, a row at a time.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        (self.format.entry().write)(self, out)
    }

    pub(super) fn maze(&self) -> &Maze {
        &self.maze
    }

    pub(super) fn tiles(&self) -> TileForm<'_> {
        match self.format.entry().layout {
            Layout::BareTiles => TileForm::without_closed_border(&self.maze),
            _ => TileForm::new(&self.maze),
        }
    }

    /// Chooses the marks to write, and says whether the endpoints survive.
    fn mark(&mut self, wanted: &Endpoints) -> Result<bool, Error> {
        let (start, marking) = (wanted.start(), self.format.entry().marking);
        if self.format.holds_every_grid() {
            let goals = memory::collect(wanted.goals().iter().copied())?;
            self.marks = Marks { start: Some(start), goals };
            return Ok(true);
        }
        if marking == Marking::Coordinates {
            self.marks = Marks { start: Some(start), goals: vec![wanted.goals()[0]] };
            return Ok(wanted.goals().len() == 1);
        }
        let is_implied =
            self.implied_endpoints()?.is_some_and(|implied| implied.same_squares(wanted));
        if matches!(marking, Marking::Never | Marking::Fixed(_))
            || marking == Marking::WhereNeeded && is_implied
        {
            return Ok(is_implied);
        }
        // A square has room for one letter, and a solid one for none.
        let is_cells = self.format.entry().layout == Layout::Cells;
        let place = |square| {
            self.maze
                .is_floor(square)
                .then(|| if is_cells { square } else { self.tiles().tile(square) })
        };
        let goals: Vec<_> = wanted
            .goals()
            .iter()
            .filter(|&&goal| goal != start)
            .filter_map(|&goal| place(goal))
            .collect();
        let is_complete = goals.len() == wanted.goals().len() && place(start).is_some();
        self.marks = Marks { start: place(start), goals };
        Ok(is_complete || is_implied)
    }

    /// What a reader would choose if there were no marks, as squares of this maze.
    fn implied_endpoints(&self) -> Result<Option<Endpoints>, Error> {
        let spec = self.format.entry();
        let (corners, gaps) = match spec.layout {
            _ if spec.layout == Layout::Cells || self.maze.is_tiles() => (spec.corners, Gaps::Own),
            _ if self.tiles().has_border() => (Corners::Never, Gaps::OnLattice),
            _ if self.maze.solid.is_none() => (Corners::Always, Gaps::Own),
            // A shape without its border has gaps wherever it touches the edge.
            _ => return Ok(None),
        };
        let marks = match spec.marking {
            Marking::Fixed(ends) => ends.marks(&self.maze),
            _ => Marks::default(),
        };
        endpoints::choose(&self.maze, marks, corners, gaps).map(Some)
    }
}

/// Keeps what is written to it, and fails when it is full.
struct Limited {
    bytes: Vec<u8>,
    limit: usize,
}

impl Write for Limited {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let fitting = &bytes[..bytes.len().min(self.limit - self.bytes.len())];
        memory::reserve(&mut self.bytes, fitting.len())?;
        self.bytes.extend_from_slice(fitting);
        Ok(fitting.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
