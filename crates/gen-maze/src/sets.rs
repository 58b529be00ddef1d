//! Many solved mazes in one file.

use std::io;

use maze_cli::{Destination, Failure, progress};
use maze_core::{Batch, Error, Export, Format, Generated};
use maze_data::Arrays;

use crate::carving;

pub(crate) fn write_lines(
    batch: &Batch,
    seed: u64,
    destination: &Destination,
) -> Result<(), Failure> {
    // The writer knows only of I/O errors, so any other trouble is kept aside.
    let mut trouble = None;
    let written = carving::with_progress(batch, seed, destination, |carving| {
        destination.write(|out| {
            carving.map(line).try_for_each(|line| {
                out.write_all(
                    &line
                        .map_err(|failure| io::Error::other(trouble.insert(failure).to_string()))?,
                )
            })
        })
    });
    trouble.map_or(written, Err)
}

fn line(made: Generated) -> Result<Vec<u8>, Error> {
    let mut line = Vec::new();
    Export::new(&made.maze, &made.endpoints, Format::Jsonl)?
        .write(&mut line)
        .map_err(|_| Error::OutOfMemory)?;
    Ok(line)
}

pub(crate) fn write_arrays(
    batch: &Batch,
    seed: u64,
    destination: &Destination,
) -> Result<(), Failure> {
    let arrays =
        progress::counting("carving", batch.count, |advance| Arrays::of(batch, seed, advance))?;
    destination.write(|out| arrays.write_npz(out))
}
