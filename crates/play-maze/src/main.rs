//! `play-maze`: walk through a maze yourself, or let a program do it.

mod dialogue;
mod full_screen;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use maze_cli::{Answer, ColorFlag, Destination, Failure, Loaded, MazeFlags, Screen, Source, named};
use maze_core::{Algorithm, Endpoints, Game, Generator, Maze, Notation, Path};

const EXAMPLES: &str = "\
Examples:
  play-maze                                   a new maze that fits the terminal
  play-maze maze.txt --fog 3                  see only what is near
  gen-maze 60 60 --braid 0.2 | play-maze      a large one, which scrolls
  printf 'd\\ns\\n' | play-maze maze.txt        line mode
  printf 'right!\\ngoal?\\n' | play-maze maze.txt --protocol";

/// Walk through a maze yourself, or let a program do it
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    /// A maze file in any format [default: the one piped in, else a new one]
    maze: Option<PathBuf>,

    /// Line mode: print the maze, read w, a, s or d on a line, and repeat [default when stdin is not a terminal]
    #[arg(long, conflicts_with = "fog")]
    lines: bool,

    /// Be the maze-game object: answer a message on each line of stdin
    #[arg(long, conflicts_with_all = ["lines", "fog", "record"])]
    protocol: bool,

    /// See only N cells in each direction
    #[arg(long, value_name = "N")]
    fog: Option<usize>,

    /// Save the walk as a solution
    #[arg(long, visible_alias = "output", short = 'o', value_name = "FILE")]
    record: Option<PathBuf>,

    /// The seed for a new maze
    #[arg(short, long, value_name = "N", conflicts_with = "maze")]
    seed: Option<u64>,

    /// The algorithm for a new maze [default: backtracker]
    #[arg(short, long, conflicts_with = "maze", value_parser = named(Algorithm::ALL.to_vec(), Algorithm::name))]
    algorithm: Option<Algorithm>,

    #[command(flatten)]
    flags: MazeFlags,

    #[command(flatten)]
    color: ColorFlag,
}

fn main() -> ExitCode {
    maze_cli::main(run)
}

fn run(arguments: Arguments) -> Result<Answer, Failure> {
    let has_keyboard = io::stdin().is_terminal();
    let source =
        arguments.maze.as_deref().map(Source::new).or((!has_keyboard).then_some(Source::Stdin));
    let has_file = matches!(source, Some(Source::File(_)));
    if (arguments.lines || arguments.protocol) && !has_file {
        return Err(Failure::new(
            "line mode and --protocol read their input from stdin, so they need a MAZE file",
        ));
    }
    let is_full_screen = !arguments.lines && !arguments.protocol && (has_keyboard || !has_file);
    if is_full_screen && !Destination::Stdout.is_terminal() {
        return Err(Failure::new(
            "the full-screen game needs a terminal; line mode and --protocol work without one, and need a MAZE file",
        ));
    }
    let record = arguments.record.clone().map(|path| Destination::new(Some(path)));
    record.iter().try_for_each(|record| record.refuse_to_replace(&source))?;

    let (maze, endpoints, notation) = match &source {
        Some(source) => {
            let Loaded { file, endpoints } =
                source.load(arguments.flags.reader(), &arguments.flags)?;
            let notation = file.format().notation();
            (file.into_maze(), endpoints, notation)
        }
        None => new_maze(&arguments).map(|(maze, endpoints)| (maze, endpoints, Notation::Cells))?,
    };
    if !maze.is_floor(endpoints.start()) {
        return Err(Failure::new("there is nowhere to stand: the start is solid"));
    }
    let game = Game::new(&maze, &endpoints);
    if arguments.protocol {
        return dialogue::protocol(game).map(|()| Answer::Yes);
    }
    let walk = if is_full_screen {
        full_screen::play(
            &maze,
            &endpoints,
            arguments.fog,
            arguments.color.is_on(&Destination::Stdout),
        )?
    } else {
        dialogue::line_mode(&maze, game)?
    };
    record.map_or(Ok(()), |record| save(&maze, &walk, notation, &record))?;
    Ok(Answer::Yes)
}

/// A maze that fills the terminal.
fn new_maze(arguments: &Arguments) -> Result<(Maze, Endpoints), Failure> {
    let (lines, characters) = Screen::size();
    let room = (lines.saturating_sub(Screen::FOOTER_LINES + 1), characters.saturating_sub(1) / 2);
    let algorithm = arguments.algorithm.unwrap_or(Algorithm::Backtracker);
    // A cell takes twice the room of a tile, for its walls.
    let (rows, columns) = if algorithm == Algorithm::Scatter {
        (room.0.saturating_sub(1), room.1.saturating_sub(1))
    } else {
        (room.0 / 2, room.1 / 2)
    };
    let mut generator = Generator::new(rows.max(2), columns.max(2));
    (generator.algorithm, generator.start, generator.goal) =
        (algorithm, arguments.flags.start, arguments.flags.goal);
    let made = generator.generate(arguments.seed.unwrap_or_else(maze_cli::fresh_seed))?;
    Ok((made.maze, made.endpoints))
}

fn save(maze: &Maze, walk: &Path, notation: Notation, record: &Destination) -> Result<(), Failure> {
    // A drawing cannot tell the order of a walk that doubles back.
    let usual = if notation == Notation::Drawn { Notation::Xy } else { notation };
    record.write(|out| record.notation().unwrap_or(usual).write(maze, Some(walk), out))
}
