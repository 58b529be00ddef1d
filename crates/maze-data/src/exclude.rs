//! The mazes of a file that a new set must not have.

use std::io;

use maze_core::{Exclusion, FileKind, ReadError, Reader};

use crate::npz;

/// Why a file's mazes could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It is not a maze, or a line of it is not.
    #[error(transparent)]
    Maze(#[from] ReadError),
    /// It is an archive, but not one of mazes.
    #[error("not a readable .npz set: {0}")]
    Archive(#[from] io::Error),
}

/// Adds every maze of a `.jsonl`, a `.npz` or any single maze file.
pub fn exclude(bytes: &[u8], exclusion: &mut Exclusion) -> Result<(), Error> {
    if FileKind::of(bytes).is_some_and(FileKind::is_zip) {
        return Ok(npz::read_mazes(bytes, |maze| Ok(exclusion.insert(&maze)?))?);
    }
    let mut reader = Reader::default();
    (reader.any_grid, reader.ends_are_given) = (true, true);
    reader.read_each(bytes, |file| Ok(exclusion.insert(file?.maze()).map_err(ReadError::from)?))
}
