//! `play-maze`: walk through a maze yourself, or let a program do it.

mod dialogue;
mod full_screen;
mod keys;
mod new_maze;
mod round;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use full_screen::Display;
use maze_cli::{Answer, ColorFlag, Destination, Failure, Loaded, MazeFlags, Source, named};
use maze_core::{Algorithm, Error, Game, Generated, Grid, Maze, Notation, Path};
use maze_draw::View;

const EXAMPLES: &str = "\
Examples:
  play-maze                                   a new maze that fits the terminal
  play-maze --grid hexagonal                  the same, of hexagons
  play-maze maze.txt --fog 3                  see only what is near
  gen-maze 60 60 --braid 0.2 | play-maze      a large one, which scrolls
  printf 'd\\ns\\n' | play-maze maze.txt        line mode
  printf 'right!\\ngoal?\\n' | play-maze maze.txt --protocol";

const NEW_MAZE: &str = "A new maze";
const BY_LINES: &str = "Without the full screen";

/// Walk through a maze yourself, or let a program do it
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    /// A maze file in any format [default: the one piped in, else a new one]
    maze: Option<PathBuf>,

    /// See only N cells in each direction
    #[arg(long, value_name = "N")]
    fog: Option<usize>,

    /// Save the walk as a solution
    #[arg(long, visible_alias = "output", short = 'o', value_name = "FILE")]
    record: Option<PathBuf>,

    /// The seed for a new maze
    #[arg(short, long, value_name = "N", conflicts_with = "maze", help_heading = NEW_MAZE)]
    seed: Option<u64>,

    /// The algorithm for a new maze [default: backtracker]
    #[arg(short, long, conflicts_with = "maze", value_parser = named(Algorithm::ALL.to_vec(), Algorithm::name), help_heading = NEW_MAZE)]
    algorithm: Option<Algorithm>,

    /// The grid for a new maze [default: square]
    #[arg(long, conflicts_with = "maze", value_parser = named([Grid::Square, Grid::Hexagonal, Grid::Weave], Grid::name), help_heading = NEW_MAZE)]
    grid: Option<Grid>,

    /// The floors of a new maze [default: 1]
    #[arg(long, value_name = "N", conflicts_with = "maze", help_heading = NEW_MAZE)]
    levels: Option<NonZeroUsize>,

    /// Line mode: print the maze, read w, a, s or d on a line, and repeat [default when stdin is not a terminal]
    #[arg(long, conflicts_with = "fog", help_heading = BY_LINES)]
    lines: bool,

    /// Be the maze-game object: answer a message on each line of stdin
    #[arg(long, conflicts_with_all = ["lines", "fog", "record"], help_heading = BY_LINES)]
    protocol: bool,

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
    if !is_full_screen && arguments.fog.is_some() {
        maze_cli::warn("--fog is for the full-screen game, and line mode shows the whole maze");
    }
    let record = arguments.record.clone().map(|path| Destination::new(Some(path)));
    if let Some(record) = &record {
        record.refuse_to_replace(&source)?;
        record.refuse_other_kinds(&["json", "scm"])?;
        record.check_writable()?;
    }
    match source {
        Some(source) => play_file(&arguments, &source, is_full_screen, record.as_ref()),
        None => play_new_mazes(&arguments, record.as_ref()),
    }
    .map(|()| Answer::Yes)
}

fn play_file(
    arguments: &Arguments,
    source: &Source,
    is_full_screen: bool,
    record: Option<&Destination>,
) -> Result<(), Failure> {
    let Loaded { file, endpoints } = source.load(arguments.flags.reader(), &arguments.flags)?;
    let (maze, game) = (file.maze(), Game::new(file.maze(), &endpoints));
    if !maze.is_floor(endpoints.start()) {
        return Err(Failure::new("there is nowhere to stand: the start is solid"));
    }
    View::check_suits(maze)?;
    let notation = notation(record, file.format().notation(), maze)?;
    let walk = if is_full_screen {
        let mut display =
            Display::open(arguments.fog, arguments.color.is_on(&Destination::Stdout))?;
        let ending = display.play(maze, &endpoints, false)?;
        display.close(ending)?
    } else if !maze.is_square() {
        let what = if arguments.protocol { "--protocol" } else { "line mode" };
        return Err(Error::needs_squares(what, ["the full-screen game, on a terminal"]).into());
    } else if arguments.protocol {
        return dialogue::protocol(game);
    } else {
        dialogue::line_mode(maze, game)?
    };
    save(record, notation, maze, &walk)
}

/// Plays one maze after another, and records the last.
fn play_new_mazes(arguments: &Arguments, record: Option<&Destination>) -> Result<(), Failure> {
    let mut seed = arguments.seed.unwrap_or_else(maze_cli::fresh_seed);
    let mut made = new_maze::filling_the_terminal(arguments, seed)?;
    let notation = notation(record, Notation::Cells, &made.maze)?;
    let mut display = Display::open(arguments.fog, arguments.color.is_on(&Destination::Stdout))?;
    loop {
        let Generated { maze, endpoints, .. } = &made;
        let ending = display.play(maze, endpoints, true)?;
        if !ending.wants_another {
            return save(record, notation, maze, &display.close(ending)?);
        }
        seed = seed.wrapping_add(1);
        made = new_maze::filling_the_terminal(arguments, seed)?;
    }
}

/// How the walk is to be recorded.
fn notation(record: Option<&Destination>, usual: Notation, maze: &Maze) -> Result<Notation, Error> {
    // A drawing cannot tell the order of a walk that doubles back.
    let usual = if usual == Notation::Drawn { Notation::Xy } else { usual };
    let notation = record.and_then(Destination::notation).unwrap_or(usual);
    notation.check_suits(maze).map(|()| notation)
}

fn save(
    record: Option<&Destination>,
    notation: Notation,
    maze: &Maze,
    walk: &Path,
) -> Result<(), Failure> {
    record.map_or(Ok(()), |record| record.write(|out| notation.write(maze, Some(walk), out)))
}
