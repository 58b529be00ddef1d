//! The private folders that programs run in.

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
