//! What each course asks of the mazes that its students make.

use crate::format::{COURSE_POINT_COLUMNS, COURSE_POINT_ROWS};
use crate::support::counted;
use crate::{Error, Format, MazeFile, Statistics};

/// The rules of its course that a maze breaks, a sentence each; `None` if its format belongs to
/// no course.
pub fn broken_rules(file: &MazeFile) -> Result<Option<Vec<String>>, Error> {
    let maze = file.maze();
    let (rows, columns) = (maze.rows(), maze.columns());
    let Statistics { areas, loops, shortest_moves, .. } =
        Statistics::of(maze, &file.endpoints(None, None)?)?;
    let rule = |is_broken: bool, sentence: String| is_broken.then_some(sentence);
    let rules = match file.format() {
        Format::Hex => vec![
            rule(
                areas > 1,
                format!("it must be perfect, but it falls into {areas} separate areas"),
            ),
            rule(loops > 0, format!("it must be perfect, but it has {}", counted(loops, "loop"))),
        ],
        Format::Ascii => vec![
            maze.gates().next().map(|(tile, _)| {
                format!("its border must be closed, but there is a gap at {tile}")
            }),
            rule(loops > 0, format!("it must have no loop, but it has {}", counted(loops, "loop"))),
        ],
        Format::Sfx => vec![
            file.short_line.map(|line| {
                format!("it must be rectangular, but line {line} is shorter than the longest")
            }),
            rule(file.marks.start.is_none(), "it must have one S, but it has 0".into()),
            rule(
                file.marks.goals.len() != 1,
                format!("it must have one F, but it has {}", file.marks.goals.len()),
            ),
        ],
        Format::Floorplan | Format::Csv | Format::FloorplanJson => vec![
            rule(rows != columns, format!("it must be square, but it is {rows} x {columns}")),
            rule(shortest_moves.is_none(), "it must be solvable, but there is no path".into()),
        ],
        Format::Points => [
            (rows + 1, COURSE_POINT_ROWS, "rows"),
            (columns + 1, COURSE_POINT_COLUMNS, "digits in a row"),
        ]
        .map(|(count, most, what)| {
            let size = format!("{COURSE_POINT_COLUMNS} x {COURSE_POINT_ROWS}");
            rule(
                count > most,
                format!("it must be within {size} points, but it has {count} {what}"),
            )
        })
        .into(),
        _ => return Ok(None),
    };
    Ok(Some(rules.into_iter().flatten().collect()))
}
