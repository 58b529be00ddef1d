//! `gen-maze`: generate a maze, a test set or a worksheet.

mod arguments;
mod batch;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use arguments::Arguments;
use maze_cli::{Answer, Destination, Failure, Renderer, Source, Staged, Target, note, warn};
use maze_core::{Algorithm, Endpoints, Export, Format, Generated, Generator, Mask, Maze, Position};
use maze_draw::Picture;
use maze_support::counted;

fn main() -> ExitCode {
    maze_cli::main(run)
}

fn run(arguments: Arguments) -> Result<Answer, Failure> {
    let destination = arguments.output.file_or_folder(arguments.file.as_ref())?;
    let usual = Target::Maze(if arguments.mask.is_some() { Format::Ascii } else { Format::Hex });
    let target = arguments.to.or(Target::implied_by(&destination)).unwrap_or(usual);
    let folder = folder(&arguments, target, &destination)?;
    let mask = arguments.mask.as_deref().map(Source::new);
    destination.refuse_to_replace(mask.iter().chain(&arguments.picture.solution()))?;
    let generator = generator(&arguments, target, mask)?;
    let renderer = Renderer::new(target, &arguments.picture, generator.gates, &destination)?;

    check_fits(&generator, target)?;

    let seed = arguments.seed.unwrap_or_else(maze_cli::fresh_seed);
    let mazes = batch::different_mazes(&generator, seed, arguments.count.map_or(1, usize::from))?;
    if let pieces @ 1.. = mazes[0].pieces_left_out {
        warn(format_args!(
            "at this size the mask is in pieces; the largest is carved, and {} left out",
            counted(pieces, "other")
        ));
    }
    let exports = match target {
        Target::Maze(format) => exports(&mazes, format, &generator)?,
        Target::Picture(_) => Vec::new(),
    };

    let files = match folder {
        Some(folder) => batch::new_files(folder, mazes.len(), target.extension())?,
        None => vec![destination.clone()],
    };
    let write = |(index, file)| match target {
        Target::Maze(format) => Renderer::export(&exports[index], format, file),
        Target::Picture(picture) => {
            let in_file = if folder.is_some() { &mazes[index..=index] } else { &mazes[..] };
            let subjects: Vec<_> =
                in_file.iter().map(|made| (&made.maze, &made.endpoints, Format::Hex)).collect();
            renderer.draw(picture, &subjects, file)
        }
    };
    let staged: Vec<Staged> = files.iter().enumerate().map(write).collect::<Result<_, _>>()?;
    staged.into_iter().try_for_each(Staged::commit)?;
    if arguments.seed.is_none() && io::stderr().is_terminal() {
        note(format_args!("--seed {seed} makes this again"));
    }
    Ok(Answer::Yes)
}

/// The folder to fill, if there is to be a file for each maze.
fn folder<'a>(
    arguments: &Arguments,
    target: Target,
    destination: &'a Destination,
) -> Result<Option<&'a Path>, Failure> {
    let is_pdf = target == Target::Picture(Picture::Pdf);
    match (destination, Target::implied_by(destination)) {
        _ if arguments.count.is_none() => Ok(None),
        (Destination::Stdout, _) | (_, Some(Target::Picture(Picture::Pdf))) if is_pdf => Ok(None),
        (Destination::File { path: folder, .. }, implied)
            if implied.is_none() || folder.is_dir() =>
        {
            Ok(Some(folder))
        }
        _ => Err(Failure::new(
            "with --count, FILE must be a folder or a .pdf, as in `gen-maze 10 10 set/ -n 5 --to svg`",
        )),
    }
}

fn generator(
    arguments: &Arguments,
    target: Target,
    mask: Option<Source>,
) -> Result<Generator, Failure> {
    let usually_has_gates =
        matches!(target, Target::Picture(_) | Target::Maze(Format::Points | Format::Pixels));
    let mut generator = Generator::new(arguments.rows.into(), arguments.columns.into());
    generator.algorithm = arguments.algorithm;
    generator.density = arguments.density;
    generator.braid = arguments.braid;
    generator.unsolvable = arguments.unsolvable;
    (generator.start, generator.goal) = (arguments.start, arguments.goal);
    generator.gates = arguments.gates || usually_has_gates && !arguments.no_gates;
    if let Some(source) = mask {
        generator.mask =
            Some(Mask::read(&source.read_maze()?).map_err(|error| Failure::at(&source, error))?);
    }
    Ok(generator)
}

/// Cells that would be too many as tiles are refused before the time is spent on carving them.
fn check_fits(generator: &Generator, target: Target) -> Result<(), Failure> {
    if let (Target::Maze(format), false) = (target, generator.algorithm == Algorithm::Scatter) {
        let (blank, corner) =
            (Maze::walled(generator.rows, generator.columns)?, Position::default());
        Export::new(&blank, &Endpoints::new(corner, corner), format)?;
    }
    Ok(())
}

/// Prepares each maze for a format, and refuses one that would lose endpoints that were asked for.
fn exports<'a>(
    mazes: &'a [Generated],
    format: Format,
    generator: &Generator,
) -> Result<Vec<Export<'a>>, Failure> {
    let exports: Vec<Export> = mazes
        .iter()
        .map(|made| Export::new(&made.maze, &made.endpoints, format))
        .collect::<Result<_, _>>()?;
    let lost = exports.iter().zip(mazes).find(|(export, _)| !export.keeps_endpoints());
    let Some((_, Generated { maze, endpoints, .. })) = lost else { return Ok(exports) };
    let problem = format!(
        "{} cannot store the start {} and the goal {}",
        format.name(),
        endpoints.start(),
        endpoints.goals()[0]
    );
    if generator.start.is_some()
        || generator.goal.is_some()
        || generator.mask.is_some()
        || generator.unsolvable
    {
        let can_store = |other: &&Format| {
            Export::new(maze, endpoints, **other).is_ok_and(|export| export.keeps_endpoints())
        };
        let others: Vec<&str> = Format::ALL
            .iter()
            .filter(can_store)
            .map(|other| other.name())
            .chain(["a picture"])
            .collect();
        return Err(Failure::new(format!("{problem}; use --to {}", others.join(", "))));
    }
    // Random walls promise nothing about a path, so any endpoints will do.
    if generator.algorithm != Algorithm::RandomWalls {
        warn(format_args!("{problem}, so a reader will choose others"));
    }
    Ok(exports)
}
