//! Finding a path: a file for each algorithm.

mod astar;
mod auto;
mod bfs;
mod board;
mod dead_end_fill;
mod dfs;
mod explore;
mod mesh_board;
mod reach;
mod square_board;
mod wall_follower;

pub use auto::{shortcut, solve};
pub(crate) use board::{Board, with_board};
pub(crate) use mesh_board::MeshBoard;
pub use reach::Distances;
pub(crate) use reach::{areas_of, farthest};
pub(crate) use square_board::SquareBoard;

use crate::support::table;
use crate::{Endpoints, Error, Maze, Path, Position};

type Found = Result<Option<Path>, Error>;
type Observer<'a> = &'a mut dyn FnMut(Step);

table! {
    /// A way to search for a path.
    pub enum Solver {
        /// What [`solve`] does. Watched step by step, it is dead-end filling.
        Auto = "auto",
        /// Breadth-first search. The path is a shortest one.
        Bfs = "bfs",
        /// A* with the distance that ignores walls. The path is a shortest one.
        AStar = "astar",
        /// Depth-first search. Where there are loops the path may be far from the shortest.
        Dfs = "dfs",
        /// Fills the dead ends and searches what is left. The path is a shortest one.
        DeadEndFill = "dead-end-fill",
        /// Keeps its left hand on the wall. It can fail with [`Error::Circles`].
        WallFollower = "wall-follower",
        /// Best-first search that learns of the maze only through [`Message`](crate::Message)s.
        /// It needs squares.
        Explore = "explore",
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
        let path = match self {
            Self::Explore if !maze.is_square() => {
                let others = Self::ALL.iter().filter(|&&other| other != self);
                return Err(Error::needs_squares(self.name(), others.map(|other| other.name())));
            }
            _ if !maze.is_floor(endpoints.start()) => None,
            _ => with_board!(maze, |board| self.run(board, maze, endpoints, &mut count)?),
        };
        Ok(Outcome { path, visited, messages: (self == Self::Explore).then_some(messages) })
    }

    fn run(
        self,
        board: &mut impl Board,
        maze: &Maze,
        endpoints: &Endpoints,
        observe: Observer,
    ) -> Found {
        let start = board.prepare(maze, endpoints);
        match self {
            Self::Auto | Self::DeadEndFill => dead_end_fill::search(board, start, observe),
            Self::Bfs => bfs::search(board, start, observe),
            Self::AStar => astar::search(board, start, endpoints.goals(), observe),
            Self::Dfs => dfs::search(board, start, observe),
            Self::WallFollower => match wall_follower::search(board, start, observe)? {
                None if solve(maze, endpoints)?.is_some() => Err(Error::Circles),
                found => Ok(found),
            },
            Self::Explore => explore::search(maze, endpoints, observe),
        }
    }
}
