//! Writing results: whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use maze_core::Notation;
use same_file::Handle;
use tempfile::TempPath;

use crate::input::describe;
use crate::sink::buffered;
use crate::{Failure, Reprieve, Source, progress};

/// Somewhere to write to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// Standard output.
    Stdout,
    /// A file.
    File(PathBuf),
}

/// A result that has been written in full, but has not yet replaced its file. Dropping it leaves
/// the file as it was.
#[must_use]
pub struct Staged<'a> {
    destination: &'a Destination,
    replacement: Option<Replacement>,
}

struct Replacement {
    temporary: TempPath,
    target: PathBuf,
    /// Last, so that Ctrl-C takes effect only once the temporary file has gone.
    _reprieve: Reprieve,
}

impl Staged<'_> {
    /// Puts the file in place.
    pub fn commit(self) -> Result<(), Failure> {
        let Some(Replacement { temporary, target, _reprieve }) = self.replacement else {
            return Ok(());
        };
        temporary.persist(target).map_err(|failed| self.destination.failure(&failed.error))
    }
}

impl Destination {
    /// A file; or stdout for `-` or for none.
    pub fn new(path: Option<PathBuf>) -> Self {
        path.filter(|path| path != Path::new("-")).map_or(Self::Stdout, Self::File)
    }

    /// The file's extension, in lower case.
    pub fn extension(&self) -> Option<String> {
        let Self::File(path) = self else { return None };
        Some(path.extension()?.to_str()?.to_ascii_lowercase())
    }

    /// The notation that the extension asks for, if a solution is written here.
    pub fn notation(&self) -> Option<Notation> {
        match self.extension()?.as_str() {
            "json" => Some(Notation::Json),
            "scm" => Some(Notation::Moves),
            _ => None,
        }
    }

    /// Whether a person is watching what is written.
    pub fn is_terminal(&self) -> bool {
        *self == Self::Stdout && io::stdout().is_terminal()
    }

    /// Fails if writing here would replace one of the inputs.
    pub fn spare<'a>(&self, inputs: impl IntoIterator<Item = &'a Source>) -> Result<(), Failure> {
        let Self::File(path) = self else { return Ok(()) };
        // Only regular files are compared: opening a FIFO would wait for its other end.
        let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let Some(output) = open(path) else { return Ok(()) };
        let is_output = |input: &&Source| match input {
            Source::Stdin => Handle::stdin().is_ok_and(|stdin| stdin == output),
            Source::File(path) => open(path).is_some_and(|file| file == output),
        };
        match inputs.into_iter().find(is_output) {
            Some(_) => Err(Failure::at(
                self.name(),
                "this file is also being read, and would be lost; write to another",
            )),
            None => Ok(()),
        }
    }

    /// Writes a result. A reader that has closed its pipe has had all that it wants, which is no failure.
    pub fn write(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        self.stage(write)?.commit()
    }

    /// Writes a result, but leaves a file as it is until [`Staged::commit`].
    pub fn stage(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Staged<'_>, Failure> {
        let written = match self {
            Self::Stdout => {
                return self
                    .stream(write)
                    .map(|()| Staged { destination: self, replacement: None });
            }
            Self::File(path) => progress::during("writing", || write_file(path, write)),
        };
        Ok(Staged { destination: self, replacement: self.unless_closed(written)?.flatten() })
    }

    /// Stdout may be a screen or a dialogue, so it gets no progress bar.
    fn stream(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
        self.unless_closed(buffered(io::stdout().lock(), None, write)).map(drop)
    }

    fn unless_closed<T>(&self, result: io::Result<T>) -> Result<Option<T>, Failure> {
        match result {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(None),
            other => other.map(Some).map_err(|error| self.failure(&error)),
        }
    }

    /// How messages name it.
    pub fn name(&self) -> String {
        match self {
            Self::Stdout => "<stdout>".into(),
            Self::File(path) => Source::File(path.clone()).to_string(),
        }
    }

    /// The failure for an error in writing here.
    pub fn failure(&self, error: &io::Error) -> Failure {
        Failure::at(self.name(), format_args!("cannot write: {}", describe(error)))
    }
}

/// Writes beside a regular file and returns what will replace it. Anything else, such
/// as a FIFO or a device, is written directly: a rename would replace the thing itself.
fn write_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<Option<Replacement>> {
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        other => Some(other?),
    };
    let target =
        through_links(path).filter(|_| existing.as_ref().is_none_or(fs::Metadata::is_file));
    // Opening it also finds out whether a file that would be replaced is meant to be written.
    let opened = (existing.is_some() || target.is_none())
        .then(|| OpenOptions::new().append(true).open(path))
        .transpose()?;
    let Some(target) = target else {
        return opened.map_or(Ok(()), |file| buffered(file, None, write)).map(|()| None);
    };
    let folder =
        target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let reprieve = Reprieve::take();
    // Made with `File::create_new`, so that it gets the usual mode and not a private one.
    let temporary = tempfile::Builder::new()
        .prefix(".maze-")
        .suffix(".tmp")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(existing) = existing {
        temporary.as_file().set_permissions(existing.permissions())?;
    }
    buffered(temporary.as_file(), Some(&reprieve), write)?;
    Ok(Some(Replacement { temporary: temporary.into_temp_path(), target, _reprieve: reprieve }))
}

/// Where a chain of symbolic links ends, even if nothing is there yet. `None` if it passes through
/// a name for an open file, such as `/dev/stdout`, which is not ours to replace.
fn through_links(path: &Path) -> Option<PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain: Vec<PathBuf> = std::iter::successors(Some(path.into()), follow).take(64).collect();
    let is_descriptor = |path: &PathBuf| path.starts_with("/proc") || path.starts_with("/dev/fd");
    if chain.iter().any(is_descriptor) { None } else { chain.into_iter().next_back() }
}
