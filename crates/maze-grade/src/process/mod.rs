//! Running a program and all that it starts, which end together.

#[cfg(windows)]
mod job;
#[cfg(unix)]
mod supervised;

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

#[cfg(windows)]
use job as system;
#[cfg(unix)]
use supervised as system;
pub(crate) use system::Input;

use crate::folder::PrivateFolder;
use crate::units::mebibytes;
use crate::{Error, IsInterrupted, Program, confine};

/// How often a running program's time and output are looked at.
const TICK: Duration = Duration::from_millis(10);

/// If this process was started to supervise a student's program, does that and exits. Otherwise
/// it does nothing. Call it first in `main`.
pub fn serve_as_supervisor() {
    #[cfg(unix)]
    supervised::serve_if_asked();
}

/// How a run ended.
#[derive(Debug)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    /// The system's reason.
    NotStarted(String),
    TimedOut,
    #[cfg_attr(windows, expect(dead_code, reason = "only a supervisor measures"))]
    TooMuchMemory,
    #[cfg_attr(windows, expect(dead_code, reason = "only a supervisor counts"))]
    TooManyProcesses,
    /// It wrote more than this many bytes to this place.
    TooMuchOutput(u64, &'static str),
}

impl Ending {
    pub(crate) fn is_success(&self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }

    pub(crate) fn describe(&self, program: &Program) -> String {
        match self {
            Self::Exited(status) => status.to_string().replacen(':', "", 1),
            Self::NotStarted(reason) => format!("cannot start `{}`: {reason}", program.name()),
            Self::TimedOut => format!("still running after {} s", program.timeout.as_secs_f64()),
            Self::TooMuchMemory => {
                format!("used more than {} of memory", mebibytes(program.memory.unwrap_or(0)))
            }
            Self::TooManyProcesses => {
                format!("had more than {} processes at once", confine::MOST_PROCESSES)
            }
            Self::TooMuchOutput(limit, place) => format!(
                "wrote more than {} MiB to {place}; is it printing in an endless loop?",
                limit >> 20
            ),
        }
    }
}

/// What is known of a run once all its processes have gone.
#[derive(Debug)]
pub(crate) struct Exit {
    pub(crate) ending: Ending,
    /// In bytes, where the system tells.
    pub(crate) peak_memory: Option<u64>,
}

/// One run of a program.
pub(crate) struct Launch<'a> {
    pub(crate) program: &'a Program,
    /// Its command, with the placeholders filled in.
    pub(crate) words: Vec<OsString>,
    pub(crate) folder: &'a PrivateFolder,
    /// The size up to which a confined program must be able to write a file.
    #[cfg_attr(windows, expect(dead_code, reason = "only a supervisor confines"))]
    pub(crate) answer_limit: u64,
}

/// A running program. Dropping it kills the program and all that it started.
pub(crate) struct Running {
    tree: system::Tree,
    began: Instant,
    timeout: Duration,
}

impl Launch<'_> {
    pub(crate) fn start(&self, stdin: Input) -> io::Result<(Running, ChildStdout, ChildStderr)> {
        let scratch = self.folder.make("tmp")?;
        let mut command = system::command(self)?;
        self.set_surroundings(&mut command, &scratch);
        let (tree, stdout, stderr) = system::Tree::start(command, self, stdin)?;
        Ok((Running { tree, began: Instant::now(), timeout: self.program.timeout }, stdout, stderr))
    }

    fn set_surroundings(&self, command: &mut Command, scratch: &Path) {
        if self.program.confinement.is_some() {
            command.env_clear().envs(confine::environment()).env("HOME", scratch);
        }
        command.env("TMPDIR", scratch).stdout(Stdio::piped()).stderr(Stdio::piped());
        if cfg!(windows) {
            command.env("TEMP", scratch).env("TMP", scratch);
        }
    }
}

impl Running {
    /// Waits until the program ends, runs out of time, or has written too much, and says how long
    /// that took.
    pub(crate) fn wait(
        mut self,
        excess_output: impl Fn() -> Option<Ending>,
        is_interrupted: IsInterrupted,
    ) -> Result<(Exit, Duration), Error> {
        loop {
            let exit = self.tree.wait_briefly().map_err(Error::running)?;
            let time = self.began.elapsed();
            if is_interrupted() {
                return Err(Error::Interrupted);
            }
            if let Some(exit) = exit {
                return Ok((exit, time));
            }
            let is_late = time >= self.timeout;
            if let Some(ending) = excess_output().or(is_late.then_some(Ending::TimedOut)) {
                return Ok((Exit { ending, peak_memory: self.tree.kill() }, time));
            }
        }
    }
}
