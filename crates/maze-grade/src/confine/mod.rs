//! Keeping a program to its own folder. docs/teachers.md lists what is and is not stopped.

#[cfg(target_os = "linux")]
mod linux;
mod readable;
#[cfg(target_os = "linux")]
mod system_calls;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, thread};

pub(crate) use readable::{find_tool, installation};
use serde::{Deserialize, Serialize};

use crate::Error;

/// How many processes a confined program may have at once.
pub(crate) const MOST_PROCESSES: usize = 256;

/// What a confined program may read. It may write only in the folders that are made for it.
#[derive(Clone, Debug)]
pub struct Confinement(Rights);

/// All that one run may touch.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Rights {
    readable: Vec<OsString>,
    /// Where it may see the names of files, even of those that it cannot read.
    listable: Vec<OsString>,
    writable: Vec<OsString>,
    largest_file: u64,
}

impl Confinement {
    /// Lets a program read the system, the tools on the `PATH` and `readable`, less any of
    /// the `secrets` that lie in them. Fails if this system cannot confine.
    pub fn new(readable: &[PathBuf], secrets: &[PathBuf]) -> Result<Self, Error> {
        // Confinement holds for one thread, so a spare one can find out whether it works.
        match thread::spawn(|| Rights::default().confine_thread()).join() {
            Ok(tried) => tried.map_err(|error| Error::CannotConfine(error.to_string()))?,
            Err(panic) => std::panic::resume_unwind(panic),
        }
        let readable = readable::paths(readable, secrets).into_iter().map(Into::into).collect();
        Ok(Self(Rights { readable, ..Rights::default() }))
    }

    /// Also lets it list this folder and all below it, as Python must to import from there.
    pub fn allow_listing(&mut self, folder: &Path) {
        self.0.listable.extend(folder.canonicalize().map(Into::into));
    }

    #[cfg(unix)]
    pub(crate) fn rights(&self, writable: &[&Path], answer_limit: u64) -> Rights {
        Rights {
            writable: writable.iter().map(Into::into).collect(),
            // Past the answer's limit, so that a long answer is reported as that.
            largest_file: (answer_limit + 1).max(256 << 20),
            ..self.0.clone()
        }
    }
}

#[cfg(not(target_os = "linux"))]
impl Rights {
    #[cfg(unix)]
    pub(crate) fn enforce(&self) -> std::io::Result<()> {
        self.confine_thread()
    }

    fn confine_thread(&self) -> std::io::Result<()> {
        Err(std::io::Error::other("that needs Linux"))
    }
}

/// The variables that a confined program gets. The rest may hold the teacher's passwords.
pub(crate) fn environment() -> Vec<(OsString, OsString)> {
    const PASSED_ON: [&str; 10] = [
        "PATH",
        "LANG",
        "LC_ALL",
        "LC_CTYPE",
        "TZ",
        "LD_LIBRARY_PATH",
        "JAVA_HOME",
        "PYENV_VERSION",
        "RUSTUP_TOOLCHAIN",
        "VIRTUAL_ENV",
    ];
    let passed_on =
        PASSED_ON.into_iter().filter_map(|name| Some((name.into(), env::var_os(name)?)));
    passed_on.chain(readable::rustup_home().map(|it| ("RUSTUP_HOME".into(), it.into()))).collect()
}
