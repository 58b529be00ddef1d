//! `analyse-maze`: describe a maze, or hold it to its course's rules.

mod figures;
mod validate;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use maze_cli::{
    Answer, ColorFlag, Destination, Failure, Loaded, MazeFlags, OutputFlag, Source, note, progress,
    warn,
};
use maze_core::{Analysis, CellForm, Counts, Error, Maze, MazeFile, Statistics};
use maze_draw::{Picture, Scene, Style};

const EXAMPLES: &str = "\
Examples:
  analyse-maze maze.txt                       the UNSW course's six sentences
  analyse-maze maze.txt --display             also write maze.tex
  analyse-maze maze.txt --stats               dead ends, loops, solution length
  analyse-maze --validate handed-in/*.txt     do they keep their course's rules?";

const COURSES: &str = "For the courses";

/// Describe a maze, or hold it to its course's rules
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    /// A maze file in any format, or with --validate several, or folders; - or none is stdin
    #[arg(value_name = "MAZE")]
    mazes: Vec<PathBuf>,

    #[command(flatten)]
    output: OutputFlag,

    /// In place of the sentences, a table for judging the maze
    #[arg(long, conflicts_with = "json")]
    stats: bool,

    /// The six counts and the statistics, or the verdicts of --validate, as a JSON object
    #[arg(long)]
    json: bool,

    /// Also write the course's NAME.tex beside NAME.txt
    #[arg(long, help_heading = COURSES)]
    display: bool,

    /// In place of the analysis, name each of its course's rules that a maze breaks
    #[arg(long, conflicts_with_all = ["display", "stats", "start", "goal"], help_heading = COURSES)]
    validate: bool,

    /// Read only points, by the course's rules to the letter: its size limits, and no captions
    #[arg(long, conflicts_with = "from", help_heading = COURSES)]
    strict: bool,

    #[command(flatten)]
    flags: MazeFlags,

    #[command(flatten)]
    color: ColorFlag,
}

fn main() -> ExitCode {
    maze_cli::main(run)
}

fn run(arguments: Arguments) -> Result<Answer, Failure> {
    let sources = Source::all_files(&arguments.mazes)?;
    let destination = arguments.output.destination(None)?;
    destination.refuse_to_replace(&sources)?;
    destination.refuse_other_kinds(&["json"])?;
    let is_json = arguments.json || destination.extension().as_deref() == Some("json");
    let mut reader = arguments.flags.reader();
    // A student's own maze of 0s and 1s is a floorplan: as points it would have no upright wall.
    (reader.prefer_points, reader.strict_points) = (!arguments.validate, arguments.strict);
    if arguments.validate {
        return validate::run(&sources, reader, is_json, &destination);
    }
    let [source] = &sources[..] else {
        return Err(Failure::new("analyse one maze at a time; only --validate takes several"));
    };
    let tex = arguments.display.then(|| tex_beside(source)).transpose()?;
    if let Some(path) = tex.as_ref().and_then(Destination::path)
        && destination.is_same_file_as(path)
    {
        return Err(Failure::at(destination.name(), "--display writes this file; give -o another"));
    }

    let file = source
        .parse(reader, &source.read_maze()?)
        .map_err(|error| source.explain(&error, reader))?;
    if !file.maze().is_square() && (tex.is_some() || !is_json && !arguments.stats) {
        return Err(
            Error::needs_squares("the UNSW course's analysis", ["--stats", "--json"]).into()
        );
    }
    if let Some(tex) = tex {
        write_tex(&file, &tex)?;
    }
    if !is_json && !arguments.stats {
        let counts = count(file.maze())?;
        destination.write(|out| write!(out, "{counts}"))?;
        if counts.gates == 0 {
            note(
                "with no gate in its border, all of a maze is inaccessible by the course's rules; \
                 --stats describes its inside",
            );
        }
        return Ok(Answer::Yes);
    }

    let Loaded { file, endpoints } = source.resolve(file, &arguments.flags)?;
    let statistics = progress::during("analysing", || Statistics::of(file.maze(), &endpoints))?;
    if is_json {
        let counts = file.maze().is_square().then(|| count(file.maze())).transpose()?;
        destination.write(|out| figures::write_json(file.maze(), counts, statistics, out))?;
    } else {
        destination.write(|out| figures::write_table(&file, &endpoints, statistics, out))?;
    }
    Ok(Answer::Yes)
}

fn count(maze: &Maze) -> Result<Counts, Failure> {
    Ok(progress::during("analysing", || Analysis::of(&CellForm::of(maze)?))?.counts)
}

fn tex_beside(source: &Source) -> Result<Destination, Failure> {
    let Source::File(path) = source else {
        return Err(Failure::new(
            "--display writes beside the maze's file; for stdin, use `print-maze --to tikz --analysis`",
        ));
    };
    let tex = Destination::file(path.with_extension("tex"));
    tex.refuse_to_replace([source])?;
    tex.check_writable().map(|()| tex)
}

fn write_tex(file: &MazeFile, tex: &Destination) -> Result<(), Failure> {
    let endpoints = file.endpoints(None, None)?;
    let mut scene = Scene::new(file.maze(), &endpoints)?;
    scene.show_analysis()?;
    if let Some(flaw) = Picture::Tikz.flaw(&scene, &Style::default()) {
        warn(format_args!("{flaw}, with `print-maze --to tikz --analysis`"));
    }
    tex.write(|out| Picture::Tikz.write(&[scene], &Style::default(), out))
}
