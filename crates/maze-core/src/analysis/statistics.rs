//! Figures for judging how hard a maze is.

use crate::search::{Board, PASSAGES};
use crate::{BitGrid, Endpoints, Error, Maze};

/// Figures about a maze's own open squares. A gap in the border is not counted as a way out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// Squares that are not solid.
    pub open_squares: usize,
    /// Squares with one way out.
    pub dead_ends: usize,
    /// Squares with three or four ways out.
    pub junctions: usize,
    /// Connected groups of open squares.
    pub areas: usize,
    /// Independent loops: how many openings could be closed without cutting anything off.
    pub loops: usize,
    /// The length of a shortest path, if there is a path.
    pub shortest_moves: Option<usize>,
    /// The squares on that path where there is more than one way onward.
    pub choices: usize,
}

impl Statistics {
    /// Measures a maze.
    pub fn of(maze: &Maze, endpoints: &Endpoints) -> Result<Self, Error> {
        let path = crate::solve(maze, endpoints)?;
        let choices = path.as_ref().map_or(0, |path| {
            let departures = path.positions().take(path.moves().len()).enumerate();
            departures
                .filter(|&(step, at)| maze.exits(at).count() > 1 + usize::from(step > 0))
                .count()
        });
        let shortest_moves = path.map(|path| path.moves().len());

        let mut board = Board::new(maze)?;
        let mut with_exits = [0; 5];
        for square in &board.squares {
            with_exits[(square & PASSAGES).count_ones() as usize] += 1;
        }
        let passages =
            with_exits.iter().zip(0..).map(|(count, exits)| count * exits).sum::<usize>() / 2;
        let mut pieces = 0;
        board.flood_the_rest(|_, _| pieces += 1)?;
        // Each solid square is a piece by itself.
        let solid = maze.solid.as_ref().map_or(0, BitGrid::count);
        Ok(Self {
            open_squares: maze.square_count() - solid,
            dead_ends: with_exits[1],
            junctions: with_exits[3] + with_exits[4],
            areas: pieces - solid,
            loops: passages + pieces - maze.square_count(),
            shortest_moves,
            choices,
        })
    }

    /// Whether there is exactly one way between any two open squares.
    pub fn is_perfect(&self) -> bool {
        self.areas == 1 && self.loops == 0
    }
}
