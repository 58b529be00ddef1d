//! Finding a path: a file for each algorithm.

mod astar;
mod auto;
mod bfs;
mod board;
mod dead_end_fill;
mod dfs;
mod explore;
mod reach;
mod wall_follower;

pub use auto::solve;
pub(crate) use board::{Board, PASSAGES, PINNED, SEEN};
pub use reach::Distances;
pub(crate) use reach::{areas_of, farthest};

use crate::support::table;
use crate::{Endpoints, Error, Maze, Path, Position};

type Found = Result<Option<Path>, Error>;
type Observer<'a> = &'a mut dyn FnMut(Step);

table! {
    /// A way to search for a path.
    pub enum Solver: fn(&Maze, &Endpoints, Observer) -> Found {
        /// What [`solve`] does. Watched step by step, it is dead-end filling.
        Auto = "auto" => dead_end_fill::search,
        /// Breadth-first search. The path is a shortest one.
        Bfs = "bfs" => bfs::search,
        /// A* with the distance that ignores walls. The path is a shortest one.
        AStar = "astar" => astar::search,
        /// Depth-first search. Where there are loops the path may be far from the shortest.
        Dfs = "dfs" => dfs::search,
        /// Fills the dead ends and searches what is left. The path is a shortest one.
        DeadEndFill = "dead-end-fill" => dead_end_fill::search,
        /// Keeps its left hand on the wall. It can fail with [`Error::Circles`].
        WallFollower = "wall-follower" => wall_follower::search,
        /// Best-first search that learns of the maze only through [`Message`](crate::Message)s.
        Explore = "explore" => explore::search,
    }
}

/// Something that a search has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// It came to this square for the first time.
    Visit(Position),
    /// It walled up this dead end.
    Fill(Position),
    /// It sent the maze-game a message.
    Message,
}

/// What a search found, and what that cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The path, if there is one.
    pub path: Option<Path>,
    /// How many squares it visited or filled.
    pub visited: usize,
    /// How many messages it sent, if it is [`Solver::Explore`].
    pub messages: Option<usize>,
}

impl Solver {
    /// Searches, telling `observe` of each step.
    pub fn search(
        self,
        maze: &Maze,
        endpoints: &Endpoints,
        mut observe: impl FnMut(Step),
    ) -> Result<Outcome, Error> {
        let (mut visited, mut messages) = (0, 0);
        let mut count = |step| {
            *if step == Step::Message { &mut messages } else { &mut visited } += 1;
            observe(step);
        };
        let can_start = maze.is_floor(endpoints.start());
        let path = if can_start { self.entry()(maze, endpoints, &mut count)? } else { None };
        Ok(Outcome { path, visited, messages: (self == Self::Explore).then_some(messages) })
    }
}
