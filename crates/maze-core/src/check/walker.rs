//! Walking a claimed path through the maze until it goes wrong.

use super::FaultKind;
use crate::notation::{Point, Walk};
use crate::{BitGrid, Endpoints, Error, Maze, Position};

/// Where a walk goes wrong.
pub(super) struct Stumble {
    pub(super) kind: FaultKind,
    pub(super) step: usize,
    /// The last square at which all was well, or the start.
    pub(super) from: Position,
    /// Where the walk wanted to be.
    pub(super) to: Point,
}

impl Stumble {
    /// How many moves were valid, or `None` if not even the first position was.
    pub(super) fn valid_moves(&self) -> Option<usize> {
        if self.kind == FaultKind::WrongEnd { Some(self.step) } else { self.step.checked_sub(1) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Walker<'a> {
    pub(super) maze: &'a Maze,
    pub(super) endpoints: &'a Endpoints,
    pub(super) allow_revisits: bool,
}

impl Walker<'_> {
    pub(super) fn first_stumble(self, walk: &Walk) -> Result<Option<Stumble>, Error> {
        let (maze, mut here) = (self.maze, self.endpoints.start());
        let stumble = |kind, step, from, to| Ok(Some(Stumble { kind, step, from, to }));
        let first = walk.first.unwrap_or(here.point());
        if first != here.point() {
            return stumble(FaultKind::WrongStart, 0, here, first);
        } else if !maze.is_floor(here) {
            return stumble(FaultKind::Wall, 0, here, first);
        }

        // Where revisits are allowed this has no rows, and so never contains anything.
        let mut visited =
            BitGrid::new(if self.allow_revisits { 0 } else { maze.rows() }, maze.columns())?;
        visited.set(here, true);
        for (done, &direction) in walk.moves.iter().enumerate() {
            let next = here.step(direction);
            let kind = if !maze.contains(next) {
                FaultKind::Outside
            } else if !maze.is_open(here, direction) {
                FaultKind::Wall
            } else if visited.mark(next) {
                FaultKind::Revisit
            } else {
                here = next;
                continue;
            };
            return stumble(kind, done + 1, here, next.point());
        }

        let steps = walk.moves.len();
        match walk.leap {
            Some(to) if maze.contains(Position::at(to)) => {
                stumble(FaultKind::Jump, steps + 1, here, to)
            }
            Some(to) => stumble(FaultKind::Outside, steps + 1, here, to),
            None if self.endpoints.is_goal(here) => Ok(None),
            None => stumble(FaultKind::WrongEnd, steps, here, here.point()),
        }
    }
}
