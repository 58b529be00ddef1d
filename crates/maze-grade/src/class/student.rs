//! Who is in the class, and what each handed in.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use maze_support::{folder, printable};

use super::Assignment;
use super::files::Files;
use crate::Error;

/// Someone to mark.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Student {
    /// Their name, which holds no control characters and can name a file.
    pub name: String,
    /// Their folder, zip or lone file.
    pub path: PathBuf,
}

impl Student {
    /// The student whose submission this is, named after it.
    pub fn new(path: &Path) -> Self {
        let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
        Self { name: as_name(name.unwrap_or_default().as_ref()), path: path.into() }
    }

    /// A student for each folder, zip or file in this folder. Their names all differ, and are in order.
    pub fn all_in(submissions: &Path) -> Result<Vec<Self>, Error> {
        let paths = folder::contents(submissions).map_err(Error::reading(submissions))?;
        let mut students: Vec<Self> = paths.iter().map(|path| Self::new(path)).collect();
        if students.is_empty() {
            return Err(Error::at(submissions, "this folder holds no submissions"));
        }
        // Each name is also a file's, and many systems ignore case in those.
        let mut uses = HashMap::new();
        students.iter().for_each(|it| *uses.entry(it.name.to_lowercase()).or_insert(0) += 1);
        let mut taken = HashSet::new();
        for student in &mut students {
            if uses[&student.name.to_lowercase()] > 1 {
                student.name = as_name(student.path.file_name().unwrap_or_default().as_ref());
            }
            let (plain, mut number) = (student.name.clone(), 1);
            while !taken.insert(student.name.to_lowercase()) {
                number += 1;
                student.name = format!("{plain} ({number})");
            }
        }
        students.sort_by_cached_key(|it| folder::numbers_padded(&it.name.to_lowercase()));
        Ok(students)
    }

    /// Their files, laid out as the assignment's commands expect; or what is wrong with them.
    pub(super) fn files(&self, assignment: &Assignment) -> Result<Files, String> {
        let mut files = Files::default();
        if self.path.is_dir() {
            files.add_folder(&self.path, Path::new(""))?;
        } else if self.path.is_file() {
            files.add_named(&self.path)?;
        }
        if let Some((_, bytes)) = files.lone().filter(|(name, _)| is_zip(name)) {
            let mut unpacked = Files::default();
            unpacked.add_zip(bytes)?;
            files = unpacked;
        }
        while let Some(wrapper) = files.wrapper().filter(|it| !is_mentioned(it, assignment)) {
            files.unwrap_from(&wrapper);
        }
        files.entries.values_mut().flatten().for_each(make_script_runnable);
        if let Some((name, bytes)) = files.lone()
            && let Some(expected) = expected_name(name, bytes, assignment)
        {
            files.entries.insert(expected, Some(bytes.clone()));
        }
        if files.iter().next().is_none() && files.left_out.is_empty() {
            return Err("it holds no files".into());
        }
        Ok(files)
    }
}

fn as_name(file_name: &Path) -> String {
    let name = printable(&file_name.to_string_lossy(), usize::MAX);
    name[..name.floor_char_boundary(200)].into()
}

/// Linux cannot start a `#!` script as Windows saves it, with CRLF or a byte order mark.
fn make_script_runnable(bytes: &mut Vec<u8>) {
    if let Ok(text) = str::from_utf8(bytes)
        && let script = text.trim_start_matches('\u{feff}')
        && script.starts_with("#!")
    {
        *bytes = script.replace("\r\n", "\n").into_bytes();
    }
}

fn is_zip(name: &Path) -> bool {
    name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// The words of the assignment's commands that could name a student's file.
fn paths_in_commands(assignment: &Assignment) -> impl Iterator<Item = &Path> {
    let words = assignment.settings.commands().flatten().flat_map(|word| word.split_whitespace());
    let paths = words.map(|word| Path::new(word.trim_start_matches("./")));
    paths.filter(|path| path.is_relative() && !assignment.provided.entries.contains_key(*path))
}

/// Whether a command looks inside this folder, as `javac src/Main.java` does.
fn is_mentioned(folder: &Path, assignment: &Assignment) -> bool {
    paths_in_commands(assignment).any(|path| path.starts_with(folder) && path != folder)
}

/// What the commands call a lone file, which is often named after its student: the first file of
/// its kind that they mention, or else the program itself.
fn expected_name(name: &Path, bytes: &[u8], assignment: &Assignment) -> Option<PathBuf> {
    // Not a path into a folder, nor a pattern such as `*.c`.
    let is_plain = |path: &&Path| {
        path.to_string_lossy().chars().all(|it| it.is_alphanumeric() || "._-".contains(it))
    };
    let of_its_kind = paths_in_commands(assignment)
        .filter(is_plain)
        .find(|path| path.extension().is_some() && path.extension() == name.extension());
    let can_run = bytes.starts_with(b"#!") || bytes.starts_with(b"\x7fELF");
    let program = assignment.groups.first()?.program.command.first()?.to_str()?.strip_prefix("./");
    of_its_kind.or(program.map(Path::new).filter(|it| can_run && is_plain(it))).map(Into::into)
}
