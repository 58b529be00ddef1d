//! `grade-solver`: run someone's maze program on a set of mazes and mark its answers.

mod arguments;
mod attempt;
mod case;
mod family;
mod judge;
mod keep;
mod report;
mod streams;

use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use arguments::{Arguments, Report, Task};
use attempt::{MAZE, Runner, SOLUTION};
use case::Case;
use judge::{Mark, Verdict};
use maze_cli::{Answer, Failure, progress};

fn main() -> ExitCode {
    maze_cli::main(run)
}

fn run(arguments: Arguments) -> Result<Answer, Failure> {
    check_command(&arguments)?;
    let cases = case::load_all(&arguments)?;
    let destination = arguments.output.destination(None)?;
    destination.refuse_to_replace(cases.iter().map(|case| &case.source))?;

    let marks = mark_all(&cases, &arguments, &Runner::new(&arguments))?;

    let kind = arguments.report.unwrap_or_else(|| report::implied_by(&destination));
    destination
        .write(|out| report::write(kind, &marks, arguments.color.is_on(&destination), out))?;
    if kind != Report::Table {
        let commands = marks.iter().filter_map(|mark| mark.how_to_see.as_ref());
        commands.for_each(|command| maze_cli::note(format_args!("to see a failure: {command}")));
    }
    Ok(marks.iter().all(|mark| mark.verdict == Verdict::Ok).into())
}

fn check_command(arguments: &Arguments) -> Result<(), Failure> {
    let problem = match arguments.task {
        Task::Display if !arguments.mentions(MAZE) => {
            "--task display looks for NAME.tex beside {maze}, so the command needs {maze}"
        }
        Task::Explore if arguments.mentions(MAZE) || arguments.mentions(SOLUTION) => {
            "--task explore shows the program no maze and reads its answer from stdout; leave out {maze} and {solution}"
        }
        _ if arguments.directory.as_ref().is_some_and(|directory| !directory.is_dir()) => {
            "-C does not name a folder"
        }
        _ => return Ok(()),
    };
    Err(Failure::new(problem))
}

/// Marks every case, several at once if asked, and returns the marks in the cases' order.
fn mark_all(cases: &[Case], arguments: &Arguments, runner: &Runner) -> Result<Vec<Mark>, Failure> {
    let next = AtomicUsize::new(0);
    let mark = |number: usize| {
        let case = &cases[number];
        let attempt = runner.attempt(case)?;
        let mut mark = judge::judge(case, &attempt, arguments)?;
        if let Some(folder) = arguments.keep.as_ref().filter(|_| mark.verdict != Verdict::Ok) {
            mark.how_to_see = Some(keep::save(folder, number, case, &attempt, arguments)?);
        }
        Ok((number, mark))
    };
    let mut marks = progress::counting("grading", cases.len(), |advance| {
        let work = || -> Result<Vec<(usize, Mark)>, Failure> {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let marks = numbers
                .take_while(|&number| number < cases.len())
                .map(mark)
                .inspect(|_| advance(1));
            // After trouble, no one starts another case.
            marks
                .collect::<Result<_, Failure>>()
                .inspect_err(|_| next.store(cases.len(), Ordering::Relaxed))
        };
        thread::scope(|scope| {
            let workers: Vec<_> =
                (0..cases.len().min(arguments.jobs.into())).map(|_| scope.spawn(work)).collect();
            let results = workers.into_iter().map(|worker| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            results.collect::<Result<Vec<_>, _>>()
        })
    })?
    .into_iter()
    .flatten()
    .collect::<Vec<_>>();
    marks.sort_by_key(|&(number, _)| number);
    Ok(marks.into_iter().map(|(_, mark)| mark).collect())
}
