//! The five courses, and what each asks of its students.

use crate::format::{COURSE_POINT_COLUMNS, COURSE_POINT_ROWS};
use crate::support::{counted, table};
use crate::{Endpoints, Error, Format, Maze, MazeFile, Notation, Position, Statistics};

table! {
    /// A university course whose assignment the tools know.
    pub enum Course: Spec {
        /// Dalhousie: perfect mazes in hex digits, or as Prolog facts.
        Dalhousie = "dalhousie" => Spec {
            formats: &[Format::Hex, Format::Prolog],
            rules: dalhousie,
            second_notation: Some(Notation::PairsFrom1),
            ..USUAL
        },
        /// Liverpool: `#` and spaces inside a closed border.
        Liverpool = "liverpool" => Spec { formats: &[Format::Ascii], rules: liverpool, pairs: Notation::Xy, ..USUAL },
        /// Chicago: `X`, `S` and `F`.
        Chicago = "chicago" => Spec { formats: &[Format::Sfx], rules: chicago, allows_revisits: true, ..USUAL },
        /// UNSW: a digit for each corner of a cell.
        Unsw = "unsw" => Spec { formats: &[Format::Points], rules: unsw, ..USUAL },
        /// San Jose State: a square floorplan of 0 and 1.
        SanJose = "san-jose" => Spec {
            formats: &[Format::Floorplan, Format::Csv, Format::FloorplanJson],
            rules: san_jose,
            allows_revisits: true,
            ..USUAL
        },
    }
}

/// Each rule that a maze breaks, as a sentence, or `None` for one that it keeps.
type Rules = Result<Vec<Option<String>>, Error>;

/// All that the rest of the crate knows about a course.
pub(crate) struct Spec {
    /// The handout's own comes first.
    formats: &'static [Format],
    rules: fn(&MazeFile) -> Rules,
    /// Whether a solution may visit a square twice.
    pub(crate) allows_revisits: bool,
    /// What a bare list of pairs means.
    pub(crate) pairs: Notation,
    /// Another list of pairs that the course uses, and that is told by where it begins.
    pub(crate) second_notation: Option<Notation>,
}

/// What holds where there is no course.
pub(crate) const USUAL: Spec = Spec {
    formats: &[],
    rules: |_| Ok(Vec::new()),
    allows_revisits: false,
    pairs: Notation::Pairs,
    second_notation: None,
};

impl Course {
    /// The format of its handout's mazes.
    pub fn format(self) -> Format {
        self.entry().formats[0]
    }

    /// The rules of this course that a maze breaks, a sentence each.
    pub fn broken_rules(self, file: &MazeFile) -> Result<Vec<String>, Error> {
        Ok((self.entry().rules)(file)?.into_iter().flatten().collect())
    }
}

impl Format {
    /// The course whose mazes are in this format, if there is one.
    pub fn course(self) -> Option<Course> {
        Course::ALL.iter().copied().find(|course| course.entry().formats.contains(&self))
    }
}

/// The rules of its course that a maze breaks, a sentence each; `None` if its format belongs to
/// no course.
pub fn broken_rules(file: &MazeFile) -> Result<Option<Vec<String>>, Error> {
    file.format().course().map(|course| course.broken_rules(file)).transpose()
}

fn rule(is_broken: bool, sentence: String) -> Option<String> {
    is_broken.then_some(sentence)
}

fn dalhousie(file: &MazeFile) -> Rules {
    let Statistics { areas, loops, .. } =
        Statistics::of(file.maze(), &file.endpoints(None, None)?)?;
    Ok(vec![
        rule(areas > 1, format!("it must be perfect, but it falls into {areas} separate areas")),
        rule(loops > 0, format!("it must be perfect, but it has {}", counted(loops, "loop"))),
    ])
}

fn liverpool(file: &MazeFile) -> Rules {
    let maze = file.maze();
    let corners = [
        Position::new(1, 1),
        Position::new(maze.rows().saturating_sub(2), maze.columns().saturating_sub(2)),
    ];
    let Statistics { loops, shortest_moves, .. } =
        Statistics::of(maze, &Endpoints::new(corners[0], corners[1]))?;
    let is_cut = shortest_moves.is_none() && corners.iter().all(|&corner| maze.is_floor(corner));
    Ok(vec![
        maze.gates()
            .next()
            .map(|(tile, _)| format!("its border must be closed, but there is a gap at {tile}")),
        rule(loops > 0, format!("it must have no loop, but it has {}", counted(loops, "loop"))),
        solid_corner(maze, corners[0], "top-left corner inside the border must be a corridor"),
        solid_corner(maze, corners[1], "bottom-right corner inside the border must be a corridor"),
        rule(
            is_cut,
            format!(
                "a path must join the corners {} and {}, but there is none",
                corners[0], corners[1]
            ),
        ),
    ])
}

fn chicago(file: &MazeFile) -> Rules {
    let goals = file.marks.goals.len();
    Ok(vec![
        file.short_line.map(|line| {
            format!("it must be rectangular, but line {line} is shorter than the longest")
        }),
        rule(file.marks.start.is_none(), "it must have one S, but it has 0".into()),
        rule(goals != 1, format!("it must have one F, but it has {goals}")),
    ])
}

fn unsw(file: &MazeFile) -> Rules {
    let within = |count: usize, most: usize, what: &str| {
        let size = format!("{COURSE_POINT_COLUMNS} x {COURSE_POINT_ROWS}");
        rule(count > most, format!("it must be within {size} points, but it has {count} {what}"))
    };
    Ok(vec![
        within(file.maze().rows() + 1, COURSE_POINT_ROWS, "rows"),
        within(file.maze().columns() + 1, COURSE_POINT_COLUMNS, "digits in a row"),
    ])
}

fn san_jose(file: &MazeFile) -> Rules {
    let maze = file.maze();
    let (rows, columns, corners) =
        (maze.rows(), maze.columns(), [Position::new(0, 0), maze.last_square()]);
    let path = crate::solve(maze, &Endpoints::new(corners[0], corners[1]))?;
    Ok(vec![
        rule(rows != columns, format!("it must be square, but it is {rows} x {columns}")),
        solid_corner(maze, corners[0], "top-left square must be open"),
        solid_corner(maze, corners[1], "bottom-right square must be open"),
        rule(path.is_none(), "it must be solvable, but there is no path".into()),
    ])
}

fn solid_corner(maze: &Maze, corner: Position, demand: &str) -> Option<String> {
    rule(!maze.is_floor(corner), format!("its {demand}, but {corner} is solid"))
}
