//! Choosing between a format's doubtful reading of a text and a guess at the text's legend.

use super::error::Cause;
use super::file::Doubt;
use super::tidy::{Body, Page};
use super::{Format, MazeFile, ReadError, guess};

/// The doubt that comes of what a reader skipped: it may be the maze itself, or give the ends.
pub(super) fn doubt_from_captions(file: &MazeFile, body: &Body) -> Doubt {
    let skipped = || body.skipped().map(|line| line.text.trim());
    let has_even_lines =
        skipped().zip(skipped().skip(1)).any(|(line, next)| line.len() == next.len());
    let lacks_ends =
        file.maze.is_tiles() && !file.marks.is_complete() && !body.page.reader.ends_are_given;
    if has_even_lines && skipped().count() > body.lines().len().max(2) {
        Doubt::Grave
    } else if lacks_ends && guess::may_state_ends(skipped(), &file.maze) {
        Doubt::Slight
    } else {
        Doubt::None
    }
}

/// Whether a file gives its ends as numbers, and was refused because those cannot be placed.
pub(super) fn is_about_ends(error: &ReadError) -> bool {
    matches!(error.cause(), Cause::EndsAmbiguous | Cause::EndsNotOnFloor)
}

/// The file as it was read, or the guess if that explains more.
pub(super) fn settle(file: MazeFile, page: &Page) -> Result<MazeFile, ReadError> {
    if file.doubt == Doubt::None {
        return Ok(file);
    }
    let is_grave = file.doubt == Doubt::Grave;
    let has_path =
        |file: &MazeFile| guess::moves(&file.maze, &file.marks).map(|moves| moves.is_some());
    let mut guess = match guess::read(page) {
        Ok(guess) => guess,
        Err(_) if file.format == Format::Points => return Ok(file),
        Err(error) if is_grave || is_about_ends(&error) => return Err(error),
        Err(_) => return Ok(file),
    };
    if guess.file.maze != file.maze {
        if file.format == Format::Points {
            guess
                .file
                .notes
                .iter_mut()
                .for_each(|note| note.text += "; it is valid as points too, with --from points");
        }
        let size = |file: &MazeFile| (file.maze.rows(), file.maze.columns());
        let is_better = is_grave || size(&guess.file) != size(&file) || has_path(&guess.file)?;
        return Ok(if is_better { guess.file } else { file });
    }
    // With the same walls it is still a file of its format, whose notation and rules hold.
    if is_grave || guess.has_ends && !(guess.has_strays && file.marks.is_complete()) {
        return Ok(MazeFile { format: file.format, ..guess.file });
    }
    Ok(file)
}
