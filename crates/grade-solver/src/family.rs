//! A program and every process that it starts, which all end together.

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Counts the programs that are running.
pub(crate) struct Nursery {
    running: Mutex<usize>,
}

impl Nursery {
    pub(crate) fn new() -> Self {
        strays::adopt();
        Self { running: Mutex::new(0) }
    }

    fn running(&self) -> MutexGuard<'_, usize> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn start(&self, command: Command) -> io::Result<Family<'_>> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut running = self.running();
        let head = command.spawn()?;
        *running += 1;
        Ok(Family { head, nursery: self })
    }
}

/// Dropping it kills the program and all that it started.
pub(crate) struct Family<'a> {
    pub(crate) head: Box<dyn ChildWrapper>,
    nursery: &'a Nursery,
}

impl Family<'_> {
    /// How the program itself ended, if it has, whatever its children are doing.
    pub(crate) fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.head.inner_mut().try_wait()
    }
}

impl Drop for Family<'_> {
    fn drop(&mut self) {
        // These fail only if everyone has gone already.
        _ = self.head.start_kill();
        _ = self.head.inner_mut().start_kill();
        _ = self.head.inner_mut().wait();
        let mut running = self.nursery.running();
        *running -= 1;
        // While another program runs, a stray might be one of its own.
        if *running == 0 {
            strays::kill_all();
        }
    }
}

/// Processes that have left their program's process group, as daemons do.
#[cfg(target_os = "linux")]
mod strays {
    use std::fs;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    /// Makes orphans our children instead of init's, so that they can be found.
    pub(super) fn adopt() {
        _ = process::set_child_subreaper(Some(process::getpid()));
    }

    /// Each one that dies hands us its own children, so this goes on until there are none.
    pub(super) fn kill_all() {
        while process::wait(WaitOptions::NOHANG).is_ok() {
            let killed: Vec<Pid> = children()
                .filter(|&child| process::kill_process(child, Signal::KILL).is_ok())
                .collect();
            if killed.is_empty() {
                return;
            }
            killed
                .into_iter()
                .for_each(|child| _ = process::waitpid(Some(child), WaitOptions::empty()));
        }
    }

    fn children() -> impl Iterator<Item = Pid> {
        let as_child = |entry: fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let stat =
                String::from_utf8_lossy(&fs::read(entry.path().join("stat")).ok()?).into_owned();
            // The parent comes second after the name, which is in brackets and may hold anything.
            let parent = stat.rsplit_once(')')?.1.split_whitespace().nth(1)?;
            (parent.parse() == Ok(std::process::id())).then_some(pid)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(as_child)
    }
}

#[cfg(not(target_os = "linux"))]
mod strays {
    pub(super) fn adopt() {}

    pub(super) fn kill_all() {}
}
