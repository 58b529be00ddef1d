//! Listing the folders that people fill.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// What a person put in a folder, in the order of names and of the numbers in them.
pub fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name());
    }
    names.retain(|name| !is_clutter(name));
    names.sort_by_cached_key(|name| (numbers_padded(&name.to_string_lossy()), name.clone()));
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

/// Whether a file is hidden, or is one that Windows or macOS leaves in folders.
pub fn is_clutter(name: &OsStr) -> bool {
    const LEFT_BY_SYSTEMS: [&str; 6] =
        ["desktop.ini", "thumbs.db", "ehthumbs.db", "icon", "icon\r", "__macosx"];
    let name = name.to_string_lossy().to_ascii_lowercase();
    name.starts_with('.') || name.ends_with(":zone.identifier") || LEFT_BY_SYSTEMS.contains(&&*name)
}

/// The name with all its numbers made equally long, so that 999 sorts before 1000.
pub fn numbers_padded(name: &str) -> String {
    let characters: Vec<char> = name.chars().collect();
    let runs = characters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let pad = |run: &[char]| {
        let text = String::from_iter(run);
        if run[0].is_ascii_digit() { format!("{text:0>40}") } else { text }
    };
    runs.map(pad).collect()
}

/// The files among a folder's [contents] that are there to be read: not READMEs, and not the
/// pictures and documents that are made from them, nor any that is not `wanted`. It is an error
/// if that leaves none.
pub fn data_files(folder: &Path, wanted: impl Fn(&Path) -> bool) -> io::Result<Vec<PathBuf>> {
    const FOR_PEOPLE: [&str; 8] = ["svg", "pdf", "tex", "jpg", "jpeg", "gif", "bmp", "webp"];
    let lower_case =
        |part: Option<&OsStr>| part.unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let mut files = contents(folder)?;
    files.retain(|path| {
        path.is_file()
            && !lower_case(path.file_name()).starts_with("readme")
            && !FOR_PEOPLE.contains(&lower_case(path.extension()).as_str())
            && wanted(path)
    });
    if files.is_empty() {
        let reason = "this folder holds no mazes; folders inside it are not searched";
        return Err(io::Error::other(reason));
    }
    Ok(files)
}
