//! Adding numbered files to a folder: all of them or none, and never in place of another.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::{TempDir, TempPath};

use crate::{Destination, Failure, SignalGuard};

/// Files that wait in a hidden folder until they are all there. Dropping it leaves no trace.
#[derive(Debug)]
pub struct NumberedFiles {
    folder: PathBuf,
    extension: &'static str,
    /// The number that the first will get, unless it is taken by then.
    first: u128,
    count: u128,
    // These three are undone in this order, and only then does Ctrl-C take effect.
    waiting: TempDir,
    _made: MadeFolders,
    _guard: SignalGuard,
}

/// Folders that were not there before, the innermost first. Dropping it removes those that are empty.
#[derive(Debug)]
struct MadeFolders(Vec<PathBuf>);

impl Drop for MadeFolders {
    fn drop(&mut self) {
        _ = self.0.iter().try_for_each(fs::remove_dir);
    }
}

impl NumberedFiles {
    /// Makes the folder if need be. The files are named after the last `maze-NNN` in it.
    pub fn begin(folder: &Path, extension: &'static str) -> Result<Self, Failure> {
        let _guard = SignalGuard::new();
        let is_missing = |path: &&Path| !path.as_os_str().is_empty() && !path.exists();
        let _made =
            MadeFolders(folder.ancestors().take_while(is_missing).map(PathBuf::from).collect());
        let begun = fs::create_dir_all(folder).and_then(|()| {
            let waiting =
                tempfile::Builder::new().prefix(".maze-").suffix(".tmp").tempdir_in(folder);
            Ok((waiting.map_err(|error| error.kind())?, next_number(folder)?))
        });
        let (waiting, first) = begun.map_err(|error| failure(folder, &error))?;
        Ok(Self { folder: folder.into(), extension, first, count: 0, waiting, _made, _guard })
    }

    /// Where to write one more.
    pub fn add(&mut self) -> Destination {
        let (path, name) = (self.waiting_place(self.count), self.name(self.first + self.count));
        self.count += 1;
        Destination::Member { path, name }
    }

    /// Gives each its name. A number that another program takes meanwhile is passed over.
    pub fn commit(self) -> Result<(), Failure> {
        let mut number =
            next_number(&self.folder).map_err(|error| failure(&self.folder, &error))?;
        for index in 0..self.count {
            let mut file = TempPath::try_from_path(self.waiting_place(index))
                .map_err(|error| failure(&self.folder, &error))?;
            while let Err(failed) = file.persist_noclobber(self.name(number)) {
                if failed.error.kind() != ErrorKind::AlreadyExists {
                    return Err(failure(&self.name(number), &failed.error));
                }
                (file, number) = (failed.path, number + 1);
            }
            number += 1;
        }
        Ok(())
    }

    fn waiting_place(&self, index: u128) -> PathBuf {
        self.waiting.path().join(index.to_string())
    }

    fn name(&self, number: u128) -> PathBuf {
        self.folder.join(format!("maze-{number:03}.{}", self.extension))
    }
}

fn next_number(folder: &Path) -> io::Result<u128> {
    let number_of =
        |path: PathBuf| path.file_stem()?.to_str()?.strip_prefix("maze-")?.parse::<u64>().ok();
    let last = fs::read_dir(folder)?.flatten().filter_map(|entry| number_of(entry.path())).max();
    Ok(u128::from(last.unwrap_or(0)) + 1)
}

fn failure(path: &Path, error: &io::Error) -> Failure {
    Destination::file(path.into()).failure(error)
}
