//! The paths that a confined program may read. Landlock only allows, so a folder that holds a
//! secret is allowed piece by piece.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

const SYSTEM: [&str; 19] = [
    "/bin",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/etc",
    "/gnu/store",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/opt",
    "/proc",
    "/sbin",
    "/snap",
    "/sys/devices/system",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
    "/usr",
    "/var/lib/ghc",
];

/// The system's folders, the tools' and `extra`, less the secrets that they are or hold.
pub(super) fn paths(extra: &[PathBuf], secrets: &[PathBuf]) -> Vec<PathBuf> {
    // Every program's private folder is among the temporary files.
    let secrets = real_names(secrets.iter().cloned().chain([env::temp_dir()]));
    let wanted = SYSTEM.into_iter().map(PathBuf::from).chain(tools()).chain(extra.iter().cloned());
    let (mut pending, mut allowed) = (Vec::from_iter(real_names(wanted)), Vec::new());
    while let Some(path) = pending.pop() {
        match secrets.range(path.clone()..).next().filter(|secret| secret.starts_with(&path)) {
            None => allowed.push(path),
            Some(secret) if *secret == path => {}
            Some(_) => {
                let entries = fs::read_dir(path).into_iter().flatten().flatten();
                // Allowing a link would allow what it leads to.
                pending.extend(entries.map(|entry| entry.path()).filter(|it| !it.is_symlink()));
            }
        }
    }
    allowed.sort();
    allowed.dedup_by(|later, earlier| later.starts_with(earlier));
    allowed
}

/// In this order, whatever is inside a folder comes straight after it.
fn real_names(paths: impl Iterator<Item = PathBuf>) -> BTreeSet<PathBuf> {
    paths.filter_map(|path| path.canonicalize().ok()).collect()
}

fn search_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
}

/// The file that a command's first word names on the `PATH`, with links followed.
pub(crate) fn find_tool(name: &str) -> Option<PathBuf> {
    let names = [name.into(), format!("{name}{}", env::consts::EXE_SUFFIX)];
    let folders = search_path();
    let mut places = folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(name)));
    places.find(|place| place.is_file())?.canonicalize().ok()
}

fn tools() -> Vec<PathBuf> {
    search_path().iter().flat_map(|folder| installation(folder)).chain(rustup_home()).collect()
}

/// A folder of tools, and what it is part of: `~/.pyenv` for `~/.pyenv/shims`.
pub(crate) fn installation(folder: &Path) -> Vec<PathBuf> {
    let whole = folder.parent().filter(|_| folder.ends_with("bin") || folder.ends_with("shims"));
    let home = env::home_dir().unwrap_or_default();
    // These hold more than tools.
    let personal = [home.join(".local"), home.join(".cargo"), home];
    let is_for_tools =
        |path: &&Path| path.is_absolute() && !personal.iter().any(|it| it.starts_with(path));
    whole.into_iter().chain([folder]).filter(is_for_tools).map(Path::to_owned).collect()
}

/// Where Rust's compilers are, which they could not find from another `HOME`.
pub(super) fn rustup_home() -> Option<PathBuf> {
    let usual = || Some(env::home_dir()?.join(".rustup"));
    env::var_os("RUSTUP_HOME").map(PathBuf::from).or_else(usual).filter(|path| path.is_dir())
}
