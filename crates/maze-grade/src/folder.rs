//! Folders: the private ones that programs run in, and listing the ones that people fill.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A temporary folder, which goes when this is dropped, whatever a program has done in it.
#[derive(Debug)]
pub(crate) struct PrivateFolder(PathBuf);

impl PrivateFolder {
    pub(crate) fn new() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(owner_only());
        Ok(Self(std::path::absolute(builder.prefix("maze-grade-").tempdir()?.keep())?))
    }

    pub(crate) fn path(&self) -> &Path {
        &self.0
    }

    /// Makes a folder inside.
    pub(crate) fn make(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.0.join(name);
        fs::create_dir(&path).map(|()| path)
    }
}

impl Drop for PrivateFolder {
    fn drop(&mut self) {
        remove(&self.0);
    }
}

/// Removes all that can be removed of a folder, even what is read-only or nested very deep.
pub(crate) fn remove(root: &Path) {
    const LONGEST_PATH: usize = 700;
    let (mut pending, mut lifted) = (vec![root.to_owned()], 0);
    while let Some(mut folder) = pending.pop() {
        if !folder.symlink_metadata().is_ok_and(|found| found.is_dir()) {
            continue;
        }
        #[cfg(unix)]
        drop(fs::set_permissions(&folder, owner_only()));
        // The system refuses a long path, so a deep folder is first moved to the top.
        if folder.as_os_str().len() > root.as_os_str().len() + LONGEST_PATH {
            lifted += 1;
            let top = root.join(format!(".lifted-{lifted}"));
            if fs::rename(&folder, &top).is_ok() {
                folder = top;
            }
        }
        pending.extend(fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()));
    }
    _ = fs::remove_dir_all(root);
}

#[cfg(unix)]
fn owner_only() -> fs::Permissions {
    std::os::unix::fs::PermissionsExt::from_mode(0o700)
}

/// What a person put in a folder, in the order of names and of the numbers in them.
pub(crate) fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name());
    }
    names.retain(|name| !is_clutter(name));
    names.sort_by_cached_key(|name| (numbers_padded(&name.to_string_lossy()), name.clone()));
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

/// Whether a file is hidden, or is one that Windows or macOS leaves in folders.
pub(crate) fn is_clutter(name: &OsStr) -> bool {
    const LEFT_BY_SYSTEMS: [&str; 6] =
        ["desktop.ini", "thumbs.db", "ehthumbs.db", "icon", "icon\r", "__macosx"];
    let name = name.to_string_lossy().to_ascii_lowercase();
    name.starts_with('.') || name.ends_with(":zone.identifier") || LEFT_BY_SYSTEMS.contains(&&*name)
}

/// The name with all its numbers made equally long, so that 999 sorts before 1000.
pub(crate) fn numbers_padded(name: &str) -> String {
    let characters: Vec<char> = name.chars().collect();
    let runs = characters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    let pad = |run: &[char]| {
        let text = String::from_iter(run);
        if run[0].is_ascii_digit() { format!("{text:0>40}") } else { text }
    };
    runs.map(pad).collect()
}
