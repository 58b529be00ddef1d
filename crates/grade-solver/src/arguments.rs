//! The command line.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, ValueEnum};
use maze_cli::{CheckFlags, ColorFlag, MazeFlags, OutputFlag};

const EXAMPLES: &str = "\
This is not a sandbox: the program runs as you, and can do whatever you can.

Examples:
  grade-solver set/ -- ./student {maze}
  grade-solver set/ --shortest --keep failed/ -- python3 solve.py {maze} {solution}
  grade-solver points/ --task analyse --report junit -o marks.xml -- ./analyse {maze}
  grade-solver set/ --task explore -- guile run-explorer.scm student.scm";

/// Run someone's maze program on a set of mazes and mark its answers
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// Maze files, or folders of them
    #[arg(value_name = "MAZE_OR_FOLDER", required = true)]
    pub(crate) mazes: Vec<PathBuf>,

    /// The program and its arguments. {maze} becomes the path of a private copy of the maze
    /// (without it, the maze is on stdin), and {solution} a path to write to (without it, stdout
    /// is the answer). No shell is involved
    #[arg(last = true, required = true)]
    pub(crate) command: Vec<OsString>,

    /// What the program must do
    #[arg(long, default_value = "solve")]
    pub(crate) task: Task,

    /// The time for each maze, after which the program and all that it started are killed
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    pub(crate) timeout: Duration,

    /// How many mazes to run at once
    #[arg(short, long, value_name = "N", default_value = "1")]
    pub(crate) jobs: NonZeroUsize,

    /// Where the program runs [default: here]
    #[arg(short = 'C', long, value_name = "DIR")]
    pub(crate) directory: Option<PathBuf>,

    /// Save each failure's maze, answer and stderr in this folder
    #[arg(long, value_name = "DIR")]
    pub(crate) keep: Option<PathBuf>,

    /// The kind of report [default: by the output's extension, else table]
    #[arg(long, value_name = "KIND")]
    pub(crate) report: Option<Report>,

    #[command(flatten)]
    pub(crate) output: OutputFlag,

    #[command(flatten)]
    pub(crate) rules: CheckFlags,

    #[command(flatten)]
    pub(crate) flags: MazeFlags,

    #[command(flatten)]
    pub(crate) color: ColorFlag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Task {
    /// Give a path, which is judged as check-solution does
    Solve,
    /// Print the six sentences, or the error sentence for an invalid points file
    Analyse,
    /// Write NAME.tex beside {maze}
    Display,
    /// Send maze-game messages on stdout, read replies on stdin, and end with a list of moves
    Explore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Report {
    Table,
    Json,
    Csv,
    Junit,
    Gradescope,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

impl Arguments {
    /// Whether the command has this placeholder in it.
    pub(crate) fn mentions(&self, placeholder: &str) -> bool {
        self.command.iter().any(|word| word.to_string_lossy().contains(placeholder))
    }
}
