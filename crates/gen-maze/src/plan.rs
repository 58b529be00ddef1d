//! From the arguments to what is to be made, and where it goes.

use std::path::{self, Path};

use maze_cli::{Destination, Failure, Source, Target, progress};
use maze_core::{Batch, Format, Generator, Grid, Mask, Reader};
use maze_draw::Picture;

use crate::arguments::Arguments;

pub(crate) fn target(arguments: &Arguments, destination: &Destination) -> Result<Target, Failure> {
    let is_square = arguments.grid == Grid::Square && arguments.levels.get() == 1;
    let shape = &arguments.shape;
    let is_shaped = shape.mask.is_some() || shape.mask_text.is_some() || shape.outline.is_some();
    let is_folder = arguments.set.count.is_some() && destination.path().is_some_and(Path::is_dir);
    let implied = match arguments.to {
        Some(target) => return Ok(target),
        // The arrays hold what the lines of a set do, and are made with the same defaults.
        None if is_npz(arguments, destination) => Some(Target::Maze(Format::Jsonl)),
        None if is_folder => destination.implied_target(),
        None => destination.target()?,
    };
    Ok(match implied {
        Some(target) if is_square => target,
        Some(target) => target.for_other_grids(),
        None if !is_square => Target::Maze(Format::Graph),
        None if is_shaped => Target::Maze(Format::Ascii),
        None => Target::Maze(Format::Hex),
    })
}

/// Whether the mazes are to be written as NumPy's arrays.
pub(crate) fn is_npz(arguments: &Arguments, destination: &Destination) -> bool {
    arguments.to.is_none() && destination.extension().as_deref() == Some("npz")
}

/// The folder to fill, if there is to be a file for each maze.
pub(crate) fn folder<'a>(
    arguments: &Arguments,
    target: Target,
    destination: &'a Destination,
) -> Result<Option<&'a Path>, Failure> {
    let (book, implied) = (Target::Picture(Picture::Pdf), destination.implied_target());
    let is_book = target == book && (destination.path().is_none() || implied == Some(book));
    let is_folder =
        |path: &Path| path.is_dir() || path.to_string_lossy().ends_with(path::is_separator);
    let is_set =
        target == Target::Maze(Format::Jsonl) && !destination.path().is_some_and(is_folder);
    match destination.path() {
        _ if arguments.set.count.is_none() || is_book || is_set => {
            destination.check_writable().map(|()| None)
        }
        Some(folder) if implied.is_none() || folder.is_dir() => Ok(Some(folder)),
        _ => Err(Failure::new(
            "with --count, FILE must be a folder, or a .pdf, .jsonl or .npz, as in `gen-maze 10 10 set/ -n 5 --to svg`",
        )),
    }
}

pub(crate) fn batch(arguments: &Arguments, target: Target) -> Result<Batch, Failure> {
    let set = &arguments.set;
    let mut batch = Batch::new(generator(arguments, target)?, set.count.map_or(1, usize::from));
    batch.up_to = set.up_to;
    batch.rising = set.rising;
    batch.min_moves = set.min_moves;
    batch.max_moves = set.max_moves;
    Ok(batch)
}

/// Every file whose mazes are to be left out.
pub(crate) fn excluded_files(arguments: &Arguments) -> Result<Vec<Source>, Failure> {
    let sets = arguments.set.exclude.iter().map(|path| Source::new(path).files());
    Ok(sets.collect::<Result<Vec<_>, _>>()?.concat())
}

pub(crate) fn exclude(source: &Source, batch: &mut Batch) -> Result<(), Failure> {
    let bytes = source.read_set()?;
    progress::during("reading", || maze_data::exclude(&bytes, &mut batch.exclude)).map_err(
        |error| match error {
            maze_data::Error::Maze(error) => source.explain(&error, Reader::default()),
            other => Failure::at(source, other),
        },
    )
}

fn generator(arguments: &Arguments, target: Target) -> Result<Generator, Failure> {
    let usually_has_gates = match target {
        Target::Maze(format) => format.usually_has_gates(),
        Target::Picture(_) => true,
    };
    let mut generator = Generator::new(arguments.rows.into(), arguments.columns.into());
    generator.grid = arguments.grid;
    generator.levels = arguments.levels.into();
    generator.algorithm = arguments.algorithm;
    generator.density = arguments.density;
    generator.braid = arguments.braid;
    generator.unsolvable = arguments.unsolvable;
    generator.start = arguments.start;
    generator.goal = arguments.goal;
    generator.gates = arguments.gates || usually_has_gates && !arguments.no_gates;
    generator.outline = arguments.shape.outline;
    generator.keep_aspect = arguments.shape.keep_aspect;
    if let Some(source) = arguments.shape.mask.as_deref().map(Source::new) {
        generator.mask =
            Some(Mask::read(&source.read_mask()?).map_err(|error| Failure::at(&source, error))?);
    }
    if let Some(word) = &arguments.shape.mask_text {
        generator.mask = Some(arguments.picture.word_mask(word)?);
    }
    Ok(generator)
}
