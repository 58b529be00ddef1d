//! A ready assignment for each course, with new test sets.

use std::fs;
use std::path::Path;

use maze_core::{Algorithm, Export, Format, Generator};

use crate::Error;

maze_support::table! {
    /// A course.
    pub enum Course {
        /// D
        Dalhousie = "dalhousie",
        /// L
        Liverpool = "liverpool",
        /// C
        Chicago = "chicago",
        /// U
        Unsw = "unsw",
        /// S
        SanJose = "san-jose",
    }
}

struct Starter {
    assignment: &'static str,
    format: Format,
    /// Other files, by name.
    files: &'static [(&'static str, &'static str)],
    batches: &'static [Batch],
}

/// Mazes for a set: its name, how many, their rows and columns, and their kind.
struct Batch(&'static str, usize, (usize, usize), Kind);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Perfect,
    Loops,
    NoPath,
    Scattered,
    ScatteredNoPath,
    RandomWalls,
}

const DALHOUSIE: Starter = Starter {
    assignment: include_str!("../../courses/dalhousie.toml"),
    format: Format::Hex,
    files: &[],
    batches: &[
        Batch("small", 4, (5, 5), Kind::Perfect),
        Batch("small", 4, (10, 14), Kind::Perfect),
        Batch("large", 6, (20, 30), Kind::Perfect),
        Batch("large", 6, (60, 40), Kind::Perfect),
    ],
};

const LIVERPOOL: Starter = Starter {
    assignment: include_str!("../../courses/liverpool.toml"),
    format: Format::Ascii,
    files: &[],
    batches: &[
        Batch("small", 4, (4, 4), Kind::Perfect),
        Batch("small", 4, (6, 10), Kind::Perfect),
        Batch("large", 6, (10, 30), Kind::Perfect),
        Batch("large", 6, (40, 40), Kind::Perfect),
    ],
};

const CHICAGO: Starter = Starter {
    assignment: include_str!("../../courses/chicago.toml"),
    format: Format::Sfx,
    files: &[],
    batches: &[
        Batch("basic", 6, (6, 8), Kind::Perfect),
        Batch("basic", 2, (6, 8), Kind::NoPath),
        Batch("loops", 10, (20, 20), Kind::Loops),
        Batch("loops", 2, (20, 20), Kind::NoPath),
    ],
};

const UNSW: Starter = Starter {
    assignment: include_str!("../../courses/unsw.toml"),
    format: Format::Points,
    files: &[
        ("run-unsw.py", include_str!("../../courses/run-unsw.py")),
        ("set/invalid/digit.txt", "3 4\n1 0\n"),
        ("set/invalid/last-column.txt", "3 3\n1 0\n"),
        ("set/invalid/last-row.txt", "3 2\n2 0\n"),
        ("set/invalid/one-row.txt", "1 1 0\n"),
        ("set/invalid/uneven.txt", "3 1 2\n1 0\n"),
    ],
    batches: &[
        Batch("small", 6, (5, 7), Kind::RandomWalls),
        Batch("large", 5, (12, 15), Kind::RandomWalls),
        Batch("large", 5, (40, 30), Kind::RandomWalls),
    ],
};

const SAN_JOSE: Starter = Starter {
    assignment: include_str!("../../courses/san-jose.toml"),
    format: Format::Floorplan,
    files: &[
        ("maze-game.scm", include_str!("../../courses/maze-game.scm")),
        ("run-explorer.scm", include_str!("../../courses/run-explorer.scm")),
    ],
    batches: &[
        Batch("small", 6, (8, 8), Kind::Scattered),
        Batch("small", 2, (8, 8), Kind::ScatteredNoPath),
        Batch("large", 10, (30, 30), Kind::Scattered),
        Batch("large", 2, (30, 30), Kind::ScatteredNoPath),
    ],
};

/// Writes `assignment.toml` for a course, with its test sets and drivers, into a folder that is
/// new or empty. The mazes follow from the seed.
pub fn write_starter(course: Course, folder: &Path, seed: u64) -> Result<(), Error> {
    let starter = match course {
        Course::Dalhousie => DALHOUSIE,
        Course::Liverpool => LIVERPOOL,
        Course::Chicago => CHICAGO,
        Course::Unsw => UNSW,
        Course::SanJose => SAN_JOSE,
    };
    if crate::folder::contents(folder).is_ok_and(|contents| !contents.is_empty()) {
        return Err(Error::at(folder, "this folder is not empty; name a new one"));
    }
    let write = |name: &str, bytes: &[u8]| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(Error::writing(folder))?;
        fs::write(&path, bytes).map_err(Error::writing(&path))
    };
    write("assignment.toml", starter.assignment.as_bytes())?;
    starter.files.iter().try_for_each(|(name, text)| write(name, text.as_bytes()))?;
    let mazes = starter.batches.iter().flat_map(|batch| std::iter::repeat_n(batch, batch.1));
    for (number, &Batch(set, _, size, kind)) in (1..).zip(mazes) {
        let maze = maze(size, kind, starter.format, seed.wrapping_mul(1000).wrapping_add(number))?;
        write(&format!("set/{set}/maze-{number:03}.{}", starter.format.extension()), &maze)?;
    }
    Ok(())
}

fn maze(size: (usize, usize), kind: Kind, format: Format, seed: u64) -> Result<Vec<u8>, Error> {
    let mut generator = Generator::new(size.0, size.1);
    generator.unsolvable = matches!(kind, Kind::NoPath | Kind::ScatteredNoPath);
    match kind {
        Kind::Perfect => {}
        Kind::Loops | Kind::NoPath => generator.braid = 0.6,
        Kind::Scattered | Kind::ScatteredNoPath => generator.algorithm = Algorithm::Scatter,
        Kind::RandomWalls => generator.algorithm = Algorithm::RandomWalls,
    }
    let made = generator.generate(seed)?;
    let mut bytes = Vec::new();
    Export::new(&made.maze, &made.endpoints, format)?.write(&mut bytes).map_err(Error::new)?;
    Ok(bytes)
}
