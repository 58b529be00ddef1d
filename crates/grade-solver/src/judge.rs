//! From an attempt to a mark.

use std::process::ExitStatus;

use maze_cli::{Failure, Loaded};
use maze_core::{Analysis, CellForm, Checker, Notation, Solver};
use maze_draw::{Picture, Scene, Style};
use maze_support::{counted, printable};
use serde::Serialize;

use crate::arguments::{Arguments, Task};
use crate::attempt::{Attempt, Ending};
use crate::case::{Case, Subject};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub(crate) enum Verdict {
    Ok,
    #[default]
    Wrong,
    Crash,
    Timeout,
    OutputLimit,
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> Self {
        ["ok", "wrong", "crash", "timeout", "output-limit"][verdict as usize]
    }
}

/// The result for one maze. Its texts hold no control characters.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Mark {
    pub(crate) maze: String,
    pub(crate) verdict: Verdict,
    pub(crate) message: String,
    pub(crate) seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) fault: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) step: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) messages: Option<usize>,
    /// For the explore task, the messages and the moves of our own explorer.
    #[serde(skip)]
    pub(crate) our_explorer: Option<(usize, Option<usize>)>,
    /// With `--keep`, a command that shows the failure.
    #[serde(skip)]
    pub(crate) how_to_see: Option<String>,
}

impl Mark {
    fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self { verdict, message: message.into(), ..Self::default() }
    }
}

pub(crate) fn judge(
    case: &Case,
    attempt: &Attempt,
    arguments: &Arguments,
) -> Result<Mark, Failure> {
    let mut mark = match attempt.ending {
        Ending::Exited(status) => match judge_answer(case, attempt, arguments)? {
            mark if mark.verdict == Verdict::Ok || status.success() => mark,
            mark => crash(status, attempt, &mark),
        },
        Ending::TimedOut => Mark::new(
            Verdict::Timeout,
            format!("still running after {} s", arguments.timeout.as_secs_f64()),
        ),
        Ending::Flooded(limit, place) => Mark::new(
            Verdict::OutputLimit,
            format!(
                "wrote more than {} MiB to {place}; is it printing in an endless loop?",
                limit >> 20
            ),
        ),
    };
    (mark.maze, mark.seconds) = (case.source.to_string(), attempt.time.as_millis() as f64 / 1000.0);
    if let (Task::Explore, Subject::Maze(maze)) = (arguments.task, &case.subject) {
        let ours = Solver::Explore.search(maze.file.maze(), &maze.endpoints, |_| {})?;
        mark.our_explorer =
            Some((ours.messages.unwrap_or(0), ours.path.map(|path| path.moves().len())));
        mark.messages = Some(attempt.messages);
    }
    Ok(mark)
}

fn crash(status: ExitStatus, attempt: &Attempt, as_answer: &Mark) -> Mark {
    const SHOWN: usize = 300;
    let stderr = String::from_utf8_lossy(&attempt.stderr);
    let tail = &stderr[stderr.ceil_char_boundary(stderr.trim_end().len().saturating_sub(SHOWN))..];
    let lines: Vec<&str> = tail.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let detail = if lines.is_empty() {
        as_answer.message.clone()
    } else {
        format!("stderr ends: {}", printable(&lines.join(" | "), 2 * SHOWN))
    };
    Mark::new(Verdict::Crash, format!("{}; {detail}", status.to_string().replacen(':', "", 1)))
}

fn judge_answer(case: &Case, attempt: &Attempt, arguments: &Arguments) -> Result<Mark, Failure> {
    let answer = attempt.answer.as_deref();
    Ok(match (&case.subject, answer, arguments.task) {
        (Subject::Invalid(sentence), _, _) => {
            let says_it = |stream: &[u8]| String::from_utf8_lossy(stream).contains(sentence);
            if answer.is_some_and(says_it) || says_it(&attempt.stderr) {
                Mark::new(Verdict::Ok, *sentence)
            } else {
                Mark::new(
                    Verdict::Wrong,
                    format!("this file is invalid, so expected `{sentence}` on stdout or stderr"),
                )
            }
        }
        (_, None, Task::Display) => {
            Mark::new(Verdict::Wrong, "it wrote no .tex file beside {maze}")
        }
        (_, None, _) => Mark::new(Verdict::Wrong, "it never wrote its {solution} file"),
        (Subject::Maze(maze), Some(answer), Task::Solve | Task::Explore) => {
            judge_path(maze, answer, arguments)?
        }
        (Subject::Maze(maze), Some(answer), Task::Analyse) => {
            let expected = Analysis::of(&CellForm::of(maze.file.maze())?)?.counts.to_string();
            compare(expected.trim_end(), String::from_utf8_lossy(answer).trim_end())
        }
        (Subject::Maze(maze), Some(answer), Task::Display) => {
            compare(&tex(maze)?, &String::from_utf8_lossy(answer))
        }
    })
}

fn judge_path(maze: &Loaded, answer: &[u8], arguments: &Arguments) -> Result<Mark, Failure> {
    let mut course = Checker::new(maze.file.format());
    if arguments.task == Task::Explore {
        // The maze-game has its own course's rules, whatever file is behind it.
        course.allow_revisits = true;
        course.notation = arguments.rules.strict.then_some(Notation::Moves);
    }
    let verdict = arguments.rules.apply(course).check(maze.file.maze(), &maze.endpoints, answer)?;
    let Some(fault) = verdict.fault else {
        let moves = verdict.path.map(|path| path.moves().len());
        return Ok(Mark {
            moves,
            ..Mark::new(Verdict::Ok, moves.map_or("no path".into(), |moves| counted(moves, "move")))
        });
    };
    let hint = fault.hint.as_ref().map_or(String::new(), |hint| format!("; hint: {hint}"));
    Ok(Mark {
        fault: Some(fault.kind.name()),
        step: fault.step,
        ..Mark::new(Verdict::Wrong, format!("{fault}{hint}"))
    })
}

fn tex(maze: &Loaded) -> Result<String, Failure> {
    let mut scene = Scene::new(maze.file.maze(), &maze.endpoints)?;
    scene.show_analysis()?;
    let mut tex = Vec::new();
    Picture::Tikz.write(&[scene], &Style::default(), &mut tex).map_err(Failure::new)?;
    String::from_utf8(tex).map_err(Failure::new)
}

/// Compares two texts exactly, but for CRLF, and gives the first line that differs.
fn compare(expected: &str, found: &str) -> Mark {
    let found = found.replace("\r\n", "\n");
    let (mut expected, mut found) = (expected.split('\n'), found.split('\n'));
    let pairs = std::iter::repeat_with(|| (expected.next(), found.next()))
        .take_while(|pair| *pair != (None, None));
    let show = |line: Option<&str>| match line {
        Some("") => "an empty line".into(),
        Some(line) => format!("`{}`", printable(line, 120)),
        None => "nothing more".to_owned(),
    };
    match (1..).zip(pairs).find(|(_, (expected, found))| expected != found) {
        Some((number, (expected, found))) => Mark::new(
            Verdict::Wrong,
            format!("line {number}: expected {}, but found {}", show(expected), show(found)),
        ),
        None => Mark::new(Verdict::Ok, "as expected"),
    }
}
