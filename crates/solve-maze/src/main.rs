//! `solve-maze`: find a shortest path through a maze.

mod animation;
mod arguments;
mod solution;

use std::process::ExitCode;

use arguments::Arguments;
use maze_cli::{Answer, Destination, Failure, Loaded, Source, progress, report};
use maze_core::{Endpoints, Maze, Notation, Outcome, Path, Solver, write_json_with};
use maze_draw::{Picture, Scene, Style, View};
use maze_support::counted;

fn main() -> ExitCode {
    maze_cli::main(run)
}

fn run(mut arguments: Arguments) -> Result<Answer, Failure> {
    arguments.animate |= arguments.solution.take_if(|word| word.as_os_str() == "animate").is_some();
    let source = Source::or_stdin(arguments.maze.as_ref())?;
    let destination = arguments.output.destination(arguments.solution.as_ref())?;
    destination.refuse_to_replace([&source])?;
    let notation = arguments
        .to
        .map_or_else(|| solution::notation_implied_by(&destination), |to| Ok(Some(to)))?;
    if !arguments.force {
        solution::refuse_to_replace_maze(&destination)?;
    }
    let Loaded { file, endpoints } = source.load(arguments.flags.reader(), &arguments.flags)?;
    let (maze, notation) = (file.maze(), notation.unwrap_or(file.format().notation()));
    notation.check_suits(maze)?;
    let show = Show::asked_for(&arguments, maze)?;

    let (path, cost) = search(&arguments, show, maze, &endpoints)?;
    let frames = path.as_ref().filter(|_| show == Show::Frames);
    if let Some(path) = frames {
        Destination::Stdout.write(|out| animation::write_frames(maze, &endpoints, path, out))?;
    }
    if frames.is_none() || destination != Destination::Stdout {
        destination.write(|out| match cost {
            Some(cost) if notation == Notation::Json => {
                write_json_with(path.as_ref(), &cost.figures(), out)
            }
            _ => notation.write(maze, path.as_ref(), out),
        })?;
    }
    let moves = path.as_ref().map(|path| path.moves().len());
    if arguments.print {
        print(maze, &endpoints, path, arguments.color.is_on(&Destination::Stdout))?;
    }
    if let Some(cost) = cost.filter(|_| notation != Notation::Json) {
        report(cost.in_words(moves));
    }
    if moves.is_none() {
        report(format_args!("{source}: {}", why_no_path(maze, &endpoints)));
    }
    Ok(moves.is_some().into())
}

/// How the search is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Show {
    Nothing,
    OnScreen,
    /// With no screen, a picture for each move.
    Frames,
}

impl Show {
    fn asked_for(arguments: &Arguments, maze: &Maze) -> Result<Self, Failure> {
        if arguments.animate || arguments.print {
            View::check_suits(maze)?;
        }
        Ok(match (arguments.animate, Destination::Stdout.is_terminal()) {
            (false, _) => Self::Nothing,
            (true, true) => Self::OnScreen,
            (true, false) => Self::Frames,
        })
    }
}

/// The path, and its cost if that is wanted.
fn search(
    arguments: &Arguments,
    show: Show,
    maze: &Maze,
    endpoints: &Endpoints,
) -> Result<(Option<Path>, Option<Cost>), Failure> {
    let solver = arguments.algorithm;
    let Outcome { path, visited, messages, .. } = if show == Show::OnScreen {
        animation::play(
            maze,
            endpoints,
            solver,
            arguments.speed,
            arguments.color.is_on(&Destination::Stdout),
        )?
    } else if solver == Solver::Auto && !arguments.stats {
        return Ok((progress::during("solving", || maze_core::solve(maze, endpoints))?, None));
    } else {
        progress::during("solving", || solver.search(maze, endpoints, |_| {}))?
    };
    Ok((path, arguments.stats.then_some(Cost { visited, messages })))
}

/// What a search cost.
#[derive(Clone, Copy)]
struct Cost {
    visited: usize,
    messages: Option<usize>,
}

impl Cost {
    fn figures(self) -> Vec<(&'static str, usize)> {
        [("visited", self.visited)]
            .into_iter()
            .chain(self.messages.map(|count| ("messages", count)))
            .collect()
    }

    fn in_words(self, moves: Option<usize>) -> String {
        let length = moves.map_or("no path".into(), |moves| counted(moves, "move"));
        let messages =
            self.messages.map_or(String::new(), |count| format!(", {}", counted(count, "message")));
        format!("{length}, {} visited{messages}", counted(self.visited, "square"))
    }
}

fn print(
    maze: &Maze,
    endpoints: &Endpoints,
    path: Option<Path>,
    color: bool,
) -> Result<(), Failure> {
    let mut scene = Scene::new(maze, endpoints)?;
    path.map_or(Ok(()), |path| scene.show_path(path))?;
    let mut style = Style::default();
    style.color = color;
    Destination::Stdout.write(|out| Picture::Box.write(&[scene], &style, out))
}

fn why_no_path(maze: &Maze, endpoints: &Endpoints) -> String {
    let start = endpoints.start();
    match *endpoints.goals() {
        _ if !maze.is_floor(start) => format!("no path: the start, {start}, is solid"),
        [goal] if !maze.is_floor(goal) => format!("no path: the goal, {goal}, is solid"),
        [goal] => format!("no path from {start} to {goal} (row,column from 0)"),
        _ => format!("no path from {start} (row,column from 0) to any of the goals"),
    }
}
