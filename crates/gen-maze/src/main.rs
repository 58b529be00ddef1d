//! `gen-maze`: generate a maze, a test set or a worksheet.

mod arguments;
mod carving;
mod plan;
mod sets;
mod writer;

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use arguments::Arguments;
use maze_cli::{Answer, Destination, Failure, NumberedFiles, Renderer, Source, Target, note};
use maze_core::{Batch, Checker, Format};
use writer::Writer;

fn main() -> ExitCode {
    maze_cli::main(run)
}

fn run(arguments: Arguments) -> Result<Answer, Failure> {
    let destination = arguments.output.file_or_folder(arguments.file.as_ref())?;
    let target = plan::target(&arguments, &destination)?;
    let folder = plan::folder(&arguments, target, &destination)?;
    let mask = arguments.shape.mask.as_deref().map(Source::new);
    let excluded = plan::excluded_files(&arguments)?;
    destination
        .refuse_to_replace(mask.iter().chain(&excluded).chain(&arguments.picture.inputs()))?;
    let mut batch = plan::batch(&arguments, target)?;
    excluded.iter().try_for_each(|source| plan::exclude(source, &mut batch))?;
    let renderer = Renderer::new(target, &arguments.picture, batch.generator.gates, &destination)?;
    let writer =
        Writer { target, renderer, generator: &batch.generator, has_warned: Cell::new(false) };
    writer.check(&batch)?;

    let seed = arguments.seed.unwrap_or_else(maze_cli::fresh_seed);
    match folder {
        Some(folder) => fill_folder(&batch, seed, &writer, folder)?,
        None if plan::is_npz(&arguments, &destination) => {
            sets::write_arrays(&batch, seed, &destination)?
        }
        None if target == Target::Maze(Format::Jsonl) && batch.count > 1 => {
            sets::write_lines(&batch, seed, &destination)?
        }
        None => write_file(&batch, seed, &writer, &destination)?,
    }
    if arguments.seed.is_none() && io::stderr().is_terminal() {
        note(format_args!("--seed {seed} makes this again"));
    }
    Ok(Answer::Yes)
}

fn fill_folder(batch: &Batch, seed: u64, writer: &Writer, folder: &Path) -> Result<(), Failure> {
    let mut files = NumberedFiles::begin(folder, writer.target.extension())?;
    carving::with_progress(batch, seed, &Destination::file(folder.into()), |carving| {
        carving.mazes().try_for_each(|made| writer.write(&made?, &files.add()))
    })?;
    files.commit()
}

fn write_file(
    batch: &Batch,
    seed: u64,
    writer: &Writer,
    destination: &Destination,
) -> Result<(), Failure> {
    if let (Target::Picture(book), 2..) = (writer.target, batch.count) {
        return carving::with_progress(batch, seed, destination, |carving| {
            let mazes = || {
                carving
                    .mazes()
                    .map(|made| made.map(|made| (made.maze, made.endpoints, Checker::default())))
            };
            writer.renderer.draw_batch(book, batch.count, mazes, destination)?.commit()
        });
    }
    // The bar is gone before the maze is written, which may be to the same screen.
    let made = carving::with_progress(batch, seed, destination, |carving| carving.mazes().next());
    made.map_or(Ok(()), |made| writer.write(&made?, destination))
}
