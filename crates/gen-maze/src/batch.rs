//! Sets of different mazes, and the files that they go into.

use std::collections::HashSet;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use maze_cli::{Destination, Failure, progress};
use maze_core::{Error, Generated, Generator};
use maze_support::counted;

const MOST_REPEATS_IN_A_ROW: usize = 10_000;

/// Each maze's seed is this far from the last, so that the sets of nearby seeds share no maze.
const SEED_STRIDE: u64 = 0xd134_2543_de82_ef95;

/// Makes `count` different mazes. The first is the one that `seed` gives alone.
pub(crate) fn different_mazes(
    generator: &Generator,
    mut seed: u64,
    count: usize,
) -> Result<Vec<Generated>, Failure> {
    let cells = generator.rows.saturating_mul(generator.columns);
    progress::counting("carving", cells.saturating_mul(count), |advance| {
        let (mut mazes, mut fingerprints, mut repeats) = (Vec::new(), HashSet::new(), 0);
        while mazes.len() < count {
            let reported = std::cell::Cell::new(0);
            let made = generator.generate_with_progress(seed, |more| {
                reported.set(reported.get() + more);
                advance(more);
            })?;
            seed = seed.wrapping_add(SEED_STRIDE);
            mazes
                .try_reserve(1)
                .and(fingerprints.try_reserve(1))
                .map_err(|_| Error::OutOfMemory)?;
            if count == 1 || fingerprints.insert(fingerprint(&made)) {
                advance(cells.saturating_sub(reported.get()));
                mazes.push(made);
                repeats = 0;
            } else if repeats + 1 < MOST_REPEATS_IN_A_ROW {
                repeats += 1;
            } else {
                let found = counted(mazes.len(), "different maze");
                return Err(Failure::new(format!(
                    "found only {found}, and then {MOST_REPEATS_IN_A_ROW} repeats in a row; \
                     ask for fewer, or for larger ones"
                )));
            }
        }
        Ok(mazes)
    })
}

fn fingerprint(made: &Generated) -> u64 {
    let mut hasher = DefaultHasher::new();
    made.maze.hash(&mut hasher);
    hasher.finish()
}

/// Makes the folder if need be, and names `count` files after the last `maze-NNN` in it.
pub(crate) fn new_files(
    folder: &Path,
    count: usize,
    extension: &str,
) -> Result<Vec<Destination>, Failure> {
    let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
    let entries = entries.map_err(|error| Destination::file(folder.into()).failure(&error))?;
    let number_of =
        |path: &Path| path.file_stem()?.to_str()?.strip_prefix("maze-")?.parse::<u64>().ok();
    let last = entries.flatten().filter_map(|entry| number_of(&entry.path())).max().unwrap_or(0);
    let file =
        |number: u128| Destination::file(folder.join(format!("maze-{number:03}.{extension}")));
    Ok((u128::from(last) + 1..).take(count).map(file).collect())
}
