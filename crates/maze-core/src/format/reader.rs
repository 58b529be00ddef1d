//! From bytes to a maze.

use super::error::Cause;
use super::tidy::Page;
use super::{
    FileKind, Format, MazeFile, ReadError, Set, Symbols, Syntax, detect, mms, pixels, points,
};
use crate::support::text;

/// The longest file that should be handed to a reader: 4 GiB.
pub const MAX_INPUT_BYTES: u64 = 1 << 32;

/// How much of a long input [`cannot_begin_a_maze`] needs: 1 MiB.
pub const HEAD_BYTES: usize = 1 << 20;

/// Reads a maze in any format, which is told from the content.
pub fn read(bytes: &[u8]) -> Result<MazeFile, ReadError> {
    Reader::default().read(bytes)
}

/// Whether the first [`HEAD_BYTES`] of an input show that it is no maze, so that the rest is not
/// worth reading. A [`Reader`] refuses them for the same reason as it would the whole.
pub fn cannot_begin_a_maze(bytes: &[u8]) -> bool {
    let Some(head) = bytes.get(..HEAD_BYTES).filter(|head| !pixels::is_png(head)) else {
        return false;
    };
    FileKind::of(head).is_some() || !detect::could_begin(&text::decode(head))
}

/// How to read a maze, where [`read`] will not do.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Reader {
    /// The format, instead of detecting it.
    pub format: Option<Format>,
    /// Take a file of only 0 and 1 as `points` if it is valid as that, not as a floorplan.
    pub prefer_points: bool,
    /// Read only `points`, by the UNSW course's rules to the letter.
    pub strict_points: bool,
    /// Accept a maze that is not [square](crate::Maze::is_square), instead of refusing it.
    pub any_grid: bool,
    /// The symbols of a grid that are solid, instead of guessing them. All others are floor.
    pub walls: Option<Symbols>,
    /// The start's symbol and then the goal's, instead of guessing them.
    pub marks: Option<Symbols>,
    /// The caller will give both ends, so the numbers beside a grid need not be understood.
    pub ends_are_given: bool,
}

impl Reader {
    /// Reads a maze.
    pub fn read(&self, bytes: &[u8]) -> Result<MazeFile, ReadError> {
        self.accept_grid(self.read_any_grid(bytes)?)
    }

    /// Gives `take` what comes of reading each maze of a [`Set`], or the one maze of any other file.
    pub fn read_each<E>(
        &self,
        bytes: &[u8],
        mut take: impl FnMut(Result<MazeFile, ReadError>) -> Result<(), E>,
    ) -> Result<(), E> {
        match Set::of(bytes).filter(|_| self.format.is_none_or(Format::holds_every_grid)) {
            Some(set) => set
                .entries()
                .try_for_each(|entry| take(entry.read().and_then(|file| self.accept_grid(file)))),
            None => take(self.read(bytes)),
        }
    }

    fn accept_grid(&self, file: MazeFile) -> Result<MazeFile, ReadError> {
        if self.any_grid || file.maze.is_square() {
            return Ok(file);
        }
        Err(ReadError::from(Cause::NotSquare).in_format(file.format))
    }

    fn read_any_grid(&self, bytes: &[u8]) -> Result<MazeFile, ReadError> {
        if self.strict_points {
            let file = points::read_strictly(&text::decode(bytes));
            return file.map_err(|error| error.in_format(Format::Points));
        }
        let known = self.format.or(pixels::is_png(bytes).then_some(Format::Pixels));
        if let Some(format) = known
            && let Syntax::Binary(read) = format.entry().syntax
        {
            return read(bytes).map_err(|error| error.in_format(format));
        }
        if let (None | Some(Format::Mms), Some(file)) = (known, mms::read_binary(bytes)) {
            return file;
        }
        if let Some(kind) = FileKind::of(bytes) {
            return Err(Cause::Foreign(kind).into());
        }
        if cannot_begin_a_maze(bytes) {
            return Err(Cause::Hopeless.into());
        }
        let text = text::decode(bytes);
        let page = Page::of(&text, *self);
        match known {
            Some(format) => detect::read_as(format, &page),
            None => detect::read(&page),
        }
    }
}
