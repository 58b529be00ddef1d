//! `print-maze`: draw a maze, or convert it to another format.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use maze_cli::{
    Answer, Failure, Loaded, MazeFlags, OutputFlag, PictureFlags, Renderer, Source, Target, named,
    warn,
};
use maze_core::{Checker, Export, Format};
use maze_draw::Picture;

const EXAMPLES: &str = "\
Examples:
  print-maze maze.txt                         draw it in the terminal
  print-maze maze.txt --solve -o maze.svg     a picture with a shortest path
  print-maze maze.txt --solution path.txt     show where a solution goes wrong
  print-maze maze.txt --search bfs,dfs,astar -o race.gif
                                              watch three searches side by side
  print-maze maze.txt --to sfx                convert it
  print-maze set/* -o book.pdf --per-page 4 --answers";

/// Draw a maze, or convert it to another format
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    /// Maze files in any format, .jsonl sets or folders; - or none is stdin
    #[arg(value_name = "MAZE")]
    mazes: Vec<PathBuf>,

    #[command(flatten)]
    output: OutputFlag,

    /// A picture or a maze format [default: by the output's extension, else box]
    #[arg(short, long, value_name = "TARGET", value_parser = named(Target::all(), Target::name))]
    to: Option<Target>,

    /// Open the border beside start and goal
    #[arg(long)]
    gates: bool,

    #[command(flatten)]
    picture: PictureFlags,

    #[command(flatten)]
    maze: MazeFlags,
}

fn main() -> ExitCode {
    maze_cli::main(run)
}

fn run(arguments: Arguments) -> Result<Answer, Failure> {
    let sources = Source::all_files(&arguments.mazes)?;
    let others = arguments.picture.inputs();
    if sources.iter().chain(&others).filter(|&source| *source == Source::Stdin).count() > 1 {
        return Err(Failure::new("only one input can be stdin"));
    }
    let destination = arguments.output.destination(None)?;
    destination.refuse_to_replace(sources.iter().chain(&others))?;
    let target = match arguments.to {
        Some(target) => target,
        None => destination.target()?.unwrap_or(Target::Picture(Picture::Box)),
    };
    let renderer = Renderer::new(target, &arguments.picture, arguments.gates, &destination)?;

    let mut reader = arguments.maze.reader();
    reader.prefer_points = arguments.picture.analysis;
    let mut mazes = Vec::new();
    for source in &sources {
        for file in source.read_each(reader)? {
            let Loaded { file, endpoints } = source.resolve(file, &arguments.maze)?;
            let (format, mut maze) = (file.format(), file.into_maze());
            if arguments.gates {
                maze.open_gates(&endpoints);
            }
            renderer.check(&maze)?;
            mazes.push((maze, endpoints, format));
        }
    }

    let is_other_grid = mazes.iter().any(|(maze, ..)| !maze.is_square());
    let target =
        if is_other_grid && arguments.to.is_none() { target.for_other_grids() } else { target };
    let staged = match (target, &mazes[..]) {
        (Target::Picture(picture), _) => {
            let subjects: Vec<_> = mazes
                .iter()
                .map(|(maze, endpoints, format)| (maze, endpoints, Checker::new(*format)))
                .collect();
            renderer.draw(picture, &subjects, &destination)?
        }
        (Target::Maze(Format::Jsonl), _) => destination.stage(|out| {
            mazes.iter().try_for_each(|(maze, endpoints, _)| {
                Export::new(maze, endpoints, Format::Jsonl)?.write(out)
            })
        })?,
        (Target::Maze(format), [(maze, endpoints, _)]) => {
            let export = Export::new(maze, endpoints, format)?;
            if !export.keeps_endpoints() {
                warn(format_args!(
                    "{} cannot keep this maze's start and goal, so a reader will choose others",
                    format.name()
                ));
            }
            Renderer::export(&export, format, &destination)?
        }
        (Target::Maze(format), _) => {
            return Err(Failure::new(format!(
                "a {} file holds one maze; convert them one at a time",
                format.name()
            )));
        }
    };
    staged.commit().map(|()| Answer::Yes)
}
