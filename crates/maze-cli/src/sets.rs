//! Reading a file that may hold many mazes.

use std::path::PathBuf;

use maze_core::{MazeFile, Reader};
use maze_support::{describe, folder};

use crate::{Failure, Source, progress, report};

impl Source {
    /// The files for any number of maze arguments, each of which may be a folder.
    pub fn all_files(paths: &[PathBuf]) -> Result<Vec<Self>, Failure> {
        if paths.is_empty() {
            return Ok(vec![Self::or_stdin(None)?]);
        }
        let files = paths.iter().map(|path| Self::new(path).files());
        Ok(files.collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// The files of a folder, in the order of their numbers; or else just itself.
    pub fn files(&self) -> Result<Vec<Self>, Failure> {
        let path = match self {
            Self::File(path) if path.is_dir() => path,
            _ => return Ok(vec![self.clone()]),
        };
        let files = folder::data_files(path, |_| true)
            .map_err(|error| Failure::at(self, describe(&error)))?;
        Ok(files.into_iter().map(Self::File).collect())
    }

    /// Reads each maze of a `.jsonl` set, or the one maze of any other file, and passes on the
    /// reader's notes.
    pub fn read_each(&self, reader: Reader) -> Result<Vec<MazeFile>, Failure> {
        let (bytes, mut files) = (self.read_maze()?, Vec::new());
        let keep = |file: Result<_, _>| file.map(|file| files.push(file));
        progress::during("reading", || reader.read_each(&bytes, keep))
            .map_err(|error| self.explain(&error, reader))?;
        files.iter().flat_map(MazeFile::notes).for_each(|note| report(note.about(self)));
        Ok(files)
    }
}
