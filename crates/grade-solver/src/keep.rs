//! `--keep`: saving a failure so that it can be looked into.

use std::fs;
use std::path::{Path, PathBuf};

use maze_cli::{Destination, Failure};
use maze_core::Place;
use maze_support::printable;

use crate::arguments::{Arguments, Task};
use crate::attempt::Attempt;
use crate::case::Case;

/// Saves the maze, the answer and stderr, and returns a command that shows what is wrong.
pub(crate) fn save(
    root: &Path,
    number: usize,
    case: &Case,
    attempt: &Attempt,
    arguments: &Arguments,
) -> Result<String, Failure> {
    // Mazes from different folders may share a name, so each gets its number too.
    let name = Path::new(&case.file_name);
    let folder = root.join(format!(
        "{:03}-{}",
        number + 1,
        name.file_stem().unwrap_or_default().to_string_lossy()
    ));
    fs::create_dir_all(&folder)
        .map_err(|error| Destination::file(folder.clone()).failure(&error))?;
    let save = |path: PathBuf, bytes: &[u8]| {
        Destination::file(path.clone())
            .write(|out| out.write_all(bytes))
            .map(|()| shell_word(&path))
    };
    let maze = save(
        folder.join("maze").with_extension(name.extension().unwrap_or_default()),
        &case.bytes,
    )?;
    let answer = save(folder.join("answer.txt"), attempt.answer.as_deref().unwrap_or_default())?;
    save(folder.join("stderr.txt"), &attempt.stderr)?;

    let from =
        arguments.flags.from.map_or(String::new(), |format| format!(" --from {}", format.name()));
    Ok(match arguments.task {
        Task::Analyse => format!("analyse-maze {maze}{from} | diff - {answer}"),
        Task::Display => format!("print-maze {maze}{from} --to tikz --analysis | diff - {answer}"),
        Task::Solve | Task::Explore => {
            format!("check-solution -p {maze} {answer}{from}{}", checking_flags(arguments))
        }
    })
}

fn checking_flags(arguments: &Arguments) -> String {
    let mut words: Vec<String> = arguments.rules.words().into_iter().map(String::from).collect();
    if arguments.task == Task::Explore && !words.iter().any(|word| word == "--revisits") {
        words.push("--revisits allow".into());
    }
    let place = |flag: &str, place: Option<Place>| place.map(|place| format!("{flag} {place}"));
    words.extend(
        place("--start", arguments.flags.start)
            .into_iter()
            .chain(place("--goal", arguments.flags.goal)),
    );
    words.iter().flat_map(|word| [" ", word]).collect()
}

fn shell_word(path: &Path) -> String {
    let word = printable(&path.to_string_lossy(), usize::MAX);
    let is_plain =
        word.chars().all(|character| character.is_alphanumeric() || "/._-".contains(character));
    if is_plain { word } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
