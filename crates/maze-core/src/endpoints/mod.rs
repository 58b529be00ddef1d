//! Choosing the start and the goal.

mod border;
mod place;

pub use place::Place;

use crate::Error;
use crate::format::Note;
use crate::maze::{Maze, Position};
use crate::support::memory;
use border::Border;

/// Where a path must begin, and where it may end.
///
/// Either may be solid, as in a floorplan whose last tile is a wall. Then there is no path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endpoints {
    start: Position,
    /// Sorted, and never empty.
    goals: Vec<Position>,
    gaps: usize,
}

impl Endpoints {
    /// A start and one goal.
    pub fn new(start: Position, goal: Position) -> Self {
        Self { start, goals: vec![goal], gaps: 0 }
    }

    /// The same, with more goals. Reaching any solves the maze.
    pub fn with_goals(mut self, goals: impl IntoIterator<Item = Position>) -> Self {
        self.goals.extend(goals);
        self.goals.sort_unstable();
        self.goals.dedup();
        self
    }

    /// The same goals from another start.
    pub fn starting_at(&self, start: Position) -> Self {
        Self { start, goals: self.goals.clone(), gaps: 0 }
    }

    /// The start.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The goals, in reading order. There is at least one, and reaching any solves the maze.
    pub fn goals(&self) -> &[Position] {
        &self.goals
    }

    /// Whether the square is one of the goals.
    pub fn is_goal(&self, square: Position) -> bool {
        self.goals.binary_search(&square).is_ok()
    }

    /// How many gaps in the border they were chosen among: 0 if the gaps played no part.
    pub fn gaps_considered(&self) -> usize {
        self.gaps
    }

    /// What to tell the user, if the border had so many gaps that they may have meant others.
    pub fn note(&self) -> Option<Note> {
        let (gaps, start, goal) = (self.gaps, self.start, self.goals.first()?);
        let text = || {
            format!(
                "the border has {gaps} gaps; the start is {start} and the goal is {goal} \
                 (choose others with --start and --goal)"
            )
        };
        (gaps > 2).then(|| Note::remark(None, text()))
    }

    /// The same endpoints in another form of the maze.
    pub(crate) fn map(&self, convert: impl Fn(Position) -> Position) -> Result<Self, Error> {
        let mut goals = memory::collect(self.goals.iter().map(|&goal| convert(goal)))?;
        goals.sort_unstable();
        goals.dedup();
        Ok(Self { start: convert(self.start), goals, gaps: 0 })
    }

    pub(crate) fn same_squares(&self, other: &Self) -> bool {
        self.start == other.start && self.goals == other.goals
    }
}

/// The start and the goals as far as a file or a user has given them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    pub(crate) start: Option<Position>,
    pub(crate) goals: Vec<Position>,
}

/// When a format's mazes run from the top left to the bottom right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Corners {
    Always,
    IfFirstIsFloor,
    IfBothAreFloor,
    Never,
}

/// How the gaps in a maze's border are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gaps {
    /// In the maze as it is.
    Own,
    /// As they will be once its cells are written as tiles: each opening is a gap.
    OnLattice,
}

/// Fills in whatever the marks leave open: by the corners, else by the gaps in the border, else
/// with the first and the last open square.
pub(crate) fn choose(
    maze: &Maze,
    marks: Marks,
    corners: Corners,
    gaps: Gaps,
) -> Result<Endpoints, Error> {
    let Marks { mut start, mut goals } = marks;
    goals.sort_unstable();
    goals.dedup();
    let (first, last) = (Position::new(0, 0), maze.last_square());
    let by_corners = match corners {
        Corners::Always => true,
        Corners::IfFirstIsFloor => maze.is_floor(first),
        Corners::IfBothAreFloor => maze.is_floor(first) && maze.is_floor(last),
        Corners::Never => false,
    };
    let mut goal = goals.first().copied();
    let mut gaps_considered = 0;
    if !maze.is_square() {
        let usual =
            maze.tiling().usual_ends().filter(|ends| ends.iter().all(|&end| maze.is_floor(end)));
        (start, goal) = (start.or(usual.map(|ends| ends[0])), goal.or(usual.map(|ends| ends[1])));
    } else if by_corners {
        (start, goal) = (start.or(Some(first)), goal.or(Some(last)));
    } else if start.is_none() || goal.is_none() {
        let border = Border::of(maze, gaps)?;
        gaps_considered = border.gap_count();
        (start, goal) = border.choose(start, &goals)?;
    }
    let start = start.or_else(|| maze.cells().next()).unwrap_or(first);
    if goals.is_empty() {
        goals.push(goal.or_else(|| maze.cells().next_back()).unwrap_or(last));
    }
    Ok(Endpoints { start, goals, gaps: gaps_considered })
}

/// The endpoints when a user's places override the marks.
pub(crate) fn resolve(
    maze: &Maze,
    mut marks: Marks,
    corners: Corners,
    start: Option<Place>,
    goal: Option<Place>,
) -> Result<Endpoints, Error> {
    if let Some(place) = start {
        marks.start = Some(place.locate(maze, "start")?);
    }
    if goal == Some(Place::Farthest) {
        let start = choose(maze, marks, corners, Gaps::Own)?.start;
        return Ok(Endpoints::new(start, crate::search::farthest(maze, start)?));
    }
    if let Some(place) = goal {
        marks.goals = vec![place.locate(maze, "goal")?];
    }
    choose(maze, marks, corners, Gaps::Own)
}
