//! What `--to` can name.

use clap::builder::TypedValueParser;
use maze_core::Format;
use maze_draw::Picture;

use crate::{Destination, Failure, named};

/// A maze format or a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A file that can be read back.
    Maze(Format),
    /// Something to look at.
    Picture(Picture),
}

impl Target {
    /// Pictures come first, so that `.png` means one.
    fn all() -> impl Iterator<Item = Self> {
        Picture::ALL
            .iter()
            .copied()
            .map(Self::Picture)
            .chain(Format::ALL.iter().copied().map(Self::Maze))
    }

    /// The parser for `--to`.
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        named(Self::all(), Self::name)
    }

    /// The target that a destination's extension asks for, if it asks for one.
    pub fn implied_by(destination: &Destination) -> Option<Self> {
        let extension = destination.extension().filter(|extension| extension != "txt")?;
        Self::all().find(|target| target.extension() == extension)
    }

    /// The same, but an extension that clearly asks for something else is refused.
    pub fn asked_for_by(destination: &Destination) -> Result<Option<Self>, Failure> {
        let mut extensions: Vec<&str> =
            Self::all().map(Self::extension).filter(|&one| one != "txt").collect();
        extensions.sort_unstable();
        extensions.dedup();
        destination
            .refuse_other_kinds(&extensions)
            .map_err(|refusal| Failure::new(format!("{refusal}; or say which with --to")))?;
        Ok(Self::implied_by(destination))
    }

    /// The name that users know it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Maze(format) => format.name(),
            Self::Picture(picture) => picture.name(),
        }
    }

    /// Its usual file extension.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Maze(format) => format.extension(),
            Self::Picture(picture) => picture.extension(),
        }
    }

    pub(crate) fn is_binary(self) -> bool {
        match self {
            Self::Maze(format) => format.is_binary(),
            Self::Picture(picture) => picture.is_binary(),
        }
    }
}
