//! Many solved mazes in one file.

use maze_cli::{Destination, Failure, progress};
use maze_core::{Batch, Error, Export, Format, Generated};
use maze_data::Arrays;

use crate::carving;

pub(crate) fn write_lines(
    batch: &Batch,
    seed: u64,
    destination: &Destination,
) -> Result<(), Failure> {
    carving::with_progress(batch, seed, destination, |carving| {
        destination.write(|out| carving.map(line).try_for_each(|line| out.write_all(&line?)))
    })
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
