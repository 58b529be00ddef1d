//! Reading mazes and solutions from files and stdin.

use std::fmt;
use std::io::{self, ErrorKind, IsTerminal};
use std::path::{Path, PathBuf};

use maze_core::{Endpoints, Format, Maze, MazeFile, ReadError, Reader};
use maze_core::{FileKind, MAX_INPUT_BYTES, cannot_begin_a_maze, solution_size_limit};
use maze_support::{describe, printable};

use crate::bytes::{Bytes, ReadLimit};
use crate::{Failure, MazeFlags, progress, report};

/// Somewhere to read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// Standard input.
    Stdin,
    /// A file.
    File(PathBuf),
}

/// A maze that is ready to use.
#[derive(Debug)]
pub struct Loaded {
    /// What was read.
    pub file: MazeFile,
    /// Its start and goals, with the user's flags applied.
    pub endpoints: Endpoints,
}

impl Source {
    /// A file, or stdin for `-`.
    pub fn new(path: &Path) -> Self {
        if path == Path::new("-") { Self::Stdin } else { Self::File(path.into()) }
    }

    /// The source for a maze argument that may be left out. A terminal is not waited for.
    pub fn or_stdin(path: Option<&PathBuf>) -> Result<Self, Failure> {
        match path {
            Some(path) => Ok(Self::new(path)),
            None if io::stdin().is_terminal() => Err(Failure::NoInput),
            None => Ok(Self::Stdin),
        }
    }

    /// Reads a maze, chooses its endpoints, and passes on whatever the user should know.
    pub fn load(&self, reader: Reader, flags: &MazeFlags) -> Result<Loaded, Failure> {
        let file =
            self.parse(reader, &self.read_maze()?).map_err(|error| self.explain(&error, reader))?;
        self.resolve(file, flags)
    }

    /// The bytes of a maze. Of an input that cannot be one, only enough is read to refuse it.
    pub fn read_maze(&self) -> Result<Bytes, Failure> {
        self.read(ReadLimit { limit: MAX_INPUT_BYTES, is_hopeless: cannot_begin_a_maze }, "4 GiB")
    }

    /// The bytes of a mask. Of what is neither text nor a picture, only enough is read to refuse it.
    pub fn read_mask(&self) -> Result<Bytes, Failure> {
        let is_hopeless = |head: &[u8]| FileKind::of(head).is_some_and(|kind| !kind.is_picture());
        self.read(ReadLimit { limit: MAX_INPUT_BYTES, is_hopeless }, "4 GiB")
    }

    /// The bytes of a set or of its answers: text, or an archive of arrays.
    pub fn read_set(&self) -> Result<Bytes, Failure> {
        let is_hopeless = |head: &[u8]| {
            FileKind::of(head).is_some_and(|kind| !kind.is_picture() && !kind.is_zip())
        };
        self.read(ReadLimit { limit: MAX_INPUT_BYTES, is_hopeless }, "4 GiB")
    }

    /// The bytes of a solution to this maze.
    pub fn read_solution(&self, maze: &Maze) -> Result<Bytes, Failure> {
        let limit = solution_size_limit(maze);
        self.read(
            ReadLimit { limit, is_hopeless: |_| false },
            &format!("{} MiB for a solution to this maze", limit >> 20),
        )
    }

    fn read(&self, limit: ReadLimit, limit_in_words: &str) -> Result<Bytes, Failure> {
        let bytes = match self {
            // Time spent waiting for stdin is someone else's, and so is its progress bar.
            Self::Stdin => limit.read(io::stdin().lock()),
            Self::File(path) => progress::during("reading", || limit.read_file(path)),
        };
        bytes.map_err(|error| match error.kind() {
            ErrorKind::FileTooLarge => {
                Failure::at(self, format_args!("it is longer than the limit of {limit_in_words}"))
            }
            _ => Failure::at(self, describe(&error)),
        })
    }

    /// Makes a maze of bytes that came from here, and passes on the reader's notes.
    pub fn parse(&self, reader: Reader, bytes: &[u8]) -> Result<MazeFile, ReadError> {
        let file = progress::during("reading", || reader.read(bytes))?;
        file.notes().iter().for_each(|note| report(note.about(self)));
        Ok(file)
    }

    /// Locates a reader's error in this source, and says how the file was being read.
    pub fn explain(&self, error: &ReadError, reader: Reader) -> Failure {
        let place = error
            .location()
            .map_or(self.to_string(), |(line, column)| format!("{self}:{line}:{column}"));
        let reading = match error.format().map(Format::name) {
            Some(name) if reader.strict_points => format!(" (read as {name}, because of --strict)"),
            Some(name) if reader.format.is_some() => {
                format!(" (read as {name}, because of --from)")
            }
            Some(_) if error.format() == Some(Format::Tiles) => String::new(),
            Some(name) => {
                format!(" (read as {name}; if it is another format, name it with --from)")
            }
            None if error.location().is_some() => {
                " (--help lists the formats, under --from)".into()
            }
            None => String::new(),
        };
        Failure::at(place, format_args!("{error}{reading}"))
    }

    /// Chooses the endpoints of a maze that came from here.
    pub fn resolve(&self, mut file: MazeFile, flags: &MazeFlags) -> Result<Loaded, Failure> {
        let endpoints = file
            .choose_endpoints(flags.start, flags.goal)
            .map_err(|error| Failure::at(self, error))?;
        if let Some(note) = endpoints.note() {
            report(note.about(self));
        }
        Ok(Loaded { file, endpoints })
    }
}

impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => formatter.write_str("<stdin>"),
            Self::File(path) => formatter.write_str(&printable(&path.to_string_lossy(), 300)),
        }
    }
}
