//! Reading a file that may hold many mazes.

use maze_core::{MazeFile, Reader, Set};
use maze_support::folder;

use crate::input::describe;
use crate::{Failure, Source};

impl Source {
    /// The files of a folder, in the order of their numbers; or else just itself.
    pub fn files(&self) -> Result<Vec<Self>, Failure> {
        let path = match self {
            Self::File(path) if path.is_dir() => path,
            _ => return Ok(vec![self.clone()]),
        };
        let files =
            folder::data_files(path).map_err(|error| Failure::at(self, describe(&error)))?;
        if files.is_empty() {
            return Err(Failure::at(
                self,
                "this folder holds no mazes; folders inside it are not searched",
            ));
        }
        Ok(files.into_iter().map(Self::File).collect())
    }

    /// Gives `take` each maze of a `.jsonl` set, or the one maze of any other file, whose bytes
    /// came from here.
    pub fn parse_each(
        &self,
        reader: Reader,
        bytes: &[u8],
        mut take: impl FnMut(MazeFile) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let explain = |error| self.explain(&error, reader);
        match Set::of(bytes)
            .filter(|_| reader.format.is_none_or(maze_core::Format::holds_every_grid))
        {
            Some(set) => set.entries().try_for_each(|entry| take(entry.read().map_err(explain)?)),
            None => take(self.parse(reader, bytes).map_err(explain)?),
        }
    }
}
