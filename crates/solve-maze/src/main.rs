//! `solve-maze`: find a shortest path through a maze.

mod animation;
mod arguments;
mod solution;

use std::path::Path;
use std::process::ExitCode;

use arguments::Arguments;
use maze_cli::{Answer, Destination, Failure, Loaded, Source, progress, report};
use maze_core::{Endpoints, Maze, Notation, Outcome, Solver};
use maze_draw::{Picture, Scene, Style};
use maze_support::counted;

fn main() -> ExitCode {
    maze_cli::main(run)
}

fn run(mut arguments: Arguments) -> Result<Answer, Failure> {
    arguments.animate |= arguments.solution.take_if(|word| word == Path::new("animate")).is_some();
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

    let is_on_screen = arguments.animate && Destination::Stdout.is_terminal();
    let color = arguments.color.is_on(&Destination::Stdout);
    let (path, cost) = if is_on_screen {
        split(animation::play(maze, &endpoints, arguments.algorithm, arguments.speed, color)?)
    } else if arguments.algorithm == Solver::Auto && !arguments.stats {
        (progress::during("solving", || maze_core::solve(maze, &endpoints))?, None)
    } else {
        split(progress::during("solving", || arguments.algorithm.search(maze, &endpoints, |_| {}))?)
    };
    let cost = cost.filter(|_| arguments.stats);
    let moves = path.as_ref().map(|path| path.moves().len());

    let frames = path.as_ref().filter(|_| arguments.animate && !is_on_screen);
    if let Some(path) = frames {
        Destination::Stdout.write(|out| animation::write_frames(maze, path, out))?;
    }
    if frames.is_none() || destination != Destination::Stdout {
        destination.write(|out| match cost {
            Some(cost) if notation == Notation::Json => {
                solution::write_json_with(cost, maze, path.as_ref(), out)
            }
            _ => notation.write(maze, path.as_ref(), out),
        })?;
    }
    if arguments.print {
        print(maze, &endpoints, path, color)?;
    }
    if let Some(cost) = cost.filter(|_| notation != Notation::Json) {
        let length = moves.map_or("no path".into(), |moves| counted(moves, "move"));
        let messages =
            cost.messages.map_or(String::new(), |count| format!(", {}", counted(count, "message")));
        report(format_args!("{length}, {} visited{messages}", counted(cost.visited, "square")));
    }
    if moves.is_none() {
        report(format_args!("{source}: {}", why_no_path(maze, &endpoints)));
    }
    Ok(moves.is_some().into())
}

/// What a search cost.
#[derive(Clone, Copy)]
struct Cost {
    visited: usize,
    messages: Option<usize>,
}

fn split(outcome: Outcome) -> (Option<maze_core::Path>, Option<Cost>) {
    (outcome.path, Some(Cost { visited: outcome.visited, messages: outcome.messages }))
}

fn print(
    maze: &Maze,
    endpoints: &Endpoints,
    path: Option<maze_core::Path>,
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
