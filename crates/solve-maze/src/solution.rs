//! The solution file: which notation it asks for, and when it must not be written.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use maze_cli::{Destination, Failure, MazeFlags, Source, Target};
use maze_core::Notation;

/// The notation that the destination's extension asks for, if it asks for one.
pub(crate) fn notation_implied_by(destination: &Destination) -> Result<Option<Notation>, Failure> {
    if let Some(Target::Picture(_)) = destination.implied_target() {
        let name = destination.name();
        return Err(Failure::at(
            &name,
            format_args!(
                "a solution is text; for a picture, use `print-maze MAZE --solve -o {name}`"
            ),
        ));
    }
    destination.refuse_other_kinds(&["json", "scm"])?;
    Ok(destination.notation())
}

/// Fails if the destination holds a maze, as after `solve-maze *.txt`.
pub(crate) fn refuse_to_replace_maze(destination: &Destination) -> Result<(), Failure> {
    let Some(path) = destination.path() else { return Ok(()) };
    if !path.is_file() || holds_solution(path).unwrap_or(true) {
        return Ok(());
    }
    // A maze with a typing mistake in it is still someone's work.
    let read = MazeFlags::default().reader().read(&Source::File(path.into()).read_maze()?);
    if read.is_err_and(|error| error.format().is_none()) {
        return Ok(());
    }
    let advice = "solve one maze at a time, or use --force to write over it";
    Err(Failure::at(
        destination.name(),
        format_args!("this file holds a maze, not a solution; {advice}"),
    ))
}

fn holds_solution(path: &std::path::Path) -> io::Result<bool> {
    let (mut file, mut head, mut tail) = (File::open(path)?, Vec::new(), Vec::new());
    Read::take(&mut file, 1 << 16).read_to_end(&mut head)?;
    file.seek(SeekFrom::End(-(head.len().min(8) as i64)))?;
    file.read_to_end(&mut tail)?;
    Ok(maze_core::is_written_solution(&head, &tail))
}
