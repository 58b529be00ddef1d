//! Running the program on one maze.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use maze_cli::{Failure, SignalGuard};
use maze_core::solution_size_limit;
use maze_support::printable;

use crate::arguments::{Arguments, Task};
use crate::case::{Case, Subject};
use crate::family::{Family, Nursery};
use crate::streams::Listener;

pub(crate) const MAZE: &str = "{maze}";
pub(crate) const SOLUTION: &str = "{solution}";

/// How much may be written to a stream that does not hold the answer, beyond the answer's limit.
const CHATTER_LIMIT: u64 = 256 << 20;
/// How much of the end of such a stream is kept.
const CHATTER_KEPT: usize = 64 << 10;

/// What came of running the program.
pub(crate) struct Attempt {
    pub(crate) ending: Ending,
    pub(crate) time: Duration,
    /// `None` if it was to be in a file, and there is no such file.
    pub(crate) answer: Option<Vec<u8>>,
    /// The end of its stderr.
    pub(crate) stderr: Vec<u8>,
    pub(crate) messages: usize,
}

pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    /// It wrote more than this many bytes to this place.
    Flooded(u64, &'static str),
}

pub(crate) struct Runner<'a> {
    arguments: &'a Arguments,
    /// Ctrl-C waits for the programs to be killed and their files removed.
    signals: SignalGuard,
    nursery: Nursery,
}

/// The private files of one attempt.
struct Files {
    maze: PathBuf,
    solution: PathBuf,
    /// The file that holds the answer, if stdout does not.
    answer: Option<PathBuf>,
    /// The program's own temporary files go here, to be removed with the rest.
    scratch: PathBuf,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(arguments: &'a Arguments) -> Self {
        Self { arguments, signals: SignalGuard::new(), nursery: Nursery::new() }
    }

    pub(crate) fn attempt(&self, case: &Case) -> Result<Attempt, Failure> {
        let trouble = |error: io::Error| {
            Failure::at(&case.source, format_args!("cannot run the program on it: {error}"))
        };
        let folder = tempfile::Builder::new().prefix("grade-solver-").tempdir().map_err(trouble)?;
        let files = self.lay_out(folder.path(), case).map_err(trouble)?;
        let command = self.command(&files).map_err(trouble)?;
        let name = printable(&command.get_program().to_string_lossy(), 200);
        let family = self
            .nursery
            .start(command)
            .map_err(|error| Failure::new(format!("cannot start `{name}`: {error}")))?;
        self.watch(family, case, &files).map_err(trouble)
    }

    fn lay_out(&self, folder: &Path, case: &Case) -> io::Result<Files> {
        let folder = std::path::absolute(folder)?;
        let (given, scratch) = (folder.join("maze"), folder.join("tmp"));
        fs::create_dir(&given).and_then(|()| fs::create_dir(&scratch))?;
        let (maze, solution) = (given.join(&case.file_name), folder.join("solution.txt"));
        if self.arguments.task != Task::Explore {
            fs::write(&maze, &case.bytes)?;
        }
        let answer = match self.arguments.task {
            _ if self.arguments.mentions(SOLUTION) => Some(solution.clone()),
            Task::Display => Some(maze.with_extension("tex")),
            _ => None,
        };
        Ok(Files { maze, solution, answer, scratch })
    }

    fn command(&self, files: &Files) -> io::Result<Command> {
        let fill_in = |word: &OsString| match word.to_str() {
            Some(word) => word
                .replace(MAZE, &files.maze.to_string_lossy())
                .replace(SOLUTION, &files.solution.to_string_lossy())
                .into(),
            None => word.clone(),
        };
        let mut words = self.arguments.command.iter().map(fill_in);
        let mut command = Command::new(words.next().unwrap_or_default());
        command
            .args(words)
            .env("TMPDIR", &files.scratch)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // A file and not a pipe, so that it does not matter whether the program ever reads it.
        command.stdin(match self.arguments.task {
            Task::Explore => Stdio::piped(),
            _ if self.arguments.mentions(MAZE) => Stdio::null(),
            _ => File::open(&files.maze)?.into(),
        });
        if let Some(directory) = &self.arguments.directory {
            command.current_dir(directory);
        }
        Ok(command)
    }

    fn watch(&self, mut family: Family, case: &Case, files: &Files) -> io::Result<Attempt> {
        let began = Instant::now();
        let limit = self.answer_limit(case);
        let (stdout_limit, stdout_kept) =
            if files.answer.is_some() { (limit + CHATTER_LIMIT, 0) } else { (limit, usize::MAX) };
        let no_pipe = || io::Error::other("it has no pipe");
        let stdout = family.head.stdout().take().ok_or_else(no_pipe)?;
        let stdout = match (family.head.stdin().take(), &case.subject) {
            (Some(replies), Subject::Maze(maze)) => {
                Listener::play(stdout, replies, Arc::clone(maze), limit)?
            }
            _ => Listener::collect(stdout, stdout_limit, stdout_kept)?,
        };
        let stderr = Listener::collect(
            family.head.stderr().take().ok_or_else(no_pipe)?,
            limit + CHATTER_LIMIT,
            CHATTER_KEPT,
        )?;
        let flood = |stdout: u64, stderr: u64| {
            let file = files
                .answer
                .as_ref()
                .and_then(|path| fs::metadata(path).ok())
                .map_or(0, |file| file.len());
            let places = [
                (stdout, stdout_limit, "stdout"),
                (stderr, limit + CHATTER_LIMIT, "stderr"),
                (file, limit, "its answer file"),
            ];
            places
                .into_iter()
                .find(|(written, limit, _)| written > limit)
                .map(|(_, limit, place)| Ending::Flooded(limit, place))
        };

        let ending = loop {
            if self.signals.has_signal() {
                return Err(io::ErrorKind::Interrupted.into());
            } else if let Some(ending) = family
                .status()?
                .map(Ending::Exited)
                .or_else(|| flood(stdout.total(), stderr.total()))
            {
                break ending;
            } else if began.elapsed() >= self.arguments.timeout {
                break Ending::TimedOut;
            }
            thread::sleep(
                (began.elapsed() / 20).clamp(Duration::from_micros(200), Duration::from_millis(10)),
            );
        };
        let time = began.elapsed();
        drop(family);

        let (stdout, stderr) = (stdout.finish(), stderr.finish());
        let ending = flood(stdout.total, stderr.total).unwrap_or(ending);
        let answer =
            files.answer.as_ref().map_or(Some(stdout.bytes), |path| read_answer(path, limit));
        Ok(Attempt { ending, time, answer, stderr: stderr.bytes, messages: stdout.messages })
    }

    /// Room for any valid answer. A dialogue or a .tex file takes more for each square than a path.
    fn answer_limit(&self, case: &Case) -> u64 {
        match (&case.subject, self.arguments.task) {
            (Subject::Invalid(_), _) => 1 << 20,
            (Subject::Maze(maze), Task::Solve | Task::Analyse) => {
                solution_size_limit(maze.file.maze())
            }
            (Subject::Maze(maze), Task::Display | Task::Explore) => {
                4 * solution_size_limit(maze.file.maze())
            }
        }
    }
}

/// Only a regular file counts: opening a FIFO left in its place would wait for ever.
fn read_answer(path: &Path, limit: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    path.is_file().then(|| File::open(path)?.take(limit).read_to_end(&mut bytes))?.ok()?;
    Some(bytes)
}
