//! The mazes to try, all read before any program starts.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use maze_cli::{Failure, Loaded, Source};
use maze_core::without_answer;
use maze_core::{MazeFile, Reader};

use crate::arguments::{Arguments, Task};

pub(crate) struct Case {
    pub(crate) source: Source,
    /// The name of the program's copy.
    pub(crate) file_name: OsString,
    /// What the program is given.
    pub(crate) bytes: Vec<u8>,
    pub(crate) subject: Subject,
}

pub(crate) enum Subject {
    Maze(Arc<Loaded>),
    /// An invalid points file, and the sentence that the course wants for it.
    Invalid(&'static str),
}

pub(crate) fn load_all(arguments: &Arguments) -> Result<Vec<Case>, Failure> {
    let mut cases = Vec::new();
    for path in &arguments.mazes {
        if !path.is_dir() {
            cases.push(load(Source::new(path), arguments)?);
            continue;
        }
        let before = cases.len();
        for file in files_in(path)? {
            let source = Source::File(file);
            if !is_picture(&source)? {
                cases.push(load(source, arguments)?);
            }
        }
        if cases.len() == before {
            return Err(Failure::at(
                Source::new(path),
                "this folder holds no mazes; folders inside it are not searched",
            ));
        }
    }
    Ok(cases)
}

/// A folder's own files in sorted order, less dotfiles and READMEs.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = entries.map_err(|error| Failure::at(Source::new(folder), error))?;
    let is_wanted = |entry: &&fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_ascii_uppercase();
        !name.starts_with('.') && !name.starts_with("README") && entry.path().is_file()
    };
    let mut files: Vec<PathBuf> =
        entries.iter().filter(is_wanted).map(fs::DirEntry::path).collect();
    files.sort();
    Ok(files)
}

/// A PNG is a picture unless it reads, without a warning, as a maze with a pixel a tile.
fn is_picture(source: &Source) -> Result<bool, Failure> {
    let Source::File(path) = source else { return Ok(false) };
    Ok(
        match path
            .extension()
            .map(|extension| extension.to_string_lossy().to_ascii_lowercase())
            .as_deref()
        {
            Some("svg" | "pdf" | "tex" | "jpg" | "jpeg" | "gif") => true,
            Some("png") => {
                !maze_core::read(&source.read_maze()?).is_ok_and(|file| file.notes().is_empty())
            }
            _ => false,
        },
    )
}

fn load(source: Source, arguments: &Arguments) -> Result<Case, Failure> {
    let file_name = match &source {
        Source::File(path) => path.file_name(),
        Source::Stdin => None,
    };
    let file_name = file_name.map_or("maze.txt".into(), OsString::from);
    let bytes = source.read_maze()?;
    let reader = reader(arguments);
    let (format, subject) = match source.parse(reader, &bytes) {
        Ok(file) => {
            (Some(file.format()), Subject::Maze(Arc::new(resolve(&source, file, arguments)?)))
        }
        Err(error) => match error.course_sentence().filter(|_| arguments.task == Task::Analyse) {
            Some(sentence) => (None, Subject::Invalid(sentence)),
            None => return Err(source.explain(&error, reader)),
        },
    };
    Ok(Case { source, file_name, bytes: without_answer(&bytes, format)?, subject })
}

fn reader(arguments: &Arguments) -> Reader {
    let mut reader = arguments.flags.reader();
    if matches!(arguments.task, Task::Analyse | Task::Display) {
        (reader.prefer_points, reader.strict_points) = (true, arguments.rules.strict);
    }
    reader
}

/// Only a task that has a path in it is worth a note about the endpoints.
fn resolve(source: &Source, file: MazeFile, arguments: &Arguments) -> Result<Loaded, Failure> {
    match arguments.task {
        Task::Solve | Task::Explore => source.resolve(file, &arguments.flags),
        Task::Analyse | Task::Display => {
            Ok(Loaded { endpoints: file.endpoints(None, None)?, file })
        }
    }
}
