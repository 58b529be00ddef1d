//! Everything that a maze can be written as.

use maze_core::Format;

use crate::Picture;

/// A maze format or a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A file that can be read back.
    Maze(Format),
    /// Something to look at.
    Picture(Picture),
}

impl Target {
    /// Every one. Pictures come first, so that `.png` means one.
    pub fn all() -> impl Iterator<Item = Self> {
        let pictures = Picture::ALL.iter().copied().map(Self::Picture);
        pictures.chain(Format::ALL.iter().copied().map(Self::Maze))
    }

    /// The one that a file's extension asks for. Too many have `txt` for it to ask for any.
    ///
    /// ```
    /// use maze_draw::{Picture, Target};
    ///
    /// assert_eq!(Target::of_extension("png"), Some(Target::Picture(Picture::Png)));
    /// assert_eq!(Target::of_extension("txt"), None);
    /// ```
    pub fn of_extension(extension: &str) -> Option<Self> {
        Self::all().find(|target| target.extension() == extension && extension != "txt")
    }

    /// What its extension means for a maze that is not of squares. Two formats are JSON, and only
    /// `graph` holds other grids.
    pub fn for_other_grids(self) -> Self {
        if self.extension() == Format::Graph.extension() { Self::Maze(Format::Graph) } else { self }
    }

    /// The name that users know it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Maze(format) => format.name(),
            Self::Picture(picture) => picture.name(),
        }
    }

    /// Its usual file extension, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Maze(format) => format.extension(),
            Self::Picture(picture) => picture.extension(),
        }
    }

    /// Whether it is something other than text.
    pub fn is_binary(self) -> bool {
        match self {
            Self::Maze(format) => format.is_binary(),
            Self::Picture(picture) => picture.is_binary(),
        }
    }
}
